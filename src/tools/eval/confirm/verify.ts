import { git, GitError } from '../../../lib/system/git.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { plural, shortSha } from '../../../lib/text/words.js';
import type { Bug } from '../files/cases.js';

/** Reads "40", "40-52" or "40,52". */
export function parseLines(text: string): Bug['lines'] {
  const [, first, last = first] = /^\s*(\d+)(?:\s*[-,:–]\s*(\d+))?\s*$/.exec(text) ?? [];
  const lines: Bug['lines'] = [Number(first), Number(last)];
  if (lines[0] >= 1 && lines[0] <= lines[1]) return lines;
  throw new UsageError(`"${text}" is not a line or a range of lines, such as 40 or 40-52.`);
}

/** The length of a file at a commit, at least 1. Null if there is no such file. */
export async function lineCount(
  directory: string,
  commit: string,
  path: string,
): Promise<number | null> {
  try {
    const text = await git(directory, ['cat-file', 'blob', `${commit}:${path}`]);
    return text.replace(/\n$/, '').split('\n').length;
  } catch (error) {
    if (error instanceof GitError) return null;
    throw error;
  }
}

/** A mistyped place would make a bug that no reviewer can ever catch. */
export async function verifyPlace(
  directory: string,
  { base, head }: { base: string; head: string },
  { path, lines }: Pick<Bug, 'path' | 'lines'>,
): Promise<void> {
  // Deleting a file can be the bug.
  const length =
    (await lineCount(directory, head, path)) ?? (await lineCount(directory, base, path));
  if (length === null) {
    throw new UsageError(
      `There is no file ${path} at ${shortSha(head)}. Give its path from the repository's root.`,
    );
  }
  if (lines[1] > length) {
    throw new UsageError(
      `${path} has ${plural(length, 'line')} at ${shortSha(head)}, so there is no line ${lines[1]}.`,
    );
  }
}
