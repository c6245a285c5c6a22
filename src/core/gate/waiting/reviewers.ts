// Whom a waiting run asks, and whom it waits for.
import type { Settings } from '../../config/settings.js';
import type { ThreadComment } from '../../snapshot/schema.js';
import type { ReviewerStatus } from '../completion/status.js';
import { isOpen } from '../findings/finding.js';
import type { Outcome } from '../judge.js';
import { lacksReview } from '../verdict.js';

export interface WaitingState {
  /** The reviewers that this run has asked, or found that another run is asking. */
  asked: readonly string[];
  /** A decider asked for a recheck, which asks again whoever has not finished. */
  isRecheck: boolean;
}

const isAwaited = ({ progress, isTimedOut }: ReviewerStatus): boolean =>
  !isTimedOut && (progress.state === 'absent' || progress.state === 'working');

/** The first stand-in that has neither refused nor run out of time. */
function nextFallback({ verdict }: Outcome): ReviewerStatus | undefined {
  return verdict.word === 'NOT_REVIEWED' || verdict.word === 'TIMEOUT'
    ? verdict.fallbacks.find(({ isTimedOut }) => !isTimedOut)
    : undefined;
}

export function listReviewersToAsk(
  outcome: Outcome,
  settings: Pick<Settings, 'request-review'>,
  { asked, isRecheck }: WaitingState,
): ReviewerStatus[] {
  const { verdict, statuses } = outcome;
  if (!settings['request-review'] || !lacksReview(verdict)) return [];
  const isDue = ({ name, request, progress, askedAt, isTimedOut }: ReviewerStatus) => {
    if (!request || asked.includes(name)) return false;
    if (isRecheck) return progress.state === 'absent' || progress.state === 'refused';
    // Asking helps where automatic reviews are off or paused. It does not refill a quota.
    const wouldAnswer =
      progress.state === 'absent' ||
      (progress.state === 'refused' && ['skipped', 'paused'].includes(progress.reason));
    return askedAt === null && !isTimedOut && wouldAnswer;
  };
  const reviewers = statuses.filter((status) => status.role === 'reviewer' && isDue(status));
  const fallback = nextFallback(outcome);
  return reviewers.length || !fallback ? reviewers : [fallback].filter(isDue);
}

/** Nobody waits for a maintainer to stand in: their approval starts a run of its own. */
export function listAwaitedReviewers(
  outcome: Outcome,
  settings: Pick<Settings, 'request-review'>,
): ReviewerStatus[] {
  if (outcome.verdict.word === 'PENDING') return outcome.verdict.reviewers.filter(isAwaited);
  const fallback = nextFallback(outcome);
  const isComing =
    fallback &&
    (fallback.progress.state === 'working' ||
      (settings['request-review'] && fallback.request !== undefined));
  return isComing && isAwaited(fallback) ? [fallback] : [];
}

/** The open threads in which a person has just replied, and which they may be about to resolve. */
export function listJustAnsweredThreads(
  { findings }: Outcome,
  isNew: (reply: ThreadComment) => boolean,
): string[] {
  const threadIds: string[] = [];
  for (const { thread } of findings.filter(isOpen)) {
    if (!thread || thread.isResolved) continue;
    const replies = thread.comments.slice(1);
    if (replies.some((reply) => reply.author?.type === 'User' && isNew(reply))) {
      threadIds.push(thread.id);
    }
  }
  return threadIds;
}
