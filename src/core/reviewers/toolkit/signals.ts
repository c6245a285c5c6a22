// The signals that a reader can give. Each constant and constructor is named after its `is`.
import { toOneLine } from '../../../lib/text/escape.js';
import { clip } from '../../../lib/text/words.js';
import { joinLines, listLines, outsideFolds } from '../../markup/walk.js';
import type { ParsedPost, RefusalReason, Signal } from '../reviewer.js';

const MAX_REFUSAL_CHARACTERS = 300;

/** The first that matches wins: "exceeds the diff limit" is about size, and no quota. */
const REFUSAL_WORDS: { reason: RefusalReason; words: RegExp }[] = [
  {
    reason: 'too-large',
    words:
      /too (?:many (?:files|lines)|large|big)|exceed(?:s|ing)? (?:the )?(?:max|\d|diff)|larger than|maximum number/i,
  },
  {
    reason: 'quota',
    words: /rate.limit|quota|\blimits?\b|budget|credit|billing|\bbill\b|trial|subscription/i,
  },
  { reason: 'paused', words: /paused/i },
  { reason: 'skipped', words: /skip|excluded|disable|declined|any files|not (?:run|repeated)/i },
];

// "Please wait 4 minutes and 8 seconds", "Next review available in: 40 minutes"
const STATED_WAIT =
  /\b(?:wait|(?:available|again|another review|refills?|resets?) in):? (?:about )?((?:\d{1,5} (?:day|hour|minute|second)s?,?(?: and)? ?){1,4})/i;
const SECONDS_PER_UNIT: Record<string, number> = { day: 86_400, hour: 3600, minute: 60, second: 1 };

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
export function refusedBecause(reason: RefusalReason, text: string, wholeNotice = text): Signal {
  const detail = clip(toOneLine(text), MAX_REFUSAL_CHARACTERS);
  const waitMs = reason === 'quota' ? readWaitMs(wholeNotice) : undefined;
  return { is: 'refused', reason, detail, ...(waitMs !== undefined && { waitMs }) };
}

function readWaitMs(notice: string): number | undefined {
  const wait = STATED_WAIT.exec(toOneLine(notice))?.[1];
  if (wait === undefined) {
    return undefined;
  }
  let seconds = 0;
  for (const [, amount, unit = ''] of wait
    .toLowerCase()
    .matchAll(/(\d{1,5}) (day|hour|minute|second)/g)) {
    seconds += Number(amount) * (SECONDS_PER_UNIT[unit] ?? 0);
  }
  return seconds * 1000;
}

export function findRefusalReason(text: string): RefusalReason | undefined {
  return REFUSAL_WORDS.find(({ words }) => words.test(text))?.reason;
}

/** The refusal that a post opens with, if its first line matches. */
export function readOpeningRefusal({ root }: ParsedPost, pattern: RegExp): Signal | undefined {
  const lines = listLines(root, outsideFolds);
  const [opening] = lines;
  if (!opening || !pattern.test(opening.prose)) {
    return undefined;
  }
  const wholeNotice = joinLines(lines);
  // An opening that only apologizes leaves the cause to the next line.
  const text = findRefusalReason(opening.text) ? opening.text : joinLines(lines.slice(0, 2));
  return refusedBecause(findRefusalReason(text) ?? 'failed', text, wholeNotice);
}

/** For a review in no known layout. */
export function readUnknownReview({ body }: ParsedPost): Signal {
  // GitHub wraps each reply to a thread in an empty review.
  if (body.trim() === '') {
    return nothing('it is empty');
  }
  return unreadable('layout', body);
}
