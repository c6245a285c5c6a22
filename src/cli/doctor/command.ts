import type { Command } from 'commander';
import { examples, repoOption, settingsIn, withSettings } from '../shared/flags.js';

export function register(program: Command): void {
  const command = program
    .command('doctor')
    .description("check the gate's installation, and say how to fix what is wrong")
    .addOption(repoOption())
    .option('--json', 'print JSON instead of lines')
    .addHelpText(
      'after',
      `\nExit codes: 0 all fine, 1 something is wrong, 2 an error, 8 something could not be checked.\n${examples('doctor --repo acme/shop')}`,
    );
  withSettings(command, ['reviewers', 'check-name']).action(
    async (flags: { repo?: string; json?: true }) => {
      const { doctor } = await import('./run.js');
      process.exitCode = await doctor(settingsIn(command), flags);
    },
  );
}
