import { joinWords } from '../../../lib/text/words.js';
import { type BoardOffer, includesBoard } from './boards.js';

// Puts the offered boards in order, so that a person with time for two knows which two.

const MAX_NAMED_PATHS = 3;

export interface RankedBoard {
  name: string;
  reasons: string[];
}

/** What the selector offers for one changed path alone. */
export interface PathOffer {
  path: string;
  offer: BoardOffer;
}

function describePaths(paths: readonly string[]): string {
  const named = paths.slice(0, MAX_NAMED_PATHS);
  if (paths.length > named.length) named.push(`${paths.length - named.length} more`);
  return joinWords(named);
}

/** A path that concerns one board says more about it than a path that concerns ten. */
function rateBoard(name: string, offer: BoardOffer, pathOffers: readonly PathOffer[]) {
  const selecting = pathOffers.filter(
    (one) => !one.offer.wholeMatrix && includesBoard(one.offer.boards, name),
  );
  let score = 0;
  for (const one of selecting) {
    score += 1 / one.offer.boards.length;
  }

  const reasons = [];
  const stated = offer.reasons?.get(name);
  if (stated) reasons.push(stated);
  if (selecting.length > 0) {
    reasons.push(`selected for ${describePaths(selecting.map(({ path }) => path))}`);
  }
  if (reasons.length === 0) {
    reasons.push(offer.wholeMatrix ? 'part of the whole matrix' : 'selected for the whole change');
  }
  return { name, reasons, score };
}

/** Boards that rate the same stay in the selector's order. */
export function rankBoards(offer: BoardOffer, pathOffers: readonly PathOffer[]): RankedBoard[] {
  const rated = offer.boards.map((name) => rateBoard(name, offer, pathOffers));
  return rated.sort((a, b) => b.score - a.score).map(({ name, reasons }) => ({ name, reasons }));
}
