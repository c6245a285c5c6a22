// Whom a waiting run asks, and whom it waits for.
import type { Settings } from '../../config/settings.js';
import { isNamed } from '../../snapshot/actors.js';
import type { ThreadComment } from '../../snapshot/schema.js';
import { isAwaited } from '../completion/progress.js';
import type { ReviewerStatus } from '../completion/status.js';
import { isOpen } from '../findings/finding.js';
import type { Outcome } from '../outcome.js';
import { lacksReview } from '../verdict.js';

export interface AskingContext {
  /** The reviewers that this run has asked, or found that another run is asking. */
  asked: readonly string[];
  waits: boolean;
  /** A decider asked for a recheck, which asks again whoever has not finished. */
  isRecheck: boolean;
  /** It may ask again once a quota's wait is over. */
  retries: boolean;
  now: number;
}

const isStillAwaited = ({ progress, isTimedOut }: ReviewerStatus): boolean =>
  !isTimedOut && isAwaited(progress);

/** The first stand-in that has neither refused nor run out of time. */
function findNextFallback({ verdict }: Outcome): ReviewerStatus | undefined {
  if (verdict.word !== 'NOT_REVIEWED' && verdict.word !== 'TIMEOUT') return undefined;
  return verdict.fallbacks.find(({ isTimedOut }) => !isTimedOut);
}

/** Since when a reviewer that was out of quota could have been asked again, if it still may be. */
export function findRetryTime(
  { quotaWait, role }: ReviewerStatus,
  now: number,
): number | undefined {
  const isDue = role === 'reviewer' && quotaWait?.willRetry && quotaWait.endsAt <= now;
  return isDue ? quotaWait.endsAt : undefined;
}

function isDueForRequest(status: ReviewerStatus, context: AskingContext): boolean {
  const { name, request, progress, askedAt, isTimedOut } = status;
  if (!request || context.asked.includes(name)) return false;
  if (context.retries && findRetryTime(status, context.now) !== undefined) return true;
  if (!context.waits || (progress.state !== 'absent' && progress.state !== 'refused')) return false;
  if (context.isRecheck) return true;
  if (status.fullReviewCause === 'already-reviewed' && !status.wasAskedInFull) return true;
  // Asking helps where automatic reviews are off or paused. It does not refill a quota.
  const wouldAnswer =
    progress.state === 'absent' || progress.reason === 'skipped' || progress.reason === 'paused';
  return askedAt === null && !isTimedOut && wouldAnswer;
}

/** A trial changes nothing on a pull request. */
export const asksForReviews = (settings: Pick<Settings, 'request-review' | 'trial'>): boolean =>
  settings['request-review'] && !settings.trial;

export function listReviewersToAsk(
  outcome: Outcome,
  settings: Pick<Settings, 'request-review' | 'trial'>,
  context: AskingContext,
): ReviewerStatus[] {
  if (!asksForReviews(settings) || !lacksReview(outcome.verdict)) return [];
  const reviewers = outcome.statuses.filter(
    (status) => status.role === 'reviewer' && isDueForRequest(status, context),
  );
  if (reviewers.length > 0) return reviewers;
  const fallback = findNextFallback(outcome);
  return fallback && isDueForRequest(fallback, context) ? [fallback] : [];
}

/** Nobody waits for a maintainer to stand in: their approval starts a run of its own. */
export function listAwaitedReviewers(
  outcome: Outcome,
  settings: Pick<Settings, 'request-review' | 'trial'>,
): ReviewerStatus[] {
  if (outcome.verdict.word === 'PENDING') return outcome.verdict.reviewers.filter(isStillAwaited);
  const fallback = findNextFallback(outcome);
  if (!fallback || !isStillAwaited(fallback)) return [];
  const wasAsked = asksForReviews(settings) && fallback.request !== undefined;
  return wasAsked || fallback.progress.state === 'working' ? [fallback] : [];
}

/** Whether a reviewer that has finished the head was asked for it again after `since`, and has yet to begin. */
export function isAskedAgain({ statuses }: Outcome, since: number): boolean {
  return statuses.some(
    ({ progress, askedAt }) =>
      progress.state === 'finished' && askedAt !== null && askedAt > Math.max(progress.at, since),
  );
}

/** The open threads in which a person or a decider has just replied, and which they may be about to resolve. */
export function listJustAnsweredThreads(
  { findings, policies }: Outcome,
  isNew: (reply: ThreadComment) => boolean,
): string[] {
  const mayDecide = ({ author }: ThreadComment) =>
    author?.type === 'User' || policies.some(({ deciders }) => isNamed(author, deciders));
  const threadIds: string[] = [];
  for (const { thread } of findings.filter(isOpen)) {
    if (!thread || thread.isResolved) continue;
    if (thread.replies.some((reply) => mayDecide(reply) && isNew(reply))) threadIds.push(thread.id);
  }
  return threadIds;
}
