import { firstMatch, linesIn, sectionsIn, unfolded } from '../../markup/walk.js';
import type { Output, Statement, WrittenReview } from '../reviewer.js';
import { accountFor, unknownSection, unknownText, type Layout } from '../toolkit/sections.js';
import { FINISHED, unknownReview } from '../toolkit/signals.js';
import { RULES, scopeOf } from './layout.js';

const LAYOUT: Layout = { rules: RULES, unknown: unknownSection };
const COUNT = /^Actionable comments posted: (\d+)$/;
const BOILERPLATE = [
  COUNT,
  /^\[!\w+\]$/,
  /^Some comments are outside the diff\b/,
  /^Due to the large number of review comments\b/,
  /^Quiet mode is enabled\b/,
  /^Inline review comments failed to post\b/,
  /^Review continued from previous batch\b/,
  /^Included review availability:/,
  /^\[[ x]\] .*\b(?:fix|autofix)\b/i,
];

export function readReview(review: WrittenReview, { commits }: Output): Statement {
  const { source, root } = review;
  const lines = linesIn(root, (section) => section.form === 'region');
  const count = firstMatch(
    lines.map((line) => line.prose),
    COUNT,
  )?.[1];
  const loose = lines.filter((line) => !BOILERPLATE.some((known) => known.test(line.prose)));
  const notes = [...accountFor(root, LAYOUT), ...unknownText(loose)];
  const { rangeEnd, filesRead } = scopeOf(sectionsIn(root, unfolded));
  // A review that is posted late lands on whatever is the head by then. Its range says what it read.
  const commit =
    rangeEnd && commits.some((sha) => sha.startsWith(rangeEnd)) ? rangeEnd : review.commit;
  const isVerdict =
    count !== undefined ||
    review.state === 'APPROVED' ||
    notes.some((found) => found.kind === 'finding');
  if (isVerdict)
    return {
      source,
      commit,
      signal: FINISHED,
      notes,
      filesRead,
      ...(count && { claim: { count: Number(count) } }),
    };
  return { source, commit, signal: unknownReview(review), notes };
}
