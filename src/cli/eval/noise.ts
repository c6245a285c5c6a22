import type { Command } from 'commander';
import type { NoiseOptions } from '../../tools/eval/noise/index.js';
import { listOf, text, wholeNumber } from '../values.js';

export function register(parent: Command): void {
  parent
    .command('noise')
    .description("show how each reviewer's findings were answered, and its rounds to pass")
    .option('--repo <owner/name>', "the repository on GitHub (default: the clone's remote)", text)
    .option('--dir <path>', 'the clone', text, '.')
    .option('--reviewers <names>', 'whom to report on (default: every active one)', listOf(text))
    .option(
      '--block-on <severity>',
      "the lowest severity that fails a round (default: the gate's)",
      text,
    )
    .option('--limit <count>', 'how many pull requests to read', wholeNumber(1), 50)
    .option('--since <time>', 'leave out those last updated earlier, such as "90 days ago"', text)
    .option('--json', 'print JSON')
    .option('--html <file>', 'also write a self-contained page', text)
    .addHelpText('after', '\nExample:\n  $ interlock eval noise --limit 100 --html noise.html')
    .action(async (options: NoiseOptions) => {
      const { reportNoise } = await import('../../tools/eval/noise/index.js');
      process.exitCode = await reportNoise(options);
    });
}
