import type { Command } from 'commander';
import { createPullOption, createRepoOption, endOnResultLine } from '../shared/flags.js';
import { formatExamples } from '../shared/help.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import { runShow, type ShowOptions } from './run.js';

const EXAMPLES = formatExamples(
  'show',
  'show f-1a2b3c4d --pr 12',
  `show --json | jq '.findings[] | select(.state == "open")'`,
);

export function register(program: Command): void {
  const command = program
    .command('show')
    .description('print what holds a pull request, with its whole text and replies')
    .argument('[ids...]', 'only these findings, whether or not they hold')
    .addOption(createPullOption())
    .addOption(createRepoOption())
    .option('--json', 'print the JSON report, and no RESULT line')
    .addHelpText('after', '\nThe exit codes are those of `wait`.')
    .addHelpText('after', EXAMPLES)
    .exitOverride((error) => {
      // Commander may have stopped before it came to the flag.
      if (process.argv.includes('--json')) throw error;
      endOnResultLine(error);
    })
    .action(async (ids: string[], options: ShowOptions) => {
      process.exitCode = await runShow(ids, options);
    });
  addSettingFlags(command);
}
