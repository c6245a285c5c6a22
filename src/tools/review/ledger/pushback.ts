import type { Pull, Thread, ThreadComment } from '../github/pull.js';
import { bodyDigest, digestOf } from './digest.js';
import { currentFindings, isStanding, repliesIn } from './history.js';
import type { Ledger, Reply, Tracked } from './schema.js';

/** Replies by other people that came after the reviewer's last confirmed answer. */
export function pushbackIn(ledger: Ledger, thread: Thread): ThreadComment[] {
  const answers = repliesIn(ledger, thread.id)
    .filter(({ status }) => status === 'published' || status === 'edited')
    .map(({ commentId }) => commentId);
  const last = thread.comments.findLastIndex(({ id }) => answers.includes(id));
  return thread.comments
    .slice(Math.max(last, 0) + 1)
    .filter(({ isMine, isBot, isPending }) => !isMine && !isBot && !isPending);
}

/** An edited reply gives a new key. */
export const keyOf = (replies: readonly ThreadComment[]): string =>
  digestOf(replies.map(({ id, body }) => [id, bodyDigest(body)]));

/** One of the reviewer's findings, with its thread as it stands. */
export interface Conversation {
  finding: Tracked;
  thread: Thread;
  pushback: ThreadComment[];
  /** The reviewer's published fix note or concession, if that is its last word. */
  closing: Reply | undefined;
  /** Someone reopened the thread, or resolving it could not be confirmed. */
  isHeld: boolean;
}

export function conversations(ledger: Ledger, pull: Pull): Conversation[] {
  return currentFindings(ledger).flatMap((finding) => {
    const thread = pull.threads.find(({ id }) => id === finding.thread);
    if (!thread) return [];
    const replies = repliesIn(ledger, thread.id);
    const last = replies.findLast(({ status }) => status === 'published' || status === 'edited');
    const closes =
      last?.kind === 'fix' || (last?.kind === 'concession' && last.status === 'published');
    return {
      finding,
      thread,
      pushback: pushbackIn(ledger, thread),
      closing: closes && !isStanding(finding) ? last : undefined,
      isHeld: !thread.isResolved && replies.some(({ resolution }) => resolution !== null),
    };
  });
}

export const canResolve = (
  { finding, thread, pushback, closing, isHeld }: Conversation,
  head: string,
): boolean =>
  !thread.isResolved &&
  !isHeld &&
  closing !== undefined &&
  pushback.length === 0 &&
  finding.checkedAt === head;

/** It was closed in words, but the head moved or someone replied before the thread was resolved. */
export const needsSecondLook = (conversation: Conversation, head: string): boolean =>
  conversation.closing !== undefined &&
  !conversation.thread.isResolved &&
  conversation.finding.checkedAt !== head;

/** The conversations that need a judgement. Each key is judged once per head. */
export function disputes(ledger: Ledger, pull: Pull): Conversation[] {
  const judged = ledger.reviews
    .filter(({ head }) => head === pull.head)
    .flatMap((entry) => entry.judgements);
  return conversations(ledger, pull).filter((conversation) => {
    const { finding, pushback } = conversation;
    const isConceded = finding.state === 'withdrawn';
    const isDue =
      pushback.length > 0
        ? isStanding(finding) || (isConceded && !conversation.thread.isResolved)
        : isConceded && needsSecondLook(conversation, pull.head);
    return (
      isDue && !judged.some((done) => done.finding === finding.id && done.key === keyOf(pushback))
    );
  });
}
