// Each configured reviewer's part in the review of the head.
import { MAINTAINER } from '../config/schema.js';
import type { ReviewRequest } from '../reviewers/reviewer.js';
import { lastEvent, latest } from '../snapshot/timeline.js';
import { deadlineOf } from './deadline.js';
import type { Issued } from './decisions.js';
import type { Facts } from './facts.js';
import type { Decision } from './finding.js';
import { progressOf, type Progress } from './progress.js';
import { BASE_CHANGED, type Reading } from './reading.js';
import { requestTimes } from './requests.js';
import { maintainerProgress } from './stand-ins.js';

/** A single look takes deadlines from the pull request. A waiting run knows whom it has waited out. */
export type Timing = 'look' | { waitedOut: readonly string[] };

export interface Member {
  name: string;
  title: string;
  role: 'reviewer' | 'fallback';
  progress: Progress;
  isTimedOut: boolean;
  /** It has refused or timed out at this head, so a fallback counts in its place from then on. */
  hasLapsed: boolean;
  request: ReviewRequest | undefined;
  /** The latest request that is still due an answer. */
  askedAt: number | null;
  /** The base changed, so an incremental review would skip commits that now need reading. */
  needsFullReview: boolean;
}

interface Context {
  facts: Facts;
  heads: readonly string[];
  issued: readonly Issued[];
  dismissals: ReadonlyMap<string, Decision>;
  timing: Timing;
}

function memberOf(
  name: string,
  reading: Reading | undefined,
  { facts, heads, issued, dismissals, timing }: Context,
): Member {
  const { snapshot, settings } = facts;
  const requests = reading ? requestTimes(reading.reviewer, facts) : [];
  const askedAt = latest(requests);
  const progress = reading
    ? progressOf(reading, askedAt, dismissals, snapshot.pull.head)
    : maintainerProgress(issued, heads, facts);
  const atHead = reading?.evidence.filter((said) => said.atHead) ?? [];
  const hasSaid = (is: string) => atHead.some(({ signal, voided }) => signal.is === is && !voided);
  const deadline = deadlineOf(
    name,
    progress.state === 'working' ? [...requests, progress.since] : requests,
    hasSaid('finished'),
    facts,
  );
  const isAwaited = progress.state === 'absent' || progress.state === 'working';
  const isTimedOut =
    isAwaited && (timing === 'look' ? deadline.isPast : timing.waitedOut.includes(name));
  return {
    name,
    title: reading?.reviewer.title ?? 'a maintainer',
    role: settings.reviewers.includes(name) ? 'reviewer' : 'fallback',
    progress,
    isTimedOut,
    hasLapsed:
      progress.state !== 'finished' &&
      (isTimedOut || hasSaid('refused') || (progress.state !== 'unreadable' && deadline.wasMissed)),
    request: reading?.reviewer.request,
    askedAt: askedAt >= Math.max(0, lastEvent(snapshot, 'base-change', 'ready')) ? askedAt : null,
    needsFullReview: reading?.evidence.some(({ voided }) => voided === BASE_CHANGED) ?? false,
  };
}

/** The reviewers, then the fallbacks in their order. */
export function rosterOf(readings: readonly Reading[], context: Context): Member[] {
  const { reviewers, fallback } = context.facts.settings;
  return [...new Set([...reviewers, ...fallback])].map((name) =>
    memberOf(
      name,
      name === MAINTAINER ? undefined : readings.find(({ reviewer }) => reviewer.name === name),
      context,
    ),
  );
}
