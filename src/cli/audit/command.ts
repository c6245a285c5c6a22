import type { Command } from 'commander';
import { createRepoOption } from '../shared/flags.js';
import { formatExamples } from '../shared/help.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import { createNumberParser, parseValue } from '../shared/values.js';
import { runAudit, type AuditOptions } from './run.js';

export function register(program: Command): void {
  const command = program
    .command('audit')
    .description('say what the gate would have held among recently merged pull requests')
    .addOption(createRepoOption())
    .option('--since <time>', 'only those merged since, such as 30d or 2026-01-31', parseValue)
    .option(
      '--limit <count>',
      'at most this many (default: 30, or 1000 with --since)',
      createNumberParser(1),
    )
    .option('--json', 'print JSON instead of a table')
    .addHelpText(
      'after',
      formatExamples('audit --since 30d', 'audit --repo acme/shop --limit 100 --json'),
    )
    .action(async (options: AuditOptions) => {
      process.exitCode = await runAudit(options);
    });
  addSettingFlags(command);
}
