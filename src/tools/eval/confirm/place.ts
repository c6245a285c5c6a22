// Where a bug is, as a person types it.
import { UsageError } from '../../../lib/terminal/exit.js';
import { plural, shortSha } from '../../../lib/text/words.js';
import type { LineRange, Place } from '../files/cases.js';
import { countLines } from '../git/repository.js';

/** Reads "40", "40-52" or "40,52". */
export function parseLineRange(text: string): LineRange {
  const match = /^\s*(\d+)(?:\s*[-,:–]\s*(\d+))?\s*$/.exec(text);
  const first = Number(match?.[1]);
  const last = Number(match?.[2] ?? first);
  if (first >= 1 && first <= last) return [first, last];
  throw new UsageError(`"${text}" is not a line or a range of lines, such as 40 or 40-52.`);
}

/** A mistyped place would make a bug that no reviewer can ever catch. */
export async function verifyPlace(
  directory: string,
  { base, head }: { base: string; head: string },
  { path, lines: [, last] }: Place,
): Promise<void> {
  // Deleting a file can be the bug.
  const length =
    (await countLines(directory, head, path)) ?? (await countLines(directory, base, path));
  if (length === null) {
    throw new UsageError(
      `There is no file ${path} at ${shortSha(head)}. Give its path from the repository's root.`,
    );
  }
  if (last > length) {
    throw new UsageError(
      `${path} has ${plural(length, 'line')} at ${shortSha(head)}, so there is no line ${last}.`,
    );
  }
}
