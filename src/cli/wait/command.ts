import { Option, type Command } from 'commander';
import {
  createPullArgument,
  createPullOption,
  createRepoOption,
  endOnResultLine,
} from '../shared/flags.js';
import { EXAMPLE_REVIEWER, formatExamples } from '../shared/help.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import { parseValue } from '../shared/values.js';
import { runWait, type WaitOptions } from './run.js';

const EXIT_CODES = `
Exit codes: 0 CLEAN, 1 a hold, 2 an error or bad usage, 8 PENDING or TIMEOUT.`;

const EXAMPLES = formatExamples(
  `wait 12 --reviewers ${EXAMPLE_REVIEWER} --timeout 10m`,
  'wait --timeout 0 --json',
);

export function register(program: Command): void {
  const command = program
    .command('wait')
    .description("wait for a pull request's review, then say what holds it and what to do")
    .addArgument(createPullArgument())
    .addOption(createRepoOption())
    .addOption(createPullOption().hideHelp())
    .addOption(new Option('--pull-request <number>').argParser(parseValue).hideHelp())
    .option('--json', 'print the report as one line of JSON, before the RESULT line')
    .addHelpText('after', EXIT_CODES)
    .addHelpText('after', EXAMPLES)
    .exitOverride(endOnResultLine)
    .action(async (pull: string | undefined, options: WaitOptions) => {
      process.exitCode = await runWait(pull, options);
    });
  addSettingFlags(command);
}
