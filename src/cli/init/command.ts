import { Option, type Command } from 'commander';
import { examples, repoOption, settingsIn, withSettings } from '../shared/flags.js';
import type { InitFlags } from './run.js';

export function register(program: Command): void {
  const command = program
    .command('init')
    .description('write the workflow that suits this repository')
    .addOption(repoOption())
    .addOption(
      new Option('--recipe <name>', 'by default, forks if the repository is public').choices([
        'default',
        'forks',
        'app-token',
      ]),
    )
    .option('--force', 'replace files that exist')
    .option('--dry-run', 'print the files instead of writing them')
    .addHelpText('after', examples('init', 'init --reviewers copilot --block-on medium'));
  withSettings(command).action(async (flags: InitFlags) => {
    const { init } = await import('./run.js');
    await init(settingsIn(command), flags);
  });
}
