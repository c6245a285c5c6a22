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
const Statuses = z
  .object({ statuses: z.array(z.object({ context: z.string(), state: z.string() })) })
  .transform(({ statuses }) =>
    statuses.map(({ context, state }) => ({ name: context, url: '', result: state })),
  );

/** Checks that wait for the review, and so say nothing about the commit. */
export interface OwnChecks {
  gate: string;
  workflowRun?: string | undefined;
}

export async function readCi(github: GitHub, ref: string, own: OwnChecks): Promise<CiState> {
  const list = async <T>(path: string, schema: z.ZodType<T[]>) => {
    const all: T[] = [];
    for (let page = 1; all.length === (page - 1) * PAGE_SIZE; page++)
      all.push(...(await github.get(path, { ref, per_page: PAGE_SIZE, page }, schema)));
    return all;
  };
  const checks = await Promise.all([
    list('/commits/{ref}/check-runs', CheckRuns),
    list('/commits/{ref}/status', Statuses),
  ]);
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
