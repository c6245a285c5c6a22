import type { Command } from 'commander';
import type { NoiseOptions } from '../../tools/eval/noise/index.js';
import { createListParser, parseText, createNumberParser } from '../shared/values.js';

export function register(parent: Command): void {
  parent
    .command('noise')
    .description("show how each reviewer's findings were answered, and its rounds to pass")
    .option(
      '--repo <owner/name>',
      "the repository on GitHub (default: the clone's remote)",
      parseText,
    )
    .option('--dir <path>', 'the clone', parseText, '.')
    .option(
      '--reviewers <names>',
      'whom to report on (default: every active one)',
      createListParser(parseText),
    )
    .option(
      '--block-on <severity>',
      "the lowest severity that fails a round (default: the gate's)",
      parseText,
    )
    .option('--limit <count>', 'how many pull requests to read', createNumberParser(1), 50)
    .option(
      '--since <time>',
      'leave out those last updated earlier, such as "90 days ago"',
      parseText,
    )
    .option('--json', 'print JSON')
    .option('--html <file>', 'also write a self-contained page', parseText)
    .addHelpText('after', '\nExample:\n  $ interlock eval noise --limit 100 --html noise.html')
    .action(async (options: NoiseOptions) => {
      const { reportNoise } = await import('../../tools/eval/noise/index.js');
      process.exitCode = await reportNoise(options);
    });
}
