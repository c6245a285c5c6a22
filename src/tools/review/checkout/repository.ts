import { resolve } from 'node:path';
import { findMergeBase, git, GitError, GitMissingError } from '../../../lib/system/git.js';
import { shortSha } from '../../../lib/text/words.js';
import { ReviewError } from '../terms/errors.js';
import { Tree } from './tree.js';

const MAX_MESSAGES = 50;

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
      const [root = '', commonDirectory = ''] = output.split('\n');
      return new Repository(root, resolve(directory, commonDirectory, 'interlock'));
    } catch (error) {
      if (!(error instanceof GitError) || error instanceof GitMissingError) throw error;
      throw new ReviewError(`${directory} is not a git checkout (${error.message}).`);
    }
  }

  async requireMergeBase(base: string, head: string): Promise<string> {
    const mergeBase = await findMergeBase(this.root, base, head);
    if (mergeBase) return mergeBase;
    throw new ReviewError(
      `${shortSha(base)} and ${shortSha(head)} have no common ancestor in this checkout. If it is shallow, run \`git fetch --unshallow\`.`,
    );
  }

  /** Refuses uncommitted changes, and returns the untracked paths, which no review reads. */
  async requireClean(): Promise<string[]> {
    const args = ['--no-optional-locks', 'status', '--porcelain', '-z', '--no-renames', '-unormal'];
    const status = await git(this.root, args);
    const untracked = [];
    for (const entry of status.split('\0').filter(Boolean)) {
      const path = entry.slice('?? '.length);
      if (!entry.startsWith('??')) {
        throw new ReviewError(
          `The worktree is dirty: ${path} has uncommitted changes. A review is pinned to one commit, so commit or stash them.`,
        );
      }
      untracked.push(path);
    }
    return untracked;
  }

  readTree(commit: string): Promise<Tree> {
    const tree = this.#trees.get(commit) ?? Tree.read(this.root, commit);
    this.#trees.set(commit, tree);
    return tree;
  }

  /** The messages of the commits after `from`, oldest first. */
  async readMessages(from: string, to: string): Promise<string> {
    const options = ['--reverse', '--no-show-signature', '--format=%B', `-n${MAX_MESSAGES}`];
    const messages = await git(this.root, ['log', ...options, `${from}..${to}`]);
    return messages.trim();
  }

  /** Keeps a reviewed head from being collected after a force-push. */
  async keepHead(pull: number, head: string): Promise<void> {
    await git(this.root, ['update-ref', `refs/interlock/pr${pull}/${head}`, head]);
  }
}
