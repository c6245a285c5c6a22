import { Option, type Command } from 'commander';
import { createPullArgument, createPullOption, createRepoOption } from '../shared/flags.js';
import { EXAMPLE_REVIEWER, formatExamples } from '../shared/help.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import { parseValue } from '../shared/values.js';
import { runSnapshot, type SnapshotOptions } from './run.js';

export function register(program: Command): void {
  const command = program
    .command('snapshot')
    .description('save a pull request as JSON, for replay or a bug report')
    .addArgument(createPullArgument())
    .addOption(createRepoOption())
    .addOption(createPullOption().hideHelp())
    .option('-o, --out <file>', 'write to a file instead of stdout', parseValue)
    .addOption(new Option('--output <file>').argParser(parseValue).hideHelp())
    .addOption(new Option('--json').hideHelp())
    .addHelpText(
      'after',
      formatExamples(`snapshot 12 --reviewers ${EXAMPLE_REVIEWER} --out pr-12.json`),
    )
    .action(async (pull: string | undefined, options: SnapshotOptions) => {
      process.exitCode = await runSnapshot(pull, options);
    });
  addSettingFlags(command);
}
