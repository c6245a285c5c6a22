import type { Command } from 'commander';
import { examples, repoOption, settingsIn, value, withSettings } from '../shared/flags.js';
import { createNumberParser } from '../shared/values.js';

export function register(program: Command): void {
  const command = program
    .command('audit')
    .description('say what the gate would have held among recently merged pull requests')
    .addOption(repoOption())
    .option('--since <time>', 'only those merged since, such as 30d or 2026-01-31', value)
    .option(
      '--limit <count>',
      'at most this many (default: 30, or 1000 with --since)',
      createNumberParser(1),
    )
    .option('--json', 'print JSON instead of a table')
    .addHelpText(
      'after',
      examples('audit --since 30d', 'audit --repo acme/shop --limit 100 --json'),
    );
  withSettings(command).action(
    async (flags: { repo?: string; since?: string; limit?: number; json?: true }) => {
      const { audit } = await import('./run.js');
      process.exitCode = await audit(settingsIn(command), flags);
    },
  );
}
