import { resolve } from 'node:path';
import { UsageError } from '../../cli/exit.js';
import { writeAtomically } from '../../system/files.js';
import { messageOf } from '../../text/words.js';

/** Refuses to write over a file that the same command reads. */
export function checkOutput(output: string | undefined, inputs: readonly string[]): void {
  if (output !== undefined && inputs.some((input) => resolve(input) === resolve(output))) {
    throw new UsageError(`${output} is also an input. Name another file to write to.`);
  }
}

export async function save(path: string, text: string): Promise<void> {
  try {
    await writeAtomically(path, text);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

/** Saves a file that the user asked for by name, and says so. */
export async function writeOutput(path: string, text: string): Promise<void> {
  await save(path, text);
  process.stderr.write(`Wrote ${path}\n`);
}
