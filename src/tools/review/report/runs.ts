// One small file for each run, so that runs in several worktrees need no lock.
import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../../../lib/system/files.js';
import { decode } from '../../../lib/text/decode.js';
import { parseJson } from '../../../lib/text/json.js';
import { readStoredVersion } from '../ledger/store.js';
import { ReviewError } from '../terms/errors.js';
import type { ReviewReport } from './report.js';
import { ReviewStatistics } from './statistics.js';

const RUN_VERSION = 1;

const RecordedRun = z.object({
  v: z.literal(RUN_VERSION),
  at: z.string(),
  pr: z.number().nullable(),
  head: z.string(),
  status: z.string(),
  reason: z.string().nullable(),
  coverage: z.string(),
  class: z.string().nullable(),
  model: z.string(),
  prompts: z.string(),
  tokens: z.number(),
  statistics: ReviewStatistics.nullable(),
});
export type RecordedRun = z.infer<typeof RecordedRun>;

export async function recordRun(
  storage: string,
  report: ReviewReport,
  model: string,
): Promise<void> {
  const run: RecordedRun = {
    v: RUN_VERSION,
    at: new Date().toISOString(),
    pr: report.pr,
    head: report.head,
    status: report.status,
    reason: report.reason,
    coverage: report.coverage,
    class: report.verdict?.class ?? null,
    model,
    prompts: report.prompts,
    tokens: report.tokens.total,
    statistics: report.statistics,
  };
  const name = `${run.at.replaceAll(':', '')}-${randomUUID().slice(0, 8)}.json`;
  await writeAtomically(join(storage, 'runs', name), `${JSON.stringify(run)}\n`);
}

async function readRun(path: string): Promise<RecordedRun> {
  const json = decode(await readFile(path));
  const run = parseJson(json, RecordedRun);
  if (run) return run;
  if (readStoredVersion(json) > RUN_VERSION) {
    throw new ReviewError(`${path} is from a newer Interlock. Upgrade to read it.`);
  }
  throw new ReviewError(`${path} is damaged. Delete it.`);
}

/** Oldest first. */
export async function readRuns(storage: string): Promise<RecordedRun[]> {
  const directory = join(storage, 'runs');
  const names = await readdir(directory).catch(() => []);
  const runs = [];
  for (const name of names.filter((file) => file.endsWith('.json')).sort()) {
    runs.push(await readRun(join(directory, name)));
  }
  return runs;
}
