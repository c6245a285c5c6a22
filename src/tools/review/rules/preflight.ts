import type { ChangedFile } from '../diff/patch.js';
import { isLockfile, touchedPaths } from '../diff/paths.js';
import type { Pull } from '../github/pull.js';
import type { Entry } from '../ledger/schema.js';

const DEPENDENCY_BOT =
  /^(dependabot(-preview)?|renovate|depfu|pyup-bot|snyk-bot|mend-for-github-com)\[bot\]$|^(renovate-bot|snyk-bot|pyup-bot|scala-steward)$/i;

/** Why the pull request is not reviewed at all, or null. */
export function stateStop({ state, isDraft }: Pull, includeDraft: boolean): string | null {
  if (state !== 'OPEN') return `The pull request is ${state.toLowerCase()}.`;
  return isDraft && !includeDraft
    ? 'The pull request is a draft. Mark it ready, or pass --draft.'
    : null;
}

export const lockfileStop = (author: string, files: readonly ChangedFile[]): string | null =>
  DEPENDENCY_BOT.test(author) && files.length > 0 && touchedPaths(files).every(isLockfile)
    ? `${author} changed only lockfiles.`
    : null;

export interface Position {
  head: string;
  mergeBase: string;
  baseBranch: string;
  /** Whether the last reviewed head is an ancestor of this one. */
  descends: boolean;
}

export function modeOf(last: Entry | undefined, now: Position, isForced: boolean): Entry['mode'] {
  if (!last || isForced || last.baseBranch !== now.baseBranch) return 'full';
  if (last.head === now.head) return 'same';
  return now.descends && last.mergeBase === now.mergeBase ? 'incremental' : 'full';
}
