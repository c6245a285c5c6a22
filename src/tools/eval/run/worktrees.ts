// Throwaway checkouts, which leave the user's own untouched.
import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { askGit, git } from '../../../lib/system/git.js';

/** A throwaway folder: the checkout, and beside it the files that the reviewer is handed. */
export interface Workspace {
  folder: string;
  checkout: string;
}

/** The number is that of the process that made it. */
const OWN_CHECKOUT = /[/\\]interlock-eval-(\d+)-\w{6}[/\\]checkout$/;

/** The repository's hooks are for its people's checkouts, and would slow or break ours. */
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
  if (existsSync(folder)) await makeWritable(folder);
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  // Not `worktree prune`, which would also forget the user's own worktrees on an absent drive.
  const forget = () => askGit(directory, ['worktree', 'remove', '--force', '--force', checkout]);
  // Ctrl-C reaches git too, and may cut the first attempt short.
  await oneAtATime(async () => (await forget()) ?? forget());
}

/** Runs `work` in a fresh checkout of `head`, and removes the checkout however that ends. */
export async function runInWorktree<T>(
  directory: string,
  head: string,
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(await realpath(tmpdir()), `interlock-eval-${process.pid}-`));
  const checkout = join(folder, 'checkout');
  try {
    await mkdir(checkout);
    const add = ['worktree', 'add', '--quiet', '--detach', '--no-checkout', checkout, head];
    await oneAtATime(() => git(directory, [...NO_HOOKS, ...add]));
    await git(checkout, [...NO_HOOKS, 'reset', '--quiet', '--hard', '--no-recurse-submodules']);
    return await work({ folder, checkout });
  } finally {
    await removeWorktree(directory, checkout);
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Removes what a run left behind when it was killed outright and could not clean up. */
export async function removeAbandonedWorktrees(directory: string): Promise<void> {
  const listing = await git(directory, ['worktree', 'list', '--porcelain']);
  for (const [, checkout = ''] of listing.matchAll(/^worktree (.*)$/gm)) {
    const ownerPid = OWN_CHECKOUT.exec(checkout)?.[1];
    if (ownerPid !== undefined && !isAlive(Number(ownerPid))) {
      await removeWorktree(directory, checkout);
    }
  }
}
