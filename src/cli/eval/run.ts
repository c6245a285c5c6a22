// `interlock eval run`.
import { MAINTAINER } from '../../core/config/schema.js';
import type { Severity } from '../../core/reviewers/severity.js';
import { connect } from '../../github/connect/connect.js';
import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { refuseToOverwriteInput } from '../../lib/terminal/files.js';
import { runInterruptibly } from '../../lib/terminal/interruption.js';
import { showProgress } from '../../lib/terminal/progress.js';
import { digest } from '../../lib/text/digest.js';
import { plural } from '../../lib/text/words.js';
import { readCases } from '../../tools/eval/files/cases.js';
import { createHostedReviewer } from '../../tools/eval/hosted/reviewer.js';
import { runBatch, type CaseReviewer, type Tally } from '../../tools/eval/run/batch.js';
import { createCommandReviewer } from '../../tools/eval/run/command.js';
import type { KeepPolicy } from '../../tools/eval/run/results-file.js';
import { EXAMPLE_REVIEWER } from '../shared/help.js';
import { printNote } from '../shared/output.js';

const FINGERPRINT_LENGTH = 8;

export interface RunOptions {
  cases: string;
  results: string;
  dir: string;
  jobs: number;
  /** In seconds. */
  timeout: number;
  okExit?: number[];
  restart?: boolean;
  resume?: boolean;
  fromGithub?: string;
  repo?: string;
  unrated?: Severity;
}

function checkFlags(command: readonly string[], options: RunOptions): void {
  const hasCommand = Boolean(command[0]);
  const isHosted = options.fromGithub !== undefined;
  if (hasCommand === isHosted) {
    throw new UsageError('Name one reviewer: a command after "--", or --from-github REVIEWER.');
  }
  for (const flag of ['repo', 'unrated'] as const) {
    if (hasCommand && options[flag]) throw new UsageError(`--${flag} goes with --from-github.`);
  }
  refuseToOverwriteInput(options.results, [options.cases]);
}

async function createReviewer(
  command: readonly string[],
  options: RunOptions,
  signal: AbortSignal,
): Promise<CaseReviewer> {
  const { dir: directory, timeout, unrated } = options;
  if (options.fromGithub === undefined) {
    const okExitCodes = [0].concat(options.okExit ?? []);
    return createCommandReviewer({ directory, command, timeoutSeconds: timeout, okExitCodes });
  }
  const name = options.fromGithub.trim().toLowerCase();
  if (name === MAINTAINER || !/^[\w-]+$/.test(name)) {
    throw new UsageError(
      `--from-github takes the name of one AI reviewer, such as ${EXAMPLE_REVIEWER}.`,
    );
  }
  const retryBudgetMs = timeout * 1000;
  const github = await connect({ repo: options.repo, directory, signal, retryBudgetMs });
  return createHostedReviewer(github, { name, directory, unrated });
}

function chooseKeepPolicy({ restart, resume }: RunOptions): KeepPolicy {
  if (restart) return 'none';
  return resume ? 'any' : 'own';
}

function printTally({ total, reviewed, failed }: Tally, options: RunOptions): number {
  printNote(
    `${reviewed} of ${plural(total, 'case')} reviewed, ${failed} failed. Results are in ${options.results}.`,
  );
  if (reviewed === total) return EXIT.ok;
  const again = options.restart ? 'without --restart' : 'again';
  printNote(`Run the same command ${again} to try the other ${total - reviewed}.`);
  return EXIT.hold;
}

export async function runCases(command: readonly string[], options: RunOptions): Promise<number> {
  checkFlags(command, options);
  const { cases, unconfirmed } = await readCases(options.cases);
  if (unconfirmed.length > 0) printNote(`Left out as unconfirmed: ${unconfirmed.join(', ')}.`);

  // Saved results carry this, so what goes into it must not change.
  const identity = [command, options.fromGithub?.toLowerCase(), options.unrated];
  return runInterruptibly(async (signal) => {
    const batch = {
      cases,
      reviewer: await createReviewer(command, options, signal),
      fingerprint: digest(identity, FINGERPRINT_LENGTH),
      file: options.results,
      keep: chooseKeepPolicy(options),
      jobs: options.jobs,
      signal,
    };
    const tally = await showProgress((progress) => runBatch(batch, progress));
    return printTally(tally, options);
  });
}
