// Runs one reader over a snapshot and binds what it read to commits.
import type { Note, Reviewer, ReviewerPosts, Statement } from '../../reviewers/reviewer.js';
import type { Post, Review } from '../../snapshot/schema.js';
import { lastEventTime, parseTime, sortPosts } from '../../snapshot/timeline.js';
import { resolveSha, findReviewVoidReason } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { listReviewerChecks, isReviewerAccount, listStatusesAndReactions } from './posts.js';
import { readOverwrittenRevisions, readPosts } from './statements.js';

export interface BoundStatement extends Statement {
  at: number;
  notes: Note[];
  /** It is about the head: by the sha that it names or, where it names none, by being newer. */
  atHead: boolean;
  /** From an earlier revision of a summary. Its findings still stand, and its signal is history. */
  isOverwritten: boolean;
  /** Why its signal proves nothing. Its findings stand all the same. */
  voided: string | undefined;
}

export interface Reading {
  reviewer: Reviewer;
  /** Oldest first. */
  statements: BoundStatement[];
  /** The commits that count as the head, and the one of them that ids are tied to. */
  heads: readonly string[];
}

export const BASE_CHANGED = 'the base branch changed after it';

function voidedBy(
  statement: Statement,
  at: number,
  review: Review | undefined,
  facts: Facts,
): string | undefined {
  const { signal, commit } = statement;
  const { snapshot } = facts;
  if (
    signal.is === 'refused' &&
    signal.reason === 'skipped' &&
    at < lastEventTime(snapshot, 'ready', 'base-change')
  ) {
    return 'the pull request was marked ready or given another base after it';
  }
  if (signal.is === 'finished' && commit === null) return 'it names no commit';
  if (signal.is !== 'finished' && signal.is !== 'unreadable') return undefined;
  // Checks belong to a commit, which an earlier pull request may have had on another base.
  if (at < parseTime(snapshot.pull.createdAt)) return 'it is older than the pull request';
  return (
    (review && findReviewVoidReason(review, snapshot)) ??
    (at <= lastEventTime(snapshot, 'base-change') ? BASE_CHANGED : undefined)
  );
}

export function readReviewer(reviewer: Reviewer, heads: readonly string[], facts: Facts): Reading {
  const { snapshot, headArrivedAt: headAt, commits } = facts;
  const { head } = snapshot.pull;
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
      voided: voidedBy(statement, since, review, facts),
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
  return { reviewer, heads, statements: evidence.toSorted((a, b) => a.source.at - b.source.at) };
}

/** Whether it was ever a valid completion, of whatever commit. */
export const isCompletion = ({ signal, voided }: BoundStatement): boolean =>
  signal.is === 'finished' && !voided;

/** Whether its signal says anything about the head as it stands. */
export const speaksForHead = ({ atHead, voided, isOverwritten }: BoundStatement): boolean =>
  atHead && !voided && !isOverwritten;
