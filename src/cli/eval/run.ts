import { Option, type Command } from 'commander';
import { SEVERITIES } from '../../core/reviewers/severity.js';
import type { RunOptions } from '../../tools/eval/run/index.js';
import { createListParser, parseSeconds, parseText, createNumberParser } from '../shared/values.js';
import { CASES_FILE, RESULTS_FILE } from './paths.js';

export function register(parent: Command): void {
  parent
    .command('run')
    .description('run a reviewer on every case, or take what a hosted one said')
    .usage('[options] (-- COMMAND [ARGUMENT...] | --from-github REVIEWER)')
    .argument('[command...]', 'the reviewer: a program and its arguments, run with no shell')
    .option('--cases <file>', 'the cases', parseText, CASES_FILE)
    .option(
      '--results <file>',
      'where the results go; a run resumes from it',
      parseText,
      RESULTS_FILE,
    )
    .option('--dir <path>', 'the git repository', parseText, '.')
    .option('--jobs <count>', 'how many cases run at once', createNumberParser(1), 4)
    .option(
      '--timeout <time>',
      'the limit for one case, in seconds or such as 10m',
      parseSeconds,
      600,
    )
    .option(
      '--ok-exit <codes>',
      'exit codes besides 0 that mean a finished review',
      createListParser(createNumberParser(0)),
    )
    .addOption(new Option('--restart', 'discard the results so far').conflicts('resume'))
    .option('--resume', 'keep the results so far, even if another command made them')
    .optionsGroup('A hosted reviewer, instead of a command:')
    .addOption(
      new Option('--from-github <reviewer>', "take what it said on each case's pull request")
        .argParser(parseText)
        .conflicts('okExit'),
    )
    .option(
      '--repo <owner/name>',
      "the repository on GitHub (default: the clone's remote)",
      parseText,
    )
    .addOption(
      new Option('--unrated <severity>', 'the severity of findings that it gave none').choices(
        SEVERITIES,
      ),
    )
    .addHelpText(
      'after',
      `
The command runs in a throwaway checkout of each case's head and prints SARIF or
{"findings": [{"path", "line", "severity"}]}. It learns about the case from placeholders in its
arguments, or from the environment:

  {base}         INTERLOCK_BASE          the commit to compare with
  {head}         INTERLOCK_HEAD          the commit under review
  {intent_file}  INTERLOCK_INTENT_FILE   a file that says what the change is for
  {output_file}  INTERLOCK_OUTPUT_FILE   a file to write to instead of printing
  {dir}          INTERLOCK_DIR           the checkout
  {cwd}          INTERLOCK_CWD           the folder that this command was started in
  {id}           INTERLOCK_ID            the case's id

Examples:
  $ interlock eval run -- interlock review --dir {dir} --base {base} --json \\
      --intent-file {intent_file} --model-url http://localhost:8080/v1 --model my-model
  $ interlock eval run --from-github coderabbit --results review-evals/coderabbit.jsonl`,
    )
    .action(async (command: string[], options: RunOptions) => {
      const { run } = await import('../../tools/eval/run/index.js');
      process.exitCode = await run(command, options);
    });
}
