// A review by CodeRabbit: its count of threads, and the findings that it folds into the body.
import { matchProse } from '../../../markup/match.js';
import type { Line, Section } from '../../../markup/nodes.js';
import { listLines, listSections, outsideFolds, throughRegions } from '../../../markup/walk.js';
import type { ParsedReview, Statement } from '../../reviewer.js';
import { noteUnknownText } from '../../toolkit/notes.js';
import { FINISHED, readUnknownReview } from '../../toolkit/signals.js';
import { readApproval, type FinishedRun } from './approval.js';
import { REVIEW_LAYOUT } from './layout.js';
import { parseKeepingIds } from './release-1.js';
import { readReviewInfo } from './review-info.js';

const COUNT = /^Actionable comments posted: (\d+)$/;
const BOILERPLATE = [
  COUNT,
  /^\[!\w+\]$/,
  /^Review continued from previous batch\b/,
  /^Included review availability:/,
  /^\[[ x]\] .*\b(?:fix|autofix)\b/i,
];
/** Each of these says that findings follow in the body, so it is explained only if some were found. */
const ANNOUNCEMENTS = [
  /^Some comments are outside the diff\b/,
  /^Due to the large number of review comments\b/,
  /^Quiet mode is enabled\b/,
  /^Inline review comments failed to post\b/,
];

export function readReview(
  review: ParsedReview,
  commits: readonly string[],
  run: FinishedRun | undefined,
): Statement {
  const { source, root } = review;
  const sectionNotes = parseKeepingIds(root, REVIEW_LAYOUT);
  const hasFindings = sectionNotes.some((note) => note.kind === 'finding');
  const knownLines = hasFindings ? BOILERPLATE.concat(ANNOUNCEMENTS) : BOILERPLATE;
  const notes = sectionNotes.concat(noteUnknownText(listUnknownLines(root, knownLines)));

  const { rangeStart, rangeEnd, filesRead } = readReviewInfo(listSections(root, outsideFolds));
  // A review that is posted late lands on whatever is the head by then. Its range says what it read.
  const isKnownCommit = rangeEnd !== undefined && commits.some((sha) => sha.startsWith(rangeEnd));
  const commit = isKnownCommit ? rangeEnd : review.commit;

  const read = {
    source,
    commit,
    notes,
    filesRead,
    ...(rangeStart !== undefined && { rangeStart }),
  };

  const count = matchProse(listLines(root, throughRegions), COUNT)?.[1];
  if (count !== undefined) {
    return { ...read, signal: FINISHED, claim: { count: Number(count) } };
  }
  if (hasFindings) {
    return { ...read, signal: FINISHED };
  }
  if (review.state === 'APPROVED') {
    return { ...read, ...readApproval(read, run) };
  }
  return { source, commit, signal: readUnknownReview(review), notes };
}

function listUnknownLines(root: Section, knownLines: readonly RegExp[]): Line[] {
  const unknown = listLines(root, throughRegions).filter(
    (line) => !knownLines.some((pattern) => pattern.test(line.prose)),
  );
  // An alert's tag with nothing after it is where the body broke off.
  const lastLine = listLines(root).at(-1);
  if (lastLine?.text.startsWith('[!') && !unknown.includes(lastLine)) {
    unknown.push(lastLine);
  }
  return unknown;
}
