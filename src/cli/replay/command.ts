import type { Command } from 'commander';
import { endOnResultLine } from '../shared/flags.js';
import { formatExamples } from '../shared/help.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import { runReplay, type ReplayOptions } from './run.js';

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('judge a snapshot offline, and explain the verdict')
    .argument('<file>', 'a snapshot, or - for stdin')
    .option('--json', 'print the report as one line of JSON, before the RESULT line')
    .addHelpText('after', '\nThe exit codes are those of `wait`.')
    .addHelpText('after', formatExamples('replay pr-12.json --block-on high'))
    .exitOverride(endOnResultLine)
    .action(async (file: string, options: ReplayOptions) => {
      process.exitCode = await runReplay(file, options);
    });
  addSettingFlags(command);
}
