// Every write is recorded first and read back afterwards. What cannot be proved is never sent again.
import { errorMessage, joinWords, shortSha } from '../../../lib/text/words.js';
import { HeadMoved, Refusal } from '../coverage.js';
import type { Pull } from '../github/pull.js';
import { addReply, createReview, submitReview } from '../github/writes.js';
import { isPublished, withEntry } from '../ledger/history.js';
import { keyOf, pushbackIn } from '../ledger/pushback.js';
import { sealedBody } from '../ledger/recovery.js';
import type { Entry } from '../ledger/schema.js';
import { splitOffAnswers } from './draft.js';
import { overLength } from './length.js';
import type { Session } from './session.js';

export interface Receipt {
  state: Entry['state'];
  url: string | null;
  /** The event that was submitted. A person chooses it for a pending review. */
  event: 'COMMENT' | 'REQUEST_CHANGES' | null;
  /** Why automatic posting left the review pending. */
  handedOver: string | null;
  /** What could not be confirmed. */
  problem: string | null;
  replies: { finding: string; kind: string; status: string }[];
}

export function receiptOf(
  { state, receipt, replies }: Entry,
  details: Partial<Receipt> = {},
): Receipt {
  return {
    ...{ state, url: receipt?.url ?? null, event: null, handedOver: null, problem: null },
    replies: replies.map(({ finding, kind, status }) => ({ finding, kind, status })),
    ...details,
  };
}

export const headMoved = (from: string, to: string): HeadMoved =>
  new HeadMoved(
    `The head moved from ${shortSha(from)} to ${shortSha(to)}, so nothing was posted. Check out the new head and run again.`,
  );

export function requireNoPendingReview({ reviews, account }: Pull): void {
  const pending = reviews.find(({ isMine, state }) => isMine && state === 'PENDING');
  if (pending)
    throw new Refusal(
      `${account} has a pending review, and GitHub permits only one. Submit or delete it, then run again: ${pending.url}`,
    );
}

/** Returns what could not be confirmed, or null. */
async function sendReplies(
  session: Session,
  digest: string,
  review: string,
): Promise<string | null> {
  const { head, replies } = session.entry(digest);
  for (const reply of replies.filter(({ status }) => status === 'planned')) {
    const thread = session.pull.threads.find(({ id }) => id === reply.thread);
    const isStale =
      !thread ||
      session.pull.head !== head ||
      (reply.key !== null && reply.key !== keyOf(pushbackIn(session.ledger, thread)));
    await session.recordReply(digest, reply.thread, { status: isStale ? 'skipped' : 'sending' });
    if (isStale) continue;
    const failure = await addReply(session.github, review, reply);
    await session.readBack();
    const status = session
      .entry(digest)
      .replies.find((other) => other.thread === reply.thread)?.status;
    if (status !== 'sending') continue;
    if (failure && failure.kind !== 'transient')
      await session.recordReply(digest, reply.thread, { status: 'rejected' });
    return `the reply on ${reply.finding} is unconfirmed${failure ? ` (${failure.message})` : ''}`;
  }
  return null;
}

/** Creates the pending review with its replies. Returns what could not be confirmed, or null. */
async function sendDraft(
  session: Session,
  digest: string,
  isAutomatic: boolean,
): Promise<string | null> {
  const entry = session.entry(digest);
  await session.record(digest, { state: 'uncertain' });
  const failure = await createReview(
    session.github,
    session.pull.number,
    entry,
    sealedBody(entry, isAutomatic),
  );
  if (failure && failure.kind !== 'transient') {
    // GitHub said no, so it is known that nothing landed.
    await session.record(digest, { state: 'pending' });
    throw failure;
  }
  await session.readBack();
  const { receipt, comments } = session.entry(digest);
  if (!receipt)
    return `it is not known whether the review arrived${failure ? ` (${failure.message})` : ''}`;
  const missing = comments
    .filter(({ commentId }) => commentId === null)
    .map(({ finding }) => finding);
  return missing.length > 0
    ? `the comment on ${joinWords(missing)} is unconfirmed`
    : sendReplies(session, digest, receipt.nodeId);
}

async function sendPending(session: Session, digest: string): Promise<Receipt> {
  const problem = await sendDraft(session, digest, false);
  return receiptOf(session.entry(digest), { problem });
}

async function sendAutomatically(session: Session, digest: string): Promise<Receipt> {
  const problem = await sendDraft(session, digest, true);
  const { receipt, head, verdict } = session.entry(digest);
  const handOver = (handedOver: string) => receiptOf(session.entry(digest), { handedOver });
  if (!receipt) return receiptOf(session.entry(digest), { problem });
  if (problem) return handOver(problem);
  if (session.pull.head !== head) return handOver('the head moved');

  // GitHub lets nobody request changes on their own pull request.
  const mayBlock = session.pull.author.toLowerCase() !== session.pull.account.toLowerCase();
  const event = verdict?.event === 'REQUEST_CHANGES' && mayBlock ? 'REQUEST_CHANGES' : 'COMMENT';
  await session.record(digest, { isAutomatic: true });
  const failure = await submitReview(session.github, session.pull.number, receipt.id, event);
  if (!(await session.readBack())) return handOver('the result of submitting could not be read');
  if (isPublished(session.entry(digest))) return receiptOf(session.entry(digest), { event });
  await session.record(digest, { isAutomatic: false });
  return handOver(`it is still pending after submitting${failure ? ` (${failure.message})` : ''}`);
}

/** Posts a saved draft. There are two receipts when answers to pushback wait for a person apart from it. */
export async function post(
  session: Session,
  digest: string,
  isAutomatic: boolean,
): Promise<Receipt[]> {
  await session.refresh();
  const entry = session.entry(digest);
  // Its marker is on the pull request already.
  if (entry.state !== 'pending') return [receiptOf(entry)];
  if (session.pull.head !== entry.head) throw headMoved(entry.head, session.pull.head);
  requireNoPendingReview(session.pull);
  if (!isAutomatic || entry.mode === 'same') return [await sendPending(session, digest)];

  const [review, answers] = splitOffAnswers(entry);
  const tooLong = overLength(review);
  if (tooLong.length > 0) {
    const remedy = session.isUnattended
      ? 'Run the review again.'
      : 'Post it without --auto, and shorten it in the pending review.';
    return [
      receiptOf(entry, { problem: `automatic posting refuses text that is too long. ${remedy}` }),
    ];
  }
  const { reviews, ...rest } = withEntry(session.ledger, review);
  await session.save({ ...rest, reviews: answers ? [...reviews, answers] : reviews });
  const receipt = await sendAutomatically(session, digest);
  if (!answers) return [receipt];
  const isClear = isPublished(session.entry(digest)) && session.pull.head === entry.head;
  if (!isClear) return [receipt, receiptOf(answers)];
  return [
    receipt,
    await sendPending(session, answers.digest).catch((error: unknown) =>
      receiptOf(answers, { problem: errorMessage(error) }),
    ),
  ];
}
