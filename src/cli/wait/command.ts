import { Option, type Command } from 'commander';
import {
  endingOnResult,
  examples,
  repoOption,
  settingsIn,
  value,
  withSettings,
} from '../shared/flags.js';

export function register(program: Command): void {
  const command = program
    .command('wait')
    .description("wait for a pull request's review, then say what holds it and what to do")
    .argument('[pr]', "a number or a URL (default: the current branch's pull request)")
    .addOption(repoOption())
    .addOption(new Option('--pull-request <number>').argParser(value).hideHelp())
    .option('--json', 'print the report as one line of JSON, before the RESULT line')
    .addHelpText(
      'after',
      `\nExit codes: 0 CLEAN, 1 a hold, 2 an error or bad usage, 8 PENDING or TIMEOUT.\n${examples(
        'wait 12 --reviewers coderabbit --timeout 10m',
        'wait --timeout 0 --json',
      )}`,
    );
  endingOnResult(withSettings(command)).action(
    async (pr: string | undefined, flags: { repo?: string; pullRequest?: string; json?: true }) => {
      if (pr !== undefined && flags.pullRequest !== undefined)
        command.error('error: give the pull request once, not also as --pull-request.');
      const { wait } = await import('./run.js');
      process.exitCode = await wait(pr ?? flags.pullRequest, settingsIn(command), flags);
    },
  );
}
