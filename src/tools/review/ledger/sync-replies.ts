// Works out what became of the reviewer's replies, and of resolving their threads.
import type { Pull, Review, ThreadComment } from '../terms/pull.js';
import { digestBody } from './digest.js';
import { isReplyVisible } from './history.js';
import type { Reply } from './schema.js';

/** A reply that was lost may yet turn up. */
const OPEN_STATUSES: readonly Reply['status'][] = ['planned', 'sending', 'drafted', 'lost'];

function findReplyComment(reply: Reply, review: Review, pull: Pull): ThreadComment | undefined {
  const comments = pull.threads.find(({ id }) => id === reply.thread)?.comments ?? [];
  if (reply.commentId) return comments.find(({ id }) => id === reply.commentId);
  return comments.find(({ reviewId }) => reviewId === review.id);
}

export function syncReply(reply: Reply, review: Review, pull: Pull): Reply {
  if (!OPEN_STATUSES.includes(reply.status)) return reply;
  const isSubmitted = review.state !== 'PENDING';
  if (reply.status === 'planned') return isSubmitted ? { ...reply, status: 'skipped' } : reply;

  const comment = findReplyComment(reply, review, pull);
  if (comment) {
    if (!isSubmitted) return { ...reply, commentId: comment.id, status: 'drafted' };
    const isIntact = digestBody(comment.body) === reply.digest;
    return { ...reply, commentId: comment.id, status: isIntact ? 'published' : 'edited' };
  }
  // It was there and is gone, so a person deleted it.
  if (reply.status === 'drafted') return { ...reply, status: 'rejected' };
  return isSubmitted ? { ...reply, status: 'lost' } : reply;
}

export function syncResolution(reply: Reply, pull: Pull): Reply {
  const thread = pull.threads.find(({ id }) => id === reply.thread);
  if (!thread || reply.kind === 'rebuttal' || !isReplyVisible(reply)) return reply;
  if (thread.isResolved) return { ...reply, resolution: 'resolved' };
  if (reply.resolution === 'resolved') return { ...reply, resolution: 'reopened' };
  return reply;
}
