// What CodeRabbit's banners, check runs and answers have in common when it declines.
import type { Signal } from '../../reviewer.js';
import { nothing } from '../../toolkit/signals.js';

export const DRAFT_SKIP = nothing(
  'it skipped a draft, and that lapses once the pull request is ready',
);
export const GAVE_UP_EARLIER_COMMIT = nothing('it gave up an earlier commit');

export function mentionsDraft(text: string): boolean {
  return /\bdraft (?:PR|detected|pull request)/i.test(text);
}

export function mentionsNewHead(text: string): boolean {
  return /\b(?:head commit|base or head) (?:has )?changed\b/i.test(text);
}

/** A skip for the repository's own path filters leaves nothing unread that anyone wanted read. */
export function markIfFiltered(signal: Signal): Signal {
  const isSkip = signal.is === 'refused' && signal.reason === 'skipped';
  return isSkip && /\bpath filters\b/i.test(signal.detail)
    ? { ...signal, isFiltered: true }
    : signal;
}
