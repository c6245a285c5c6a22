// Whether a reviewer's time is up, from what the pull request shows.
import { DEFAULT_TIMEOUT } from '../../config/schema.js';
import { findPublished, readStamp } from '../../snapshot/stamp.js';
import { lastEventTime, latestTime, parseTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';

export interface Deadline {
  isPast: boolean;
  /** It refused or ran out of time at some point on this head, whatever came after. */
  wasMissed: boolean;
}

/** The verdicts that Interlock gives while a review may be missing. An unstamped run has none. */
const WAITING = ['', 'ERROR', 'NOT_REVIEWED', 'TIMEOUT', 'PENDING'];

/** `restarts` are the review requests and the starts of reviews. */
export function findDeadline(
  name: string,
  restarts: readonly number[],
  hasEverFinished: boolean,
  { snapshot, settings }: Facts,
): Deadline {
  const { runs, status } = findPublished(snapshot, settings['check-name']);
  const results = [
    ...runs.map(({ startedAt }) => startedAt),
    ...(status?.isOwn ? [status.at] : []),
  ].map(parseTime);
  if (!results.length) return { isPast: false, wasMissed: false };

  const allowance = (settings.timeout || DEFAULT_TIMEOUT) * 1000;
  // No review is due of a draft or a closed pull request, and a new base needs a new one.
  const first = Math.max(
    Math.min(...results),
    lastEventTime(snapshot, 'ready', 'reopened', 'base-change'),
  );
  const starts = [first, ...restarts.filter((at) => at > first).sort((a, b) => a - b)];
  const stamps = runs.map((run) => ({
    ...readStamp(run),
    at: parseTime(run.completedAt ?? run.startedAt),
  }));
  const newest = stamps.at(-1);
  const saidTimeout =
    newest?.verdict === 'TIMEOUT' &&
    newest.lapsed.includes(name) &&
    newest.at >= latestTime(starts);
  const isPast = saidTimeout || parseTime(snapshot.takenAt) - latestTime(starts) >= allowance;
  // A reviewer may overwrite its completion when it starts again, and then only Interlock's result recalls it.
  const wasAwaited = !hasEverFinished && stamps.every(({ verdict }) => WAITING.includes(verdict));
  const hadGap = starts.some((at, index) => (starts[index + 1] ?? at) - at >= allowance);
  return {
    isPast,
    wasMissed:
      isPast || (wasAwaited && hadGap) || stamps.some(({ lapsed }) => lapsed.includes(name)),
  };
}
