// Ties a run to one head, and works out how much of it is new.
import { findCommit, findMergeBase } from '../../../lib/system/git.js';
import { shortSha } from '../../../lib/text/words.js';
import { readDiff } from '../checkout/diff.js';
import { fetchMissingCommits } from '../checkout/fetch.js';
import type { Repository } from '../checkout/repository.js';
import { findLastFullCoverage } from '../ledger/history.js';
import type { ReviewMode } from '../ledger/schema.js';
import { type Change, readChange } from '../pipeline/change.js';
import type { PullSession } from '../post/session.js';
import { ReviewError } from '../terms/errors.js';
import type { Pull } from '../terms/pull.js';
import { chooseMode, requireReason } from './preflight.js';

export interface PinOptions {
  intent: string | undefined;
  isForced: boolean;
  reason: string | undefined;
  /**
   * Where the head comes from. With `checkout` it must be what is checked out. The other two read
   * only git's objects, so none of the pull request's files is ever on disk.
   */
  headSource: 'checkout' | 'fetched' | 'fetch';
}

export interface PinnedChange {
  change: Change;
  mode: ReviewMode;
  /** Why the head is reviewed a second time. */
  reason: string | null;
}

async function requireFetched({ root }: Repository, pull: Pull): Promise<void> {
  const [head, base] = await Promise.all([
    findCommit(root, pull.head),
    findCommit(root, pull.base),
  ]);
  if (!head) {
    throw new ReviewError(
      `The checkout lacks the head ${shortSha(pull.head)}. Run \`git fetch origin refs/pull/${pull.number}/head\` before the review.`,
    );
  }
  if (!base) {
    throw new ReviewError(
      `The checkout lacks the base ${shortSha(pull.base)}. Run \`git fetch origin ${pull.base}\`.`,
    );
  }
}

/** Whoever reviews their current branch means the code that they see. */
async function requireCheckedOut(repository: Repository, pull: Pull): Promise<void> {
  const head = await findCommit(repository.root, 'HEAD');
  if (head !== pull.head) {
    throw new ReviewError(
      `The checkout is at ${shortSha(head ?? 'nothing')}, but the head of pull request ${pull.number} is ${shortSha(pull.head)}. Push your commits, or give its number to review it as it is on GitHub.`,
    );
  }
  await repository.requireClean();
}

async function narrowToUnreviewed(
  whole: Change,
  reviewedHead: string,
  mode: ReviewMode,
): Promise<Change> {
  const sinceReviewed = await readDiff(whole.repository, reviewedHead, whole.tree.commit);
  if (mode !== 'incremental') return { ...whole, sinceReviewed };
  // A file that was changed back is no longer part of the pull request.
  const paths = new Set(whole.files.map(({ path }) => path));
  const filesToRead = sinceReviewed.filter(({ path }) => paths.has(path));
  return { ...whole, sinceReviewed, filesToRead };
}

export async function pinChange(
  repository: Repository,
  { github, ledger, pull }: PullSession,
  options: PinOptions,
): Promise<PinnedChange> {
  if (options.headSource === 'checkout') await requireCheckedOut(repository, pull);
  if (options.headSource === 'fetched') {
    await requireFetched(repository, pull);
  } else {
    await fetchMissingCommits(repository, github.repository, pull);
  }
  const change = await readChange(
    repository,
    pull,
    options.intent ?? `${pull.title}\n\n${pull.body}`,
  );
  const { head, baseBranch } = pull;
  const { mergeBase } = change;

  const last = findLastFullCoverage(ledger);
  const ancestor = last ? await findMergeBase(repository.root, last.head, head) : null;
  const descends = ancestor === last?.head;
  const mode = chooseMode(last, { head, baseBranch, mergeBase, descends }, options.isForced);
  if (mode === 'same') return { change, mode, reason: null };

  const reason = requireReason(ledger, pull, options.reason);
  // On a new merge base even unchanged lines stand on new ground, so none counts as reviewed.
  const isSameGround = last?.mergeBase === mergeBase && last.baseBranch === baseBranch;
  if (!isSameGround || !ancestor || options.isForced) return { change, mode, reason };
  return { change: await narrowToUnreviewed(change, last.head, mode), mode, reason };
}
