// Drafts that an earlier run left behind. A new review waits until they are settled.
import { shortSha } from '../../../lib/text/words.js';
import { deletePendingReview } from '../github/writes.js';
import type { Ledger } from '../ledger/schema.js';
import { ReviewError } from '../terms/errors.js';
import type { PullSession } from './session.js';

export function requireSettledDrafts({ reviews, pr }: Ledger): void {
  for (const { state, head, receipt } of reviews) {
    if (state === 'drafted') {
      throw new ReviewError(
        `The review of ${shortSha(head)} is still pending: ${receipt?.url ?? ''}. Submit it, or delete it with \`interlock review discard ${pr} --post\`.`,
      );
    }
    if (state === 'uncertain') {
      throw new ReviewError(
        `It is not known whether the review of ${shortSha(head)} arrived, and it is never sent again. If the pull request does not show it, run \`interlock review discard ${pr}\`.`,
      );
    }
  }
}

/** Deletes the pending review that this reviewer drafted, and returns how many that were. */
export async function deletePendingDraft(session: PullSession): Promise<number> {
  const draft = session.ledger.reviews.find(({ state }) => state === 'drafted');
  if (!draft?.receipt) return 0;
  const failure = await deletePendingReview(session.github, session.pull.number, draft.receipt.id);
  if (failure?.kind === 'permission') throw failure;
  await session.refresh();
  return session.getEntry(draft.digest).state === 'declined' ? 1 : 0;
}

/** Gives up the drafts that are not on the pull request, and returns how many there were. */
export async function discardSavedDrafts(session: PullSession): Promise<number> {
  const drafts = session.ledger.reviews.filter(
    ({ state }) => state === 'pending' || state === 'uncertain',
  );
  for (const { digest } of drafts) {
    await session.updateEntry(digest, { state: 'declined' });
  }
  return drafts.length;
}
