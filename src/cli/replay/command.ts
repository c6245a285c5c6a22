import type { Command } from 'commander';
import { endingOnResult, examples, settingsIn, withSettings } from '../shared/flags.js';

export function register(program: Command): void {
  const command = program
    .command('replay')
    .description('judge a snapshot offline, and explain the verdict')
    .argument('<file>', 'a snapshot, or - for stdin')
    .option('--json', 'print the report as one line of JSON, before the RESULT line')
    .addHelpText(
      'after',
      `\nThe exit codes are those of \`wait\`.\n${examples('replay pr-12.json --block-on high')}`,
    );
  endingOnResult(withSettings(command)).action(async (file: string, flags: { json?: true }) => {
    const { replay } = await import('./run.js');
    process.exitCode = await replay(file, settingsIn(command), flags);
  });
}
