// Qodo. Its proof is its Code Review comment, which it rewrites for each commit.
import type { Document, Section } from '../../../markup/nodes.js';
import {
  listLines,
  listMarkers,
  listSections,
  outsideFolds,
  topLevel,
} from '../../../markup/walk.js';
import type {
  OtherBotReader,
  ParsedPost,
  ParsedReview,
  Reviewer,
  ReviewerPosts,
  Signal,
  Statement,
} from '../../reviewer.js';
import type { FindingLabel } from '../../toolkit/labels.js';
import { listVisibleText, readPlainThread } from '../../toolkit/notes.js';
import {
  NO_VERDICT,
  readOpeningRefusal,
  readUnknownReview,
  refusedBecause,
  WORKING,
} from '../../toolkit/signals.js';
import { readFindingTitle, readLevel } from './findings.js';
import { readCodeReview } from './review.js';

const REVIEW_TITLE = 'code review by qodo';
const BUSY_TITLE = /^(?:qodo is busy working|looking for bugs\?|new review started)$/;
const FAILURE_TITLE = /^sorry, something went wrong/;
const PAUSE = /^\W{0,4}Qodo reviews are paused\b/;
const BILLING_MARKER = 'qodo:billing-blocked';

export const qodo: Reviewer = {
  name: 'qodo',
  title: 'Qodo',
  account: { id: 151058649, login: 'qodo-code-review' },
  rewritesSummary: true,
  request: { by: 'comment', command: '/agentic_review', recognise: /(?:^|\s)\/agentic_review\b/i },
  read: readPosts,
  readThread,
};

export const qodoFree: OtherBotReader = {
  name: 'qodo-free',
  title: 'Qodo for open source',
  account: { id: null, login: 'qodo-free-for-open-source-projects' },
  whyNotRequired: 'Interlock does not know the id of its account, and a login proves nothing',
  read: readPosts,
  readThread,
};

function readPosts({ reviews, comments }: ReviewerPosts): Statement[] {
  return [...reviews.map(readReview), ...comments.map(readComment)];
}

/** Its reviews are empty, and only carry its threads. */
function readReview(review: ParsedReview): Statement {
  return { source: review.source, commit: review.commit, signal: readUnknownReview(review) };
}

function readComment(comment: ParsedPost): Statement {
  const notice = readNotice(comment);
  if (notice) {
    return { source: comment.source, commit: null, signal: notice };
  }
  // Its summary of the change names the commit too, and an answer may quote a review.
  const [heading] = listOpeningHeadings(comment);
  if (heading?.name !== REVIEW_TITLE) {
    return { source: comment.source, commit: null, signal: NO_VERDICT };
  }
  return readCodeReview(comment, heading);
}

/** None if there is text before the first. */
function listOpeningHeadings({ root }: ParsedPost): Section[] {
  if (listLines(root, topLevel).some((line) => line.text !== '')) {
    return [];
  }
  const sections = listSections(root, topLevel);
  return sections.filter(({ form, title }) => form === 'heading' && !title.quoted);
}

function readNotice(comment: ParsedPost): Signal | undefined {
  const [opening] = listLines(comment.root, outsideFolds);
  if (listMarkers(comment.root, topLevel).includes(BILLING_MARKER)) {
    return refusedBecause('quota', opening?.text ?? 'Billing is blocked.');
  }
  // A notice stands alone, or in the place of the review under the review's own title.
  const [first, second] = listOpeningHeadings(comment);
  const name = (first?.name === REVIEW_TITLE ? second : first)?.name ?? '';
  if (BUSY_TITLE.test(name)) {
    return WORKING;
  }
  if (FAILURE_TITLE.test(name)) {
    return refusedBecause('failed', 'Something went wrong.');
  }
  return readOpeningRefusal(comment, PAUSE);
}

/** A badge, and below it the line that titles the same finding in the comment. */
function readThread(firstComment: Document): FindingLabel {
  const [badge] = listLines(firstComment.root, outsideFolds);
  const [titleLine] = listVisibleText(firstComment);
  return {
    title: titleLine ? readFindingTitle(titleLine) : readPlainThread(firstComment).title,
    severity: badge ? readLevel(badge) : null,
  };
}
