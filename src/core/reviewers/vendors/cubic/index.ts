// cubic. Its proof is a review that states its count, with a marker that names the commit.
import type { Document } from '../../../markup/nodes.js';
import { listLines, topLevel } from '../../../markup/walk.js';
import type {
  ParsedPost,
  ParsedReview,
  Reviewer,
  ReviewerPosts,
  Signal,
  Statement,
} from '../../reviewer.js';
import { parseSeverity } from '../../severity.js';
import { type FindingLabel, takeFirstSentence } from '../../toolkit/labels.js';
import { listVisibleText, readPlainThread } from '../../toolkit/notes.js';
import {
  findRefusalReason,
  NO_VERDICT,
  nothing,
  readOpeningRefusal,
  readUnknownReview,
  refused,
  refusedBecause,
  WORKING,
} from '../../toolkit/signals.js';
import { readReview } from './review.js';

const PRIORITY = /^(P\d): /;
const ADDRESSED = /^✅ Addressed in /;
const STARTED = /^(?:@\S+ )?I(?: have|['’]ve) started the AI code review/;
const REFUSAL =
  /^\W{0,4}(?:cubic (?:could ?n|can ?n?)[o'’]t review|cubic has reviewed [\d,]+ of|You['’]ve reached|This PR is too large)/i;
const SPENT_ALLOWANCE = /\ballowed lines\b|\bReviews resume\b/;

export const cubic: Reviewer = {
  name: 'cubic',
  title: 'cubic',
  account: { id: 191113872, login: 'cubic-dev-ai' },
  check: { appId: 1082092, appSlug: 'cubic-dev-ai', name: 'cubic · AI code reviewer' },
  isIncremental: true,
  request: {
    by: 'comment',
    command: '@cubic-dev-ai review this PR',
    recognise: /(?:^|\s)@cubic(?:-dev-ai)? (?:re-?)?review\b/i,
  },
  read: readPosts,
  readThread,
  settlesThread,
};

function readPosts({ checks, reviews, comments, head }: ReviewerPosts): Statement[] {
  return [
    ...checks.map((check) => ({ source: check.source, commit: head, signal: readCheck(check) })),
    ...reviews.map((review) => readReview(review) ?? readOtherReview(review)),
    ...comments.map(readComment),
  ];
}

/** It is green beside any number of findings, so it proves nothing. Refusals are reported here. */
function readCheck(check: ReviewerPosts['checks'][number]): Signal {
  if (!check.isCompleted) {
    return WORKING;
  }
  const text = `${check.title}\n${check.summary}`;
  if (SPENT_ALLOWANCE.test(text)) {
    return refusedBecause('quota', text);
  }
  const reason = findRefusalReason(text);
  if (check.conclusion !== 'success' || reason === 'quota' || reason === 'too-large') {
    return refused(text, check.conclusion === 'skipped' ? 'skipped' : 'failed');
  }
  return nothing('only a review proves that cubic finished');
}

function readRefusal(post: ParsedPost): Signal | undefined {
  const signal = readOpeningRefusal(post, REFUSAL);
  if (signal?.is === 'refused' && SPENT_ALLOWANCE.test(signal.detail)) {
    return refusedBecause('quota', signal.detail);
  }
  return signal;
}

function readOtherReview(review: ParsedReview): Statement {
  const { source, commit } = review;
  return { source, commit, signal: readRefusal(review) ?? readUnknownReview(review) };
}

function readComment(comment: ParsedPost): Statement {
  const { source, root } = comment;
  // An answer opens by quoting the request.
  const opening = listLines(root, topLevel).find((line) => !line.quoted);
  if (opening && STARTED.test(opening.prose)) {
    return { source, commit: null, signal: WORKING };
  }
  return { source, commit: null, signal: readRefusal(comment) ?? NO_VERDICT };
}

/** A finding opens with its priority, as in "P1: It leaks." */
function readThread(firstComment: Document): FindingLabel {
  const [opening] = listVisibleText(firstComment);
  const priority = PRIORITY.exec(opening?.prose ?? '')?.[1];
  if (!opening || priority === undefined) {
    return readPlainThread(firstComment);
  }
  const title = takeFirstSentence(opening.text.replace(PRIORITY, ''));
  return { title, severity: parseSeverity(priority) };
}

/** It adds the note to the end of the finding. In a reply, anyone could have asked for those words. */
function settlesThread(comment: Document, place: 'finding' | 'reply'): boolean {
  const lastLine = listVisibleText(comment).at(-1);
  return place !== 'reply' && lastLine?.quoted === false && ADDRESSED.test(lastLine.prose);
}
