import { EXIT, UsageError } from '../../../lib/terminal/exit.js';
import { refuseToOverwriteInput } from '../../../lib/terminal/files.js';
import { runInterruptibly } from '../../../lib/terminal/interruption.js';
import { Progress } from '../../../lib/terminal/progress.js';
import { digest } from '../../../lib/text/digest.js';
import { plural } from '../../../lib/text/words.js';
import { readCases } from '../files/cases.js';
import type { HostedOptions } from '../hosted/reviewer.js';
import { checkRepository } from '../repository.js';
import { runBatch, type Reviewer } from './batch.js';
import { commandReviewer } from './command.js';
import { removeAbandoned } from './worktrees.js';

export interface RunOptions extends HostedOptions {
  cases: string;
  results: string;
  jobs: number;
  okExit?: number[];
  restart?: boolean;
  resume?: boolean;
  fromGithub?: string;
}

function checkFlags(command: readonly string[], options: RunOptions): void {
  if (Boolean(command[0]) === (options.fromGithub !== undefined)) {
    throw new UsageError('Name one reviewer: a command after "--", or --from-github REVIEWER.');
  }
  const misplaced = (['repo', 'unrated'] as const).find((flag) => command[0] && options[flag]);
  if (misplaced) throw new UsageError(`--${misplaced} goes with --from-github.`);
  refuseToOverwriteInput(options.results, [options.cases]);
}

async function reviewerFor(
  command: readonly string[],
  options: RunOptions,
  signal: AbortSignal,
): Promise<Reviewer> {
  if (options.fromGithub !== undefined) {
    const { hostedReviewer } = await import('../hosted/reviewer.js');
    return hostedReviewer(options.fromGithub, options, signal);
  }
  const reviewer = commandReviewer({
    repository: options.dir,
    command,
    timeoutSeconds: options.timeout,
    okExits: [0, ...(options.okExit ?? [])],
  });
  await checkRepository(options.dir);
  await removeAbandoned(options.dir);
  return reviewer;
}

/** Reviews the cases and returns the exit code. */
export async function run(command: readonly string[], options: RunOptions): Promise<number> {
  checkFlags(command, options);
  const { cases, unconfirmed } = await readCases(options.cases);
  const progress = new Progress();
  if (unconfirmed.length > 0) progress.note(`Left out as unconfirmed: ${unconfirmed.join(', ')}.`);

  return runInterruptibly(async (signal) => {
    const { reviewed, failed, left } = await runBatch({
      cases,
      reviewer: await reviewerFor(command, options, signal),
      fingerprint: digest([command, options.fromGithub?.toLowerCase(), options.unrated], 8),
      file: options.results,
      keep: options.restart ? 'none' : options.resume ? 'any' : 'own',
      jobs: options.jobs,
      signal,
      progress,
    }).finally(() => {
      progress.stop();
    });
    progress.note(
      `${reviewed} of ${plural(cases.length, 'case')} reviewed, ${failed} failed. Results are in ${options.results}.`,
    );
    if (failed + left === 0) return EXIT.ok;
    const again = options.restart ? 'without --restart' : 'again';
    progress.note(`Run the same command ${again} to try the other ${failed + left}.`);
    return EXIT.hold;
  });
}
