// The sections that Greptile writes, in its summary, its reviews and its list of findings outside the diff.
import { opensListItem } from '../../../markup/line.js';
import type { Line, Section } from '../../../markup/nodes.js';
import {
  listLines,
  listSections,
  outsideFolds,
  splitIntoRuns,
  topLevel,
  type Run,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { hasSeverityBadge } from '../../toolkit/labels.js';
import { parseSections, type Layout, type SectionRule } from '../../toolkit/layout.js';
import { markAsClaimed, readUnlinkedFindings } from '../../toolkit/notes.js';
import { listLinkedThreads } from '../../toolkit/places.js';
import {
  padToSectionCount,
  parseHarmlessSection,
  parseOpaqueSection,
  parseUnknownSection,
  parseUnknownSummarySection,
} from '../../toolkit/sections.js';
import { readFindings } from './findings.js';

const FINDINGS_LIST = /^findings$/;

const RULES: SectionRule[] = [
  { name: /^(?:additional comments|comments outside (?:the )?diff)$/, parse: parseBodyFindings },
  { name: /^greptile_failed_comments$/, parse: parseUnpostedComments },
  { name: FINDINGS_LIST, parse: parseFindingsList },
  { name: /^(?:greptile )?(?:summary|overview)$/, parse: parseProse },
  { name: /^confidence score\b/, parse: parseProse },
  { name: /^(?:important files changed|context used)$/, parse: parseOpaqueSection },
  { name: /^(?:flowchart|(?:sequence |class )?diagram)$/, parse: parseOpaqueSection },
  { name: /^fix with agent prompt$|^prompt to fix/, parse: parseOpaqueSection },
];

export const REVIEW_LAYOUT: Layout = { rules: RULES, parseUnknown: parseUnknownSection };
export const SUMMARY_LAYOUT: Layout = { rules: RULES, parseUnknown: parseUnknownSummarySection };

/** The count in its check run includes these. */
export function parseBodyFindings(section: Section): Note[] {
  return padToSectionCount(readFindings(section), section).map(markAsClaimed);
}

/** The threads that the list of findings links. */
export function listSummaryThreads(root: Section): string[] {
  const lists = listSections(root, outsideFolds).filter(({ name }) => FINDINGS_LIST.test(name));
  return listLinkedThreads(lists.flatMap(listEntries));
}

/** This region holds either sections of findings or the findings themselves. */
function parseUnpostedComments(region: Section, layout: Layout): Note[] {
  if (listSections(region, topLevel).length > 0) {
    return parseSections(region, layout);
  }
  return parseBodyFindings(region);
}

function parseFindingsList(section: Section, layout: Layout): Note[] {
  return readUnlinkedFindings(listEntries(section)).concat(parseSections(section, layout));
}

function listEntries(list: Section): Run[] {
  return splitIntoRuns(listLines(list, topLevel), opensEntry);
}

function opensEntry(line: Line): boolean {
  return line.role === 'item' ? opensListItem(line) : hasSeverityBadge(line);
}

/** Harmless, unless a line carries a finding's badge. */
function parseProse(section: Section, layout: Layout): Note[] {
  const badged = listLines(section, topLevel).filter(hasSeverityBadge);
  const findings = readUnlinkedFindings(badged.map((line) => [line]));
  return findings.concat(parseHarmlessSection(section, layout));
}
