// Posts a saved draft: as a pending review for a person to submit, or automatically.
import { errorMessage } from '../../../lib/text/words.js';
import { type AutomaticEvent, submitReview } from '../github/writes.js';
import { appendEntry, replaceEntry } from '../ledger/entries.js';
import { isPublished } from '../ledger/history.js';
import type { LedgerEntry, Reply } from '../ledger/schema.js';
import { HeadMovedError, ReviewError } from '../terms/errors.js';
import type { Pull } from '../terms/pull.js';
import { splitOffAnswers } from './entry.js';
import { listOverlongTexts } from './length.js';
import { appendCause, sendDraft } from './send.js';
import type { PullSession } from './session.js';

export type PostingMode = 'off' | 'pending' | 'automatic';

export interface PostResult {
  state: LedgerEntry['state'];
  url: string | null;
  /** The event that was submitted. A person chooses it for a pending review. */
  event: AutomaticEvent | null;
  /** Why automatic posting left the review pending. */
  handedOver: string | null;
  /** What could not be confirmed. */
  problem: string | null;
  replies: Pick<Reply, 'finding' | 'kind' | 'status'>[];
}

function toPostResult(
  { state, receipt, replies }: LedgerEntry,
  details: Partial<PostResult> = {},
): PostResult {
  return {
    state,
    url: receipt?.url ?? null,
    event: null,
    handedOver: null,
    problem: null,
    replies: replies.map(({ finding, kind, status }) => ({ finding, kind, status })),
    ...details,
  };
}

export function requireNoPendingReview({ reviews, account }: Pull): void {
  const pending = reviews.find(({ isMine, state }) => isMine && state === 'PENDING');
  if (pending) {
    throw new ReviewError(
      `${account} has a pending review, and GitHub permits only one. Submit or delete it, then run again: ${pending.url}`,
    );
  }
}

async function leavePending(session: PullSession, digest: string): Promise<PostResult> {
  const problem = await sendDraft(session, digest, { isAutomatic: false });
  return toPostResult(session.getEntry(digest), { problem });
}

function chooseEvent({ verdict }: LedgerEntry, { author, account }: Pull): AutomaticEvent {
  // GitHub lets nobody request changes on their own pull request.
  if (author.toLowerCase() === account.toLowerCase()) return 'COMMENT';
  return verdict?.event === 'REQUEST_CHANGES' ? 'REQUEST_CHANGES' : 'COMMENT';
}

async function sendAndSubmit(session: PullSession, digest: string): Promise<PostResult> {
  const handOver = (handedOver: string) => toPostResult(session.getEntry(digest), { handedOver });

  const problem = await sendDraft(session, digest, { isAutomatic: true });
  const sent = session.getEntry(digest);
  if (!sent.receipt) return toPostResult(sent, { problem });
  if (problem) return handOver(problem);
  if (session.pull.head !== sent.head) return handOver('the head moved');

  const event = chooseEvent(sent, session.pull);
  await session.updateEntry(digest, { isAutomatic: true });
  const failure = await submitReview(session.github, session.pull.number, sent.receipt.id, event);
  if ((await session.readBack()) === 'failed') {
    return handOver('the result of submitting could not be read');
  }
  const submitted = session.getEntry(digest);
  if (isPublished(submitted)) return toPostResult(submitted, { event });
  await session.updateEntry(digest, { isAutomatic: false });
  return handOver(appendCause('it is still pending after submitting', failure));
}

async function postAutomatically(session: PullSession, draft: LedgerEntry): Promise<PostResult[]> {
  const { review, answers } = splitOffAnswers(draft);
  if (listOverlongTexts(review).length > 0) {
    const remedy = session.isUnattended
      ? 'Run the review again.'
      : 'Post it without --auto, and shorten it in the pending review.';
    const problem = `automatic posting refuses text that is too long. ${remedy}`;
    return [toPostResult(draft, { problem })];
  }
  if (!answers) return [await sendAndSubmit(session, draft.digest)];

  await session.save(appendEntry(replaceEntry(session.ledger, review), answers));
  const result = await sendAndSubmit(session, review.digest);
  // GitHub permits one pending review, so the answers can only follow a review that was submitted.
  if (!isPublished(session.getEntry(review.digest)) || session.pull.head !== review.head) {
    return [result, toPostResult(answers)];
  }
  try {
    return [result, await leavePending(session, answers.digest)];
  } catch (error) {
    return [result, toPostResult(answers, { problem: errorMessage(error) })];
  }
}

/** There is a second result when answers to pushback wait for a person, apart from the review. */
export async function postDraft(
  session: PullSession,
  digest: string,
  mode: PostingMode,
): Promise<PostResult[]> {
  if (mode === 'off') return [toPostResult(session.getEntry(digest))];
  await session.refresh();
  const draft = session.getEntry(digest);
  // Its marker is on the pull request already.
  if (draft.state !== 'pending') return [toPostResult(draft)];
  if (session.pull.head !== draft.head) throw new HeadMovedError(draft.head, session.pull.head);
  requireNoPendingReview(session.pull);
  if (mode === 'pending' || draft.mode === 'same') return [await leavePending(session, digest)];
  return postAutomatically(session, draft);
}
