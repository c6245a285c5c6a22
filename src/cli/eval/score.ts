import type { Command } from 'commander';
import type { ScoreOptions } from '../../tools/eval/score/index.js';
import { parseText } from '../shared/values.js';
import { CASES_FILE, RESULTS_FILE } from './paths.js';

type Flags = Omit<ScoreOptions, 'results'> & { results?: string[] };

export function register(parent: Command): void {
  parent
    .command('score')
    .description('give recall and the false alarm rate, and list every miss')
    .option('--cases <file>', 'the cases', parseText, CASES_FILE)
    .option(
      '--results <file>',
      `a run's results; repeat it to see reviewers side by side (default: "${RESULTS_FILE}")`,
      (file: string, earlier: string[] | undefined) => [...(earlier ?? []), parseText(file)],
    )
    .option(
      '--baseline <file>',
      'earlier results; exit 1 unless recall rose with no more false alarms or rounds',
      parseText,
    )
    .option('--json', 'print JSON')
    .option('--html <file>', 'also write a self-contained page', parseText)
    .addHelpText(
      'after',
      `
Examples:
  $ interlock eval score --results new-prompt.jsonl --baseline old-prompt.jsonl
  $ interlock eval score --results codex.jsonl --results copilot.jsonl --html scorecard.html`,
    )
    .action(async ({ results = [RESULTS_FILE], ...flags }: Flags) => {
      const { reportScores } = await import('../../tools/eval/score/index.js');
      process.exitCode = await reportScores({ ...flags, results });
    });
}
