import { z } from 'zod';
import { suggestNearest } from '../../../lib/text/similarity.js';
import { errorMessage, joinWords } from '../../../lib/text/words.js';
import { Refusal } from '../coverage.js';

const Word = z.string().trim().toLowerCase();
const Row = z
  .object({
    board: z.string().trim().min(1),
    verdict: Word.pipe(z.enum(['pass', 'fail', 'not-run'])),
    regression: Word.pipe(z.enum(['verified', 'none', 'unknown'])).default('unknown'),
    testedHead: Word,
    report: z.string().nullable().default(null),
  })
  .refine((row) => row.regression !== 'verified' || row.verdict === 'fail', {
    path: ['regression'],
    error: 'only a board that failed can have a verified regression',
  });
export type HardwareRow = z.infer<typeof Row>;

/** What the project's selector makes of the changed paths. */
export interface Offer {
  boards: string[];
  wholeMatrix: boolean;
}

export interface Hardware {
  /** The selector named boards or asked for the whole matrix, whichever were then chosen. */
  isRelevant: boolean;
  chosen: string[];
  rows: HardwareRow[];
}

export const NO_HARDWARE: Hardware = { isRelevant: false, chosen: [], rows: [] };

const Envelope = z.object({ version: z.unknown().default(1), rows: z.array(z.unknown()) });

/** Reads a list of rows, or `{version, rows}`, and refuses a row that tested another commit. */
export function parseRows(text: string, name: string, head: string): HardwareRow[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${name} is not JSON: ${errorMessage(error)}`);
  }
  const file = Envelope.safeParse(Array.isArray(json) ? { rows: json } : json).data;
  if (!file) throw new Refusal(`${name} must hold a list of hardware rows.`);
  if (file.version !== 1)
    throw new Refusal(
      `${name} has version ${JSON.stringify(file.version)}; only version 1 can be read.`,
    );
  return file.rows.map((value, index) => {
    const { data: row, error } = Row.safeParse(value);
    const where = `${name}, row ${index + 1}`;
    if (!row) {
      const [issue] = error.issues;
      throw new Refusal(`${[where, ...(issue?.path ?? [])].join(', ')}: ${issue?.message ?? ''}.`);
    }
    if (row.testedHead !== head)
      throw new Refusal(
        `${where}: ${row.board} was tested on commit ${row.testedHead}, but the review is pinned to ${head}. Test that commit, and give its full id as testedHead.`,
      );
    return row;
  });
}

const Selected = z.union([
  z.array(z.string()).transform((boards) => ({ boards, wholeMatrix: false })),
  z
    .object({ boards: z.array(z.string()).optional(), full: z.boolean().optional() })
    .refine(({ boards, full }) => boards !== undefined || full !== undefined)
    .transform(({ boards = [], full = false }) => ({ boards, wholeMatrix: full })),
]);

/** A selector prints a board on each line (`all` for the whole matrix), or JSON. */
export function parseOffer(output: string): Offer {
  const text = output.trim();
  if (/^[[{]/.test(text)) return Selected.parse(JSON.parse(text));
  const names = text.split(/\s*\n\s*/).filter(Boolean);
  return { boards: names.filter((name) => name !== 'all'), wholeMatrix: names.includes('all') };
}

export const isRelevant = (offer: Offer | null): offer is Offer =>
  offer !== null && (offer.wholeMatrix || offer.boards.length > 0);

export const isAmong = (boards: readonly string[], board: string): boolean =>
  boards.some((other) => other.toLowerCase() === board.toLowerCase());

/** The boards that `--boards` names: a list, `all` that were offered, or `none`. */
export function chosenBoards(choice: readonly string[], offer: Offer | null): string[] {
  const [keyword] = choice.filter((name) => name === 'none' || name === 'all');
  if (keyword && choice.length > 1)
    throw new Refusal(`"${keyword}" cannot be listed with other boards.`);
  if (keyword === 'none') return [];
  if (keyword === 'all') {
    if (!offer || (offer.wholeMatrix && offer.boards.length === 0))
      throw new Refusal('No selector listed the boards, so "all" names none. Name each board.');
    return offer.boards;
  }
  // A selector that lists the whole matrix knows every board, so another name is a slip.
  const known = offer?.wholeMatrix ? offer.boards : [];
  const unknown = choice.find((name) => known.length > 0 && !isAmong(known, name));
  if (unknown)
    throw new Refusal(`There is no board "${unknown}". ${suggestNearest(unknown, known)}`);
  return [...new Set(choice)];
}

/** The boards that were chosen or tested and have not passed. */
export function notPassed({ chosen, rows }: Hardware): string[] {
  const failed = rows.filter(({ verdict }) => verdict === 'fail').map(({ board }) => board);
  const passed = (name: string) =>
    rows.some((row) => isAmong([name], row.board) && row.verdict === 'pass');
  return [...new Set([...chosen.filter((name) => !passed(name)), ...failed])];
}

export function hardwareGaps(hardware: Hardware): string[] {
  const boards = notPassed(hardware);
  if (boards.length > 0) return [`${joinWords(boards)} did not pass`];
  return hardware.isRelevant && hardware.rows.every(({ verdict }) => verdict === 'not-run')
    ? ['a hardware-relevant change ran on no board']
    : [];
}
