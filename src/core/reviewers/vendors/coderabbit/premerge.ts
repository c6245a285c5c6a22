// Pre-merge checks. The tally decides how many failed, and the table names them.
import { removeIcon } from '../../../markup/heading.js';
import { joinSpansWithAltText, readBoldOpening, readCell } from '../../../markup/line.js';
import type { Line, Section } from '../../../markup/nodes.js';
import { joinLines, listLines } from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { createNote, padToCount } from '../../toolkit/notes.js';

const COLUMN = { name: 0, status: 1, explanation: 2, resolution: 3 };
const FAILED_STATUS = /warning|inconclusive|error|fail|❌|⚠|❓/i;
const ERROR_STATUS = /error|fail|❌/i;

export function readFailedChecks(section: Section): Note[] {
  const lines = [section.title, ...listLines(section)];
  const named = lines.filter(isFailedRow).map(readFailedRow);
  const labels = lines.filter(isChecksLabel);
  const failedLabels = labels.filter((line) => /^failed checks/i.test(removeIcon(line.prose)));

  const tallies = labels.map(countFailures).filter((tally) => tally !== undefined);
  // With no tally, a "Failed checks" label still says that one has.
  const count =
    tallies.length > 0 ? Math.max(...tallies) : Math.max(named.length, failedLabels.length);

  const failures = padToCount(named.slice(0, count), {
    count,
    kind: 'premerge',
    heading: 'Pre-merge checks',
    quote: joinLines(failedLabels),
  });
  return failures.map((note) => ({ ...note, headings: ['pre-merge checks', 'failed checks'] }));
}

/** A title or a bold label. The explanation of a check is prose about the pull request. */
function isChecksLabel(line: Line): boolean {
  const standsOut =
    line.role === 'summary' || line.role === 'heading' || readBoldOpening(line) !== '';
  return standsOut && /^(?:pre-merge|failed) checks/i.test(removeIcon(line.prose));
}

/** Sums a tally such as "✅ 4 | ❌ 1" or "(2 passed, 1 warning)". Whatever is not marked as passed has failed. */
function countFailures(label: Line): number | undefined {
  const text = joinSpansWithAltText(label.spans);
  if (!/\d/.test(text)) {
    return undefined;
  }
  let failures = 0;
  for (const field of text.split(/[|·,]/)) {
    const hasPassed = /✅|passed/i.test(field) && !/❌|failed/i.test(field);
    if (hasPassed) {
      continue;
    }
    for (const digits of field.match(/\d+/g) ?? []) {
      failures += Number(digits);
    }
  }
  return failures;
}

function isFailedRow(line: Line): boolean {
  return line.role === 'row' && FAILED_STATUS.test(readCell(line, COLUMN.status));
}

function readFailedRow(row: Line): Note {
  const status = removeIcon(readCell(row, COLUMN.status)).toLowerCase() || 'failed';
  const quote = `${readCell(row, COLUMN.explanation)}\n${readCell(row, COLUMN.resolution)}`.trim();
  const isWarning = !ERROR_STATUS.test(readCell(row, COLUMN.status));
  return createNote('premerge', `${readCell(row, COLUMN.name)}: ${status}`, { quote, isWarning });
}
