// The findings that Copilot leaves among the bullets and table cells that describe the change.
import { clip } from '../../../../lib/text/words.js';
import { joinSpansWithAltText, listCells, readCell } from '../../../markup/line.js';
import type { Line, Section } from '../../../markup/nodes.js';
import { listLines, topLevel } from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { takeFirstSentence } from '../../toolkit/labels.js';
import { createNote, keepRelease1Id } from '../../toolkit/notes.js';
import { findLastBreak, splitIntoClauses, type Clause } from './clauses.js';
import { readPlacedFindings } from './findings.js';
import { readAsRelease1 } from './release-1.js';

const MAX_TITLE_CHARACTERS = 200;
const MAX_CLAUSES_PER_LINE = 20;
const PATH_COLUMN = 0;
const PATH_HEADER = /^files?$/i;
const FINDINGS_HEADER = /^(?:review )?(?:findings?|issues?)$/i;
const NO_FINDINGS = /^\W*$|^\W*(?:none|n\/a|0|no (?:\w+ )?(?:findings?|issues?)(?: \w+)?)\W*$/i;

/** A finding of the description, which may only repeat one that the review gives in full. */
export interface Mention extends Note {
  clause: string;
}

export function isMention(note: Note): note is Mention {
  return 'clause' in note;
}

/** Reads the section's own lines, and not the sections in it. */
export function readDescriptionFindings(section: Section): Note[] {
  const lines = listLines(section, topLevel);
  const mentions: Note[] = [];
  let findingsColumn: number | undefined;
  for (const line of lines) {
    if (line.role === 'row' && PATH_HEADER.test(readCell(line, PATH_COLUMN))) {
      findingsColumn = findFindingsColumn(line);
    } else if (line.role === 'row') {
      mentions.push(...readRow(line, findingsColumn));
    } else {
      findingsColumn = undefined;
      mentions.push(...readText(line));
    }
  }
  return mentions.concat(readPlacedFindings(lines));
}

/** A table's "Findings" column does not describe the change. */
function findFindingsColumn(header: Line): number | undefined {
  const column = listCells(header).findIndex((cell) =>
    FINDINGS_HEADER.test(joinSpansWithAltText(cell)),
  );
  return column === -1 ? undefined : column;
}

function isRated({ severity }: Clause): boolean {
  return severity !== null;
}

function readText(line: Line): Note[] {
  if (line.role !== 'item' && line.role !== 'paragraph') {
    return [];
  }
  const clauses = splitIntoClauses(line.spans).filter(isRated);
  return createMentions(line, clauses, { path: null, findingsCell: undefined });
}

function readRow(row: Line, findingsColumn: number | undefined): Note[] {
  const clauses: Clause[] = [];
  let findingsCell: string | undefined;
  for (const [column, cell] of listCells(row).entries()) {
    const text = joinSpansWithAltText(cell);
    if (column !== findingsColumn) {
      clauses.push(...removeSummary(splitIntoClauses(cell), text).filter(isRated));
    } else if (!NO_FINDINGS.test(text)) {
      findingsCell = text;
      const inCell = splitIntoClauses(cell);
      clauses.push(...(inCell.some(isRated) ? inCell : [{ severity: null, text }]));
    }
  }
  return createMentions(row, clauses, { path: readCell(row, PATH_COLUMN), findingsCell });
}

/** A cell opens with a summary of its file, which a rating that follows its clause would take in. */
function removeSummary([first, ...rest]: Clause[], cellText: string): Clause[] {
  if (!first) {
    return [];
  }
  const summaryEnd = cellText.startsWith(first.text) ? findLastBreak(first.text) : undefined;
  return [{ severity: first.severity, text: first.text.slice(summaryEnd) }, ...rest];
}

function createMentions(
  line: Line,
  found: readonly Clause[],
  { path, findingsCell }: { path: string | null; findingsCell: string | undefined },
): Note[] {
  const release1 = readAsRelease1(line, findingsCell);
  // Each repeats its row's path, so a line with very many is one finding. It has no severity, and always holds.
  const clauses = found.length > MAX_CLAUSES_PER_LINE ? [{ severity: null, text: '' }] : found;
  if (release1 && clauses.length > 1) {
    release1.isShared = true;
  }
  return clauses.map(({ severity, text }) => {
    // A rating alone in its cell, or above a list, has no clause of its own.
    const clause = text || clip(line.text, MAX_TITLE_CHARACTERS);
    const quote = clauses.length === 1 ? line.text : clause;
    const finding = createNote('finding', takeFirstSentence(clause), { severity, path, quote });
    const mention: Mention = { ...finding, clause: text };
    return release1 ? keepRelease1Id(mention, release1) : mention;
  });
}
