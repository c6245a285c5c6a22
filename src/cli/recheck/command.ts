import type { Command } from 'commander';
import { createPullOption, createRepoOption } from '../shared/flags.js';
import { formatExamples } from '../shared/help.js';
import type { PullOptions } from '../shared/pull.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import { runRecheck } from './run.js';

export function register(program: Command): void {
  const command = program
    .command('recheck')
    .description("have the gate look again, and bring GitHub's check up to date")
    .addOption(createPullOption())
    .addOption(createRepoOption())
    .addHelpText('after', formatExamples('recheck', 'recheck --pr 12'))
    .action(async (options: PullOptions) => {
      process.exitCode = await runRecheck(options);
    });
  addSettingFlags(command);
}
