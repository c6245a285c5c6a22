import { Option, type Command } from 'commander';
import { RECIPES } from '../../tools/install/init/recipes.js';
import { createRepoOption } from '../shared/flags.js';
import { formatExamples, OTHER_EXAMPLE_REVIEWER } from '../shared/help.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import { runInit, type InitOptions } from './run.js';

export function register(program: Command): void {
  const recipe = new Option('--recipe <name>', 'by default, forks if the repository is public');
  const command = program
    .command('init')
    .description('write the workflow that suits this repository')
    .addOption(createRepoOption())
    .addOption(recipe.choices(RECIPES))
    .option('--force', 'replace files that exist')
    .option('--dry-run', 'print the files instead of writing them')
    .addHelpText(
      'after',
      formatExamples('init', `init --reviewers ${OTHER_EXAMPLE_REVIEWER} --block-on medium`),
    )
    .action(async (options: InitOptions) => {
      process.exitCode = await runInit(options);
    });
  addSettingFlags(command);
}
