// The review itself reads git's objects. Only a program that has to run needs the files on disk.
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { askGit, git } from '../../../lib/system/git.js';
import type { Repository } from './repository.js';

/** `work` gets a fresh worktree of the commit, and beside it a folder for its own files. */
export async function withWorktree<T>(
  { root }: Repository,
  commit: string,
  work: (worktree: string, folder: string) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(await realpath(tmpdir()), 'interlock-review-'));
  const worktree = join(folder, 'worktree');
  try {
    // A hook may live in the repository, and would then be the pull request's code.
    const noHooks = ['-c', `core.hooksPath=${devNull}`];
    await git(root, [...noHooks, 'worktree', 'add', '--quiet', '--detach', worktree, commit]);
    return await work(worktree, folder);
  } finally {
    await askGit(root, ['worktree', 'remove', '--force', '--force', worktree]);
    // A build may leave files that cannot be deleted, which must not cost its results.
    await rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}
