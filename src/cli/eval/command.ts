import type { Command } from 'commander';
import { formatExamples } from '../shared/help.js';
import { registerConfirm, registerMine } from './case-commands.js';
import { CANDIDATES_FILE } from './flags.js';
import { registerJudge, registerNoise, registerRun, registerScore } from './scoring-commands.js';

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
