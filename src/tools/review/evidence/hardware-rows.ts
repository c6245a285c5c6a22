// The file of hardware results that a user supplies.
import { z } from 'zod';
import { escapeLog } from '../../../lib/text/escape.js';
import { errorMessage } from '../../../lib/text/words.js';
import { ReviewError } from '../terms/errors.js';

const Word = z.string().trim().toLowerCase();
const HardwareRow = z
  .object({
    board: z.string().trim().min(1),
    verdict: Word.pipe(z.enum(['pass', 'fail', 'not-run'])),
    regression: Word.nullish()
      .transform((word) => word || 'unknown')
      .pipe(z.enum(['verified', 'none', 'unknown'])),
    testedHead: Word,
    report: z.string().nullable().default(null),
  })
  .refine((row) => row.regression !== 'verified' || row.verdict === 'fail', {
    path: ['regression'],
    error: 'only a board that failed can have a verified regression',
  });
export type HardwareRow = z.infer<typeof HardwareRow>;

const RowsFile = z.object({ version: z.unknown().default(1), rows: z.array(z.unknown()) });

function parseRow(value: unknown, where: string, head: string): HardwareRow {
  const { data: row, error } = HardwareRow.safeParse(value);
  if (!row) {
    const [issue] = error.issues;
    const field = [where, ...(issue?.path ?? [])].join(', ');
    throw new ReviewError(`${field}: ${issue?.message ?? ''}.`);
  }
  if (row.testedHead !== head) {
    throw new ReviewError(
      `${where}: ${row.board} was tested on commit ${row.testedHead}, but the review is pinned to ${head}. Test that commit, and give its full id as testedHead.`,
    );
  }
  return row;
}

/** Reads a list of rows, or `{version, rows}`, and refuses a row that tested another commit. */
export function parseHardwareRows(text: string, name: string, head: string): HardwareRow[] {
  if (text.trim() === '')
    throw new ReviewError(`${name} is empty. It must hold the hardware rows.`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new ReviewError(`${name} is not JSON: ${escapeLog(errorMessage(error))}`);
  }
  const file = RowsFile.safeParse(Array.isArray(json) ? { rows: json } : json).data;
  if (!file) throw new ReviewError(`${name} must hold a list of hardware rows.`);
  if (file.version !== 1) {
    throw new ReviewError(
      `${name} has version ${JSON.stringify(file.version)}; only version 1 can be read.`,
    );
  }
  return file.rows.map((value, index) => parseRow(value, `${name}, row ${index + 1}`, head));
}
