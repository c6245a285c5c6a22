import { withoutIcon } from '../../markup/heading.js';
import { labelledText, type Line, type Section } from '../../markup/nodes.js';
import { linesIn, textIn } from '../../markup/walk.js';
import type { Note } from '../reviewer.js';
import { note, upTo } from '../toolkit/notes.js';

const cell = (row: Line, index: number): string =>
  labelledText(row.spans.filter((span) => span.cell === index));

/** Sums a tally such as "✅ 4 | ❌ 1" or "(2 passed, 1 warning)". Whatever is not marked as passed has failed. */
function failuresTallied(line: Line): number | undefined {
  const fields = labelledText(line.spans)
    .split(/[|·,]/)
    .filter((field) => /\d/.test(field));
  if (!fields.length) return undefined;
  const failing = fields.filter((field) => !/✅|passed/i.test(field) || /❌|failed/i.test(field));
  return failing.reduce((sum, field) => sum + Number(/(\d+)\D*$/.exec(field)?.[1]), 0);
}

export function failedChecksIn(section: Section): Note[] {
  const lines = linesIn(section);
  const rows = lines
    .filter(
      (line) =>
        line.role === 'row' && /warning|inconclusive|error|fail|❌|⚠|❓/i.test(cell(line, 1)),
    )
    .map((row) => {
      const result = withoutIcon(cell(row, 1)).toLowerCase();
      return note('premerge', `${cell(row, 0)}: ${result || 'failed'}`, {
        quote: `${cell(row, 2)}\n${cell(row, 3)}`.trim(),
      });
    });
  const labels = lines.filter(
    (line) => line.role !== 'row' && /^failed checks/i.test(withoutIcon(line.prose)),
  );
  const tallies = [section.title, ...labels].flatMap((line) => failuresTallied(line) ?? []);
  const count = tallies.length
    ? Math.max(...tallies)
    : Math.max(rows.length, Number(section.name.startsWith('failed')));
  return count
    ? upTo(count, rows.slice(0, count), 'premerge', 'Pre-merge checks', textIn(labels))
    : [];
}
