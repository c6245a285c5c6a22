// What changed between two commits, and where a line went.
import { parsePatch, type StructuredPatch } from 'diff';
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
const DIFF_FLAGS = [
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '--find-renames',
  '--src-prefix=a/',
  '--dst-prefix=b/',
  '--submodule=short',
  '--inter-hunk-context=0',
];

/** With more paths than fit on a command line, the whole tree is compared. */
const MAX_PATHS = 200;

export function readDiff(
  directory: string,
  range: [string, string],
  flags: readonly string[],
  paths: readonly string[] = [],
): Promise<string> {
  const pathspecs = paths.length > MAX_PATHS ? [] : paths.map((path) => `:(top,literal)${path}`);
  return git(directory, ['diff', ...DIFF_FLAGS, ...flags, ...range, '--', ...pathspecs]);
}

function stripPrefix(name: string | undefined): string | null {
  if (name === undefined || name === '/dev/null') return null;
  return name.slice('a/'.length);
}

export function toFilePatch({ oldFileName, newFileName, hunks }: StructuredPatch): FilePatch {
  return { oldPath: stripPrefix(oldFileName), newPath: stripPrefix(newFileName), hunks };
}

export async function readPatch(
  directory: string,
  from: string,
  to: string,
  paths?: readonly string[],
): Promise<FilePatch[]> {
  const diff = await readDiff(directory, [from, to], ['--unified=0'], paths);
  return parsePatch(diff).map(toFilePatch);
}

/** Where a line of the newer text stood in the older. A rewritten line maps into what it replaced. */
export function findOldLine(hunks: readonly Hunk[], line: number): number {
  const hunk = hunks.findLast(({ newStart }) => newStart <= line);
  if (!hunk) return line;
  const offset = line - hunk.newStart;
  if (offset < hunk.newLines) {
    return hunk.oldStart + Math.min(offset, Math.max(0, hunk.oldLines - 1));
  }
  const linesAfterHunk = offset - hunk.newLines;
  return hunk.oldStart + hunk.oldLines + linesAfterHunk;
}
