import { posix } from 'node:path';
import pLimit from 'p-limit';
import { git, GitError, readGitBytes } from '../../../lib/system/git.js';
import { decode } from '../../../lib/text/decode.js';
import { findInstructionPaths, type InstructionFile } from '../rules/instructions.js';

const MAX_PARALLEL_READS = 8;
const LINK_MODE = '120000';
const GREP = [
  '-c',
  'core.quotePath=false',
  'grep',
  '--no-color',
  '--no-column',
  '--no-textconv',
  '--no-recurse-submodules',
  '-InF',
];

interface TreeEntry {
  blob: string;
  size: number;
  isLink: boolean;
}

const limitReads = pLimit(MAX_PARALLEL_READS);

/** The files of one commit. A path that is not in it cannot be read, so nothing leads outside. */
export class Tree {
  readonly commit: string;
  readonly #root: string;
  readonly #entries: ReadonlyMap<string, TreeEntry>;
  readonly #textsByBlob = new Map<string, Promise<string>>();

  private constructor(root: string, commit: string, entries: ReadonlyMap<string, TreeEntry>) {
    this.#root = root;
    this.commit = commit;
    this.#entries = entries;
  }

  static async read(root: string, commit: string): Promise<Tree> {
    const listing = await git(root, ['ls-tree', '-r', '-l', '-z', commit]);
    const entries = new Map<string, TreeEntry>();
    for (const row of listing.split('\0')) {
      const [, mode, blob, size, path] = /^(\d+) blob (\w+) +(\d+)\t(.+)$/s.exec(row) ?? [];
      if (blob && path) entries.set(path, { blob, size: Number(size), isLink: mode === LINK_MODE });
    }
    return new Tree(root, commit, entries);
  }

  get paths(): string[] {
    return [...this.#entries.keys()];
  }

  has(path: string): boolean {
    return this.#entries.has(path);
  }

  getSize(path: string): number {
    return this.#entries.get(path)?.size ?? 0;
  }

  /** Null if the commit has no such file. A link reads as the name of its target. */
  async readText(path: string): Promise<string | null> {
    const blob = this.#entries.get(path)?.blob;
    if (!blob) return null;
    let text = this.#textsByBlob.get(blob);
    if (!text) {
      text = limitReads(() => git(this.#root, ['cat-file', 'blob', blob]));
      this.#textsByBlob.set(blob, text);
    }
    return text;
  }

  async readLines(path: string): Promise<string[] | null> {
    const text = await this.readText(path);
    if (text === null) return null;
    return text.replace(/\r?\n$/, '').split(/\r?\n/);
  }

  /** Lines that hold `text`, as `path:line:code`. */
  async searchLines(text: string, directory: string, signal: AbortSignal): Promise<string[]> {
    const args = [...GREP, '-e', text, this.commit, '--'];
    if (directory) args.push(`:(top,literal)${directory}`);
    try {
      const output = await git(this.#root, args, signal);
      const rows = output.split('\n').map((row) => row.slice(`${this.commit}:`.length));
      return rows.filter(Boolean);
    } catch (error) {
      // With no match, git exits with 1 and says nothing.
      if (error instanceof GitError && error.exitCode === 1 && !error.stderr) return [];
      throw error;
    }
  }

  /** The written rules that govern the changed paths. */
  async readInstructions(changed: readonly string[]): Promise<InstructionFile[]> {
    const paths = findInstructionPaths(this.paths, changed);
    const files = await Promise.all(paths.map((path) => this.#readInstructionFile(path)));
    return files.filter(({ text }) => text.trim() !== '');
  }

  /** A link is followed only inside the commit. */
  async #readInstructionFile(path: string): Promise<InstructionFile> {
    let entry = this.#entries.get(path);
    if (entry?.isLink) {
      const target = (await this.readText(path)) ?? '';
      entry = this.#entries.get(posix.join(posix.dirname(path), target));
    }
    if (!entry) return { path, text: '' };
    const args = ['cat-file', 'blob', entry.blob];
    return { path, text: decode(await limitReads(() => readGitBytes(this.#root, args))) };
  }
}
