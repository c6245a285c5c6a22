import { Option, type Command } from 'commander';
import { RECIPES } from '../../tools/install/init/recipes.js';
import { createRepoOption } from '../shared/flags.js';
import { formatExamples, OTHER_EXAMPLE_REVIEWER } from '../shared/help.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import type { InitOptions } from './options.js';
import { runInit } from './run.js';

export function register(program: Command): void {
  const recipe = new Option('--recipe <name>', 'by default, forks if the repository is public');
  const command = program
    .command('init')
    .description('write the workflow that suits this repository')
    .addOption(createRepoOption())
    .addOption(recipe.choices(RECIPES))
    .option('--update', 'bring the workflow up to the current recipe, and keep what you changed')
    .option('--force', "replace files that exist; with --update, an edited job's `if`")
    .option('--dry-run', 'print the files, or the difference, and write nothing')
    .addHelpText(
      'after',
      formatExamples(
        'init',
        `init --reviewers ${OTHER_EXAMPLE_REVIEWER} --preset balanced`,
        'init --update',
      ),
    )
    .action(async (options: InitOptions) => {
      process.exitCode = await runInit(options);
    });
  addSettingFlags(command);
}
