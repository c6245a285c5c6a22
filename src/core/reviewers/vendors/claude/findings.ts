// The findings that Claude lists or only counts in a review's body, in place of opening a thread.
import { removeIcon } from '../../../markup/heading.js';
import { opensListItem } from '../../../markup/line.js';
import { matchProse } from '../../../markup/match.js';
import type { Line, Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listLines,
  outsideFolds,
  splitIntoRuns,
  topLevel,
} from '../../../markup/walk.js';
import type { Note, ParsedReview } from '../../reviewer.js';
import type { Severity } from '../../severity.js';
import { takeFirstSentence, type FindingLabel } from '../../toolkit/labels.js';
import { parseSections, type Layout } from '../../toolkit/layout.js';
import { createNote, padToCount } from '../../toolkit/notes.js';
import { findPlace } from '../../toolkit/places.js';
import {
  padToSectionCount,
  parseHarmlessSection,
  parseOpaqueSection,
  parseUnknownSection,
} from '../../toolkit/sections.js';

const SEVERITY_BY_ICON: Record<string, Severity> = { '🔴': 'high', '🟡': 'nit' };
const ADDITIONAL_FINDINGS = /^\W*additional findings\b/i;
const NOT_POSTED = /(?:\b(\d{1,6}) [^.]{0,120})?\bfound and not posted\b/;

const LAYOUT: Layout = {
  rules: [
    { name: ADDITIONAL_FINDINGS, parse: parseAdditionalFindings },
    { name: /^extended reasoning/, parse: parseOpaqueSection },
    { name: /^still open from earlier reviews$/, parse: parseHarmlessSection },
    { name: /^claude code review$/, parse: parseHarmlessSection },
  ],
  parseUnknown: parseUnknownSection,
};

export function readNotes(review: ParsedReview): Note[] {
  const { root } = review;
  return parseSections(root, LAYOUT).concat(readUntitledLists(root), noteUnposted(review));
}

/** A finding opens with a coloured circle, which is its severity. */
export function readFindingLabel(text: string): FindingLabel {
  const [icon = ''] = text;
  return { title: takeFirstSentence(removeIcon(text)), severity: SEVERITY_BY_ICON[icon] ?? null };
}

function parseAdditionalFindings(section: Section): Note[] {
  return padToSectionCount(readListedFindings(listLines(section)), section);
}

/** "Additional findings" may also be a line of prose above its list. */
function readUntitledLists(root: Section): Note[] {
  const blocks = splitIntoRuns(listLines(root, topLevel), (line) => line.role === 'paragraph');
  const lists = blocks.filter(([label]) => ADDITIONAL_FINDINGS.test(label.prose));
  return lists.flatMap((list) =>
    padToCount(readListedFindings(list), {
      count: 1,
      kind: 'finding',
      heading: list[0].text,
      quote: joinLines(list),
    }),
  );
}

function readListedFindings(lines: readonly Line[]): Note[] {
  return splitIntoRuns(lines, opensListItem).map((item) => {
    const [opening] = item;
    const { title, severity } = readFindingLabel(opening.text);
    const place = findPlace(opening.spans);
    const quote = joinLines(item);
    return createNote('finding', title, { severity, quote, isClaimed: true, ...place });
  });
}

/** One note for the findings that a review says were "found and not posted". */
function noteUnposted({ source, root }: ParsedReview): Note[] {
  const match = matchProse(listLines(root, outsideFolds), NOT_POSTED);
  if (!match) {
    return [];
  }
  const [title, count] = match;
  const note = createNote('finding', title, {
    count: Math.max(1, Number(count ?? 1)),
    severity: title.includes('optional') ? 'nit' : null,
    quote: match.input,
    // The same sentence in another review is about other findings.
    key: source.id,
    isClaimed: true,
  });
  return [note];
}
