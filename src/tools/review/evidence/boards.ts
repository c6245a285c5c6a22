// Which boards a change concerns, and which of them a person chose.
import { z } from 'zod';
import { suggestNearest } from '../../../lib/text/similarity.js';
import { ReviewError } from '../terms/errors.js';

/** What the project's selector makes of the changed paths. */
export interface BoardOffer {
  boards: string[];
  wholeMatrix: boolean;
  /** The selector's own, by board. */
  reasons?: ReadonlyMap<string, string>;
}

const OfferedBoard = z.union([
  z.string().transform((name) => ({ name, reason: undefined })),
  z.object({ name: z.string(), reason: z.string().optional() }),
]);
const JsonOffer = z.union([
  z.array(OfferedBoard).transform((boards) => ({ boards, full: false })),
  z
    .object({ boards: z.array(OfferedBoard).optional(), full: z.boolean().optional() })
    .refine(({ boards, full }) => boards !== undefined || full !== undefined),
]);

function parseJsonOffer(text: string): BoardOffer {
  const { boards = [], full = false } = JsonOffer.parse(JSON.parse(text));
  const offer: BoardOffer = { boards: boards.map(({ name }) => name), wholeMatrix: full };
  const reasons = new Map<string, string>();
  for (const { name, reason } of boards) {
    if (reason) reasons.set(name, reason);
  }
  return reasons.size > 0 ? { ...offer, reasons } : offer;
}

/** A selector prints a board on each line (`all` for the whole matrix), or JSON. */
export function parseOffer(output: string): BoardOffer {
  const text = output.trim();
  if (/^[[{]/.test(text)) return parseJsonOffer(text);
  const names = text.split(/\s*\n\s*/).filter(Boolean);
  return { boards: names.filter((name) => name !== 'all'), wholeMatrix: names.includes('all') };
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
