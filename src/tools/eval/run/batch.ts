import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import type { Progress } from '../../../lib/terminal/progress.js';
import { plural } from '../../../lib/text/words.js';
import type { Case } from '../files/cases.js';
import type { Answer } from '../files/findings.js';
import { rowOf, writeRows, type Row } from '../files/json.js';
import { isStale, parseResults, type Result } from '../files/results.js';

/** Answers for one case. It throws only when no other case could succeed either. */
export type Reviewer = (item: Case, signal: AbortSignal) => Promise<Answer>;

export interface Batch {
  cases: readonly Case[];
  reviewer: Reviewer;
  /** Tells this reviewer's results from another's. A digest, since a command can hold a key. */
  fingerprint: string;
  file: string;
  /** What to do with results already in `file`: `own` keeps them if this reviewer made them. */
  keep: 'own' | 'any' | 'none';
  jobs: number;
  signal: AbortSignal;
  progress: Progress;
}

export interface Tally {
  reviewed: number;
  failed: number;
  /** Cases that an interruption left without an answer. */
  left: number;
}

async function earlierResults({ file, keep, fingerprint }: Batch): Promise<Row<Result>[]> {
  if (keep === 'none') return [];
  const rows = parseResults((await readIfPresent(file)) ?? '', file);
  const isForeign = ({ value }: Row<Result>): boolean =>
    'findings' in value && (value.run ?? fingerprint) !== fingerprint;
  if (keep === 'own' && rows.some(isForeign)) {
    throw new UsageError(
      `${file} holds the results of another reviewer command. Name a new file with --results, ` +
        'discard them with --restart, or add to them with --resume.',
    );
  }
  return rows;
}

/** Reviews every case that has no good result yet, saving each answer as it arrives. */
export async function runBatch(batch: Batch): Promise<Tally> {
  const { cases, file, progress } = batch;
  const rows = new Map((await earlierResults(batch)).map((row) => [row.value.id, row]));
  const due = cases.filter((item) => {
    const result = rows.get(item.id)?.value;
    return !result || 'error' in result || isStale(result, item);
  });
  const tally = { reviewed: cases.length - due.length, failed: 0, left: due.length };
  const kept = tally.reviewed > 0 ? `; ${tally.reviewed} already in ${file}` : '';
  progress.update(`Reviewing ${plural(due.length, 'case')}${kept}`);

  const order = [...new Set([...cases.map(({ id }) => id), ...rows.keys()])];
  const saving = pLimit(1);
  const save = (): Promise<void> =>
    saving(() =>
      writeRows(
        file,
        order.flatMap((id) => rows.get(id) ?? []),
      ),
    );
  // A file that cannot be written should show before the first review is paid for. Results
  // that are to be discarded stay until the reviewer has proved that it starts.
  if (batch.keep !== 'none') await save();

  const broken = new AbortController();
  const signal = AbortSignal.any([batch.signal, broken.signal]);
  setMaxListeners(0, signal);
  const isStopped = (): boolean => signal.aborted;
  const reviewOne = async (item: Case): Promise<void> => {
    if (isStopped()) return;
    const answer = await batch.reviewer(item, signal);
    if (isStopped() && 'error' in answer) return;
    const { id, base, head } = item;
    rows.set(id, rowOf({ id, ...answer, base, head, run: batch.fingerprint }));
    await save();
    tally['error' in answer ? 'failed' : 'reviewed']++;
    const outcome =
      'error' in answer ? `failed: ${answer.error}` : plural(answer.findings.length, 'finding');
    progress.note(`[${cases.length - --tally.left}/${cases.length}] ${id} ${outcome}`);
  };

  // Every job is awaited, even after one has thrown, so that each gets to clean up.
  const limit = pLimit(batch.jobs);
  await Promise.all(
    due.map((item) =>
      limit(() =>
        reviewOne(item).catch((error: unknown) => {
          if (!isStopped()) broken.abort(error);
        }),
      ),
    ),
  );
  broken.signal.throwIfAborted();
  await save();
  return tally;
}
