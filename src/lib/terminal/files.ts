// Files that the user names.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { writeAtomically } from '../system/files.js';
import { decode } from '../text/decode.js';
import { errorMessage } from '../text/words.js';
import { UsageError } from './exit.js';

/** The text of a file, or null if there is no such file. */
export async function readIfPresent(path: string): Promise<string | null> {
  try {
    return decode(await readFile(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw new UsageError(`Cannot read ${path}: ${errorMessage(error)}`);
  }
}

/** Refuses to write over a file that the same command reads. */
export function refuseToOverwriteInput(
  output: string | undefined,
  inputs: readonly string[],
): void {
  if (output !== undefined && inputs.some((input) => resolve(input) === resolve(output))) {
    throw new UsageError(`${output} is also an input. Name another file to write to.`);
  }
}

export async function saveFile(path: string, text: string): Promise<void> {
  try {
    await writeAtomically(path, text);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${errorMessage(error)}`);
  }
}

/** Saves a file that the user asked for by name, and says so. */
export async function writeOutput(path: string, text: string): Promise<void> {
  await saveFile(path, text);
  process.stderr.write(`Wrote ${path}\n`);
}
