import { firstMatch, listLines, listSections, unfolded } from '../../../markup/walk.js';
import type { ParsedReview, ReviewerPosts, Statement } from '../../reviewer.js';
import { parseSections, unknownSection, unknownText, type Layout } from '../../toolkit/sections.js';
import { FINISHED, unknownReview } from '../../toolkit/signals.js';
import { RULES, scopeOf } from './layout.js';

const LAYOUT: Layout = { rules: RULES, unknown: unknownSection };
const COUNT = /^Actionable comments posted: (\d+)$/;
/** Each of these says that findings follow in the body. */
const ANNOUNCEMENTS = [
  /^Some comments are outside the diff\b/,
  /^Due to the large number of review comments\b/,
  /^Quiet mode is enabled\b/,
  /^Inline review comments failed to post\b/,
];
const BOILERPLATE = [
  COUNT,
  /^\[!\w+\]$/,
  /^Review continued from previous batch\b/,
  /^Included review availability:/,
  /^\[[ x]\] .*\b(?:fix|autofix)\b/i,
];

export function readReview(review: ParsedReview, { commits }: ReviewerPosts): Statement {
  const { source, root } = review;
  const lines = listLines(root, (section) => section.form === 'region');
  const count = firstMatch(
    lines.map((line) => line.prose),
    COUNT,
  )?.[1];
  const sections = parseSections(root, LAYOUT);
  const hasFindings = sections.some(({ kind }) => kind === 'finding');
  const known = hasFindings ? [...BOILERPLATE, ...ANNOUNCEMENTS] : BOILERPLATE;
  const loose = lines.filter((line) => !known.some((pattern) => pattern.test(line.prose)));
  // An alert's tag with nothing after it is where the body broke off.
  const broken = listLines(root)
    .slice(-1)
    .filter((line) => line.text.startsWith('[!'));
  const notes = [...sections, ...unknownText([...new Set([...loose, ...broken])])];
  const { rangeEnd, filesRead } = scopeOf(listSections(root, unfolded));
  // A review that is posted late lands on whatever is the head by then. Its range says what it read.
  const commit =
    rangeEnd && commits.some((sha) => sha.startsWith(rangeEnd)) ? rangeEnd : review.commit;
  if (count === undefined && review.state !== 'APPROVED' && !hasFindings)
    return { source, commit, signal: unknownReview(review), notes };
  const claim = count === undefined ? {} : { claim: { count: Number(count) } };
  return { source, commit, signal: FINISHED, notes, filesRead, ...claim };
}
