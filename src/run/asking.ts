// Asking a reviewer for a review, once however many runs overlap.
import type { ReviewerStatus } from '../core/gate/completion/status.js';
import type { CommitEvaluation } from '../core/gate/waiting/state.js';
import type { Post } from '../core/snapshot/schema.js';
import { parseTime } from '../core/snapshot/timeline.js';
import { requestReview } from '../github/write/request-review.js';
import type { Evaluator } from './evaluator.js';

export interface RequestClaim {
  evaluation: CommitEvaluation;
  reviewer: string;
  /** The same in every run that would make this very request. */
  round: string;
  /** A request for this round exists already. */
  isAnswered: boolean;
}

interface RequestContext {
  evaluation: CommitEvaluation;
  /** The comment in which a decider asked for this. */
  recheck: Post | undefined;
  evaluator: Evaluator;
  claim: (claim: RequestClaim) => Promise<boolean>;
}

export async function askForReview(
  { name, request, title, fullReviewCause, quotaWait, askedAt }: ReviewerStatus,
  { evaluation, recheck, evaluator, claim }: RequestContext,
): Promise<void> {
  if (!request) return;
  const { snapshot } = evaluation.worst;
  const needsFullReview = fullReviewCause !== undefined;
  let round = `#${snapshot.pull.number}${needsFullReview ? ', full' : ''}`;
  if (quotaWait) round += `, retry ${quotaWait.retries + 1}`;
  let isAnswered = false;
  if (recheck) {
    round = `recheck ${recheck.id}`;
    isAnswered = askedAt !== null && askedAt >= parseTime(recheck.at);
  }
  if (!(await claim({ evaluation, reviewer: name, round, isAnswered }))) return;

  const isRegistered = await evaluator.asRequester((github) =>
    requestReview(github, snapshot, request, needsFullReview),
  );
  if (isRegistered) {
    evaluator.log(`Asked ${title} for a review.`);
  } else {
    evaluator.log(
      `The request to ${title} did not register. Set request-token to the token of a user who may use ${title}.`,
    );
  }
}
