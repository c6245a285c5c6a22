// What stops an answer before anything is written.
import { isSameActor } from '../../core/snapshot/actors.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { askGit } from '../../lib/system/git.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { shortSha } from '../../lib/text/words.js';
import { nameIds } from '../shared/ids.js';
import { isUndecided, type Step } from './plan.js';
import type { Prospect } from './rehearsal.js';

const NOTHING_WRITTEN = 'Nothing was written.';

export function refuseUnchanged(prospects: readonly Prospect[], { pull }: Snapshot): void {
  const unchanged = prospects
    .filter(({ finding, lacksChange }) => lacksChange && isUndecided(finding))
    .map(({ finding }) => finding);
  const unfixable = unchanged.filter(({ appearances }) => appearances.length === 0);
  if (unfixable.length > 0) {
    const ids = nameIds(unfixable.map(({ id }) => id));
    throw new UsageError(
      `No push can be recorded as the fix for ${ids}. Do what \`interlock show\` says, or use \`interlock dismiss\`. ${NOTHING_WRITTEN}`,
    );
  }
  if (unchanged.length === 0) return;
  const ids = nameIds(unchanged.map(({ id }) => id));
  throw new UsageError(
    `The fix for ${ids} has not been pushed: at ${shortSha(pull.head)}, nothing has changed where it was raised. Push it first. If the fix lies in another file, say so with \`interlock dismiss\`. ${NOTHING_WRITTEN}`,
  );
}

/** GitHub may have an earlier change to the file, while the fix is still in the checkout. */
export async function refuseUnpushed(steps: readonly Step[], { pull }: Snapshot): Promise<void> {
  const diff = ['diff', '--name-only', '--no-relative', '-z', '--merge-base', pull.head];
  const listing = await askGit('.', diff);
  const unpushed = new Set(listing?.split('\0'));
  for (const { finding, posts } of steps) {
    if (!posts || finding.path === null || !unpushed.has(finding.path)) continue;
    throw new UsageError(
      `Your checkout has changes to ${finding.path} that have not been pushed. Push them first, or give --pr ${pull.number} if they are no part of the fix for ${finding.id}. ${NOTHING_WRITTEN}`,
    );
  }
}

/** GitHub takes no reply from someone whose own review is still pending. */
export function refuseBesidePendingReview(steps: readonly Step[], snapshot: Snapshot): void {
  const { reviews, self, pull } = snapshot;
  const replies = steps.some(({ finding, posts }) => posts && finding.thread);
  const isPending = reviews.some(
    ({ state, author }) => state === 'PENDING' && isSameActor(author, self[0]),
  );
  if (!replies || !isPending) return;
  throw new UsageError(
    `You have a pending review on ${pull.url}, and GitHub takes no reply beside one. Submit or discard it first. ${NOTHING_WRITTEN}`,
  );
}
