import type { Command } from 'commander';
import { parseText, createNumberParser } from '../shared/values.js';
import { CANDIDATES_FILE } from './paths.js';

interface Flags {
  dir: string;
  ref?: string;
  since: string;
  clean: number;
  settleDays: number;
  out?: string;
}

export function register(parent: Command): void {
  parent
    .command('mine')
    .description('find changes that were later reverted or fixed, and a sample of the others')
    .option('--dir <path>', 'the git repository', parseText, '.')
    .option('--ref <ref>', 'the branch to read (default: main)', parseText)
    .option('--since <time>', 'leave out older changes', parseText, '365 days ago')
    .option('--clean <count>', 'how many clean candidates to sample', createNumberParser(0), 20)
    .option('--settle-days <days>', 'how old a clean candidate must be', createNumberParser(0), 30)
    .option('--out <file>', 'write the JSON to a file instead of printing it', parseText)
    .addHelpText(
      'after',
      `\nExample:\n  $ interlock eval mine --since "2 years ago" --out ${CANDIDATES_FILE}`,
    )
    .action(async ({ since, out, ...flags }: Flags) => {
      const { mine } = await import('../../tools/eval/mine/index.js');
      const { parseSince } = await import('../../lib/terminal/since.js');
      const { writeOutput } = await import('../../lib/terminal/files.js');
      const now = Date.now();
      const warn = (message: string): void => void process.stderr.write(`warning: ${message}\n`);
      const mined = await mine({ ...flags, since: parseSince(since, now), now, warn });
      const json = `${JSON.stringify(mined, null, 2)}\n`;
      if (out === undefined) process.stdout.write(json);
      else await writeOutput(out, json);
      process.stderr.write(
        `Candidates: ${mined.positives.length} positive, ${mined.clean.length} clean. None is a label until \`interlock eval confirm\`.\n`,
      );
    });
}
