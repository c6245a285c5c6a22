// Brings the ledger up to date with what is on the pull request, including what people did there.
import { readLabel, readMarker } from '../../../core/reviewers/vendors/interlock/format.js';
import { Refusal } from '../coverage.js';
import type { Pull, Review, Thread } from '../github/pull.js';
import { bodyDigest } from './digest.js';
import { isPublished } from './history.js';
import { recovered } from './recovery.js';
import type { Entry, Ledger, Reply, Tracked } from './schema.js';

const SHORTEST_REVIEW = 20;

function digestIn(review: Review): string | undefined {
  const marker = readMarker(review.body);
  return marker && 'digest' in marker ? marker.digest : undefined;
}

function reviewOf(entry: Entry, pull: Pull): Review | undefined {
  const [review, twin] = pull.reviews.filter(
    (other) =>
      other.isMine &&
      (entry.receipt ? other.id === entry.receipt.id : digestIn(other) === entry.digest),
  );
  if (review && twin)
    throw new Refusal(
      `Two reviews carry the same marker: ${review.url} and ${twin.url}. Delete one, or remove its last line, and run again.`,
    );
  return review;
}

/** Pending comments have no line numbers, so they are matched by path and body. An edit keeps the id or the label. */
function threadOf(
  comment: Entry['comments'][number],
  threads: readonly Thread[],
): Thread | undefined {
  const find = (test: (thread: Thread, body: string) => boolean) =>
    threads.find(
      (thread) => thread.path === comment.path && test(thread, thread.comments[0]?.body ?? ''),
    );
  if (comment.commentId)
    return threads.find(({ comments }) => comments[0]?.id === comment.commentId);
  return (
    find((_, body) => bodyDigest(body) === bodyDigest(comment.body)) ??
    find((_, body) => readLabel(body)?.id === comment.finding) ??
    find(({ line }, body) => line === comment.line && !readLabel(body))
  );
}

function syncReply(reply: Reply, review: Review, pull: Pull): Reply {
  if (!['planned', 'sending', 'drafted', 'lost'].includes(reply.status)) return reply;
  const isSubmitted = review.state !== 'PENDING';
  const comment = pull.threads
    .find(({ id }) => id === reply.thread)
    ?.comments.find(({ id, reviewId }) =>
      reply.commentId ? id === reply.commentId : reviewId === review.id,
    );
  if (comment && reply.status !== 'planned') {
    const isIntact = bodyDigest(comment.body) === reply.digest;
    const published = isIntact ? 'published' : 'edited';
    return { ...reply, commentId: comment.id, status: isSubmitted ? published : 'drafted' };
  }
  if (reply.status === 'drafted') return { ...reply, status: 'rejected' };
  return isSubmitted
    ? { ...reply, status: reply.status === 'planned' ? 'skipped' : 'lost' }
    : reply;
}

function syncEntry(entry: Entry, pull: Pull): Entry {
  if (entry.state === 'declined' && entry.receipt) return entry;
  const review = reviewOf(entry, pull);
  if (!review) return entry.state === 'drafted' ? { ...entry, state: 'declined' } : entry;

  const threads = pull.threads.filter(({ comments }) => comments[0]?.reviewId === review.id);
  const found = new Map(
    entry.comments.map((comment) => [comment.finding, threadOf(comment, threads)]),
  );
  const replies = entry.replies.map((reply) => syncReply(reply, review, pull));
  const seen: Entry = {
    ...entry,
    receipt: { id: review.id, nodeId: review.nodeId, url: review.url },
    comments: entry.comments.map((comment) => ({
      ...comment,
      commentId: comment.commentId ?? found.get(comment.finding)?.comments[0]?.id ?? null,
    })),
    replies,
  };
  if (review.state === 'PENDING') return { ...seen, state: 'drafted' };

  // Only a deletion from the pending review drops a finding. A later one must launder nothing.
  const mayDrop = !isPublished(entry) && !entry.isAutomatic;
  const published = (finding: Tracked): Tracked => {
    const thread = found.get(finding.id);
    const isShown =
      finding.placement === 'inline'
        ? thread
        : finding.placement === 'cut' || review.body.includes(`(${finding.id})`);
    if (!isShown && mayDrop) return { ...finding, state: 'dropped' };
    return thread ? { ...finding, thread: thread.id } : finding;
  };
  const conceded = (finding: Tracked): Tracked =>
    replies.some(
      ({ finding: id, kind, status }) =>
        id === finding.id && kind === 'concession' && status === 'published',
    )
      ? { ...finding, state: 'withdrawn' }
      : finding;
  const visible = review.body.replace(/^<!--.*-->\r?$/gm, '').trim();
  return {
    ...seen,
    state: replies.some(({ status }) => status === 'lost') ? 'partial' : 'posted',
    findings: entry.findings.map(published),
    updates: entry.updates.map(conceded),
    isVoid:
      review.state === 'DISMISSED' ||
      review.isEditedByOther ||
      visible.length < SHORTEST_REVIEW ||
      digestIn(review) !== entry.digest,
  };
}

function syncResolution(reply: Reply, pull: Pull): Reply {
  const thread = pull.threads.find(({ id }) => id === reply.thread);
  if (!thread || reply.kind === 'rebuttal' || !['published', 'edited'].includes(reply.status))
    return reply;
  if (thread.isResolved) return { ...reply, resolution: 'resolved' };
  return reply.resolution === 'resolved' ? { ...reply, resolution: 'reopened' } : reply;
}

/** Reviews that the ledger lacks are rebuilt from the pull request, so an empty ledger will do. */
export function sync(ledger: Ledger, pull: Pull): Ledger {
  const isKnown = (review: Review) =>
    ledger.reviews.some(
      ({ digest, receipt }) => receipt?.id === review.id || digest === digestIn(review),
    );
  const rebuilt = pull.reviews
    .filter((review) => review.isMine && !isKnown(review))
    .flatMap((review) => recovered(review, pull) ?? []);
  const unique = new Map([...ledger.reviews, ...rebuilt].map((entry) => [entry.digest, entry]));
  return {
    ...ledger,
    reviews: [...unique.values()]
      .map((entry) => syncEntry(entry, pull))
      .map((entry) => ({
        ...entry,
        replies: entry.replies.map((reply) => syncResolution(reply, pull)),
      })),
  };
}
