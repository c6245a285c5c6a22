// The findings that Copilot leaves among the bullets and table cells that describe the change.
import { opensListItem, readCell } from '../../../markup/line.js';
import type { Line, Section } from '../../../markup/nodes.js';
import { listLines, splitIntoRuns, topLevel, type Run } from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { parseSeverity } from '../../severity.js';
import { takeFirstSentence } from '../../toolkit/labels.js';
import { createNote } from '../../toolkit/notes.js';
import { readPlacedFindings } from './findings.js';

// "Critical issue: …"
const OPENS_WITH_SEVERITY = /^(critical|moderate|minor|nit)(?: issues?)?: */i;
const SEVERITY = 'critical|high|moderate|medium|minor|low|nit';
// "(Moderate, 2 votes)" or "Moderate (2 votes):"
const SEVERITY_WITH_VOTES = new RegExp(
  `\\((${SEVERITY})[,;] \\d+ votes?\\)|\\b(${SEVERITY})(?: issue)? \\(\\d+ votes?\\):?`,
  'i',
);

const PATH_COLUMN = 0;
const FINDINGS_HEADER = /^(?:review )?(?:findings?|issues?)$/i;
const NO_FINDINGS = /^\W*(?:(?:none|n\/a|0|no (?:\w+ )?(?:findings?|issues?)(?: \w+)?)\W*)?$/i;

/** Reads the section's own lines, and not the sections in it. */
export function readDescriptionFindings(section: Section): Note[] {
  const lines = listLines(section, topLevel);
  const rated = lines.map(readRatedFinding).filter((finding) => finding !== undefined);
  const tabled = splitIntoRuns(lines, mayOpenTable).flatMap(readFindingsColumn);
  return rated.concat(tabled, readPlacedFindings(lines));
}

/** A bullet or a table row that states a severity. */
function readRatedFinding(line: Line): Note | undefined {
  if (line.role !== 'item' && line.role !== 'row') {
    return undefined;
  }
  const opening = opensListItem(line) ? OPENS_WITH_SEVERITY.exec(line.prose) : null;
  const votes = SEVERITY_WITH_VOTES.exec(line.prose);
  const severity = parseSeverity(opening?.[1] ?? votes?.[1] ?? votes?.[2]);
  if (!opening && !votes) {
    return undefined;
  }
  const quote = line.text;
  if (line.role === 'item') {
    return createNote('finding', takeFirstSentence(removeRating(quote)), { severity, quote });
  }
  const path = readCell(line, PATH_COLUMN);
  return createNote('finding', removeRating(quote.slice(path.length)), { severity, path, quote });
}

function removeRating(text: string): string {
  return text.replace(OPENS_WITH_SEVERITY, '').replace(SEVERITY_WITH_VOTES, '').trim();
}

/** A table's header row does, and any other kind of line ends the table before it. */
function mayOpenTable(line: Line): boolean {
  return line.role !== 'row' || /^files?$/i.test(readCell(line, PATH_COLUMN));
}

/** A table's "Findings" column does not describe the change. */
function readFindingsColumn([header, ...rows]: Run): Note[] {
  const column = header.spans
    .map((span) => span.cell)
    .find((cell) => cell !== PATH_COLUMN && FINDINGS_HEADER.test(readCell(header, cell)));
  if (column === undefined) {
    return [];
  }
  const findings: Note[] = [];
  for (const row of rows) {
    const title = readCell(row, column);
    // A row with votes has been read as a rated finding.
    if (!NO_FINDINGS.test(title) && !SEVERITY_WITH_VOTES.test(row.prose)) {
      const path = readCell(row, PATH_COLUMN);
      findings.push(createNote('finding', title, { path, quote: row.text }));
    }
  }
  return findings;
}
