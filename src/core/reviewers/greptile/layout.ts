// The sections that Greptile writes, in its summary, its reviews and its list of findings outside the diff.
import { strongest } from '../severity.js';
import { isBold, wordSpans, type Line, type Section } from '../../markup/nodes.js';
import {
  linesIn,
  nowhere,
  opensItem,
  runsOf,
  sectionsIn,
  textIn,
  unfolded,
} from '../../markup/walk.js';
import type { Note } from '../reviewer.js';
import {
  badgeSeverity,
  findingIn,
  hasBadge,
  note,
  NOWHERE,
  permalinkIn,
  range,
  titleOf,
} from '../toolkit/notes.js';
import {
  accountFor,
  findings,
  harmless,
  opaque,
  threadsAmong,
  unlinkedAmong,
  type Layout,
  type Reading,
} from '../toolkit/sections.js';

/** A hidden finding opens with its path in code: as a numbered item, or alone in bold. */
const opensWithPath = (line: Line): boolean =>
  line.role !== 'code' &&
  wordSpans(line)[0]?.code === true &&
  (opensItem(line) || (isBold(line) && wordSpans(line).length === 1));

function placedFinding([place, ...rest]: [Line, ...Line[]]): Note {
  const [, first, last] = /, lines? (\d+)(?:-(\d+))?/.exec(place.text) ?? [];
  return note('finding', titleOf(rest[0] ?? place), {
    path: wordSpans(place)[0]?.text ?? null,
    lines: range(first, last),
    severity: strongest([place, ...rest.slice(0, 1)].map(badgeSeverity)),
    quote: textIn(rest),
  });
}

function linkedFinding(run: [Line, ...Line[]]): Note {
  const { path, lines } = permalinkIn(run) ?? NOWHERE;
  return findingIn(run, { path, lines });
}

function hiddenIn(section: Section): Note[] {
  const lines = linesIn(section, unfolded);
  const placed = runsOf(lines, opensWithPath).map(placedFinding);
  return placed.length ? placed : runsOf(lines, hasBadge).map(linkedFinding);
}

/** The count in its check run includes these. */
export const hidden: Reading = (section, layout) =>
  findings(hiddenIn)(section, layout).map((found) => ({ ...found, isClaimed: true }));

const listedIn = (section: Section) =>
  runsOf(
    linesIn(section, nowhere),
    (line) => opensItem(line) || (line.role !== 'item' && hasBadge(line)),
  );

const listed: Reading = (section, layout) => [
  ...unlinkedAmong(listedIn(section)),
  ...accountFor(section, layout),
];

/** Harmless, unless a line carries a finding's badge. */
const prose: Reading = (section, layout) => [
  ...unlinkedAmong(
    linesIn(section, nowhere)
      .filter(hasBadge)
      .map((line) => [line]),
  ),
  ...harmless(section, layout),
];

export const RULES: Layout['rules'] = [
  [/^(?:additional comments|comments outside (?:the )?diff)$/, hidden],
  [
    /^greptile_failed_comments$/,
    (section, layout) => (sectionsIn(section).length ? accountFor : hidden)(section, layout),
  ],
  [/^findings$/, listed],
  [/^(?:greptile )?(?:summary|overview)$|^confidence score\b/, prose],
  [
    /^(?:important files changed|flowchart|(?:sequence |class )?diagram|fix with agent prompt|context used)$|^prompt to fix/,
    opaque,
  ],
];

export const threadsListedIn = (root: Section): string[] =>
  threadsAmong(
    sectionsIn(root, unfolded)
      .filter(({ name }) => name === 'findings')
      .flatMap(listedIn),
  );
