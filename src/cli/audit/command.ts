import { Option, type Command } from 'commander';
import { createOrgOption, createRepoOption, createWaitForQuotaOption } from '../shared/flags.js';
import { formatExamples } from '../shared/help.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import { createNumberParser, parseValue } from '../shared/values.js';
import { runAudit, type AuditOptions } from './run.js';

const EXAMPLES = formatExamples(
  'audit --since 30d',
  'audit --repo acme/shop --limit 100 --json',
  'audit --org acme --since 7d',
  'audit --decisions --since 2026-01-01 --until 2026-03-31 --csv q1.csv --html q1.html',
);

function createDecisionsFormat(flags: string, format: string): Option {
  const help = `write the decisions as ${format}, to the file or else to stdout`;
  return new Option(flags, help).argParser(parseValue).implies({ decisions: true });
}

export function register(program: Command): void {
  const command = program
    .command('audit')
    .description('say what the gate would have held among merged pull requests, or who waived what')
    .addOption(createRepoOption())
    .addOption(createOrgOption())
    .addOption(createWaitForQuotaOption())
    .option('--since <time>', 'only those merged since, such as 30d or 2026-01-31', parseValue)
    .option('--until <time>', 'only those merged until then; a day counts to its end', parseValue)
    .option(
      '--limit <count>',
      'at most this many in a repository (default: 30, or 1000 with --since)',
      createNumberParser(1),
    )
    .option('--decisions', 'list each dismissal, fix, answer, stand-in, exemption and override')
    .option('--json', 'print JSON instead of a table')
    .addOption(createDecisionsFormat('--csv [file]', 'CSV'))
    .addOption(createDecisionsFormat('--html [file]', 'one page with the trend by week'))
    .addHelpText('after', EXAMPLES)
    .action(async (options: AuditOptions) => {
      process.exitCode = await runAudit(options);
    });
  addSettingFlags(command);
}
