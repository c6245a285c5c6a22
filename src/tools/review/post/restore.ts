import type { GitHubFailure } from '../../../github/failure.js';
import { createCommentReview, updateReviewBody } from '../github/writes.js';
import { sealBody } from '../ledger/hidden-state.js';
import type { LedgerEntry } from '../ledger/schema.js';
import { findBodyHolder, isErased } from '../ledger/sync.js';
import type { Review } from '../terms/pull.js';
import { appendCause } from './send.js';
import type { PullSession } from './session.js';

// Submitting a pending review in the browser can replace its body with what the dialog holds. The
// marker goes with it, and the gate would wait for a review that has been given.

interface ErasedReview {
  entry: LedgerEntry;
  review: Review;
}

function listErasedReviews({ ledger, pull }: PullSession): ErasedReview[] {
  const erased = [];
  for (const entry of ledger.reviews) {
    const review = pull.reviews.find(({ id }) => id === entry.receipt?.id);
    if (review && isErased(findBodyHolder(entry, review, pull), entry))
      erased.push({ entry, review });
  }
  return erased;
}

async function restoreBody(
  { github, pull }: PullSession,
  { entry, review }: ErasedReview,
): Promise<GitHubFailure | null> {
  // What the person typed into the dialog stays, above the text.
  const body = `${review.body.trim()}\n\n${sealBody(entry, false)}`.trimStart();
  const failure = await updateReviewBody(github, pull.number, review.id, body);
  if (failure?.kind !== 'rejected') return failure;
  // Where GitHub will not edit the review, the text goes into one of its own.
  return createCommentReview(github, pull.number, entry.head, sealBody(entry, false));
}

/** Without leave to post, it only says what there is to do. */
export async function restoreErasedBodies(
  session: PullSession,
  mayPost: boolean,
  warn: (message: string) => void,
): Promise<void> {
  for (const erased of listErasedReviews(session)) {
    const { url } = erased.review;
    const problem = `The text of ${url} was erased when it was submitted, so the gate cannot see it.`;
    const remedy = `Restore it with \`interlock review sync ${session.pull.number} --post\`.`;
    if (!mayPost) {
      warn(`${problem} ${remedy}`);
      continue;
    }
    const failure = await restoreBody(session, erased);
    await session.readBack();
    if (listErasedReviews(session).some(({ review }) => review.url === url)) {
      warn(`${problem} ${appendCause('Restoring it was not confirmed', failure)}. ${remedy}`);
    } else {
      warn(`Restored the text of ${url}, which was erased when it was submitted.`);
    }
  }
}
