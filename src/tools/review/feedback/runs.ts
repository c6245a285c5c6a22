// One small file for each run, so that runs in several worktrees need no lock.
import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../../../lib/system/files.js';
import { parseJson } from '../../../lib/text/json.js';
import { Refusal } from '../coverage.js';
import type { Report } from '../report/report.js';
import { Statistics } from './statistics.js';

const RUN_VERSION = 1;

const Run = z.object({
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
  statistics: Statistics.nullable(),
});
export type Run = z.infer<typeof Run>;

export async function recordRun(storage: string, report: Report, model: string): Promise<void> {
  const { pr, head, status, reason, coverage, prompts, statistics } = report;
  const at = new Date().toISOString();
  const run: Run = {
    v: RUN_VERSION,
    ...{ at, pr, head, status, reason, coverage, model, prompts, statistics },
    class: report.verdict?.class ?? null,
    tokens: report.tokens.total,
  };
  const name = `${at.replaceAll(':', '')}-${randomUUID().slice(0, 8)}.json`;
  await writeAtomically(join(storage, 'runs', name), `${JSON.stringify(run)}\n`);
}

/** Oldest first. */
export async function readRuns(storage: string): Promise<Run[]> {
  const directory = join(storage, 'runs');
  const names = await readdir(directory).catch(() => []);
  const runs = [];
  for (const name of names.filter((file) => file.endsWith('.json')).sort()) {
    const path = join(directory, name);
    const text = await readFile(path, 'utf8');
    const run = parseJson(text, Run);
    const isNewer = (parseJson(text, z.object({ v: z.number() }))?.v ?? 0) > RUN_VERSION;
    if (!run)
      throw new Refusal(
        `${path} is ${isNewer ? 'from a newer Interlock. Upgrade to read it' : 'damaged. Delete it'}.`,
      );
    runs.push(run);
  }
  return runs;
}
