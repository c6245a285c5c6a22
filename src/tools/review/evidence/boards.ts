// Which boards a change concerns, and which of them a person chose.
import { z } from 'zod';
import { escapeLog } from '../../../lib/text/escape.js';
import { describeFaults } from '../../../lib/text/json.js';
import { suggestNearest } from '../../../lib/text/similarity.js';
import { errorMessage } from '../../../lib/text/words.js';
import { ReviewError } from '../terms/errors.js';

/** What the project's selector makes of the changed paths. */
export interface BoardOffer {
  boards: string[];
  wholeMatrix: boolean;
  /** The selector's own, by board. */
  reasons?: ReadonlyMap<string, string>;
}

const BoardName = z.string().trim().min(1, 'a board needs a name');
const OfferedBoard = z.preprocess(
  (board) => (typeof board === 'string' ? { name: board } : board),
  z.object({ name: BoardName, reason: z.string().nullish() }),
);
const JsonOffer = z
  .object({ boards: z.array(OfferedBoard).optional(), full: z.boolean().optional() })
  .refine(({ boards, full }) => boards !== undefined || full !== undefined, {
    error: 'it needs "boards" or "full"',
  });

function parseJsonOffer(text: string): BoardOffer {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new ReviewError(
      `it must print JSON and nothing else, or a board on each line. ${escapeLog(errorMessage(error))}`,
    );
  }
  const parsed = JsonOffer.safeParse(Array.isArray(json) ? { boards: json } : json);
  if (!parsed.success) throw new ReviewError(`in its JSON, ${describeFaults(parsed.error)}`);

  const { boards = [], full = false } = parsed.data;
  const offer: BoardOffer = { boards: boards.map(({ name }) => name), wholeMatrix: full };
  const reasons = new Map<string, string>();
  for (const { name, reason } of boards) {
    if (reason) reasons.set(name, reason);
  }
  return reasons.size > 0 ? { ...offer, reasons } : offer;
}

/** A selector prints a board on each line (`all` for the whole matrix), or JSON. */
export function parseOffer(output: string): BoardOffer {
  const lines = output.split(/[\r\n]/).map((line) => line.trim());
  // The lines of JSON that follows a log line must not be taken for boards.
  if (lines.some((line) => /^[[{]/.test(line))) return parseJsonOffer(output.trim());
  const names = lines.filter(Boolean);
  const boards = names.filter((name) => name.toLowerCase() !== 'all');
  return { boards, wholeMatrix: boards.length < names.length };
}

export function offersBoards(offer: BoardOffer | null): offer is BoardOffer {
  return offer !== null && (offer.wholeMatrix || offer.boards.length > 0);
}

export function includesBoard(boards: readonly string[], board: string): boolean {
  return boards.some((other) => other.toLowerCase() === board.toLowerCase());
}

/** The boards that `--boards` names: a list, `all` that were offered, or `none`. */
export function chooseBoards(choice: readonly string[], offer: BoardOffer | null): string[] {
  const keyword = choice.find((name) => name === 'none' || name === 'all');
  if (keyword && choice.length > 1) {
    throw new ReviewError(`"${keyword}" cannot be listed with other boards.`);
  }
  if (keyword === 'none') return [];
  if (keyword === 'all') {
    if (!offer || (offer.wholeMatrix && offer.boards.length === 0)) {
      throw new ReviewError('No selector listed the boards, so "all" names none. Name each board.');
    }
    return offer.boards;
  }
  // A selector that lists the whole matrix knows every board, so another name is a slip.
  if (offer?.wholeMatrix && offer.boards.length > 0) {
    const unknown = choice.find((name) => !includesBoard(offer.boards, name));
    if (unknown) {
      throw new ReviewError(
        `There is no board "${unknown}". ${suggestNearest(unknown, offer.boards)}`,
      );
    }
  }
  return [...new Set(choice)];
}

/** What a person needs in order to choose boards. */
export interface BoardQuestion {
  /** Plain text, fit for a terminal. */
  lines: string[];
  offer: BoardOffer;
  /** In the order in which `lines` numbers them. */
  names: string[];
}
