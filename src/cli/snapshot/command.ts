import { Option, type Command } from 'commander';
import { examples, repoOption, settingsIn, value, withSettings } from '../shared/flags.js';

export function register(program: Command): void {
  const command = program
    .command('snapshot')
    .description('save a pull request as JSON, for replay or a bug report')
    .argument('[pr]', "a number or a URL (default: the current branch's pull request)")
    .addOption(repoOption())
    .option('-o, --out <file>', 'write to a file instead of stdout', value)
    .addOption(new Option('--output <file>').argParser(value).hideHelp())
    .addOption(new Option('--json').hideHelp())
    .addHelpText('after', examples('snapshot 12 --reviewers coderabbit --out pr-12.json'));
  withSettings(command).action(
    async (pr: string | undefined, flags: { repo?: string; out?: string; output?: string }) => {
      const { snapshot } = await import('./run.js');
      await snapshot(pr, settingsIn(command), { repo: flags.repo, out: flags.out ?? flags.output });
    },
  );
}
