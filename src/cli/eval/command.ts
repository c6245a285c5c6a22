import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseSeverity, SEVERITIES, type Severity } from '../../core/reviewers/severity.js';
import { createRepoOption } from '../shared/flags.js';
import { EXAMPLE_REVIEWER, formatExamples, OTHER_EXAMPLE_REVIEWER } from '../shared/help.js';
import {
  collectTexts,
  createListParser,
  createNumberParser,
  parseSeconds,
  parseText,
} from '../shared/values.js';
import { runConfirm, type ConfirmOptions } from './confirm.js';
import { runJudge, type JudgeOptions } from './judge.js';
import { runMine, type MineOptions } from './mine.js';
import { runNoise, type NoiseOptions } from './noise.js';
import { runCases, type RunOptions } from './run.js';
import { runScore, type ScoreOptions } from './score.js';

const CANDIDATES_FILE = 'review-evals/candidates.json';
const CASES_FILE = 'review-evals/cases.jsonl';
const RESULTS_FILE = 'review-evals/results.jsonl';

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

const parseList = createListParser(parseText);
const parseWholeNumber = createNumberParser(0);
const parseCount = createNumberParser(1);

function registerMine(parent: Command): void {
  parent
    .command('mine')
    .description('find changes that were later reverted or fixed, and a sample of the others')
    .option('--dir <path>', 'the git repository', parseText, '.')
    .option('--ref <ref>', 'the branch to read (default: main)', parseText)
    .option('--since <time>', 'leave out older changes', parseText, '365 days ago')
    .option('--blame', 'also suspect the changes whose lines a fix rewrote')
    .option('--clean <count>', 'how many clean candidates to sample', parseWholeNumber, 20)
    .option('--settle-days <days>', 'how old a clean candidate must be', parseWholeNumber, 30)
    .option('--out <file>', 'write the JSON to a file instead of printing it', parseText)
    .addHelpText(
      'after',
      formatExamples(`eval mine --blame --since "2 years ago" --out ${CANDIDATES_FILE}`),
    )
    .action(async (options: MineOptions) => {
      process.exitCode = await runMine(options);
    });
}

function registerConfirm(parent: Command): void {
  const decisionFlags = ['accept', 'acceptClean', 'drop'];
  const list = new Option('--list', 'print the undecided candidates and their proposals as JSON');
  const add = new Option(
    '--add <commit>',
    'record a bug in this commit that history does not show',
  );
  parent
    .command('confirm')
    .description('turn candidates into cases, one question at a time or by flags')
    .option('--candidates <file>', 'what `eval mine` found', parseText, CANDIDATES_FILE)
    .option('--cases <file>', 'where the cases are kept', parseText, CASES_FILE)
    .option('--dir <path>', 'the git repository', parseText, '.')
    .option('--by <name>', "who confirms (default: git's user.name)", parseText)
    .optionsGroup('Without questions:')
    .addOption(list.conflicts(decisionFlags))
    .option('--accept <ids>', 'confirm these candidates, a bug at its first proposal', parseList)
    .option('--accept-clean', 'confirm every undecided clean candidate')
    .option('--drop <ids>', 'drop these candidates for good', parseList)
    .addOption(add.argParser(parseText).conflicts([...decisionFlags, 'list']))
    .optionsGroup('The bug, with --accept or --add:')
    .option('--path <file>', 'its file', parseText)
    .option('--lines <range>', "its lines at the change's head, such as 40-52", parseText)
    .option('--description <text>', 'what went wrong', parseText)
    .optionsGroup('The change, with --add:')
    .option(
      '--base <commit>',
      "what it was compared with (default: the commit's first parent)",
      parseText,
    )
    .option('--id <id>', "the case's id (default: the start of the commit's sha)", parseText)
    .option('--intent <text>', 'what it was for (default: the commit message)', parseText)
    .option(
      '--source <text>',
      'how the bug is known, such as a ticket (default: incident)',
      parseText,
    )
    .option('--pull <number>', 'its pull request', parseCount)
    .addHelpText(
      'after',
      formatExamples(
        'eval confirm',
        'eval confirm --accept 3f2a9c1d04be --path src/cart.ts --lines 40-52',
        'eval confirm --add 9c1d04b --path src/tax.ts --lines 18 --description "Rounds twice"',
      ),
    )
    .action(async (options: ConfirmOptions) => {
      process.exitCode = await runConfirm(options);
    });
}

function registerRun(parent: Command): void {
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

function registerScore(parent: Command): void {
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

function registerJudge(parent: Command): void {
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

function registerNoise(parent: Command): void {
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

export function register(program: Command): void {
  const command = program
    .command('eval')
    .description("score a reviewer against the repository's own history")
    .addHelpText(
      'after',
      formatExamples(
        `eval mine --out ${CANDIDATES_FILE}`,
        'eval confirm',
        'eval run -- ./my-reviewer --base {base}',
        'eval judge',
        'eval score --html scorecard.html',
      ),
    );
  registerMine(command);
  registerConfirm(command);
  registerRun(command);
  registerScore(command);
  registerJudge(command);
  registerNoise(command);
}
