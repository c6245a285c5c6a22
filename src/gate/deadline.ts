// Whether a reviewer's time is up, from what the pull request shows.
import { DEFAULT_TIMEOUT } from '../config/schema.js';
import { publishedIn, readStamp } from '../snapshot/stamp.js';
import { lastEvent, latest, timeOf } from '../snapshot/timeline.js';
import type { Facts } from './facts.js';

export interface Deadline {
  isPast: boolean;
  /** It refused or ran out of time at some point on this head, whatever came after. */
  wasMissed: boolean;
}

/** `restarts` are the review requests and the start of a running review. */
export function deadlineOf(
  name: string,
  restarts: readonly number[],
  hasEverFinished: boolean,
  { snapshot, settings }: Facts,
): Deadline {
  const { runs, status } = publishedIn(snapshot, settings['check-name']);
  const results = [
    ...runs.map(({ startedAt }) => startedAt),
    ...(status?.isOwn ? [status.at] : []),
  ].map(timeOf);
  if (!results.length) return { isPast: false, wasMissed: false };

  const allowance = (settings.timeout || DEFAULT_TIMEOUT) * 1000;
  // No review is due of a draft or a closed pull request, and a new base needs a new one.
  const first = Math.max(
    Math.min(...results),
    lastEvent(snapshot, 'ready', 'reopened', 'base-change'),
  );
  const starts = [first, ...restarts.filter((at) => at > first).sort((a, b) => a - b)];
  const newest = runs.at(-1);
  const stamp = newest && readStamp(newest);
  const saidTimeout =
    stamp?.verdict === 'TIMEOUT' &&
    stamp.lapsed.includes(name) &&
    timeOf(newest?.completedAt ?? '') >= latest(starts);
  const isPast = saidTimeout || timeOf(snapshot.takenAt) - latest(starts) >= allowance;
  const hadGap =
    !hasEverFinished && starts.some((at, index) => (starts[index + 1] ?? at) - at >= allowance);
  return {
    isPast,
    wasMissed: isPast || hadGap || runs.some((run) => readStamp(run).lapsed.includes(name)),
  };
}
