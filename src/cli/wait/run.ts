import { createBareOutcome } from '../../core/gate/outcome.js';
import type { CommitEvaluation } from '../../core/gate/waiting/state.js';
import { renderTerminalReport } from '../../core/report/terminal.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { runInterruptibly } from '../../lib/terminal/interruption.js';
import { Progress } from '../../lib/terminal/progress.js';
import { formatJsonLine, printFailure, printOutcome } from '../shared/conclusion.js';
import { followPull, NO_REQUESTS } from '../shared/follow.js';
import {
  choosePull,
  identifyPull,
  type OpenedPull,
  openPull,
  type PullOptions,
  warnIfCheckoutDiffers,
} from '../shared/pull.js';
import { buildLiveReport, renderFooter, warnIfCheckDiffers } from '../shared/report.js';

export interface WaitOptions extends PullOptions {
  /** The Action's spelling of the argument. */
  pullRequest?: string;
  json?: boolean;
}

function printEvaluation(evaluation: CommitEvaluation, options: WaitOptions): number {
  const { judgement } = evaluation.worst;
  if (options.json) {
    warnIfCheckDiffers(evaluation);
    return printOutcome(judgement, [JSON.stringify(buildLiveReport(evaluation))]);
  }
  const paint = choosePaint();
  const report = renderTerminalReport(judgement, evaluation.own.snapshot, paint);
  return printOutcome(judgement, report.concat(renderFooter(evaluation, paint)));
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

export function runWait(argument: string | undefined, options: WaitOptions): Promise<number> {
  return runInterruptibly(async (signal) => {
    const progress = new Progress();
    let opened: OpenedPull | undefined;
    try {
      const pr = choosePull(argument, options.pr, options.pullRequest);
      opened = await openPull({ ...options, pr }, { progress, signal, unlessTyped: NO_REQUESTS });
      const evaluation = await followPull(opened, { waits: true }, progress);
      progress.stop();
      if (pr === undefined) await warnIfCheckoutDiffers(evaluation.own.snapshot.pull.head);
      return printEvaluation(evaluation, options);
    } catch (error) {
      progress.stop();
      const latest = opened?.evaluator.latest;
      if (signal.aborted) return printInterruption(latest, options);
      return printFailure(error, options, identifyPull(latest));
    }
  });
}
