// What a reviewer's summary said before the reviewer rewrote it.
import { parsePost } from '../../markup/parse.js';
import type { Reviewer, ReviewerPosts, Statement } from '../../reviewers/reviewer.js';
import { nothing, unreadable } from '../../reviewers/toolkit/signals.js';
import type { Post, Revision } from '../../snapshot/schema.js';
import { listEvents, parseTime } from '../../snapshot/timeline.js';
import { SHA } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { listOverwrittenRevisions, toParsedPost } from './posts.js';
import { isPastLimit } from './unreadable.js';

// Of all that one history's revisions may parse into. Past it comes a hold, not a slow run.
const MAX_HISTORY_LENGTH = 3_000_000;
const MAX_HISTORY_PARTS = 600_000;
const MAX_HISTORY_NOTES = 10_000;

export interface EarlierStatement {
  statement: Statement;
  /** False for the last revision about the head, where the summary has since moved on to another commit. */
  isOverwritten: boolean;
}

/** A banner is about a commit that the summary below it has yet to cover. */
function listSubjects(statements: readonly Statement[]): string[] {
  return statements
    .filter(({ signal }) => signal.is !== 'working' && signal.is !== 'refused')
    .flatMap(({ commit }) => commit ?? []);
}

interface ReadRevision {
  statements: Statement[];
  /** What its parse cost. Infinite past a limit, where its findings are not known. */
  parts: number;
}

function readRevision(
  reviewer: Reviewer,
  comment: Post,
  revision: Revision,
  beside: ReviewerPosts,
): ReadRevision {
  // Parsed from a copy, so that a hundred trees are not kept for as long as their revisions are.
  const text = { body: revision.body };
  const post = toParsedPost(comment, 'comment', text, parseTime(revision.at));
  const statements = reviewer
    .read({ ...beside, comments: [post] })
    .filter(({ source }) => source === post.source);
  const isCutOff = post.damage !== null && isPastLimit(post.damage);
  return { statements, parts: isCutOff ? Infinity : parsePost(text).parts };
}

const remembered = new WeakMap<Revision, { key: string; read: ReadRevision }>();

/** A run judges many times, and a long history is most of the work. */
function recallRevision(
  reviewer: Reviewer,
  comment: Post,
  revision: Revision,
  blank: ReviewerPosts,
): ReadRevision {
  const key = `${reviewer.name} ${blank.head} ${blank.headAt}`;
  const known = remembered.get(revision);
  if (known?.key === key) return known.read;
  const read = readRevision(reviewer, comment, revision, blank);
  remembered.set(revision, { key, read });
  return read;
}

/** What could not be read then may have been a half-written summary, which the next revision mended. */
function asHistory(statement: Statement): EarlierStatement {
  const { signal } = statement;
  if (signal.is !== 'unreadable') return { statement, isOverwritten: true };
  const rewritten = nothing('the reviewer has since rewritten it');
  return { statement: { ...statement, signal: rewritten }, isOverwritten: true };
}

function holdForLength(comment: Post, revision: Revision): EarlierStatement {
  const source = {
    surface: 'comment' as const,
    id: comment.id,
    url: comment.url,
    at: parseTime(revision.at),
  };
  const signal = unreadable('too-much-history', '');
  return { statement: { source, commit: null, signal }, isOverwritten: false };
}

export interface SummaryContext {
  reviewer: Reviewer;
  /** What the comment says today. */
  current: readonly Statement[];
  /** The head, with nothing posted. */
  blank: ReviewerPosts;
  /** The same, with its check runs, statuses and reactions. */
  signs: ReviewerPosts;
}

/** Oldest first. */
export function readEarlierRevisions(
  comment: Post,
  { reviewer, current, blank, signs }: SummaryContext,
  facts: Facts,
): EarlierStatement[] {
  const isAboutHead = (statements: readonly Statement[]) =>
    listSubjects(statements).some(
      (sha) => SHA.test(sha) && facts.heads.some((head) => head.startsWith(sha)),
    );
  let seeksHead = listSubjects(current).length > 0 && !isAboutHead(current);
  // A commit comes to be the head a second time only by a force-push, or by having the same patch.
  const mayHaveReturned =
    facts.heads.length > 1 || listEvents(facts.snapshot, 'force-push').length > 0;
  if (!reviewer.rewritesSummary && !(reviewer.rewritesResult && seeksHead && mayHaveReturned)) {
    return [];
  }

  const revisions = listOverwrittenRevisions(comment, facts);
  const earlier: EarlierStatement[][] = [];
  const spent = { length: 0, parts: 0, notes: 0 };
  for (const revision of revisions.toReversed()) {
    const { statements, parts } = recallRevision(reviewer, comment, revision, blank);
    spent.length += revision.body?.length ?? 0;
    spent.parts += parts;
    spent.notes += statements.flatMap(({ notes }) => notes ?? []).length;
    if (
      spent.length > MAX_HISTORY_LENGTH ||
      spent.parts > MAX_HISTORY_PARTS ||
      spent.notes > MAX_HISTORY_NOTES
    ) {
      // The oldest revision names the hold, so that its dismissal outlasts further edits.
      earlier.push([holdForLength(comment, revisions[0] ?? revision)]);
      break;
    }
    if (seeksHead && isAboutHead(statements)) {
      seeksHead = false;
      const revived = readRevision(reviewer, comment, revision, signs).statements.map(
        (statement) =>
          isAboutHead([statement]) ? { statement, isOverwritten: false } : asHistory(statement),
      );
      earlier.push(revived);
    } else if (reviewer.rewritesSummary) {
      earlier.push(statements.map(asHistory));
    }
    if (!seeksHead && !reviewer.rewritesSummary) break;
  }
  return earlier.reverse().flat();
}
