// Each configured reviewer's part in the review of the head.
import type { ReviewRequest, Signal } from '../../reviewers/reviewer.js';
import { lastEventTime, latestTime, parseTime } from '../../snapshot/timeline.js';
import type { Decision, IssuedCommand } from '../commands/decisions.js';
import type { Facts } from '../facts/facts.js';
import { listReviewerChecks } from '../reading/posts.js';
import { isCompletion, type Reading } from '../reading/reading.js';
import { findDeadline } from './deadline.js';
import { findProgress, type Progress } from './progress.js';
import { listRequestTimes } from './requests.js';
import { findMaintainerProgress } from './stand-ins.js';

/** A single look takes deadlines from the pull request. A waiting run knows whom it has waited out. */
export type Timing = 'look' | { waitedOut: readonly string[] };

export interface ReviewerStatus {
  name: string;
  title: string;
  role: 'reviewer' | 'fallback';
  progress: Progress;
  isTimedOut: boolean;
  /** It has refused or timed out at this head, so a fallback counts in its place from then on. */
  fallbackApplies: boolean;
  request: ReviewRequest | undefined;
  howToRun: string | undefined;
  /** The latest request that is still due an answer. */
  askedAt: number | null;
  /** The base changed, so an incremental review would skip commits that now need reading. */
  needsFullReview: boolean;
}

interface Context {
  facts: Facts;
  heads: readonly string[];
  issued: readonly IssuedCommand[];
  dismissals: ReadonlyMap<string, Decision>;
  timing: Timing;
}

/** The maintainer has no `reading`. */
function memberOf(
  name: string,
  reading: Reading | undefined,
  { facts, heads, issued, dismissals, timing }: Context,
): ReviewerStatus {
  const { snapshot, settings } = facts;
  const requests = reading ? listRequestTimes(reading.reviewer, facts) : [];
  const askedAt = latestTime(requests);
  const progress = reading
    ? findProgress(reading, askedAt, dismissals, snapshot.pull.head)
    : findMaintainerProgress(issued, heads, facts);
  const evidence = reading?.statements ?? [];
  const hasSaid = (is: Signal['is']) =>
    evidence.some(({ atHead, signal, voidReason }) => atHead && signal.is === is && !voidReason);
  const checks = reading ? listReviewerChecks(reading.reviewer, snapshot.checkRuns, snapshot) : [];
  const starts = [
    ...requests,
    ...checks.map(({ startedAt }) => parseTime(startedAt)),
    ...(progress.state === 'working' ? [progress.since] : []),
  ];
  const deadline = findDeadline(name, starts, hasSaid('finished'), facts);
  const isAwaited = progress.state === 'absent' || progress.state === 'working';
  // With no time to wait in, deadlines are those of a single look.
  const isLook = timing === 'look' || settings.timeout === 0;
  const isTimedOut = isAwaited && (isLook ? deadline.isPast : timing.waitedOut.includes(name));
  return {
    name,
    title: reading?.reviewer.title ?? 'a maintainer',
    role: settings.reviewers.includes(name) ? 'reviewer' : 'fallback',
    progress,
    isTimedOut,
    // No review is due of a draft, and a lapse is published and never taken back.
    fallbackApplies:
      !snapshot.pull.isDraft &&
      progress.state !== 'finished' &&
      (isTimedOut || hasSaid('refused') || (progress.state !== 'unreadable' && deadline.wasMissed)),
    request: reading?.reviewer.request,
    howToRun: reading?.reviewer.howToRun,
    askedAt:
      askedAt >= Math.max(0, lastEventTime(snapshot, 'base-change', 'ready')) ? askedAt : null,
    needsFullReview:
      evidence.some(({ voidReason }) => voidReason === 'base-changed') &&
      !evidence.some(isCompletion),
  };
}

/** The reviewers, then the fallbacks in their order. */
export function listReviewerStatuses(
  readings: readonly Reading[],
  context: Context,
): ReviewerStatus[] {
  const { reviewers, fallback } = context.facts.settings;
  return [...new Set([...reviewers, ...fallback])].map((name) =>
    memberOf(
      name,
      readings.find(({ reviewer }) => reviewer.name === name),
      context,
    ),
  );
}
