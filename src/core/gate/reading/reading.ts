// Runs one reader over a snapshot and binds what it read to commits.
import type { Note, Reviewer, ReviewerPosts, Statement } from '../../reviewers/reviewer.js';
import type { Post } from '../../snapshot/schema.js';
import { parseTime, sortPosts } from '../../snapshot/timeline.js';
import { resolveSha } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { isReviewerAccount, listReviewerChecks, listStatusesAndReactions } from './posts.js';
import { readOverwrittenRevisions, readPosts } from './statements.js';
import { findVoidReason, type VoidReason } from './void.js';

export interface BoundStatement extends Statement {
  at: number;
  notes: Note[];
  /** It is about the head: by the sha that it names or, where it names none, by being newer. */
  atHead: boolean;
  /** From an earlier revision of a summary. Its findings still stand, and its signal is history. */
  isOverwritten: boolean;
  /** Why its signal proves nothing. Its findings stand all the same. */
  voidReason: VoidReason | undefined;
}

export interface Reading {
  reviewer: Reviewer;
  /** Oldest first. */
  statements: BoundStatement[];
  /** What the ids of things that belong to one commit are tied to. Under `carry-over` it is the earliest with this patch, so that dismissals carry too. */
  idCommit: string;
}

export function readReviewer(reviewer: Reviewer, facts: Facts): Reading {
  const { snapshot, headArrivedAt: headAt, commits } = facts;
  const { head } = snapshot.pull;
  const { heads } = facts;
  const isOwn = ({ author }: Post) => isReviewerAccount(reviewer, author, snapshot);
  const reviews = sortPosts(
    snapshot.reviews.filter((review) => isOwn(review) && review.state !== 'PENDING'),
  );
  const comments = sortPosts(snapshot.comments.filter(isOwn));
  const reviewsById = new Map(reviews.map((review) => [review.id, review]));
  const nothingPosted: ReviewerPosts = {
    head,
    headAt,
    commits,
    reviews: [],
    comments: [],
    checks: [],
    statuses: [],
    reactions: [],
  };
  const onCommit = (sha: string): ReviewerPosts => ({
    ...nothingPosted,
    head: sha,
    checks: reviewer.check ? listReviewerChecks(reviewer, facts.readCheckRuns(sha), snapshot) : [],
  });

  const bind = (statement: Statement, isOverwritten: boolean): BoundStatement => {
    const { source, signal } = statement;
    const at = statement.at ?? source.at;
    const commit =
      statement.commit === null ? null : resolveSha(statement.commit, source.at, facts);
    // A review carries over to an identical patch. Being busy with another commit, or refusing it, does not.
    const isPassing = signal.is === 'working' || signal.is === 'refused';
    const atHead =
      commit === null
        ? source.at >= headAt
        : commit === head || (!isPassing && heads.includes(commit));
    const review = source.surface === 'review' ? reviewsById.get(source.id) : undefined;
    // Rewriting a review, as some do when a thread is resolved, is no new review.
    const since = review ? parseTime(review.at) : at;
    return {
      ...statement,
      commit,
      at: since,
      atHead,
      isOverwritten,
      notes: statement.notes ?? [],
      voidReason: findVoidReason(statement, since, review, snapshot),
    };
  };

  const current = [
    ...heads.slice(1).flatMap((sha) => reviewer.read(onCommit(sha))),
    ...readPosts(
      reviewer,
      reviews,
      comments,
      { ...onCommit(head), ...listStatusesAndReactions(reviewer, snapshot) },
      facts,
    ),
  ];
  const overwritten = comments
    .filter(({ lastEdit }) => reviewer.rewritesSummary && lastEdit)
    .flatMap((comment) => readOverwrittenRevisions(reviewer, comment, nothingPosted, facts));
  const evidence = [
    ...overwritten.map((statement) => bind(statement, true)),
    ...current.map((statement) => bind(statement, false)),
  ];
  return {
    reviewer,
    idCommit: heads.at(-1) ?? head,
    statements: evidence.toSorted((a, b) => a.source.at - b.source.at),
  };
}

/** Whether it was ever a valid completion, of whatever commit. */
export const isCompletion = ({ signal, voidReason }: BoundStatement): boolean =>
  signal.is === 'finished' && !voidReason;

/** Whether its signal says anything about the head as it stands. */
export const speaksForHead = ({ atHead, voidReason, isOverwritten }: BoundStatement): boolean =>
  atHead && !voidReason && !isOverwritten;

/** Whether it is about the head, and is the reviewer's word today. */
export const isCurrent = ({ atHead, isOverwritten }: BoundStatement): boolean =>
  atHead && !isOverwritten;
