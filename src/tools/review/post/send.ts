// Creates a pending review and its replies. Every write is recorded first and read back afterwards,
// and what cannot be proved is never sent again.
import type { GitHubFailure } from '../../../github/failure.js';
import { joinWords } from '../../../lib/text/words.js';
import { addReply, createPendingReview } from '../github/writes.js';
import { sealBody } from '../ledger/hidden-state.js';
import { digestPushback, listPushback } from '../ledger/pushback.js';
import type { Reply } from '../ledger/schema.js';
import type { PullSession } from './session.js';

export function appendCause(problem: string, failure: GitHubFailure | null): string {
  return failure ? `${problem} (${failure.message})` : problem;
}

/** GitHub said no, so it is known that nothing landed. */
function isRefused(failure: GitHubFailure | null): failure is GitHubFailure {
  return failure !== null && failure.kind !== 'transient';
}

/** The head or the conversation has moved on since the reply was drafted. */
function isStale(reply: Reply, draftHead: string, { ledger, pull }: PullSession): boolean {
  const thread = pull.threads.find(({ id }) => id === reply.thread);
  if (!thread || pull.head !== draftHead) return true;
  return reply.key !== null && reply.key !== digestPushback(listPushback(ledger, thread));
}

/** Returns what could not be confirmed, or null. */
async function sendReply(
  session: PullSession,
  digest: string,
  reviewNodeId: string,
  reply: Reply,
): Promise<string | null> {
  if (isStale(reply, session.getEntry(digest).head, session)) {
    await session.updateReply(digest, reply.thread, { status: 'skipped' });
    return null;
  }
  await session.updateReply(digest, reply.thread, { status: 'sending' });
  const failure = await addReply(session.github, reviewNodeId, reply);
  await session.readBack();
  const synced = session.getEntry(digest).replies.find(({ thread }) => thread === reply.thread);
  if (synced?.status !== 'sending') return null;
  if (isRefused(failure)) await session.updateReply(digest, reply.thread, { status: 'rejected' });
  return appendCause(`the reply on ${reply.finding} is unconfirmed`, failure);
}

/** Returns what could not be confirmed, or null. */
export async function sendDraft(
  session: PullSession,
  digest: string,
  { isAutomatic }: { isAutomatic: boolean },
): Promise<string | null> {
  const draft = session.getEntry(digest);
  const review = { head: draft.head, body: sealBody(draft, isAutomatic), comments: draft.comments };
  await session.updateEntry(digest, { state: 'uncertain' });
  const failure = await createPendingReview(session.github, session.pull.number, review);
  if (isRefused(failure)) {
    await session.updateEntry(digest, { state: 'pending' });
    throw failure;
  }

  await session.readBack();
  const { receipt, comments, replies } = session.getEntry(digest);
  if (!receipt) return appendCause('it is not known whether the review arrived', failure);
  const missing = comments.filter(({ commentId }) => commentId === null);
  if (missing.length > 0) {
    return `the comment on ${joinWords(missing.map(({ finding }) => finding))} is unconfirmed`;
  }

  for (const reply of replies.filter(({ status }) => status === 'planned')) {
    const problem = await sendReply(session, digest, receipt.nodeId, reply);
    if (problem) return problem;
  }
  return null;
}
