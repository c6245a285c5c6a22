import { groupBy, shuffle } from '../../lib/text/collections.js';
import { findPublished } from '../snapshot/stamp.js';
import { findUnchangedVerdict, type PullOutline, type RunSetup } from './digest.js';
import { showsPass } from './writes.js';

// Which open pull requests a sweep reads, and in what order.

/** A digest cannot show everything, so every sweep reads this many of those that it could skip. */
export const SAMPLE_SIZE = 20;

export interface SweepOrder {
  /** One for each head, the most urgent first. */
  toRead: PullOutline[];
  skippedCount: number;
}

function maySkip(outline: PullOutline, setup: RunSetup): boolean {
  const verdict = findUnchangedVerdict(outline, setup);
  // A hold on a queued pull request must reach its merge groups too, which an outline does not show.
  return verdict === 'CLEAN' || (verdict !== undefined && !outline.pull.isQueued);
}

/** Without `setup` nothing is skipped. `random` gives numbers from 0 up to 1. */
export function orderSweep(
  outlines: readonly PullOutline[],
  { checkName, setup }: { checkName: string; setup: RunSetup | undefined },
  random: () => number,
): SweepOrder {
  const urgent: PullOutline[] = [];
  const changed: PullOutline[] = [];
  const unchanged: PullOutline[] = [];
  // A look covers every pull request that shares the head.
  for (const [outline, ...sharers] of groupBy(outlines, ({ pull }) => pull.head).values()) {
    if (!outline) continue;
    const mayMerge =
      outline.pull.isQueued === true ||
      showsPass(findPublished({ ...outline, self: [] }, checkName));
    if (setup && sharers.length === 0 && maySkip(outline, setup)) unchanged.push(outline);
    else if (mayMerge) urgent.push(outline);
    else changed.push(outline);
  }
  // Shuffled, so that sweeps which run short of quota do not all stop at the same place.
  const sample = shuffle(unchanged, random).slice(0, SAMPLE_SIZE);
  return {
    toRead: [...shuffle(urgent, random), ...shuffle(changed, random), ...sample],
    skippedCount: unchanged.length - sample.length,
  };
}
