import type { Command } from 'commander';
import { createPullArgument, createRepoOption } from '../shared/flags.js';
import { formatExamples } from '../shared/help.js';
import { parseValue } from '../shared/values.js';
import { type PublishOptions, runPublish } from './run.js';

export function register(program: Command): void {
  program
    .command('publish')
    .description("submit a file of findings as a review, which the gate reads as `interlock`'s")
    .addArgument(createPullArgument())
    .addOption(createRepoOption())
    .requiredOption('--findings <file>', 'the findings, as JSON or SARIF', parseValue)
    .requiredOption('--commit <sha>', 'the commit that was reviewed', parseValue)
    .addHelpText('after', formatExamples('publish 12 --findings /tmp/findings.json --commit HEAD'))
    .action(async (pull: string | undefined, options: PublishOptions) => {
      process.exitCode = await runPublish(pull, options);
    });
}
