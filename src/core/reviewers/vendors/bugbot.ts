// Cursor's Bugbot. Its proof is its check run, and its findings are all threads.
import { findMatch, matchProse } from '../../markup/match.js';
import type { Document } from '../../markup/nodes.js';
import { parseBody } from '../../markup/parse.js';
import {
  listLines,
  listMarkers,
  outsideFolds,
  throughRegions,
  topLevel,
} from '../../markup/walk.js';
import type { ParsedPost, ParsedReview, Reviewer, ReviewerPosts, Statement } from '../reviewer.js';
import { parseSeverity } from '../severity.js';
import type { FindingLabel } from '../toolkit/labels.js';
import { parseSections, type Layout } from '../toolkit/layout.js';
import {
  explainsAllText,
  listVisibleText,
  noteUnknownText,
  readPlainThread,
} from '../toolkit/notes.js';
import { parseUnknownSection } from '../toolkit/sections.js';
import {
  FINISHED,
  NO_VERDICT,
  nothing,
  readOpeningRefusal,
  refused,
  unreadable,
  WORKING,
} from '../toolkit/signals.js';

const COUNT = /\b(?:no (?:new )?(?:issues|bugs)(?: found|!)|found (\d+) potential (?:issue|bug))/;
const CHECK_RESULT = /^(?:Final )?Result: (.*)/;
const REVIEW_RESULT = /^\W*(?:Cursor )?Bugbot (?:has )?reviewed your changes/;
const FOOTER = /^Reviewed by Cursor Bugbot for commit ([0-9a-f]{7,64})/;
const BOILERPLATE =
  /^(?:There (?:are|is) \d+ total unresolved|Reviewed by Cursor Bugbot|Comment \W+ or \W+ to trigger|\W*Bugbot Autofix is|Stale Bugbot comment|Bugbot free trial expires|Learn more in the Cursor dashboard\.$|$)/;
const REFUSAL =
  /^\W{0,4}(?:Bugbot (?:couldn['’]t run|is paused|failed to run|run cancelled)|This PR is too large|Skipping Bugbot)/i;
const SEVERITY = /^\*{0,2}(\w+) Severity\*{0,2}$/;
const CANCELLED = /^(?:Bugbot )?(?:run )?cancelled/i;

const LAYOUT: Layout = { rules: [], parseUnknown: parseUnknownSection };
const NEEDS_CHECK = nothing('only its check run proves that Bugbot finished');

export const bugbot: Reviewer = {
  name: 'bugbot',
  title: 'Bugbot',
  account: { id: 206951365, login: 'cursor' },
  check: { appId: 1210556, appSlug: 'cursor', name: 'Cursor Bugbot' },
  endsOnCheck: true,
  sharesAccount: 'comments',
  isIncremental: true,
  resolvesFixedThreads: true,
  request: {
    by: 'comment',
    command: 'bugbot run',
    recognise: /(?:^|\s)(?:bugbot run|@?cursor review)\b/i,
  },
  read: readPosts,
  readThread,
};

function readPosts({ checks, reviews, comments, head }: ReviewerPosts): Statement[] {
  return [
    ...checks.map((check) => readCheck(check, head)),
    ...reviews.map(readReview),
    ...comments.map(readComment),
  ];
}

/** The conclusion is `neutral` for findings, errors and a spent quota alike, so only the words count. */
function readCheck(check: ReviewerPosts['checks'][number], commit: string): Statement {
  const { source, title, summary } = check;
  if (!check.isCompleted) {
    return { source, commit, signal: WORKING };
  }
  const lines = listLines(parseBody(summary).root);
  const result = matchProse(lines, CHECK_RESULT)?.[1] ?? '';
  if (result.startsWith('Bugbot completed review') && COUNT.test(result)) {
    return {
      source,
      commit,
      signal: FINISHED,
      claim: { count: readCount(result) },
      continuesLastReview: true,
    };
  }
  const texts = [result, title].concat(lines.map((line) => line.prose));
  const refusal = texts.find((text) => REFUSAL.test(text) || CANCELLED.test(text));
  if (refusal !== undefined) {
    return { source, commit, signal: refused(refusal) };
  }
  return { source, commit, signal: unreadable('check', `${title}\n${summary}`) };
}

function readReview(review: ParsedReview): Statement {
  const { source, root } = review;
  const markers = listMarkers(root, topLevel);
  // Other Cursor agents approve under the same account.
  if (review.state === 'APPROVED' && !markers.includes('BUGBOT_REVIEW')) {
    return { source, commit: review.commit, signal: NO_VERDICT };
  }
  const lines = listLines(root, throughRegions);
  const commit = matchProse(lines, FOOTER)?.[1] ?? review.commit;
  const refusal = readOpeningRefusal(review, REFUSAL);
  if (refusal) {
    return { source, commit, signal: refusal };
  }

  const result = lines.find(({ prose }) => REVIEW_RESULT.test(prose) && COUNT.test(prose))?.prose;
  const unknown = lines.filter(({ prose }) => prose !== result && !BOILERPLATE.test(prose));
  const notes = parseSections(root, LAYOUT).concat(noteUnknownText(unknown));
  if (result !== undefined) {
    return { source, commit, signal: NEEDS_CHECK, notes, claim: { count: readCount(result) } };
  }
  if (markers.includes('BUGBOT_REVIEW_STALE')) {
    return { source, commit, signal: NEEDS_CHECK, notes, claim: { count: 0 } };
  }
  // A review that has its marker and no result has lost its text.
  const isKnownLayout = explainsAllText(notes) && !markers.includes('BUGBOT_REVIEW');
  return { source, commit, signal: NEEDS_CHECK, notes, isKnownLayout };
}

function readComment(comment: ParsedPost): Statement {
  const signal = readOpeningRefusal(comment, REFUSAL) ?? NO_VERDICT;
  return { source: comment.source, commit: null, signal };
}

/** For a text that matches COUNT, where "no issues" has no digits. */
function readCount(result: string): number {
  return Number(COUNT.exec(result)?.[1] ?? 0);
}

/** The severity stands on the line below the title, or in older threads in a marker there. */
function readThread(firstComment: Document): FindingLabel {
  const { title } = readPlainThread(firstComment);
  const openingLines = listVisibleText(firstComment).slice(0, 2);
  const markers = listMarkers(firstComment.root, outsideFolds).slice(0, 1);
  const stated = matchProse(openingLines, SEVERITY) ?? findMatch(markers, SEVERITY);
  return { title, severity: parseSeverity(stated?.[1]) };
}
