import { z } from 'zod';
import type { GitHub } from '../../../github/client.js';
import { ciState, type CiState } from '../evidence/ci.js';

const PAGE_SIZE = 100;

const CheckRuns = z
  .object({
    check_runs: z.array(
      z.object({
        name: z.string(),
        status: z.string(),
        conclusion: z.string().nullable(),
        details_url: z.string().nullish(),
      }),
    ),
  })
  .transform(({ check_runs }) =>
    check_runs.map(({ name, status, conclusion, details_url }) => ({
      name,
      url: details_url ?? '',
      result: status === 'completed' ? (conclusion ?? 'unknown') : 'pending',
    })),
  );
const Status = z.object({ context: z.string(), state: z.string() });

/** Checks that wait for the review, and so say nothing about the commit. */
export interface OwnChecks {
  gate: string;
  workflowRun?: string | undefined;
}

export async function readCi(github: GitHub, ref: string, own: OwnChecks): Promise<CiState> {
  const parameters = { ...github.repository, ref, per_page: PAGE_SIZE };
  const runs = await github.readAll(
    (octokit) => octokit.paginate(octokit.rest.checks.listForRef, parameters),
    z.unknown(),
  );
  const statuses = await github.readAll(
    (octokit) => octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, parameters),
    Status,
  );
  // GitHub lists the newest first, and the newest of each context counts.
  const latest = new Map(statuses.toReversed().map(({ context, state }) => [context, state]));
  const checks = [
    CheckRuns.parse({ check_runs: runs }),
    [...latest].map(([name, result]) => ({ name, url: '', result })),
  ];
  return ciState(
    checks
      .flat()
      .filter(
        ({ name, url }) =>
          name !== own.gate && !(own.workflowRun && url.includes(`/runs/${own.workflowRun}/`)),
      )
      .map(({ result }) => result),
  );
}
