// How the conversation in each of the reviewer's threads stands.
import type { Pull, Thread, ThreadComment } from '../terms/pull.js';
import { isStanding, type TrackedFinding } from '../terms/tracked.js';
import { digestBody, digestValue } from './digest.js';
import { isReplyVisible, listCurrentFindings, listReplies } from './history.js';
import type { Ledger, Reply } from './schema.js';

/** One of the reviewer's findings, with its thread as it stands. */
export interface Conversation {
  finding: TrackedFinding;
  thread: Thread;
  pushback: ThreadComment[];
  /** The reviewer's published fix note or concession, if that is its last word. */
  closing: Reply | undefined;
  /** Someone reopened the thread, or resolving it could not be confirmed. */
  isHeld: boolean;
}

/** Replies by other people that came after the reviewer's last confirmed answer. */
export function listPushback(ledger: Ledger, thread: Thread): ThreadComment[] {
  const answerIds = listReplies(ledger, thread.id)
    .filter(isReplyVisible)
    .map(({ commentId }) => commentId);
  const lastAnswer = thread.comments.findLastIndex(({ id }) => answerIds.includes(id));
  // With no answer yet, the reviewer's last word is the comment that opens the thread.
  const later = thread.comments.slice(Math.max(lastAnswer, 0) + 1);
  return later.filter(({ isMine, isBot, isPending }) => !isMine && !isBot && !isPending);
}

/** The key by which a judgement or an answer names its pushback. An edited reply gives a new one. */
export function digestPushback(pushback: readonly ThreadComment[]): string {
  return digestValue(pushback.map(({ id, body }) => [id, digestBody(body)]));
}

/** A concession that a person has reworded may no longer concede. */
export function isPublishedConcession({ kind, status }: Reply): boolean {
  return kind === 'concession' && status === 'published';
}

function findClosingReply(finding: TrackedFinding, replies: readonly Reply[]): Reply | undefined {
  const last = replies.findLast(isReplyVisible);
  if (!last || isStanding(finding)) return undefined;
  return last.kind === 'fix' || isPublishedConcession(last) ? last : undefined;
}

export function listConversations(ledger: Ledger, pull: Pull): Conversation[] {
  const conversations = [];
  for (const finding of listCurrentFindings(ledger)) {
    const thread = pull.threads.find(({ id }) => id === finding.thread);
    if (!thread) continue;
    const replies = listReplies(ledger, thread.id);
    conversations.push({
      finding,
      thread,
      pushback: listPushback(ledger, thread),
      closing: findClosingReply(finding, replies),
      isHeld: !thread.isResolved && replies.some(({ resolution }) => resolution !== null),
    });
  }
  return conversations;
}

export function canResolve(conversation: Conversation, head: string): boolean {
  const { finding, thread, pushback, closing, isHeld } = conversation;
  if (thread.isResolved || isHeld || !closing) return false;
  return pushback.length === 0 && finding.checkedAt === head;
}

/** It was closed in words, but the head moved before the thread was resolved. */
export function needsSecondLook({ finding, thread, closing }: Conversation, head: string): boolean {
  return closing !== undefined && !thread.isResolved && finding.checkedAt !== head;
}

function needsJudgement(conversation: Conversation, head: string): boolean {
  const { finding, thread, pushback } = conversation;
  if (finding.state !== 'withdrawn') return isStanding(finding) && pushback.length > 0;
  if (pushback.length > 0) return !thread.isResolved;
  return needsSecondLook(conversation, head);
}

/** The conversations that need a judgement. Each wording of the pushback is judged once per head. */
export function listDisputes(ledger: Ledger, pull: Pull): Conversation[] {
  const atHead = ledger.reviews.filter(({ head }) => head === pull.head);
  const judgements = atHead.flatMap((entry) => entry.judgements);
  const disputes = [];
  for (const conversation of listConversations(ledger, pull)) {
    if (!needsJudgement(conversation, pull.head)) continue;
    const key = digestPushback(conversation.pushback);
    const isJudged = judgements.some(
      (done) => done.finding === conversation.finding.id && done.key === key,
    );
    if (!isJudged) disputes.push(conversation);
  }
  return disputes;
}

/** A thread that only a person may resolve. */
export interface HeldThread {
  finding: string;
  url: string;
}

export function listHeldThreads(ledger: Ledger, pull: Pull): HeldThread[] {
  const held = listConversations(ledger, pull).filter(({ isHeld }) => isHeld);
  return held.map(({ finding, thread }) => ({
    finding: finding.id,
    url: thread.comments[0]?.url ?? '',
  }));
}
