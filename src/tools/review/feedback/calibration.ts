// Reads what became of a pull request as a signal about its verdict.
import { HOUR_MS } from '../../../lib/text/duration.js';
import type { RecentPull } from '../github/reception.js';
import { isPublished } from '../ledger/history.js';
import type { Ledger, LedgerEntry } from '../ledger/schema.js';
import { isPassingClass } from '../rules/verdict.js';
import type { Pull } from '../terms/pull.js';

const MAX_REVERT_DELAY_MS = 48 * HOUR_MS;

/** A commit that says "This reverts commit …". */
export interface RevertCommit {
  revertedSha: string;
  at: string;
}

export interface Miscalibration {
  pr: number;
  signal: 'blocked-too-readily' | 'blocked-too-little';
  why: string;
}

export function wasRevertedSoon(
  pull: RecentPull,
  others: readonly RecentPull[],
  commits: readonly RevertCommit[],
): boolean {
  const namesPull = new RegExp(`\\bReverts [\\w./-]*#${pull.number}\\b`, 'i');
  const revertTimes = [];
  for (const { title, body, mergedAt } of others) {
    const isRevert = namesPull.test(body) || title === `Revert "${pull.title}"`;
    if (isRevert && mergedAt) revertTimes.push(mergedAt);
  }
  for (const { revertedSha, at } of commits) {
    if (revertedSha === pull.mergeCommit?.oid) revertTimes.push(at);
  }
  const delays = revertTimes.map((at) => Date.parse(at) - Date.parse(pull.mergedAt ?? ''));
  return delays.some((delayMs) => delayMs >= 0 && delayMs <= MAX_REVERT_DELAY_MS);
}

/** On GitHub, where a person may have submitted it with another event than the verdict's. */
function findReviewState({ receipt }: LedgerEntry, pull: Pull): string | undefined {
  return pull.reviews.find(({ id }) => id === receipt?.id)?.state;
}

export function findMiscalibration(
  pull: Pull,
  ledger: Ledger,
  isReverted: boolean,
): Miscalibration | null {
  const pr = pull.number;
  const entries = ledger.reviews.filter((entry) => isPublished(entry) && entry.verdict);
  const blocking = entries.filter(({ verdict }) => verdict?.event === 'REQUEST_CHANGES');
  if (blocking.some((entry) => findReviewState(entry, pull) === 'DISMISSED')) {
    return { pr, signal: 'blocked-too-readily', why: 'a blocking review was dismissed' };
  }

  const last = entries.at(-1);
  if (!last) return null;
  const state = findReviewState(last, pull);
  // A later push that was never reviewed may well have been the fix.
  if (pull.state === 'MERGED' && state === 'CHANGES_REQUESTED' && last.head === pull.head) {
    return { pr, signal: 'blocked-too-readily', why: 'it was merged unfixed' };
  }
  if (isReverted && (state === 'APPROVED' || isPassingClass(last.verdict?.class))) {
    return {
      pr,
      signal: 'blocked-too-little',
      why: 'it passed review and was reverted within 48 hours',
    };
  }
  return null;
}
