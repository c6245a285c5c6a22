// When a reviewer's time is up, from what the pull request shows.
import { DEFAULT_TIMEOUT } from '../../config/schema.js';
import { findPublishedName } from '../../config/settings.js';
import type { CheckRun } from '../../snapshot/schema.js';
import { findPublished, readStamp, type Stamp } from '../../snapshot/stamp.js';
import { lastEventTime, latestTime, parseTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';

/** A stamp that Interlock left on the head for this pull request. */
export interface PastResult extends Stamp {
  at: number;
}

export interface Deadline {
  /** When its time began, and each time that it was given it again. Oldest first. */
  starts: number[];
  dueAt: number;
  isPast: boolean;
}

/** With a `timeout` of 0 no run waits, and the reviewer still gets its time. */
export function findAllowanceMs({ settings }: Facts): number {
  return (settings.timeout || DEFAULT_TIMEOUT) * 1000;
}

/** Since when the pull request has had this head on this base. */
export function findChangeTime({ snapshot }: Facts): number {
  return Math.max(
    parseTime(snapshot.pull.createdAt),
    lastEventTime(snapshot, 'force-push', 'base-change', 'automatic-base-change'),
  );
}

/** A commit can have been another pull request's head, whose results say nothing about this one. */
function isAboutThisPull(run: CheckRun, { snapshot }: Facts): boolean {
  const { pulls } = readStamp(run);
  return pulls.length === 0 || pulls.includes(snapshot.pull.number);
}

/** Oldest first. */
export function listPastResults(facts: Facts): PastResult[] {
  const { snapshot, settings } = facts;
  const { number } = snapshot.pull;
  return findPublished(snapshot, findPublishedName(settings))
    .runs.map((run) => ({ ...readStamp(run), at: parseTime(run.completedAt ?? run.startedAt) }))
    .filter(({ pulls, at }) => (pulls[0] ?? number) === number && at >= findChangeTime(facts));
}

/** With none yet, the result of this very run is the first. */
function findFirstResultTime(facts: Facts): number {
  const { snapshot, settings } = facts;
  const { runs, status } = findPublished(snapshot, findPublishedName(settings));
  const own = runs.filter((run) => isAboutThisPull(run, facts));
  const times = own.map(({ startedAt }) => parseTime(startedAt));
  if (status?.isOwn && own.length === runs.length) times.push(parseTime(status.at));
  return Math.min(parseTime(snapshot.takenAt), ...times);
}

/** `restarts` are the review requests and the starts of reviews, oldest first. */
export function findDeadline(name: string, restarts: readonly number[], facts: Facts): Deadline {
  const { snapshot } = facts;
  // No review is due of a draft or of a closed pull request.
  const first = Math.max(
    findFirstResultTime(facts),
    findChangeTime(facts),
    lastEventTime(snapshot, 'ready', 'reopened'),
  );
  const starts = [first, ...restarts.filter((at) => at > first)];
  const dueAt = latestTime(starts) + findAllowanceMs(facts);
  // A waiting run counts from its own start, and a later look must not take its TIMEOUT back.
  const newest = listPastResults(facts).at(-1);
  const saidTimeout =
    newest?.verdict === 'TIMEOUT' &&
    newest.lapsed.includes(name) &&
    newest.at >= latestTime(starts);
  return { starts, dueAt, isPast: saidTimeout || parseTime(snapshot.takenAt) >= dueAt };
}
