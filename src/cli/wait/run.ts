import { checkInputs } from '../../core/config/settings.js';
import { createBareOutcome, type Outcome } from '../../core/gate/outcome.js';
import type { CommitEvaluation } from '../../core/gate/waiting/state.js';
import { renderTerminalReport } from '../../core/report/terminal.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { connectToPull } from '../../github/connect/connect.js';
import { findCommit } from '../../lib/system/git.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { runInterruptibly } from '../../lib/terminal/interruption.js';
import { Progress } from '../../lib/terminal/progress.js';
import { shortSha } from '../../lib/text/words.js';
import { Evaluator } from '../../run/evaluator.js';
import { formatJsonLine, printFailure, printOutcome } from '../shared/conclusion.js';
import { printWarning } from '../shared/output.js';
import { readSettingFlags } from '../shared/setting-flags.js';
import { gatherInputs } from '../shared/settings.js';
import { followPull } from './follow.js';

export interface WaitOptions {
  repo?: string;
  /** The Action's spelling of the argument. */
  pullRequest?: string;
  json?: boolean;
}

async function openPull(
  pull: string | undefined,
  options: WaitOptions,
  progress: Progress,
  signal: AbortSignal,
): Promise<{ evaluator: Evaluator; number: number }> {
  if (pull !== undefined && options.pullRequest !== undefined) {
    throw new UsageError('Give the pull request once, not also as --pull-request.');
  }
  const flagInputs = readSettingFlags(options);
  const { timeout } = checkInputs(flagInputs);
  const { github, number } = await connectToPull(pull ?? options.pullRequest, {
    repo: options.repo,
    retryBudgetMs: 'timeout' in flagInputs ? timeout * 1000 : undefined,
    signal,
  });
  const inputs = {
    ...(await gatherInputs(github, flagInputs, progress.note)),
    // Only the user can ask for a write, and a repository's settings are not the user.
    'request-review': flagInputs['request-review'] ?? 'false',
  };
  progress.update(`Reading ${github.repository.owner}/${github.repository.repo}#${number}`);
  return {
    evaluator: new Evaluator(github, inputs, progress.note, Object.keys(flagInputs)),
    number,
  };
}

async function warnIfCheckoutDiffers(head: string): Promise<void> {
  const local = await findCommit('.', 'HEAD');
  if (local === null || local === head) return;
  printWarning(
    `the verdict is about ${shortSha(head)}, and your checkout is at ${shortSha(local)}. Push or pull, then run this again.`,
  );
}

function printEvaluation({ own, worst }: CommitEvaluation, options: WaitOptions): number {
  const { judgement } = worst;
  if (options.json) {
    const pullRequestState = own.snapshot.pull.state.toLowerCase();
    return printOutcome(judgement, [formatJsonLine(judgement, { pullRequestState })]);
  }
  return printOutcome(judgement, renderTerminalReport(judgement, own.snapshot, choosePaint()));
}

function identifyPull(snapshot: Snapshot | undefined): Pick<Outcome, 'head' | 'pull'> {
  if (!snapshot) return { head: null, pull: null };
  const { head, number, url } = snapshot.pull;
  return { head, pull: { number, url } };
}

/** Whatever was last seen, a wait that was cut short has no verdict. */
function printInterruption(snapshot: Snapshot | undefined, options: WaitOptions): number {
  const outcome = createBareOutcome(
    { word: 'PENDING', reviewers: [], fallbacks: [] },
    identifyPull(snapshot),
  );
  const headline = 'Interrupted before there was a verdict';
  if (!options.json) return printOutcome(outcome, [`${headline}.`]);
  const json = formatJsonLine(outcome, { headline, next: 'Run the command again.' });
  return printOutcome(outcome, [json]);
}

export function runWait(pull: string | undefined, options: WaitOptions): Promise<number> {
  return runInterruptibly(async (signal) => {
    const progress = new Progress();
    let evaluator: Evaluator | undefined;
    try {
      const opened = await openPull(pull, options, progress, signal);
      evaluator = opened.evaluator;
      const evaluation = await followPull(evaluator, opened.number, progress);
      progress.stop();
      if (pull === undefined && options.pullRequest === undefined) {
        await warnIfCheckoutDiffers(evaluation.own.snapshot.pull.head);
      }
      return printEvaluation(evaluation, options);
    } catch (error) {
      progress.stop();
      if (signal.aborted) return printInterruption(evaluator?.latest, options);
      return printFailure(error, options, identifyPull(evaluator?.latest));
    }
  });
}
