import { constants } from 'node:os';
import { EXIT, UsageError } from '../../cli/exit.js';
import { digest } from '../../text/digest.js';
import { logText } from '../../text/escape.js';
import { plural } from '../../text/words.js';
import { readCases } from '../files/cases.js';
import { checkOutput } from '../files/output.js';
import { checkRepository } from '../repository.js';
import { runBatch, type Reviewer } from './batch.js';
import { commandReviewer } from './command.js';
import { removeAbandoned } from './worktrees.js';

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
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const report = (line: string): void => void process.stderr.write(`${logText(line)}\n`);

async function reviewerFor(command: readonly string[], options: RunOptions): Promise<Reviewer> {
  await checkRepository(options.dir);
  const reviewer = commandReviewer({
    repository: options.dir,
    command,
    timeoutSeconds: options.timeout,
    okExits: [0, ...(options.okExit ?? [])],
  });
  await removeAbandoned(options.dir);
  return reviewer;
}

/** Reviews the cases and returns the exit code. */
export async function run(command: readonly string[], options: RunOptions): Promise<number> {
  if (Boolean(command[0]) === (options.fromGithub !== undefined)) {
    throw new UsageError('Name one reviewer: a command after "--", or --from-github REVIEWER.');
  }
  checkOutput(options.results, [options.cases]);
  const { cases, unconfirmed } = await readCases(options.cases);
  if (unconfirmed.length > 0) report(`Left out as unconfirmed: ${unconfirmed.join(', ')}.`);
  const reviewer = await reviewerFor(command, options);

  const stopping = new AbortController();
  const stop = (signal: NodeJS.Signals): void => {
    if (!stopping.signal.aborted) report('Stopping and cleaning up.');
    stopping.abort(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  // A closed terminal or pipe must not end the process before the worktrees are gone.
  process.stderr.on('error', () => undefined);
  const tally = await runBatch({
    cases,
    reviewer,
    fingerprint: digest([command, options.fromGithub?.toLowerCase()], 8),
    file: options.results,
    keep: options.restart ? 'none' : options.resume ? 'any' : 'own',
    jobs: options.jobs,
    signal: stopping.signal,
    report,
  }).finally(() => STOP_SIGNALS.map((signal) => process.off(signal, stop)));

  const unfinished = tally.failed + tally.left;
  report(
    `${tally.reviewed} of ${plural(cases.length, 'case')} reviewed, ${tally.failed} failed. Results are in ${options.results}.`,
  );
  const again = options.restart ? 'without --restart' : 'again';
  if (unfinished > 0) report(`Run the same command ${again} to try the other ${unfinished}.`);
  if (stopping.signal.aborted)
    return 128 + constants.signals[stopping.signal.reason as NodeJS.Signals];
  return unfinished > 0 ? EXIT.hold : EXIT.ok;
}
