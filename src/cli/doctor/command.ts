import type { Command } from 'commander';
import { createOrgOption, createRepoOption, createWaitForQuotaOption } from '../shared/flags.js';
import { formatExamples } from '../shared/help.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import { runDoctor, type DoctorOptions } from './run.js';

const EXIT_CODES = `
Exit codes: 0 fine or only warnings, 1 something is wrong, 2 an error, 8 something could not be checked.`;

export function register(program: Command): void {
  const command = program
    .command('doctor')
    .description("check the gate's installation, and say how to fix what is wrong")
    .addOption(createRepoOption())
    .addOption(createOrgOption())
    .addOption(createWaitForQuotaOption())
    .option('--json', 'print JSON instead of lines')
    .addHelpText('after', EXIT_CODES)
    .addHelpText('after', formatExamples('doctor --repo acme/shop', 'doctor --org acme'))
    .action(async (options: DoctorOptions) => {
      process.exitCode = await runDoctor(options);
    });
  addSettingFlags(command, ['reviewers', 'check-name', 'trial']);
}
