// Runs one reader over a snapshot, and binds what it read to commits.
import { parsePost } from '../../markup/parse.js';
import type { Note, Reviewer, ReviewerPosts, Statement } from '../../reviewers/reviewer.js';
import { type Severity, worstSeverity } from '../../reviewers/severity.js';
import type { Post, Review } from '../../snapshot/schema.js';
import { parseTime, sortPosts } from '../../snapshot/timeline.js';
import { resolveSha } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import {
  isReviewerAccount,
  listReviewerChecks,
  listStatusesAndReactions,
  restorePost,
} from './posts.js';
import { type CountedRequest, listRequests, wasLastAddressedByOutsider } from './requests.js';
import { type EarlierStatement, readEarlierRevisions } from './revisions.js';
import { listBegunBeforeBaseChange, listStartsOnHead, type ReviewStart } from './starts.js';
import { readPosts } from './statements.js';
import { findVoidReason, type VoidReason } from './void.js';

export interface BoundStatement extends Statement {
  at: number;
  notes: Note[];
  /** It is about the head: by the sha that it names or, where it names none, by being newer. */
  atHead: boolean;
  /** From an earlier revision of a summary. Its findings still stand, and its signal is history. */
  isOverwritten: boolean;
  voidReason: VoidReason | undefined;
}

export interface Reading {
  reviewer: Reviewer;
  /** Oldest first. */
  statements: BoundStatement[];
  /** By the id of a thread's first comment, the worst severity that any other post gives it. */
  threadSeverities: ReadonlyMap<string, Severity | null>;
  requests: CountedRequest[];
  /** Each time that it was asked for a review of the head, or began one. Oldest first. */
  starts: ReviewStart[];
  /**
   * What the ids of things that belong to one commit are tied to. Under `carry-over` it is the
   * earliest with this patch, so that dismissals carry too.
   */
  idCommit: string;
}

/** Whether it was ever a valid completion, of whatever commit. */
export const isCompletion = ({ signal, voidReason }: BoundStatement): boolean =>
  signal.is === 'finished' && !voidReason;

/** Whether it is about the head, and is the reviewer's word today. */
export const isCurrent = ({ atHead, isOverwritten }: BoundStatement): boolean =>
  atHead && !isOverwritten;

/** Whether its signal says anything about the head as it stands. */
export const speaksForHead = (statement: BoundStatement): boolean =>
  isCurrent(statement) && !statement.voidReason;

/** A review that is edited is no new review. Any other post speaks anew each time that it is written. */
export const findWritingTime = ({ at, source }: BoundStatement): number =>
  source.surface === 'review' ? at : source.at;

function bindStatement(
  { statement, isOverwritten }: EarlierStatement,
  reviews: ReadonlyMap<string, Review>,
  facts: Facts,
): BoundStatement {
  const { source, signal } = statement;
  const { snapshot } = facts;
  const commit = statement.commit === null ? null : resolveSha(statement.commit, source.at, facts);
  // A review carries over to an identical patch. Being busy with another commit, or refusing it, does not.
  const carriesOver = signal.is !== 'working' && signal.is !== 'refused';
  const heads = carriesOver ? facts.heads : [snapshot.pull.head];
  const review = source.surface === 'review' ? reviews.get(source.id) : undefined;
  // Rewriting a review, as some do when a thread is resolved, is no new review. Nor is an approval of an older run.
  const at = review
    ? Math.min(parseTime(review.at), statement.at ?? Infinity)
    : (statement.at ?? source.at);
  return {
    ...statement,
    commit,
    at,
    atHead: commit === null ? source.at >= facts.headArrivedAt : heads.includes(commit),
    isOverwritten,
    notes: statement.notes ?? [],
    voidReason: findVoidReason(statement, at, review, snapshot),
  };
}

/** Nothing posted, on this commit. */
function createBlankPosts(sha: string, { headArrivedAt, commits }: Facts): ReviewerPosts {
  return {
    head: sha,
    headAt: headArrivedAt,
    commits,
    reviews: [],
    comments: [],
    checks: [],
    statuses: [],
    reactions: [],
  };
}

/** What its check runs on a commit say. */
export function readChecksOnCommit(reviewer: Reviewer, sha: string, facts: Facts): Statement[] {
  const checks = listReviewerChecks(reviewer, sha, facts);
  return reviewer.read({ ...createBlankPosts(sha, facts), checks });
}

function readStatements(reviewer: Reviewer, isConfigured: boolean, facts: Facts): BoundStatement[] {
  const { snapshot } = facts;
  const { head } = snapshot.pull;
  const isOwn = ({ author }: Post) => isReviewerAccount(reviewer, author, snapshot);
  const reviews = sortPosts(snapshot.reviews.filter(isOwn)).filter(
    ({ state }) => state !== 'PENDING',
  );
  const comments = sortPosts(snapshot.comments.filter(isOwn));
  const blank = createBlankPosts(head, facts);
  const signs = {
    ...blank,
    ...listStatusesAndReactions(reviewer, snapshot),
    checks: listReviewerChecks(reviewer, head, facts),
  };
  const today = readPosts(reviewer, { reviews, comments }, signs, facts);

  const earlier: EarlierStatement[] = [];
  // Another bot counts only at this head, so its past is not worth a request.
  if (isConfigured) {
    for (const comment of comments) {
      if (!comment.lastEdit || reviewer.isReply?.(parsePost(restorePost(comment, facts).text)))
        continue;
      const current = today.filter(
        ({ source }) => source.surface === 'comment' && source.id === comment.id,
      );
      earlier.push(...readEarlierRevisions(comment, { reviewer, current, blank, signs }, facts));
    }
    for (const sha of facts.heads.slice(1))
      today.unshift(...readChecksOnCommit(reviewer, sha, facts));
  }

  const reviewsById = new Map(reviews.map((review) => [review.id, review]));
  return [...earlier, ...today.map((statement) => ({ statement, isOverwritten: false }))]
    .map((entry) => bindStatement(entry, reviewsById, facts))
    .sort((a, b) => findWritingTime(a) - findWritingTime(b));
}

function collectThreadSeverities(statements: readonly Statement[]): Reading['threadSeverities'] {
  const worst = new Map<string, Severity | null>();
  for (const { threadSeverities = {} } of statements) {
    for (const [id, severity] of Object.entries(threadSeverities)) {
      worst.set(id, worstSeverity([worst.get(id) ?? null, severity]));
    }
  }
  return worst;
}

/** The reasons that show only beside what came before a statement. */
function voidInContext(reading: Reading, facts: Facts): BoundStatement[] {
  const stale = listBegunBeforeBaseChange(reading, facts);
  let hasRefusedHead = false;
  return reading.statements.map((statement) => {
    const { signal, commit, at, atHead, voidReason } = statement;
    if (stale.includes(statement)) return { ...statement, voidReason: 'base-changed' };
    if (!atHead || voidReason || signal.is !== 'refused') return statement;
    // Anyone can draw a notice, and so open the way for a fallback.
    if (
      commit === null &&
      !hasRefusedHead &&
      wasLastAddressedByOutsider(reading.reviewer, at, facts)
    ) {
      return { ...statement, voidReason: 'drawn-by-outsider' };
    }
    hasRefusedHead = true;
    return statement;
  });
}

export function readReviewer(reviewer: Reviewer, facts: Facts): Reading {
  const statements = readStatements(reviewer, true, facts);
  const partial = {
    reviewer,
    statements,
    threadSeverities: collectThreadSeverities(statements),
    requests: listRequests(reviewer, facts),
    idCommit: facts.heads.at(-1) ?? facts.snapshot.pull.head,
  };
  const reading = { ...partial, starts: listStartsOnHead(partial, facts) };
  return { ...reading, statements: voidInContext(reading, facts) };
}

/** For a bot that is not configured, of which only what it says today matters. */
export function readOtherBot(reviewer: Reviewer, facts: Facts): Reading {
  const statements = readStatements(reviewer, false, facts);
  return {
    reviewer,
    statements,
    threadSeverities: collectThreadSeverities(statements),
    requests: [],
    starts: [],
    idCommit: facts.heads.at(-1) ?? facts.snapshot.pull.head,
  };
}
