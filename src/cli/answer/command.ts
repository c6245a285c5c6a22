// `fixed` and `dismiss`, which differ only in what they record.
import type { Command } from 'commander';
import { createPullOption, createRepoOption } from '../shared/flags.js';
import { formatExamples } from '../shared/help.js';
import { addSettingFlags } from '../shared/setting-flags.js';
import { parseText } from '../shared/values.js';
import { type AnswerOptions, runAnswer } from './run.js';
import type { Verb } from './text.js';

const EXIT_CODES = `
Exit codes: 0 recorded, 1 written but left for a decider, 2 refused or failed.`;

function complete(command: Command, verb: Verb, example: string): void {
  command
    .argument('<ids...>', 'the findings, as `interlock show` lists them')
    .addOption(createPullOption())
    .addOption(createRepoOption())
    .addHelpText('after', EXIT_CODES)
    .addHelpText('after', formatExamples(example))
    .action(async (ids: string[], options: AnswerOptions) => {
      process.exitCode = await runAnswer(verb, ids, options);
    });
  addSettingFlags(command);
}

export function register(program: Command): void {
  const fixed = program
    .command('fixed')
    .description('record that findings are fixed, once the fix is pushed')
    .option('-m, --message <note>', 'what was changed', parseText);
  complete(fixed, 'fixed', 'fixed f-1a2b3c4d f-5e6f7a8b -m "Rounded once, at the end"');

  const dismiss = program
    .command('dismiss')
    .description('decline findings, with the reason')
    .requiredOption('-m, --message <reason>', 'why they need no change', parseText);
  complete(dismiss, 'dismiss', 'dismiss f-1a2b3c4d -m "The caller checks it"');
}
