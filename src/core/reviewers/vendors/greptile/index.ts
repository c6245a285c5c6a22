// Greptile. Its proof is its check run, and its reviews and comments add findings.
import { findMatch } from '../../../markup/match.js';
import { parseBody } from '../../../markup/parse.js';
import { listLines } from '../../../markup/walk.js';
import type { Note, Reviewer, ReviewerPosts, Statement } from '../../reviewer.js';
import { createNote, readPlainThread } from '../../toolkit/notes.js';
import { FINISHED, refused, unreadable, WORKING } from '../../toolkit/signals.js';
import { readReviewOrComment, TALLY } from './posts.js';

const GREETING = /^Greptile has reviewed the Pull Request\. ?/;
const BELOW_THRESHOLD = /\bbelow your required \d/;

export const greptile: Reviewer = {
  name: 'greptile',
  title: 'Greptile',
  account: { id: 165735046, login: 'greptile-apps' },
  check: { appId: 867647, appSlug: 'greptile-apps', name: 'Greptile Review' },
  endsOnCheck: true,
  rewritesSummary: true,
  resolvesFixedThreads: true,
  request: {
    by: 'comment',
    command: '@greptileai',
    recognise: /(?:^|\s)@greptile(?:ai|-apps)?\b/i,
  },
  read: readPosts,
  readThread: readPlainThread,
};

function readPosts({ checks, reviews, comments, head }: ReviewerPosts): Statement[] {
  const inPosts = [
    ...reviews.map((review) => readReviewOrComment(review, review.commit)),
    ...comments.map((comment) => readReviewOrComment(comment, null)),
  ];
  const hasLowScore = inPosts.some((statement) => statesLowScore(statement, head));
  return checks.map((check) => readCheck(check, head, hasLowScore)).concat(inPosts);
}

function statesLowScore({ commit, notes = [] }: Statement, head: string): boolean {
  return commit !== null && head.startsWith(commit) && notes.some(({ kind }) => kind === 'risk');
}

/** `hasLowScore` says that its summary states the score already, which is one thing to decide. */
function readCheck(
  check: ReviewerPosts['checks'][number],
  commit: string,
  hasLowScore: boolean,
): Statement {
  const { source, conclusion, title, summary } = check;
  if (!check.isCompleted) {
    return { source, commit, signal: WORKING };
  }
  const isBelowThreshold = BELOW_THRESHOLD.test(title);
  const notes: Note[] = [];
  if ((conclusion === 'failure' || isBelowThreshold) && !hasLowScore) {
    notes.push(createNote('risk', 'The confidence score is below the configured minimum'));
  }
  const count = readCommentCount(summary);
  if (count !== undefined) {
    return { source, commit, signal: FINISHED, claim: { count }, notes };
  }
  if (isBelowThreshold) {
    return { source, commit, signal: FINISHED, notes };
  }
  const text = `${title}\n${summary}`;
  // A review that ran ends in one of these two, so there should have been a tally.
  if (conclusion === 'success' || conclusion === 'failure') {
    return { source, commit, signal: unreadable('check', text) };
  }
  return { source, commit, signal: refused(text) };
}

function readCommentCount(summary: string): number | undefined {
  const lines = listLines(parseBody(summary).root);
  const texts = lines.map((line) => line.prose.replace(GREETING, ''));
  const count = findMatch(texts, TALLY)?.[1];
  if (count === undefined) {
    return undefined;
  }
  return count === 'no' ? 0 : Number(count);
}
