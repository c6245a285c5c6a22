// The commands that make cases: `eval mine` and `eval confirm`.
import { Option, type Command } from 'commander';
import { formatExamples } from '../shared/help.js';
import { parseText } from '../shared/values.js';
import { type ConfirmOptions, runConfirm } from './confirm.js';
import { CANDIDATES_FILE, CASES_FILE, parseCount, parseList, parseWholeNumber } from './flags.js';
import { type MineOptions, runMine } from './mine.js';

export function registerMine(parent: Command): void {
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

export function registerConfirm(parent: Command): void {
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
