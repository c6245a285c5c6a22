// Runs one reader over a snapshot and binds what it read to commits.
import type { Document } from '../markup/nodes.js';
import type { Note, Output, Reviewer, Source, Statement, Written } from '../reviewers/reviewer.js';
import { note } from '../reviewers/toolkit/notes.js';
import { nothing, unreadable } from '../reviewers/toolkit/signals.js';
import type { Post, Review } from '../snapshot/schema.js';
import { inOrder, lastEvent, timeOf } from '../snapshot/timeline.js';
import { resolveSha, voidOf } from './binding.js';
import type { Facts } from './facts.js';
import { asWritten, checksOf, isAccountOf, ownRevisions, signsOf, written } from './output.js';

export interface Evidence extends Statement {
  at: number;
  notes: Note[];
  /** It is about the head: by the sha that it names or, where it names none, by being newer. */
  atHead: boolean;
  /** From an earlier revision of a summary. Only its findings still stand. */
  isOverwritten: boolean;
  /** Why its signal proves nothing. Its findings stand all the same. */
  voided: string | undefined;
}

export interface Reading {
  reviewer: Reviewer;
  /** Oldest first. */
  evidence: Evidence[];
  /** The commits that count as the head, and the one of them that ids are tied to. */
  heads: readonly string[];
}

export const BASE_CHANGED = 'the base branch changed after it';

type Parsed = Written & { damage: Document['damage'] };

/** What the reader cannot know: that the text it was given is not all that the reviewer wrote. */
function allowForDamage(
  { source, body, damage }: Parsed,
  statements: Statement[],
  commit: string | null,
): Statement[] {
  if (!damage) return statements;
  if (damage !== 'cut-short')
    return [...statements, { source, commit, signal: unreadable(damage, body) }];
  const subject = statements.find((statement) => statement.commit !== null);
  if (!subject) return statements;
  const cut = note('section', 'The text breaks off inside a section', {
    quote: body.slice(-2000),
    key: body,
  });
  return statements.map((statement) =>
    statement === subject ? { ...subject, notes: [...(subject.notes ?? []), cut] } : statement,
  );
}

function statementsOf(
  reviewer: Reviewer,
  reviews: Review[],
  comments: Post[],
  blank: Output,
  facts: Facts,
): Statement[] {
  const restore = (post: Post, surface: Source['surface']) => {
    const { text, at } = asWritten(post, facts);
    return { ...written(post, surface, text, at), isLost: text.body === null, shown: post.body };
  };
  const posts = {
    reviews: reviews.map((review) => ({
      ...restore(review, 'review'),
      state: review.state,
      commit: review.commit,
    })),
    comments: comments.map((comment) => ({ ...restore(comment, 'comment'), commit: null })),
  };
  const all = reviewer.read({
    ...blank,
    reviews: posts.reviews.filter(({ isLost }) => !isLost),
    comments: posts.comments.filter(({ isLost }) => !isLost),
  });
  const bySource = new Map<Source, Statement[]>();
  for (const statement of all)
    bySource.set(statement.source, [...(bySource.get(statement.source) ?? []), statement]);
  for (const post of [...posts.reviews, ...posts.comments]) {
    const { source, commit } = post;
    bySource.set(
      source,
      post.isLost
        ? [{ source, commit, signal: unreadable('edited', post.shown) }]
        : allowForDamage(post, bySource.get(source) ?? [], commit),
    );
  }
  return [...bySource.values()].flat();
}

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
    at < lastEvent(snapshot, 'ready', 'base-change')
  ) {
    return 'the pull request was marked ready or given another base after it';
  }
  if (signal.is === 'finished' && commit === null) return 'it names no commit';
  if (signal.is !== 'finished' && signal.is !== 'unreadable') return undefined;
  return (
    (review && voidOf(review, snapshot)) ??
    (at < lastEvent(snapshot, 'base-change') ? BASE_CHANGED : undefined)
  );
}

export function read(reviewer: Reviewer, heads: readonly string[], facts: Facts): Reading {
  const { snapshot, headAt, commits } = facts;
  const { head } = snapshot.pull;
  const isOwn = ({ author }: Post) => isAccountOf(reviewer, author, snapshot);
  const reviews = inOrder(
    snapshot.reviews.filter((review) => isOwn(review) && review.state !== 'PENDING'),
  );
  const comments = inOrder(snapshot.comments.filter(isOwn));
  const reviewsById = new Map(reviews.map((review) => [review.id, review]));
  const nothingPosted: Output = {
    head,
    headAt,
    commits,
    reviews: [],
    comments: [],
    checks: [],
    statuses: [],
    reactions: [],
  };
  const onCommit = (sha: string): Output => ({
    ...nothingPosted,
    head: sha,
    checks: reviewer.check ? checksOf(reviewer, facts.checkRunsOn(sha), snapshot) : [],
  });

  const bind = (statement: Statement, isOverwritten: boolean): Evidence => {
    const { source, signal } = statement;
    const at = statement.at ?? source.at;
    const commit = statement.commit === null ? null : resolveSha(statement.commit, facts);
    // A review carries over to an identical patch. Being busy with another commit, or refusing it, does not.
    const isPassing = signal.is === 'working' || signal.is === 'refused';
    const atHead =
      commit === null
        ? source.at >= headAt
        : commit === head || (!isPassing && heads.includes(commit));
    const review = source.surface === 'review' ? reviewsById.get(source.id) : undefined;
    // Rewriting a review, as some do when a thread is resolved, is no new review.
    const since = review ? timeOf(review.at) : at;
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
    ...statementsOf(
      reviewer,
      reviews,
      comments,
      { ...onCommit(head), ...signsOf(reviewer, snapshot) },
      facts,
    ),
  ];
  const overwritten = comments
    .filter(({ lastEdit }) => reviewer.rewritesSummary && lastEdit)
    .flatMap((comment) =>
      ownRevisions(comment, facts)
        .slice(1)
        .toReversed()
        .map((revision) => written(comment, 'comment', revision, timeOf(revision.at))),
    )
    .flatMap((revision) => reviewer.read({ ...nothingPosted, comments: [revision] }))
    .map((statement) => ({
      ...statement,
      at: statement.source.at,
      signal:
        statement.signal.is === 'refused'
          ? statement.signal
          : nothing('the reviewer has since rewritten it'),
    }));
  const evidence = [
    ...overwritten.map((statement) => bind(statement, true)),
    ...current.map((statement) => bind(statement, false)),
  ];
  return { reviewer, heads, evidence: evidence.toSorted((a, b) => a.source.at - b.source.at) };
}

/** Whether its signal says anything about the head as it stands. */
export const counts = ({ atHead, voided, isOverwritten }: Evidence): boolean =>
  atHead && !voided && !isOverwritten;
