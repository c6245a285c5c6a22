// Reviews every case that has no good result yet, several at a time.
import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import type { Progress } from '../../../lib/terminal/progress.js';
import { plural } from '../../../lib/text/words.js';
import type { Case } from '../files/cases.js';
import type { CaseReview } from '../files/results.js';
import { ResultsFile, type ResultsFileOptions } from './results-file.js';

/** It throws only when no other case could succeed either. */
export type CaseReviewer = (item: Case, signal: AbortSignal) => Promise<CaseReview>;

export interface Batch extends ResultsFileOptions {
  reviewer: CaseReviewer;
  jobs: number;
  signal: AbortSignal;
}

/** After an interruption, some cases are neither reviewed nor failed. */
export interface Tally {
  total: number;
  reviewed: number;
  failed: number;
}

function describeReview(review: CaseReview): string {
  if ('error' in review) return `failed: ${review.error}`;
  return plural(review.findings.length, 'finding');
}

/** The first error stops the rest. It is thrown only once all have ended, so that each cleans up. */
async function runJobs(
  cases: readonly Case[],
  { jobs, signal: interruption }: Batch,
  work: (item: Case, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const signal = AbortSignal.any([interruption, failure.signal]);
  setMaxListeners(0, signal);

  async function runJob(item: Case): Promise<void> {
    try {
      signal.throwIfAborted();
      await work(item, signal);
    } catch (error) {
      if (!signal.aborted) failure.abort(error);
    }
  }

  const limit = pLimit(jobs);
  await Promise.all(cases.map((item) => limit(runJob, item)));
  failure.signal.throwIfAborted();
}

export async function runBatch(batch: Batch, progress: Progress): Promise<Tally> {
  const results = await ResultsFile.open(batch);
  const due = batch.cases.filter((item) => !results.hasGoodResult(item));
  const total = batch.cases.length;
  const tally: Tally = { total, reviewed: total - due.length, failed: 0 };
  const kept = tally.reviewed > 0 ? `; ${tally.reviewed} already in ${batch.file}` : '';
  progress.update(`Reviewing ${plural(due.length, 'case')}${kept}`);

  // A file that cannot be written should show before the first review is paid for. Results
  // that are to be discarded stay until the reviewer has proved that it starts.
  if (batch.keep !== 'none') await results.save();

  await runJobs(due, batch, async (item, signal) => {
    const review = await batch.reviewer(item, signal);
    // A reviewer that was cut short has not failed.
    if (signal.aborted && 'error' in review) return;
    await results.record(item, review);
    if ('error' in review) tally.failed += 1;
    else tally.reviewed += 1;
    const done = tally.reviewed + tally.failed;
    progress.note(`[${done}/${total}] ${item.id} ${describeReview(review)}`);
  });
  await results.save();
  return tally;
}
