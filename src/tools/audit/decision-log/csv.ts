import { stringify } from 'csv-stringify/sync';
import { removeControls, toOneLine } from '../../../lib/text/escape.js';
import { clip } from '../../../lib/text/words.js';
import type { LoggedDecision } from './log.js';

// Excel takes 32,767 characters in a cell.
const MAX_CELL_LENGTH = 32_000;

const COLUMNS: (keyof LoggedDecision)[] = [
  'at',
  'repository',
  'pullRequest',
  'kind',
  'by',
  'byAuthor',
  'severity',
  'subject',
  'reason',
  'url',
  'finding',
  'reviewer',
  'path',
  'pullRequestTitle',
  'author',
  'mergedAt',
  'afterMerge',
];

function toCell(text: string): string {
  const line = toOneLine(removeControls(toOneLine(text)));
  // Where a spreadsheet's separator is the semicolon, what follows one would start a cell.
  return clip(line.replace(/;(?=["=+@-])/g, '; '), MAX_CELL_LENGTH);
}

export function formatCsv(decisions: LoggedDecision[]): string {
  return stringify(decisions, {
    columns: COLUMNS,
    header: true,
    // Without it, Excel does not read the file as UTF-8.
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    cast: { string: toCell, boolean: String },
  });
}
