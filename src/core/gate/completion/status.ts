// Each configured reviewer's part in the review of the head.
import type { ReviewRequest } from '../../reviewers/reviewer.js';
import { lastEventTime, parseTime } from '../../snapshot/timeline.js';
import type { Clearings, IssuedCommand } from '../commands/decisions.js';
import type { Facts } from '../facts/facts.js';
import type { Reading } from '../reading/reading.js';
import {
  findFullReviewCause,
  findQuotaWait,
  type FullReviewCause,
  type QuotaWait,
} from './asking.js';
import { type Deadline, findAllowanceMs, findDeadline } from './deadline.js';
import { admitsFallback, hadFallbackCounted, isOwnPullRequest } from './fallback.js';
import { findProgress, isAwaited, type Progress } from './progress.js';
import { findMaintainerProgress } from './stand-ins.js';

/** A single look takes deadlines from the pull request. A waiting run knows whom it has waited out. */
export type Timing = 'look' | { waitedOut: readonly string[] };

export interface ReviewerStatus {
  name: string;
  title: string;
  role: 'reviewer' | 'fallback';
  progress: Progress;
  /** When its time is up, as a single look counts it. */
  dueAt: number;
  /** When it was last asked, or last began. */
  restartedAt: number | null;
  isTimedOut: boolean;
  /** A fallback counts in its place. */
  fallbackApplies: boolean;
  request: ReviewRequest | undefined;
  howToRun: string | undefined;
  /** The latest request that is still due an answer. */
  askedAt: number | null;
  fullReviewCause: FullReviewCause | undefined;
  wasAskedInFull: boolean;
  /** Only while it is refusing for its quota. */
  quotaWait: QuotaWait | undefined;
}

interface StatusContext {
  facts: Facts;
  timing: Timing;
  /** When the first fallback finished, if one has. */
  standInAt: number | undefined;
}

function hasTimedOut(
  name: string,
  deadline: Deadline,
  restartedAt: number | null,
  { facts, timing, standInAt }: StatusContext,
): boolean {
  // With no time to wait in, deadlines are those of a single look.
  if (timing === 'look' || facts.settings.timeout === 0) return deadline.isPast;
  // The run's own patience must not let a fallback in while a new start still has its time.
  const isStillDue =
    restartedAt !== null &&
    parseTime(facts.snapshot.takenAt) < restartedAt + findAllowanceMs(facts);
  return timing.waitedOut.includes(name) && !(isStillDue && standInAt !== undefined);
}

function doesFallbackApply(
  { progress, isTimedOut }: Pick<ReviewerStatus, 'progress' | 'isTimedOut'>,
  reading: Reading | undefined,
  deadline: Deadline,
  { facts, standInAt }: StatusContext,
): boolean {
  // No review is due of a draft.
  if (facts.snapshot.pull.isDraft || progress.state === 'finished') return false;
  if (isTimedOut) return true;
  if (!reading) return false;
  if (
    progress.state === 'refused' &&
    (admitsFallback(progress, reading, facts) || deadline.isPast)
  ) {
    return true;
  }
  return standInAt !== undefined && hadFallbackCounted(standInAt, reading, deadline, facts);
}

/** The maintainer has no `reading`. */
function buildStatus(
  name: string,
  progress: Progress,
  reading: Reading | undefined,
  context: StatusContext,
): ReviewerStatus {
  const { facts } = context;
  const restarts = reading?.starts.map(({ at }) => at) ?? [];
  const restartedAt = restarts.at(-1) ?? null;
  const deadline = findDeadline(name, restarts, facts);
  const isDue = isAwaited(progress) && !facts.snapshot.pull.isDraft;
  const isTimedOut = isDue && hasTimedOut(name, deadline, restartedAt, context);
  const dueSince = lastEventTime(facts.snapshot, 'base-change', 'automatic-base-change', 'ready');
  const requests = reading?.requests.filter(({ at }) => at >= dueSince) ?? [];
  const isOutOfQuota = progress.state === 'refused' && progress.reason === 'quota';
  return {
    name,
    title: reading?.reviewer.title ?? 'a maintainer',
    role: facts.settings.reviewers.includes(name) ? 'reviewer' : 'fallback',
    progress,
    dueAt: deadline.dueAt,
    restartedAt,
    isTimedOut,
    fallbackApplies: doesFallbackApply({ progress, isTimedOut }, reading, deadline, context),
    request: reading?.reviewer.request,
    howToRun: reading?.reviewer.howToRun,
    askedAt: requests.at(-1)?.at ?? null,
    fullReviewCause: reading && findFullReviewCause(reading),
    wasAskedInFull: requests.some(({ isFull }) => isFull),
    quotaWait: reading && isOutOfQuota ? findQuotaWait(reading, facts) : undefined,
  };
}

export interface Ledger {
  issued: readonly IssuedCommand[];
  clearings: Clearings;
}

/** The reviewers, then the fallbacks in their order. */
export function listReviewerStatuses(
  readings: readonly Reading[],
  { issued, clearings }: Ledger,
  timing: Timing,
  facts: Facts,
): ReviewerStatus[] {
  const { reviewers } = facts.settings;
  const author = readings.find(({ reviewer }) => isOwnPullRequest(reviewer, facts));
  const fallback = facts.settings.fallback.filter((name) => name !== author?.reviewer.name);
  const members = [...new Set([...reviewers, ...fallback])].map((name) => {
    const reading = readings.find(({ reviewer }) => reviewer.name === name);
    const progress = reading
      ? findProgress(reading, clearings, facts)
      : findMaintainerProgress(issued, facts);
    return { name, reading, progress };
  });
  const standInTimes = members.flatMap(({ name, progress }) =>
    fallback.includes(name) && progress.state === 'finished' ? progress.at : [],
  );
  const standInAt = standInTimes.length > 0 ? Math.min(...standInTimes) : undefined;
  return members.map(({ name, progress, reading }) =>
    buildStatus(name, progress, reading, { facts, timing, standInAt }),
  );
}
