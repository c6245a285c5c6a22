import type { Command } from 'commander';
import { register as confirm } from './confirm.js';
import { register as mine } from './mine.js';
import { register as noise } from './noise.js';
import { register as run } from './run.js';
import { register as score } from './score.js';

export function register(program: Command): void {
  const command = program
    .command('eval')
    .description("score a reviewer against the repository's own history")
    .addHelpText(
      'after',
      `
Example:
  $ interlock eval mine --out review-evals/candidates.json
  $ interlock eval confirm
  $ interlock eval run -- ./my-reviewer --base {base}
  $ interlock eval score --html scorecard.html`,
    );
  for (const add of [mine, confirm, run, score, noise]) add(command);
}
