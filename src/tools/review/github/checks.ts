// Reads how a commit's CI stands.
import { z } from 'zod';
import type { GitHub } from '../../../github/client.js';
import { decideCiState, type CiState } from '../evidence/ci.js';

const PAGE_SIZE = 100;

const CheckRun = z.object({
  name: z.string(),
  status: z.string(),
  conclusion: z.string().nullable(),
  details_url: z.string().nullish(),
});
const CommitStatus = z.object({ context: z.string(), state: z.string() });

/** Checks that wait for the review, and so say nothing about the commit. */
export interface OwnChecks {
  gate: string;
  workflowRun: string | undefined;
}

async function readCheckResults(github: GitHub, ref: string, own: OwnChecks): Promise<string[]> {
  const parameters = { ...github.repository, ref, per_page: PAGE_SIZE };
  const runs = await github.readAll(
    (octokit) => octokit.paginate(octokit.rest.checks.listForRef, parameters),
    CheckRun,
  );
  const results = [];
  for (const { name, status, conclusion, details_url } of runs) {
    if (name === own.gate) continue;
    if (own.workflowRun && details_url?.includes(`/runs/${own.workflowRun}/`)) continue;
    results.push(status === 'completed' ? (conclusion ?? 'unknown') : 'pending');
  }
  return results;
}

async function readStatusResults(github: GitHub, ref: string, own: OwnChecks): Promise<string[]> {
  const parameters = { ...github.repository, ref, per_page: PAGE_SIZE };
  const statuses = await github.readAll(
    (octokit) => octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, parameters),
    CommitStatus,
  );
  // GitHub lists the newest first. The newest of each context counts, whatever its case.
  const latestStates = new Map<string, string>();
  for (const { context, state } of statuses) {
    const key = context.toLowerCase();
    if (context !== own.gate && !latestStates.has(key)) latestStates.set(key, state);
  }
  return [...latestStates.values()];
}

export async function readCiState(github: GitHub, ref: string, own: OwnChecks): Promise<CiState> {
  const results = await Promise.all([
    readCheckResults(github, ref, own),
    readStatusResults(github, ref, own),
  ]);
  return decideCiState(results.flat());
}
