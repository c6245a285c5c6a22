import { parsePatch } from 'diff';
import { git } from '../../../lib/system/git.js';

/** A run of changed lines. A side with no lines starts at the line that follows the gap. */
export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
}

export interface FilePatch {
  /** Null for a file that was added. */
  oldPath: string | null;
  /** Null for a file that was deleted. */
  newPath: string | null;
  hunks: Hunk[];
}

/** The same output whatever the user's git configuration, and no program of theirs is run. */
const PLAIN = [
  ...['--no-color', '--no-ext-diff', '--no-textconv', '--no-relative', '--find-renames'],
  ...['--src-prefix=a/', '--dst-prefix=b/', '--submodule=short', '--inter-hunk-context=0'],
];

/** With more paths than fit on a command line, the whole tree is compared. */
const MOST_PATHS = 200;

export function diffText(
  directory: string,
  range: [string, string],
  flags: readonly string[],
  paths: readonly string[] = [],
): Promise<string> {
  const only = paths.length > MOST_PATHS ? [] : paths.map((path) => `:(top,literal)${path}`);
  return git(directory, ['diff', ...PLAIN, ...flags, ...range, '--', ...only]);
}

const pathIn = (name: string | undefined): string | null =>
  name === undefined || name === '/dev/null' ? null : name.slice('a/'.length);

export async function patchBetween(
  directory: string,
  from: string,
  to: string,
  paths?: readonly string[],
): Promise<FilePatch[]> {
  return parsePatch(await diffText(directory, [from, to], ['--unified=0'], paths)).map((file) => ({
    oldPath: pathIn(file.oldFileName),
    newPath: pathIn(file.newFileName),
    hunks: file.hunks,
  }));
}

/** Where a line of the newer text stood in the older. A rewritten line maps into what it replaced. */
export function lineBefore(hunks: readonly Hunk[], line: number): number {
  const hunk = hunks.findLast(({ newStart }) => newStart <= line);
  if (!hunk) return line;
  const offset = line - hunk.newStart;
  return offset < hunk.newLines
    ? hunk.oldStart + Math.min(offset, Math.max(0, hunk.oldLines - 1))
    : hunk.oldStart + hunk.oldLines + offset - hunk.newLines;
}
