import { resolve } from 'node:path';
import { git, GitError } from '../../../lib/system/git.js';
import { shortSha } from '../../../lib/text/words.js';
import { Refusal } from '../coverage.js';
import { parseNames, parsePatch, type ChangedFile } from '../diff/patch.js';
import { touchedPaths } from '../diff/paths.js';
import { Tree } from './tree.js';

const LARGEST_FILE = 8 * 1024 * 1024;
// Neither the user's configuration nor the pull request's attributes may reshape the diff or run a program.
const DIFF = [
  ...['-c', 'diff.suppressBlankEmpty=false', 'diff', '--no-color', '--no-ext-diff'],
  ...['--no-textconv', '--find-renames', '--submodule=short', '--ignore-submodules=none'],
];
const PATCH = ['--text', '--unified=3', '--inter-hunk-context=0', '--diff-algorithm=myers'];

/** A git checkout, read through its objects and never through its working files. */
export class Repository {
  readonly root: string;
  /** Where Interlock keeps its files. All worktrees of a clone share it. */
  readonly storage: string;
  readonly #trees = new Map<string, Promise<Tree>>();

  private constructor(root: string, storage: string) {
    this.root = root;
    this.storage = storage;
  }

  static async open(directory: string): Promise<Repository> {
    try {
      const output = await git(directory, ['rev-parse', '--show-toplevel', '--git-common-dir']);
      const [root = '', common = ''] = output.split('\n');
      return new Repository(root, resolve(directory, common, 'interlock'));
    } catch (error) {
      if (!(error instanceof GitError) || error.message.includes('PATH')) throw error;
      throw new Refusal(`${directory} is not a git checkout (${error.message}).`);
    }
  }

  async #line(...args: string[]): Promise<string> {
    return (await git(this.root, args)).trim();
  }

  /** The commit that a name stands for, or null if this checkout does not have it. */
  commit(name: string): Promise<string | null> {
    return this.#line(
      'rev-parse',
      '--verify',
      '--quiet',
      '--end-of-options',
      `${name}^{commit}`,
    ).catch(() => null);
  }

  /** Null when the checkout knows of no common ancestor. */
  mergeBase(a: string, b: string): Promise<string | null> {
    return this.#line('merge-base', a, b).catch(() => null);
  }

  async requireMergeBase(base: string, head: string): Promise<string> {
    const found = await this.mergeBase(base, head);
    if (found) return found;
    throw new Refusal(
      `${shortSha(base)} and ${shortSha(head)} have no common ancestor in this checkout. If it is shallow, run \`git fetch --unshallow\`.`,
    );
  }

  /** Refuses uncommitted changes, and returns the untracked paths, which no review reads. */
  async requireClean(): Promise<string[]> {
    const args = ['--no-optional-locks', 'status', '--porcelain', '-z', '--no-renames', '-unormal'];
    const entries = (await git(this.root, args)).split('\0').filter(Boolean);
    const dirty = entries.find((entry) => !entry.startsWith('??'));
    if (dirty)
      throw new Refusal(
        `The worktree is dirty: ${dirty.slice(3)} has uncommitted changes. A review is pinned to one commit, so commit or stash them.`,
      );
    return entries.map((entry) => entry.slice(3));
  }

  tree(commit: string): Promise<Tree> {
    const tree = this.#trees.get(commit) ?? Tree.read(this.root, commit);
    this.#trees.set(commit, tree);
    return tree;
  }

  async diff(from: string, to: string): Promise<ChangedFile[]> {
    const [names, tree] = await Promise.all([
      git(this.root, [...DIFF, '--name-status', '-z', from, to]).then(parseNames),
      this.tree(to),
    ]);
    const huge = names.filter(({ path }) => tree.sizeOf(path) > LARGEST_FILE);
    const without = touchedPaths(huge).map((path) => `:(top,literal,exclude)${path}`);
    const patches = parsePatch(
      await git(this.root, [...DIFF, ...PATCH, from, to, '--', ...without]),
    );
    if (patches.length !== names.length - huge.length)
      throw new GitError(
        `git listed ${names.length} changed files but gave ${patches.length} patches.`,
      );
    patches.reverse();
    return names.map((file) => ({
      ...file,
      hunks: huge.includes(file) ? null : (patches.pop() ?? null),
    }));
  }

  /** The messages of the commits after `from`, oldest first. */
  messages(from: string, to: string): Promise<string> {
    return this.#line(
      'log',
      '--reverse',
      '--no-show-signature',
      '--format=%B',
      '-n50',
      `${from}..${to}`,
    );
  }

  /** Keeps a reviewed head from being collected after a force-push. */
  async keep(pull: number, head: string): Promise<void> {
    await git(this.root, ['update-ref', `refs/interlock/pr${pull}/${head}`, head]);
  }
}
