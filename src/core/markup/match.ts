// Looks for a pattern in several texts. Each function gives the first match.
import type { Line } from './nodes.js';

export function findMatch(texts: readonly string[], pattern: RegExp): RegExpExecArray | undefined {
  for (const text of texts) {
    const match = pattern.exec(text);
    if (match) {
      return match;
    }
  }
  return undefined;
}

/** Does not see code, which is the pull request's own. Use this for whatever proves a review. */
export function matchProse(lines: readonly Line[], pattern: RegExp): RegExpExecArray | undefined {
  const texts = lines.map((line) => line.prose);
  return findMatch(texts, pattern);
}

/** Sees code too, which is how a sha is usually written. */
export function matchText(lines: readonly Line[], pattern: RegExp): RegExpExecArray | undefined {
  const texts = lines.map((line) => line.text);
  return findMatch(texts, pattern);
}
