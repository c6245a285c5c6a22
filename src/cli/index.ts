#!/usr/bin/env node
// This import comes first: it takes effect while the others load.
import { EXIT } from '../lib/terminal/exit.js';
import { VERSION } from '../lib/text/version.js';
import { errorMessage } from '../lib/text/words.js';
import { restoreEnvironment } from './environment.js';
import { createProgram } from './program.js';
import { printLines } from './shared/output.js';
import { normalizeSwitches } from './shared/setting-flags.js';
import { CommanderError } from 'commander';

/** A reader that has seen enough, such as `head`, must not turn the exit code into a hold. */
function handleWriteError({ code }: NodeJS.ErrnoException): void {
  if (code !== 'EPIPE') process.exit(EXIT.error);
}

async function runProgram(args: readonly string[]): Promise<void> {
  // Commander's own version flag would also be found among a command's arguments.
  if (args[0] === '--version' || args[0] === '-V') {
    printLines([VERSION]);
    return;
  }
  await createProgram().parseAsync(normalizeSwitches(args), { from: 'user' });
}

function reportError(error: unknown): number {
  if (error instanceof CommanderError) {
    // Commander has printed its message, or the help.
    return error.exitCode === 0 ? EXIT.ok : EXIT.error;
  }
  process.stderr.write(`error: ${errorMessage(error)}\n`);
  return EXIT.error;
}

/** Resolves once all that was written before has been handed to the system. */
function flush(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

restoreEnvironment();
process.stdout.on('error', handleWriteError);
process.stderr.on('error', handleWriteError);
try {
  await runProgram(process.argv.slice(2));
} catch (error) {
  process.exitCode = reportError(error);
}
// Behind a proxy that never answers, an abandoned request would keep the process alive.
await Promise.all([flush(process.stdout), flush(process.stderr)]);
process.exit();
