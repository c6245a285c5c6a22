// Whether a pull request is reviewed at all, and how much of it.
import { shortSha } from '../../../lib/text/words.js';
import type { ChangedFile } from '../diff/patch.js';
import { isLockfile, listTouchedPaths } from '../diff/paths.js';
import { findLastFullCoverage, isPublished } from '../ledger/history.js';
import type { Ledger, LedgerEntry, ReviewMode } from '../ledger/schema.js';
import { ReviewError } from '../terms/errors.js';
import type { Pull } from '../terms/pull.js';

const DEPENDENCY_BOT =
  /^(dependabot(-preview)?|renovate|depfu|pyup-bot|snyk-bot|mend-for-github-com)\[bot\]$|^(renovate-bot|snyk-bot|pyup-bot|scala-steward)$/i;

/** Why the pull request's state rules out a review, or null. */
export function checkPullState({ state, isDraft }: Pull, includeDraft: boolean): string | null {
  if (state !== 'OPEN') return `The pull request is ${state.toLowerCase()}.`;
  if (isDraft && !includeDraft) {
    return 'The pull request is a draft. Mark it ready, or pass --draft.';
  }
  return null;
}

export function isLockfileUpdate(author: string, files: readonly ChangedFile[]): boolean {
  return (
    DEPENDENCY_BOT.test(author) && files.length > 0 && listTouchedPaths(files).every(isLockfile)
  );
}

export interface HeadPosition {
  head: string;
  mergeBase: string;
  baseBranch: string;
  /** Whether the last reviewed head is an ancestor of this one. */
  descends: boolean;
}

export function chooseMode(
  last: LedgerEntry | undefined,
  now: HeadPosition,
  isForced: boolean,
): ReviewMode {
  if (!last || isForced || last.baseBranch !== now.baseBranch) return 'full';
  if (last.head === now.head) return 'same';
  return now.descends && last.mergeBase === now.mergeBase ? 'incremental' : 'full';
}

/** A second review of one head needs a reason, which is plain where the first proves nothing any more. */
export function requireReason(
  ledger: Ledger,
  pull: Pull,
  stated: string | undefined,
): string | null {
  const previous = ledger.reviews.findLast(
    (entry) => isPublished(entry) && entry.head === pull.head && entry.mode !== 'same',
  );
  if (stated || !previous) return stated ?? null;
  if (previous.coverage === 'lost') return 'the earlier review lost coverage';
  if (previous.isVoid) return 'the earlier review was dismissed or altered';
  if (previous.baseBranch !== pull.baseBranch) return 'the base branch changed';
  if (findLastFullCoverage(ledger) !== previous) return 'the head returned to this commit';
  throw new ReviewError(
    `${shortSha(pull.head)} has been reviewed. A second review of one head needs a --reason.`,
  );
}
