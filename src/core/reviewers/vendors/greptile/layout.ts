// The sections that Greptile writes, in its summary, its reviews and its list of findings outside the diff.
import { isBold, wordSpans, type Line, type Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listLines,
  listSections,
  nowhere,
  opensItem,
  splitIntoRuns,
  unfolded,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { worstSeverity } from '../../severity.js';
import {
  badgeSeverity,
  createNote,
  findingIn,
  hasBadge,
  NOWHERE,
  permalinkIn,
  range,
  titleOf,
} from '../../toolkit/notes.js';
import {
  findings,
  harmless,
  opaque,
  parseSections,
  threadsAmong,
  unlinkedAmong,
  type Layout,
  type SectionParser,
} from '../../toolkit/sections.js';

/** A hidden finding opens with its path in code: as a numbered item, or alone in bold. */
const opensWithPath = (line: Line): boolean =>
  line.role !== 'code' &&
  wordSpans(line)[0]?.code === true &&
  (opensItem(line) || (isBold(line) && wordSpans(line).length === 1));

function placedFinding([place, ...rest]: [Line, ...Line[]]): Note {
  const [, first, last] = /, lines? (\d+)(?:-(\d+))?/.exec(place.text) ?? [];
  return createNote('finding', titleOf(rest[0] ?? place), {
    path: wordSpans(place)[0]?.text ?? null,
    lines: range(first, last),
    severity: worstSeverity([place, ...rest.slice(0, 1)].map(badgeSeverity)),
    quote: joinLines(rest),
  });
}

function linkedFinding(run: [Line, ...Line[]]): Note {
  const { path, lines } = permalinkIn(run) ?? NOWHERE;
  return findingIn(run, { path, lines });
}

function hiddenIn(section: Section): Note[] {
  const lines = listLines(section, unfolded);
  const placed = splitIntoRuns(lines, opensWithPath).map(placedFinding);
  return placed.length ? placed : splitIntoRuns(lines, hasBadge).map(linkedFinding);
}

/** The count in its check run includes these. */
export const hidden: SectionParser = (section, layout) =>
  findings(hiddenIn)(section, layout).map((found) => ({ ...found, isClaimed: true }));

const listedIn = (section: Section) =>
  splitIntoRuns(
    listLines(section, nowhere),
    (line) => opensItem(line) || (line.role !== 'item' && hasBadge(line)),
  );

const listed: SectionParser = (section, layout) => [
  ...unlinkedAmong(listedIn(section)),
  ...parseSections(section, layout),
];

/** Harmless, unless a line carries a finding's badge. */
const prose: SectionParser = (section, layout) => [
  ...unlinkedAmong(
    listLines(section, nowhere)
      .filter(hasBadge)
      .map((line) => [line]),
  ),
  ...harmless(section, layout),
];

export const RULES: Layout['rules'] = [
  [/^(?:additional comments|comments outside (?:the )?diff)$/, hidden],
  [
    /^greptile_failed_comments$/,
    (section, layout) => (listSections(section).length ? parseSections : hidden)(section, layout),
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
    listSections(root, unfolded)
      .filter(({ name }) => name === 'findings')
      .flatMap(listedIn),
  );
