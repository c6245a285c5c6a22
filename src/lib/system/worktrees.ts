// Throwaway checkouts, which leave the user's own untouched.
import { chmod, mkdir, mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { askGit, git } from './git.js';
import { isAlive } from './process.js';

/** A throwaway folder: the checkout, and beside it room for files that are no part of it. */
export interface Workspace {
  folder: string;
  checkout: string;
}

export interface WorktreeRequest {
  /** Names the folder, so that a command can find those that it left behind. */
  command: string;
  /** A folder of the repository. */
  directory: string;
  commit: string;
}

/** The command and the process that made it. */
const OWN_CHECKOUT = /[/\\]interlock-([a-z]+)-(\d+)-\w{6}[/\\]checkout$/;

/** Inside a git hook, git's variables would otherwise lead to the user's own checkout. */
const THIS_CHECKOUT = ['--git-dir=.git', '--work-tree=.'];

/** A hook may live in the repository, and would then be the code of the commit under review. */
const NO_HOOKS = ['-c', `core.hooksPath=${devNull}`];

/** Git fails when it lists the worktrees while another process is half way through adding one. */
const oneAtATime = pLimit(1);

/** Some build tools leave read-only folders, whose files cannot be deleted. */
async function makeWritable(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await makeWritable(join(folder, entry.name));
  }
}

async function removeWorktree(directory: string, checkout: string): Promise<void> {
  const folder = dirname(checkout);
  try {
    await makeWritable(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // It is gone already, or a build left files that cannot be deleted. Neither may cost its results.
  }
  // Not `worktree prune`, which would also forget the user's own worktrees on an absent drive.
  const forget = () => askGit(directory, ['worktree', 'remove', '--force', '--force', checkout]);
  // Ctrl-C reaches git too, and may cut the first attempt short.
  await oneAtATime(async () => (await forget()) ?? forget());
}

/** Runs `work` in a fresh checkout of the commit, and removes the checkout however that ends. */
export async function runInWorktree<T>(
  { command, directory, commit }: WorktreeRequest,
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const prefix = `interlock-${command}-${process.pid}-`;
  const folder = await mkdtemp(join(await realpath(tmpdir()), prefix));
  const checkout = join(folder, 'checkout');
  try {
    await mkdir(checkout);
    const add = ['worktree', 'add', '--quiet', '--detach', '--no-checkout', checkout, commit];
    await oneAtATime(() => git(directory, [...NO_HOOKS, ...add]));
    const fill = ['reset', '--quiet', '--hard', '--no-recurse-submodules'];
    await git(checkout, [...NO_HOOKS, ...THIS_CHECKOUT, ...fill]);
    return await work({ folder, checkout });
  } finally {
    await removeWorktree(directory, checkout);
  }
}

/** Removes what a run left behind when it was killed outright and could not clean up. */
export async function removeAbandonedWorktrees(command: string, directory: string): Promise<void> {
  const listing = await git(directory, ['worktree', 'list', '--porcelain']);
  for (const [, checkout = ''] of listing.matchAll(/^worktree (.*)$/gm)) {
    const [, owner, ownerPid] = OWN_CHECKOUT.exec(checkout) ?? [];
    if (owner === command && !isAlive(Number(ownerPid))) {
      await removeWorktree(directory, checkout);
    }
  }
}
