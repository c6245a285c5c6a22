import { withoutIcon } from '../../../markup/heading.js';
import {
  boldLead,
  cellText,
  labelledText,
  type Line,
  type Section,
} from '../../../markup/nodes.js';
import { joinLines, listLines } from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { createNote, padToCount } from '../../toolkit/notes.js';

const FAILED_LABEL = /^failed checks/i;

/** Sums a tally such as "✅ 4 | ❌ 1" or "(2 passed, 1 warning)". Whatever is not marked as passed has failed. */
function failuresTallied(line: Line): number[] {
  const failures = labelledText(line.spans)
    .split(/[|·,]/)
    .flatMap((field) => {
      const hasPassed = /✅|passed/i.test(field) && !/❌|failed/i.test(field);
      return (field.match(/\d+/g) ?? []).map((digits) => (hasPassed ? 0 : Number(digits)));
    });
  return failures.length ? [failures.reduce((sum, count) => sum + count)] : [];
}

const hasFailed = (line: Line): boolean =>
  line.role === 'row' && /warning|inconclusive|error|fail|❌|⚠|❓/i.test(cellText(line, 1));

function failedCheck(row: Line): Note {
  const result = withoutIcon(cellText(row, 1)).toLowerCase();
  return createNote('premerge', `${cellText(row, 0)}: ${result || 'failed'}`, {
    quote: `${cellText(row, 2)}\n${cellText(row, 3)}`.trim(),
  });
}

/** A title or a bold label. The explanation of a check is prose about the pull request. */
const isLabel = (line: Line): boolean =>
  (line.role === 'summary' || line.role === 'heading' || boldLead(line) !== '') &&
  /^(?:pre-merge|failed) checks/i.test(withoutIcon(line.prose));

/** The tally decides how many failed, and the table names them. */
export function failedChecksIn(section: Section): Note[] {
  const lines = [section.title, ...listLines(section)];
  const rows = lines.filter(hasFailed).map(failedCheck);
  const labels = lines.filter(isLabel);
  const failed = labels.filter((line) => FAILED_LABEL.test(withoutIcon(line.prose)));
  const tallies = labels.flatMap(failuresTallied);
  const count = tallies.length ? Math.max(...tallies) : Math.max(rows.length, failed.length);
  return padToCount(
    count,
    rows.slice(0, count),
    'premerge',
    'Pre-merge checks',
    joinLines(failed),
  ).map((found) => ({ ...found, headings: ['pre-merge checks', 'failed checks'] }));
}
