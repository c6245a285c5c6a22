import { closest, distance } from 'fastest-levenshtein';

/** Lower-case words, without the line numbers and punctuation that change while a complaint does not. */
export function normalizeWords(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?:\blines? |#l|(?<=\.\w{1,8}):)\d+(?: ?[-–] ?l?\d+)?/g, ' ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

function collectWords(text: string): Set<string> {
  return new Set(normalizeWords(text).split(' ').filter(Boolean));
}

/** The share of words that two texts have in common (Dice's coefficient), from 0 to 1. */
export function measureSimilarity(a: string, b: string): number {
  const left = collectWords(a);
  const right = collectWords(b);
  const shared = [...left].filter((word) => right.has(word)).length;
  if (shared === 0) return 0;
  return (2 * shared) / (left.size + right.size);
}

/** A sentence that names the nearest valid value, or all of them when none is near. */
export function suggestNearest(typed: string, valid: readonly string[]): string {
  const nearest = closest(typed, valid);
  return distance(typed, nearest) <= Math.max(2, nearest.length / 2)
    ? `Did you mean "${nearest}"?`
    : `The nearest is "${nearest}"; valid are ${valid.join(', ')}.`;
}

const MAX_EDITS_IN_A_TYPO = 2;

/** The word itself counts too. */
export function resemblesWord(typed: string, word: string): boolean {
  return distance(typed, word) <= MAX_EDITS_IN_A_TYPO;
}
