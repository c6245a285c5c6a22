// Qodo's Code Review comment: counts by kind, findings by level, and a marker that names the commit.
import { listTextSpans } from '../../../markup/line.js';
import { findMatch, matchProse } from '../../../markup/match.js';
import type { Line, Section, Span } from '../../../markup/nodes.js';
import {
  everywhere,
  joinLines,
  listLines,
  listMarkers,
  listSections,
  outsideFolds,
  topLevel,
} from '../../../markup/walk.js';
import type { Note, ParsedPost, Statement } from '../../reviewer.js';
import { parseSeverity } from '../../severity.js';
import { type Layout, parseSection, parseSections } from '../../toolkit/layout.js';
import { noteUnknownText, padToCount } from '../../toolkit/notes.js';
import {
  parseHarmlessSection,
  parseOpaqueSection,
  parseUnknownSummarySection,
} from '../../toolkit/sections.js';
import { FINISHED, unreadable } from '../../toolkit/signals.js';
import { looksLikeWork } from '../../toolkit/work.js';
import { isFinding, readFinding, readLevel } from './findings.js';

const COMMIT_MARKER = /^https?:\/\/\S{1,400}?\/commit\/([0-9a-f]{40}|[0-9a-f]{64})$/;
// What follows it is an archive of earlier results, and no marker ends it.
const ARCHIVE_MARKER = 'FOLDED_SECTION_START';
const CLEAN_TITLE = /^great, no issues found!$/;
const CLEAN_GROUP = /^Nice, no open findings for this group$/;
const GROUP_TITLE = /^view (\w+)$/;
const KIND_AND_COUNT = /^[^()]{1,60} \((\d+)\)$/;

const LAYOUT: Layout = {
  rules: [
    { name: /^code review by qodo$/, parse: parseFindingList },
    { name: CLEAN_TITLE, parse: parseFindingList },
    { name: /^(?:resolved findings|view more)$/, parse: parseFindingList },
    { name: GROUP_TITLE, parse: parseFindingList },
    { name: /^previous review results$/, parse: parseHarmlessSection },
    { name: /^results up to commit \w+$/, parse: parseOpaqueSection },
    { name: /^context (?:used|sources)$/, parse: parseOpaqueSection },
  ],
  parseUnknown: (section, layout) =>
    isFinding(section) ? readFinding(section, null) : parseUnknownSummarySection(section, layout),
};

/** `heading` is the section that the comment opens with. */
export function readCodeReview({ source, root, body }: ParsedPost, heading: Section): Statement {
  const markers = listMarkers(root, outsideFolds);
  // The real marker follows the findings, whose text a model wrote.
  const commit = findMatch(markers.toReversed(), COMMIT_MARKER)?.[1] ?? null;
  const notes = parseSections(root, LAYOUT);
  const count = readTotalCount(heading);
  if (commit === null || (count === undefined && !statesResult(root, heading))) {
    return { source, commit, signal: unreadable('layout', body), notes };
  }

  const statement: Statement = { source, commit, signal: FINISHED, notes };
  // Where the list has them all there is nothing to look for, and the threads may be older than the head.
  if (count !== undefined && count > notes.filter(({ isClaimed }) => isClaimed).length) {
    statement.claim = { count };
  }
  if (markers.includes(ARCHIVE_MARKER)) {
    statement.isWhole = true;
  }
  return statement;
}

function isCountLine(line: Line): boolean {
  const tags = listTextSpans(line);
  const isCount = ({ code, text }: Span) => code && KIND_AND_COUNT.test(text.trim());
  return line.role === 'paragraph' && tags.length > 0 && tags.every(isCount);
}

/** The sum of a line such as "Bugs (2) Rule violations (1)". */
function readTotalCount(heading: Section): number | undefined {
  const lines = listLines(heading, topLevel).filter(isCountLine);
  if (lines.length === 0) {
    return undefined;
  }
  let total = 0;
  for (const tag of lines.flatMap(listTextSpans)) {
    total += Number(KIND_AND_COUNT.exec(tag.text.trim())?.[1]);
  }
  return total;
}

/** Whether it lists findings, or says that there are none. */
function statesResult(root: Section, heading: Section): boolean {
  return (
    listSections(heading, everywhere).some(isFinding) ||
    listSections(root, topLevel).some(({ name }) => CLEAN_TITLE.test(name)) ||
    matchProse(listLines(heading, topLevel), CLEAN_GROUP) !== undefined
  );
}

/** A badge gives the level of the findings that follow it, up to the next image. */
function parseFindingList(list: Section, layout: Layout): Note[] {
  const groupLevel = parseSeverity(GROUP_TITLE.exec(list.name)?.[1]);
  let level = groupLevel;
  const notes: Note[][] = [];
  const looseLines: Line[] = [];
  for (const node of list.children) {
    if (node.kind === 'section') {
      notes.push(isFinding(node) ? readFinding(node, level) : parseSection(node, layout));
    } else if (node.kind === 'line' && node.text === '') {
      level = readLevel(node) ?? groupLevel;
    } else if (node.kind === 'line' && !isCountLine(node) && looksLikeWork(node)) {
      looseLines.push(node);
    }
  }
  return notes.flat().concat(noteUnknownText(looseLines), noteMissingFindings(list));
}

/** A group's title counts the findings in it. */
function noteMissingFindings(group: Section): Note[] {
  const missing = (group.count ?? 0) - listSections(group, everywhere).filter(isFinding).length;
  const quote = joinLines(listLines(group, topLevel));
  return padToCount([], { count: missing, kind: 'finding', heading: group.title.text, quote });
}
