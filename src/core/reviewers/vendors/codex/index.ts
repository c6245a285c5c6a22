// Codex. Its proof is its summary comment, or the result of a run in a comment or a review.
import type { Document } from '../../../markup/nodes.js';
import { listLines, listMarkers, outsideFolds, topLevel } from '../../../markup/walk.js';
import type {
  ParsedPost,
  ParsedReview,
  Reviewer,
  ReviewerPosts,
  Statement,
} from '../../reviewer.js';
import {
  hasSeverityBadge,
  readBadgeSeverity,
  readTitle,
  type FindingLabel,
} from '../../toolkit/labels.js';
import { listVisibleText, readPlainThread } from '../../toolkit/notes.js';
import {
  NO_VERDICT,
  nothing,
  readUnknownReview,
  unreadable,
  WORKING,
} from '../../toolkit/signals.js';
import { readResult } from './results.js';
import { readSummary } from './summary.js';

const SUMMARY_MARKER = 'codex-pull-request-review-summary';

export const codex: Reviewer = {
  name: 'codex',
  title: 'Codex',
  account: { id: 199175422, login: 'chatgpt-codex-connector' },
  reacts: true,
  rewritesResult: true,
  request: { by: 'comment', command: '@codex review', recognise: /(?:^|\s)@codex review\b/i },
  read: readPosts,
  isReply,
  readThread,
};

function readPosts(posts: ReviewerPosts): Statement[] {
  return [
    ...posts.reviews.map(readReview),
    ...posts.comments.flatMap((comment) => readComment(comment, posts)),
    ...posts.reactions.map(readReaction),
  ];
}

function readReview(review: ParsedReview): Statement {
  return readResult(review, { postedOn: review.commit, ifUnknown: readUnknownReview(review) });
}

function readComment(comment: ParsedPost, posts: ReviewerPosts): Statement[] {
  const markers = listMarkers(comment.root, topLevel);
  const lines = listLines(comment.root, outsideFolds);
  if (markers.includes(SUMMARY_MARKER) && !isReply(comment)) {
    return readSummary(comment, posts);
  }
  const isMeantAsResult =
    markers.some((marker) => marker.startsWith('codex-review-receipt:')) ||
    lines[0]?.prose.startsWith('Codex Review:');
  const ifUnknown = isMeantAsResult ? unreadable('layout', comment.body) : NO_VERDICT;
  return [readResult(comment, { postedOn: null, ifUnknown })];
}

/** Replies to tasks come from the same account, and say whatever the task asked for. */
function isReply({ root }: Pick<Document, 'root'>): boolean {
  return listLines(root, outsideFolds).at(-1)?.text.startsWith('View task') ?? false;
}

function readReaction({ source, content }: ReviewerPosts['reactions'][number]): Statement {
  const signal = content === 'EYES' ? WORKING : nothing('a reaction names no commit');
  return { source, commit: null, signal };
}

/** A security finding has a heading above its badge, so the title need not come first. */
function readThread(firstComment: Document): FindingLabel {
  const titleLine = listVisibleText(firstComment).find(hasSeverityBadge);
  if (!titleLine) {
    return readPlainThread(firstComment);
  }
  return { title: readTitle(titleLine), severity: readBadgeSeverity(titleLine) };
}
