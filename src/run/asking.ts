import type { ReviewerStatus } from '../core/gate/completion/status.js';
import type { Post } from '../core/snapshot/schema.js';
import { parseTime } from '../core/snapshot/timeline.js';
import { requestReview } from '../github/write/request-review.js';
import type { CommitEvaluation, Evaluator } from './evaluator.js';
import type { RunOutput } from './watch.js';

/** The comment that started the run, if in it a decider asks for the review again. */
export function recheckIn(
  { own }: CommitEvaluation,
  commentId: string | undefined,
): Post | undefined {
  const isRecheck =
    own.settings['request-review'] && own.judgement.rechecks.includes(commentId ?? '');
  return isRecheck ? own.snapshot.comments.find(({ id }) => id === commentId) : undefined;
}

interface Occasion {
  sight: CommitEvaluation;
  recheck: Post | undefined;
  observer: Evaluator;
  display: RunOutput;
}

/** Asks for a review, unless an overlapping run is asking in the same round. */
export async function ask(
  member: ReviewerStatus,
  { sight, recheck, observer, display }: Occasion,
): Promise<void> {
  const { request, title, needsFullReview, askedAt } = member;
  const { snapshot } = sight.worst;
  const round = recheck
    ? `recheck ${recheck.id}`
    : `#${snapshot.pull.number}${needsFullReview ? ', full' : ''}`;
  const isAnswered = recheck !== undefined && askedAt !== null && askedAt >= parseTime(recheck.at);
  if (!request || !(await display.mayAsk(sight, member, round, isAnswered))) return;
  const isRegistered = await requestReview(observer.requests, snapshot, request, needsFullReview);
  observer.log(
    isRegistered
      ? `Asked ${title} for a review.`
      : `The request to ${title} did not register. Set request-token to the token of a user who may use ${title}.`,
  );
}
