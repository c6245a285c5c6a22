#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { EXIT } from '../lib/terminal/exit.js';
import { errorMessage } from '../lib/text/words.js';
import { register as registerAudit } from './audit/command.js';
import { register as registerDoctor } from './doctor/command.js';
import { register as registerEval } from './eval/index.js';
import { withPlainSwitches } from './shared/flags.js';
import { register as registerInit } from './init/command.js';
import { register as registerReplay } from './replay/command.js';
import { register as registerReview } from './review/command.js';
import { register as registerSnapshot } from './snapshot/command.js';
import { register as registerWait } from './wait/command.js';

const program = new Command('interlock')
  .description('Hold a pull request until its AI reviewer has finished and been answered.')
  .addHelpText(
    'after',
    `
Examples:
  $ interlock wait 12 --reviewers coderabbit
  $ interlock snapshot 12 --out pr-12.json
  $ interlock replay pr-12.json --block-on high
  $ interlock audit --since 30d
  $ interlock init
  $ interlock doctor
  $ interlock review --base main --model-url http://localhost:8080/v1 --model my-model
  $ interlock eval mine --since "2 years ago"

\`interlock --version\` prints the version.
The token comes from GH_TOKEN, GITHUB_TOKEN or \`gh auth token\`.`,
  )
  .exitOverride();

registerWait(program);
registerSnapshot(program);
registerReplay(program);
registerAudit(program);
registerInit(program);
registerDoctor(program);
registerEval(program);
registerReview(program);

// A reader that has seen enough, such as `head`, must not turn the exit code into a hold.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code !== 'EPIPE') process.exit(EXIT.error);
  });
}

try {
  const args = process.argv.slice(2);
  if (args[0] === '--version' || args[0] === '-V') {
    const { readPackaged } = await import('../lib/system/package.js');
    const { version } = JSON.parse(await readPackaged('package.json')) as { version: string };
    process.stdout.write(`${version}\n`);
  } else await program.parseAsync(withPlainSwitches(args), { from: 'user' });
} catch (error) {
  if (!(error instanceof CommanderError)) process.stderr.write(`error: ${errorMessage(error)}\n`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.error;
}
