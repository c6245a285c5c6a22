// The commands that measure a reviewer: `eval run`, `score`, `judge` and `noise`.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseSeverity, SEVERITIES, type Severity } from '../../core/reviewers/severity.js';
import { createRepoOption } from '../shared/flags.js';
import { EXAMPLE_REVIEWER, formatExamples, OTHER_EXAMPLE_REVIEWER } from '../shared/help.js';
import { collectTexts, createListParser, parseSeconds, parseText } from '../shared/values.js';
import { CASES_FILE, parseCount, parseList, parseWholeNumber, RESULTS_FILE } from './flags.js';
import { type JudgeOptions, runJudge } from './judge.js';
import { type NoiseOptions, runNoise } from './noise.js';
import { runCases, type RunOptions } from './run.js';
import { runScore, type ScoreOptions } from './score.js';

const RUN_HELP = `
The command runs in a throwaway checkout of each case's head and prints SARIF or
{"findings": [{"path", "line", "severity"}]}. It learns about the case from placeholders in its
arguments, or from the environment:

  {base}         INTERLOCK_BASE          the commit to compare with
  {head}         INTERLOCK_HEAD          the commit under review
  {intent_file}  INTERLOCK_INTENT_FILE   a file that says what the change is for
  {output_file}  INTERLOCK_OUTPUT_FILE   a file to write to instead of printing
  {dir}          INTERLOCK_DIR           the checkout
  {cwd}          INTERLOCK_CWD           the folder that this command was started in
  {id}           INTERLOCK_ID            the case's id`;

export function registerRun(parent: Command): void {
  const fromGithub = new Option(
    '--from-github <reviewer>',
    "take what it said on each case's pull request",
  );
  const unrated = new Option('--unrated <severity>', 'the severity of findings that it gave none');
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
    .option('--jobs <count>', 'how many cases run at once', parseCount, 4)
    .option(
      '--timeout <time>',
      'the limit for one case, in seconds or such as 10m',
      parseSeconds,
      600,
    )
    .option(
      '--ok-exit <codes>',
      'exit codes besides 0 that mean a finished review',
      createListParser(parseWholeNumber),
    )
    .addOption(new Option('--restart', 'discard the results so far').conflicts('resume'))
    .option('--resume', 'keep the results so far, even if another command made them')
    .optionsGroup('A hosted reviewer, instead of a command:')
    .addOption(fromGithub.argParser(parseText).conflicts('okExit'))
    .addOption(createRepoOption())
    .addOption(unrated.choices(SEVERITIES))
    .addHelpText('after', RUN_HELP)
    .addHelpText(
      'after',
      formatExamples(
        `eval run -- interlock review --dir {dir} --base {base} --json \\
      --intent-file {intent_file} --model-url http://localhost:8080/v1 --model my-model`,
        `eval run --from-github ${EXAMPLE_REVIEWER} --results review-evals/${EXAMPLE_REVIEWER}.jsonl`,
      ),
    )
    .action(async (command: string[], options: RunOptions) => {
      process.exitCode = await runCases(command, options);
    });
}

function parseLevel(typed: string): Severity {
  const level = parseSeverity(typed);
  if (level === null) throw new InvalidArgumentError(`It must be one of ${SEVERITIES.join(', ')}.`);
  return level;
}

/** `score` and `judge` must agree on what a catch is. */
function addScoringFlags(command: Command): Command {
  // Commander would add the files that are named to a default of its own.
  const resultsHelp = `a run's results; repeat it for several reviewers (default: "${RESULTS_FILE}")`;
  return command
    .option('--cases <file>', 'the cases', parseText, CASES_FILE)
    .option('--results <file>', resultsHelp, collectTexts)
    .option('--dir <path>', 'the git repository', parseText, '.')
    .option(
      '--block-on <severity>',
      'count what holds the gate at this level (default: high and critical findings)',
      parseLevel,
    )
    .option('--changed-lines-only', 'leave out findings on lines that the change did not touch');
}

export function registerScore(parent: Command): void {
  addScoringFlags(parent.command('score'))
    .description('give recall and the false alarm rate, at each threshold')
    .option(
      '--baseline <file>',
      'earlier results; exit 1 unless recall rose with no more false alarms or rounds',
      parseText,
    )
    .option('--no-worse', 'with --baseline, also pass when recall is unchanged')
    .option('--all', 'list every case and finding, however many')
    .option('--json', 'print JSON')
    .option('--html <file>', 'also write a self-contained page', parseText)
    .addHelpText(
      'after',
      formatExamples(
        'eval score --block-on medium',
        'eval score --results new-prompt.jsonl --baseline old-prompt.jsonl --no-worse',
        `eval score --results ${EXAMPLE_REVIEWER}.jsonl --results ${OTHER_EXAMPLE_REVIEWER}.jsonl --html scorecard.html`,
      ),
    )
    .action(async (options: Omit<ScoreOptions, 'results'>) => {
      process.exitCode = await runScore({ results: [RESULTS_FILE], ...options });
    });
}

export function registerJudge(parent: Command): void {
  const list = new Option('--list', 'print the unjudged catches as JSON');
  addScoringFlags(parent.command('judge'))
    .description('say whether each finding near a bug is really about it')
    .option('--by <name>', "who judges (default: git's user.name)", parseText)
    .optionsGroup('Without questions:')
    .addOption(list.conflicts(['accept', 'reject']))
    .option('--accept <ids>', "accept these catches; a case's id names all of its own", parseList)
    .option('--reject <ids>', 'reject these catches', parseList)
    .addHelpText('after', formatExamples('eval judge', 'eval judge --reject 5be0c41d77a2'))
    .action(async (options: Omit<JudgeOptions, 'results'>) => {
      process.exitCode = await runJudge({ results: [RESULTS_FILE], ...options });
    });
}

export function registerNoise(parent: Command): void {
  parent
    .command('noise')
    .description("show how each reviewer's findings were answered, and its rounds to pass")
    .addOption(createRepoOption())
    .option('--dir <path>', 'the clone', parseText, '.')
    .option('--reviewers <names>', 'whom to report on (default: every active one)', parseList)
    .option(
      '--block-on <severity>',
      "the lowest severity that fails a round (default: the gate's)",
      parseText,
    )
    .option('--limit <count>', 'how many pull requests to read', parseCount, 50)
    .option(
      '--since <time>',
      'leave out those last updated earlier, such as "90 days ago"',
      parseText,
    )
    .option('--json', 'print JSON')
    .option('--html <file>', 'also write a self-contained page', parseText)
    .addHelpText('after', formatExamples('eval noise --limit 100 --html noise.html'))
    .action(async (options: NoiseOptions) => {
      process.exitCode = await runNoise(options);
    });
}
