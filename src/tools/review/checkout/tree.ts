import { posix } from 'node:path';
import pLimit from 'p-limit';
import { git, GitError } from '../../../lib/system/git.js';
import { instructionPaths, type InstructionFile } from '../rules/instructions.js';

interface Entry {
  blob: string;
  size: number;
  isLink: boolean;
}

const fewAtOnce = pLimit(8);

/** The files of one commit. A path that is not in it cannot be read, so nothing leads outside. */
export class Tree {
  readonly commit: string;
  readonly #root: string;
  readonly #entries: ReadonlyMap<string, Entry>;
  readonly #texts = new Map<string, Promise<string>>();

  private constructor(root: string, commit: string, entries: ReadonlyMap<string, Entry>) {
    this.#root = root;
    this.commit = commit;
    this.#entries = entries;
  }

  static async read(root: string, commit: string): Promise<Tree> {
    const listing = await git(root, ['ls-tree', '-r', '-l', '-z', commit]);
    const entries = new Map<string, Entry>();
    for (const row of listing.split('\0')) {
      const [, mode, blob, size, path] = /^(\d+) blob (\w+) +(\d+)\t(.+)$/s.exec(row) ?? [];
      if (blob && path) entries.set(path, { blob, size: Number(size), isLink: mode === '120000' });
    }
    return new Tree(root, commit, entries);
  }

  get paths(): string[] {
    return [...this.#entries.keys()];
  }

  has(path: string): boolean {
    return this.#entries.has(path);
  }

  sizeOf(path: string): number {
    return this.#entries.get(path)?.size ?? 0;
  }

  /** Null if the commit has no such file. A link reads as the name of its target. */
  async text(path: string): Promise<string | null> {
    const blob = this.#entries.get(path)?.blob;
    if (!blob) return null;
    const text =
      this.#texts.get(blob) ?? fewAtOnce(() => git(this.#root, ['cat-file', 'blob', blob]));
    this.#texts.set(blob, text);
    return text;
  }

  async lines(path: string): Promise<string[] | null> {
    return (await this.text(path))?.replace(/\r?\n$/, '').split(/\r?\n/) ?? null;
  }

  /** Lines that hold `text`, as `path:line:code`. */
  async search(text: string, directory: string, signal: AbortSignal): Promise<string[]> {
    const options = [
      '--no-color',
      '--no-column',
      '--no-textconv',
      '--no-recurse-submodules',
      '-InF',
    ];
    const within = directory ? [`:(top,literal)${directory}`] : [];
    const args = [
      '-c',
      'core.quotePath=false',
      'grep',
      ...options,
      '-e',
      text,
      this.commit,
      '--',
      ...within,
    ];
    const output = await git(this.#root, args, signal).catch((error: unknown) => {
      // With no match, git fails and says nothing.
      if (error instanceof GitError && error.message.includes(': Command failed:')) return '';
      throw error;
    });
    return output.split('\n').flatMap((row) => row.slice(this.commit.length + 1) || []);
  }

  /** The written rules that govern the changed paths. A link is followed only inside the commit. */
  instructions(changed: readonly string[]): Promise<InstructionFile[]> {
    return Promise.all(
      instructionPaths(this.#entries.keys(), changed).map(async (path) => {
        const text = (await this.text(path)) ?? '';
        if (!this.#entries.get(path)?.isLink) return { path, text };
        return { path, text: (await this.text(posix.join(posix.dirname(path), text))) ?? '' };
      }),
    );
  }
}
