import { Option, type Command } from 'commander';
import type { ConfirmOptions } from '../../tools/eval/confirm/index.js';
import { createListParser, parseText, createNumberParser } from '../shared/values.js';
import { CANDIDATES_FILE, CASES_FILE } from './paths.js';

const DECISIONS = ['accept', 'acceptClean', 'drop'];

export function register(parent: Command): void {
  parent
    .command('confirm')
    .description('turn candidates into cases, one question at a time or by flags')
    .option('--candidates <file>', 'what `eval mine` found', parseText, CANDIDATES_FILE)
    .option('--cases <file>', 'where the cases are kept', parseText, CASES_FILE)
    .option('--dir <path>', 'the git repository', parseText, '.')
    .option('--by <name>', "who confirms (default: git's user.name)", parseText)
    .optionsGroup('Without questions:')
    .addOption(
      new Option('--list', 'print the undecided candidates and their proposals as JSON').conflicts(
        DECISIONS,
      ),
    )
    .option(
      '--accept <ids>',
      'confirm these candidates, a bug at its first proposal',
      createListParser(parseText),
    )
    .option('--accept-clean', 'confirm every undecided clean candidate')
    .option('--drop <ids>', 'drop these candidates for good', createListParser(parseText))
    .addOption(
      new Option('--add <commit>', 'record a bug in this commit that history does not show')
        .argParser(parseText)
        .conflicts([...DECISIONS, 'list']),
    )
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
    .option('--pull <number>', 'its pull request', createNumberParser(1))
    .addHelpText(
      'after',
      `
Examples:
  $ interlock eval confirm
  $ interlock eval confirm --accept 3f2a9c1d04be --path src/cart.ts --lines 40-52
  $ interlock eval confirm --add 9c1d04b --path src/tax.ts --lines 18 --description "Rounds twice"`,
    )
    .action(async (options: ConfirmOptions) => {
      const { confirm } = await import('../../tools/eval/confirm/index.js');
      await confirm(options);
    });
}
