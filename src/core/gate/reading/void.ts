// Why something that a reviewer said proves nothing. Its findings stand all the same.
import type { RefusalReason, Statement } from '../../reviewers/reviewer.js';
import type { Review, Snapshot } from '../../snapshot/schema.js';
import { lastEventTime, listEvents, parseTime } from '../../snapshot/timeline.js';

export type VoidReason =
  | 'dismissed'
  | 'force-pushed'
  | 'base-changed'
  | 'older-than-pull'
  | 'no-commit'
  /** A skip for being a draft, or for the base, ends when that does. */
  | 'skip-ended'
  /** The commit was refused, left, and has been pushed again since. */
  | 'pushed-again'
  | 'drawn-by-outsider';

/** Whatever the review says. */
export function findReviewVoidReason(review: Review, snapshot: Snapshot): VoidReason | undefined {
  if (review.state === 'DISMISSED') return 'dismissed';
  if (review.state !== 'APPROVED') return undefined;
  // A rebase can move an approval to the new head. Times are whole seconds, so in a tie it may have.
  const nextRebase = listEvents(snapshot, 'force-push').find(
    ({ at }) => parseTime(at) >= parseTime(review.at),
  );
  if (!nextRebase) return undefined;
  const stayedBehind = review.commit !== snapshot.pull.head && review.commit === nextRebase.before;
  return stayedBehind ? undefined : 'force-pushed';
}

function findRefusalVoidReason(
  reason: RefusalReason,
  at: number,
  snapshot: Snapshot,
): VoidReason | undefined {
  if (at < parseTime(snapshot.pull.createdAt)) return 'older-than-pull';
  if (at < lastEventTime(snapshot, 'force-push')) return 'pushed-again';
  const skipEndedAt = lastEventTime(snapshot, 'ready', 'base-change', 'automatic-base-change');
  return reason === 'skipped' && at < skipEndedAt ? 'skip-ended' : undefined;
}

/** `at` is when the signal was given, and `review` is where it stands, if in one. */
export function findVoidReason(
  { signal, commit }: Statement,
  at: number,
  review: Review | undefined,
  snapshot: Snapshot,
): VoidReason | undefined {
  if (signal.is === 'refused') return findRefusalVoidReason(signal.reason, at, snapshot);
  if (signal.is !== 'finished' && signal.is !== 'unreadable') return undefined;
  if (signal.is === 'finished' && commit === null) return 'no-commit';
  // Checks belong to a commit, which an earlier pull request may have had on another base.
  if (at < parseTime(snapshot.pull.createdAt)) return 'older-than-pull';
  const reviewReason = review && findReviewVoidReason(review, snapshot);
  if (reviewReason) return reviewReason;
  return at <= lastEventTime(snapshot, 'base-change') ? 'base-changed' : undefined;
}
