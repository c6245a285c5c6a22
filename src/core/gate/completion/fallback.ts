// When a fallback may stand in for a reviewer.
import type { RefusalReason, Reviewer } from '../../reviewers/reviewer.js';
import type { Facts } from '../facts/facts.js';
import { isReviewerAccount } from '../reading/posts.js';
import type { Reading } from '../reading/reading.js';
import { type Deadline, findAllowanceMs, findChangeTime, listPastResults } from './deadline.js';

/** The verdicts that Interlock gives while a review may be missing. An unstamped run has none. */
const WITHOUT_REVIEW = ['', 'ERROR', 'NOT_REVIEWED', 'TIMEOUT', 'PENDING'];

/** Where automatic reviews are off, a skip is only the reviewer waiting to be asked. */
export function admitsFallback(
  refusal: { reason: RefusalReason; at: number },
  { reviewer, requests }: Reading,
  { settings }: Facts,
): boolean {
  if (refusal.reason !== 'skipped' || !settings['request-review'] || !reviewer.request) return true;
  return requests.some(({ at }) => at <= refusal.at);
}

/** The times at which the reviewer stood refusing or timed out, on this head and this base. */
function listFailureTimes(reading: Reading, deadline: Deadline, facts: Facts): number[] {
  const { name } = reading.reviewer;
  const atHead = reading.statements.filter(({ atHead, voidReason }) => atHead && !voidReason);
  const results = listPastResults(facts);
  const times: number[] = [];
  for (const { signal, at } of atHead) {
    if (signal.is !== 'refused') continue;
    if (admitsFallback({ reason: signal.reason, at }, reading, facts)) times.push(at);
  }
  for (const { verdict, lapsed, at } of results) {
    if (lapsed.includes(name) && (verdict === 'NOT_REVIEWED' || verdict === 'TIMEOUT'))
      times.push(at);
  }

  // A reviewer may overwrite its completion when it starts again, and then only Interlock's result recalls it.
  const hasEverFinished =
    atHead.some(({ signal }) => signal.is === 'finished') ||
    results.some(({ verdict }) => !WITHOUT_REVIEW.includes(verdict));
  for (const [index, start] of deadline.starts.entries()) {
    const dueAt = start + findAllowanceMs(facts);
    const next = deadline.starts[index + 1];
    if (!hasEverFinished && next !== undefined && next >= dueAt) times.push(next - 1);
  }
  return times;
}

/** A fallback that had counted before the reviewer got its time again keeps counting. */
export function hadFallbackCounted(
  finishedAt: number,
  reading: Reading,
  deadline: Deadline,
  facts: Facts,
): boolean {
  const hadStoodIn = listPastResults(facts).some(
    ({ verdict, lapsed, at }) =>
      lapsed.includes(reading.reviewer.name) &&
      !WITHOUT_REVIEW.includes(verdict) &&
      finishedAt <= at,
  );
  if (hadStoodIn) return true;
  return listFailureTimes(reading, deadline, facts).some((failedAt) => {
    const restart = reading.starts.find(({ at }) => at > failedAt);
    return restart !== undefined && finishedAt < restart.at && restart.at > findChangeTime(facts);
  });
}

/** A bot never stands in on its own pull request. */
export function isOwnPullRequest(reviewer: Reviewer, { snapshot }: Facts): boolean {
  return isReviewerAccount(reviewer, snapshot.pull.author, snapshot);
}
