// Brings the ledger up to date with what is on the pull request, including what people did there.
import {
  HEADINGS,
  readLabel,
  readMarker,
} from '../../../core/reviewers/vendors/interlock/format.js';
import { ReviewError } from '../terms/errors.js';
import type { Pull, Review, Thread } from '../terms/pull.js';
import type { TrackedFinding } from '../terms/tracked.js';
import { digestBody } from './digest.js';
import { isPublished } from './history.js';
import { isPublishedConcession } from './pushback.js';
import { recoverEntry } from './recovery.js';
import type { DraftComment, Ledger, LedgerEntry, Reply } from './schema.js';
import { syncReply, syncResolution } from './sync-replies.js';

const MIN_REVIEW_CHARACTERS = 20;

function readMarkerDigest(review: Review): string | undefined {
  const marker = readMarker(review.body);
  return marker && 'digest' in marker ? marker.digest : undefined;
}

function findReview({ receipt, digest }: LedgerEntry, pull: Pull): Review | undefined {
  const own = pull.reviews.filter(({ isMine }) => isMine);
  const [review, twin] = own.filter((other) =>
    receipt ? other.id === receipt.id : readMarkerDigest(other) === digest,
  );
  if (review && twin) {
    throw new ReviewError(
      `Two reviews carry the same marker: ${review.url} and ${twin.url}. Delete one, or remove its last line, and run again.`,
    );
  }
  return review;
}

const getOpeningBody = ({ comments }: Thread): string => comments[0]?.body ?? '';

/** Pending comments have no line numbers, so they are matched by path and body. An edit keeps the label. */
function findThread(comment: DraftComment, threads: readonly Thread[]): Thread | undefined {
  const inFile = threads.filter(({ path }) => path === comment.path);
  return (
    inFile.find((thread) => digestBody(getOpeningBody(thread)) === digestBody(comment.body)) ??
    inFile.find((thread) => readLabel(getOpeningBody(thread))?.id === comment.finding) ??
    inFile.find((thread) => thread.line === comment.line && !readLabel(getOpeningBody(thread)))
  );
}

/** The thread of each of the entry's comments, by the finding's id. */
function matchThreads(entry: LedgerEntry, review: Review, pull: Pull) {
  const threads = pull.threads.filter(({ comments }) => comments[0]?.reviewId === review.id);
  const matched = new Map<string, Thread | undefined>();
  for (const comment of entry.comments) {
    const thread = comment.commentId
      ? pull.threads.find(({ comments }) => comments[0]?.id === comment.commentId)
      : findThread(comment, threads);
    matched.set(comment.finding, thread);
  }
  return matched;
}

/** The review that has the entry's text: its own, or the one that the text was restored into. */
export function findBodyHolder(entry: LedgerEntry, review: Review, pull: Pull): Review {
  if (readMarkerDigest(review) === entry.digest || review.state === 'DISMISSED') return review;
  const restored = pull.reviews.find(
    (other) => other.isMine && readMarkerDigest(other) === entry.digest,
  );
  return restored ?? review;
}

/** A person submitted it and none of its text is left, while the ledger still has that text. */
export function isErased(review: Review, entry: LedgerEntry): boolean {
  if (entry.isAutomatic || entry.body === '' || review.isEditedByOther) return false;
  if (review.state === 'PENDING' || review.state === 'DISMISSED') return false;
  return readMarker(review.body) === null && !review.body.includes(`## ${HEADINGS.title}`);
}

function isMissing(finding: TrackedFinding, thread: Thread | undefined, body: string): boolean {
  if (finding.placement === 'inline') return thread === undefined;
  return finding.placement === 'body' && !body.includes(`(${finding.id})`);
}

function withdrawIfConceded(finding: TrackedFinding, replies: readonly Reply[]): TrackedFinding {
  const isConceded = replies.some(
    (reply) => reply.finding === finding.id && isPublishedConcession(reply),
  );
  return isConceded ? { ...finding, state: 'withdrawn' } : finding;
}

function isVoid(review: Review, entry: LedgerEntry): boolean {
  const visibleText = review.body.replace(/^<!--.*-->\r?$/gm, '').trim();
  return (
    review.state === 'DISMISSED' ||
    review.isEditedByOther ||
    visibleText.length < MIN_REVIEW_CHARACTERS ||
    readMarkerDigest(review) !== entry.digest
  );
}

function syncEntry(entry: LedgerEntry, pull: Pull): LedgerEntry {
  if (entry.state === 'declined' && entry.receipt) return entry;
  const review = findReview(entry, pull);
  if (!review) return entry.state === 'drafted' ? { ...entry, state: 'declined' } : entry;

  const threads = matchThreads(entry, review, pull);
  const receipt = { id: review.id, nodeId: review.nodeId, url: review.url };
  const comments = entry.comments.map((comment) => ({
    ...comment,
    commentId: comment.commentId ?? threads.get(comment.finding)?.comments[0]?.id ?? null,
  }));
  const replies = entry.replies.map((reply) => syncReply(reply, review, pull));
  if (review.state === 'PENDING') return { ...entry, state: 'drafted', receipt, comments, replies };

  // Nobody chose to erase the text, so that neither drops a finding nor voids the review.
  const holder = findBodyHolder(entry, review, pull);
  const wasErased = isErased(holder, entry);
  const body = wasErased ? entry.body : holder.body;
  // Only a deletion from the pending review drops a finding. A later one must launder nothing.
  const mayDrop = !isPublished(entry) && !entry.isAutomatic;
  const findings = entry.findings.map((finding): TrackedFinding => {
    const thread = threads.get(finding.id);
    if (mayDrop && isMissing(finding, thread, body)) return { ...finding, state: 'dropped' };
    return thread ? { ...finding, thread: thread.id } : finding;
  });
  return {
    ...entry,
    state: replies.some(({ status }) => status === 'lost') ? 'partial' : 'posted',
    receipt,
    comments,
    replies,
    findings,
    updates: entry.updates.map((finding) => withdrawIfConceded(finding, replies)),
    isVoid: !wasErased && isVoid(holder, entry),
  };
}

function isInLedger(review: Review, { reviews }: Ledger): boolean {
  const markerDigest = readMarkerDigest(review);
  return reviews.some(
    ({ digest, receipt }) => receipt?.id === review.id || digest === markerDigest,
  );
}

/** Reviews that the ledger lacks are rebuilt from the pull request, so an empty ledger will do. */
export function syncLedger(ledger: Ledger, pull: Pull): Ledger {
  const entries = new Map(ledger.reviews.map((entry) => [entry.digest, entry]));
  for (const review of pull.reviews) {
    if (!review.isMine || isInLedger(review, ledger)) continue;
    const entry = recoverEntry(review, pull);
    if (entry) entries.set(entry.digest, entry);
  }

  const reviews = [];
  for (const entry of entries.values()) {
    const synced = syncEntry(entry, pull);
    const replies = synced.replies.map((reply) => syncResolution(reply, pull));
    reviews.push({ ...synced, replies });
  }
  return { ...ledger, reviews };
}
