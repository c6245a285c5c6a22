import { clip } from '../../../lib/text/words.js';
import { listLines, unfolded } from '../../markup/walk.js';
import type { ParsedPost, RefusalReason, Signal } from '../reviewer.js';

export const FINISHED: Signal = { is: 'finished' };
export const WORKING: Signal = { is: 'working' };

export const nothing = (why: string): Signal => ({ is: 'nothing', why });

export const NO_VERDICT = nothing('it gives no verdict');

export const unreadable = (format: string, body: string): Signal => ({
  is: 'unreadable',
  format,
  body,
});

/** A review with text in no known layout is unreadable. GitHub wraps each thread reply in an empty one. */
export const unknownReview = ({ body }: ParsedPost): Signal =>
  body.trim() ? unreadable('layout', body) : nothing('it is empty');

const REASONS: [RefusalReason, RegExp][] = [
  [
    'too-large',
    /too (?:many (?:files|lines)|large|big)|exceeds? (?:the )?(?:max|\d|diff)|larger than|maximum number/i,
  ],
  ['quota', /rate.limit|quota|\blimits?\b|budget|credit|billing|\bbill\b|trial|subscription/i],
  ['paused', /paused/i],
  ['skipped', /skip|excluded|disable|declined|any files|not (?:run|repeated)|to use codex here/i],
];

export function reasonIn(text: string, otherwise: RefusalReason = 'failed'): RefusalReason {
  return REASONS.find(([, pattern]) => pattern.test(text))?.[0] ?? otherwise;
}

/** The refusal that a post opens with, if its first line matches. */
export function openingRefusal({ root }: ParsedPost, pattern: RegExp): Signal | undefined {
  const [opening] = listLines(root, unfolded);
  return opening && pattern.test(opening.prose) ? refused(opening.text) : undefined;
}

export function refused(detail: string, reason = reasonIn(detail)): Signal {
  return { is: 'refused', reason, detail: clip(detail.replace(/\s+/g, ' ').trim(), 300) };
}
