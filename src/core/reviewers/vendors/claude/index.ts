// The hosted Claude Code Review. Its proof is its check run, and its reviews add findings.
import { z } from 'zod';
import { parseJson } from '../../../../lib/text/json.js';
import type { Document } from '../../../markup/nodes.js';
import { listMarkers, outsideFolds } from '../../../markup/walk.js';
import type {
  ParsedPost,
  ParsedReview,
  Reviewer,
  ReviewerPosts,
  Statement,
} from '../../reviewer.js';
import type { FindingLabel } from '../../toolkit/labels.js';
import { listVisibleText } from '../../toolkit/notes.js';
import {
  FINISHED,
  NO_VERDICT,
  nothing,
  readOpeningRefusal,
  refused,
  unreadable,
  WORKING,
} from '../../toolkit/signals.js';
import { readFindingLabel, readNotes } from './findings.js';

const RUNNING = /\b(?:queued|in progress)\b/i;
const BROKE_OFF = /\b(?:failed|timed out|encountered an error)\b/i;
const DECLINED = /\b(?:declined|skipped|not repeated|not run|cancelled)\b/i;
const REFUSAL = /^\W*Code review (?:skipped|failed)/;
const TALLY_MARKER = /^<!-- bughunter-severity: (.*) -->$/;
const NEEDS_CHECK = nothing('only its check run proves that Claude finished');

/** How many findings there are of each severity. */
const Tally = z.record(z.string(), z.int().nonnegative()).refine((tally) => 'normal' in tally);

export const claude: Reviewer = {
  name: 'claude',
  title: 'Claude',
  account: { id: 209825114, login: 'claude' },
  check: { appId: 1236702, appSlug: 'claude', name: 'Claude Code Review' },
  endsOnCheck: true,
  sharesAccount: 'comments',
  resolvesFixedThreads: true,
  request: { by: 'comment', command: '@claude review', recognise: /(?:^|\s)@claude review\b/i },
  read: readPosts,
  readThread,
};

function readPosts({ checks, reviews, comments, head }: ReviewerPosts): Statement[] {
  const checkStatements = checks.map((check) => readCheck(check, head));
  const headCount = checkStatements.at(-1)?.claim?.count;
  return [
    ...checkStatements,
    ...reviews.map((review) => readReview(review, headCount)),
    ...comments.map(readComment),
  ];
}

function readCheck(check: ReviewerPosts['checks'][number], commit: string): Statement {
  const { source, title, summary, text } = check;
  if (!check.isCompleted || RUNNING.test(title)) {
    return { source, commit, signal: WORKING };
  }
  if (BROKE_OFF.test(title) || DECLINED.test(title)) {
    return { source, commit, signal: refused(title) };
  }
  const count = readTally(text);
  if (count === undefined) {
    return { source, commit, signal: unreadable('check', `${title}\n${summary}\n${text}`) };
  }
  // The tally includes the threads of earlier reviews that are still open.
  return { source, commit, signal: FINISHED, claim: { count, carried: count } };
}

function readTally(text: string): number | undefined {
  // Only the last line is Claude's own. Above it, findings quote the pull request.
  const lastLine = text.trim().split('\n').at(-1) ?? '';
  const tally = parseJson(TALLY_MARKER.exec(lastLine)?.[1], Tally);
  if (!tally) {
    return undefined;
  }
  return Object.values(tally).reduce((sum, count) => sum + count, 0);
}

/** `headCount` is the number of findings in the head's latest check run, if that has a tally. */
function readReview(review: ParsedReview, headCount: number | undefined): Statement {
  const { source, commit, root } = review;
  const refusal = readOpeningRefusal(review, REFUSAL);
  if (refusal) {
    return { source, commit, signal: refusal };
  }
  const notes = readNotes(review);
  // A review is free prose, and only the check run beside it can say that it found nothing.
  const hasMarker = listMarkers(root, outsideFolds).some((marker) => marker.startsWith('bhrv:'));
  if (hasMarker && headCount === 0) {
    return { source, commit, signal: NEEDS_CHECK, notes, claim: { count: 0 } };
  }
  return { source, commit, signal: NEEDS_CHECK, notes };
}

/** claude-code-action comments under the same account, in free prose, so only a refusal is read. */
function readComment(comment: ParsedPost): Statement {
  const signal = readOpeningRefusal(comment, REFUSAL) ?? NO_VERDICT;
  return { source: comment.source, commit: null, signal };
}

function readThread(firstComment: Document): FindingLabel {
  const [opening] = listVisibleText(firstComment);
  return readFindingLabel(opening?.text ?? '');
}
