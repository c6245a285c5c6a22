// The signals that a reader can give. Each constant and constructor is named after its `is`.
import { toOneLine } from '../../../lib/text/escape.js';
import { clip } from '../../../lib/text/words.js';
import { listLines, outsideFolds } from '../../markup/walk.js';
import type { ParsedPost, RefusalReason, Signal } from '../reviewer.js';

const MAX_REFUSAL_CHARACTERS = 300;

/** The first that matches wins: "exceeds the diff limit" is about size, and no quota. */
const REFUSAL_WORDS: { reason: RefusalReason; words: RegExp }[] = [
  {
    reason: 'too-large',
    words:
      /too (?:many (?:files|lines)|large|big)|exceeds? (?:the )?(?:max|\d|diff)|larger than|maximum number/i,
  },
  {
    reason: 'quota',
    words: /rate.limit|quota|\blimits?\b|budget|credit|billing|\bbill\b|trial|subscription/i,
  },
  { reason: 'paused', words: /paused/i },
  { reason: 'skipped', words: /skip|excluded|disable|declined|any files|not (?:run|repeated)/i },
];

export const FINISHED: Signal = { is: 'finished' };
export const WORKING: Signal = { is: 'working' };
export const NO_VERDICT = nothing('it gives no verdict');

/** The post neither proves nor refuses a review. `why` is for the report. */
export function nothing(why: string): Signal {
  return { is: 'nothing', why };
}

export function unreadable(format: string, body: string): Signal {
  return { is: 'unreadable', format, body };
}

/** The reason is the one that `text` gives, or else `otherwise`. */
export function refused(text: string, otherwise: RefusalReason = 'failed'): Signal {
  return refusedBecause(findRefusalReason(text) ?? otherwise, text);
}

/** For a reader that knows the reason, whatever words `text` happens to have. */
export function refusedBecause(reason: RefusalReason, text: string): Signal {
  return { is: 'refused', reason, detail: clip(toOneLine(text), MAX_REFUSAL_CHARACTERS) };
}

export function findRefusalReason(text: string): RefusalReason | undefined {
  return REFUSAL_WORDS.find(({ words }) => words.test(text))?.reason;
}

/** The refusal that a post opens with, if its first line matches. */
export function readOpeningRefusal({ root }: ParsedPost, pattern: RegExp): Signal | undefined {
  const [opening] = listLines(root, outsideFolds);
  if (opening && pattern.test(opening.prose)) {
    return refused(opening.text);
  }
  return undefined;
}

/** For a review in no known layout. */
export function readUnknownReview({ body }: ParsedPost): Signal {
  // GitHub wraps each reply to a thread in an empty review.
  if (body.trim() === '') {
    return nothing('it is empty');
  }
  return unreadable('layout', body);
}
