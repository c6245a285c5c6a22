#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { messageOf } from '../text/words.js';
import { register as registerEval } from './commands/eval/index.js';
import { register as registerReview } from './commands/review/index.js';
import { EXIT } from './exit.js';

const program = new Command('interlock')
  .description('Hold a pull request until its AI reviewer has finished and been answered.')
  .exitOverride();

registerEval(program);
registerReview(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) process.stderr.write(`error: ${messageOf(error)}\n`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.error;
}
