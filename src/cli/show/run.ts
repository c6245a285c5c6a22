import { type Finding, isOpen } from '../../core/gate/findings/finding.js';
import type { CommitEvaluation } from '../../core/gate/waiting/state.js';
import { writeHeadline } from '../../core/report/headline.js';
import { buildJsonReport } from '../../core/report/json.js';
import { escapeTerminal, formatPullTitle, renderVerdict } from '../../core/report/terminal.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { Progress } from '../../lib/terminal/progress.js';
import { joinParagraphs } from '../../lib/text/paint.js';
import {
  chooseExitCode,
  explainFailure,
  printFailure,
  printOutcome,
} from '../shared/conclusion.js';
import { followPull, NO_REQUESTS } from '../shared/follow.js';
import { parseIds, selectFindings } from '../shared/ids.js';
import { printJson } from '../shared/output.js';
import {
  identifyPull,
  type OpenedPull,
  openPull,
  type PullOptions,
  warnIfCheckoutDiffers,
} from '../shared/pull.js';
import { buildLiveReport, renderFooter, warnIfCheckDiffers } from '../shared/report.js';
import { renderFinding } from './render.js';

export interface ShowOptions extends PullOptions {
  json?: boolean;
}

/** `named` is undefined where no id was given. */
function printAsJson(evaluation: CommitEvaluation, named: Finding[] | undefined): number {
  const { judgement } = evaluation.worst;
  const report = buildLiveReport(evaluation);
  if (named) report.findings = buildJsonReport({ ...judgement, findings: named }).findings;
  warnIfCheckDiffers(evaluation);
  printJson(report);
  return chooseExitCode(judgement);
}

function printAsText(evaluation: CommitEvaluation, named: Finding[] | undefined): number {
  const { judgement } = evaluation.worst;
  const { snapshot } = evaluation.own;
  const paint = choosePaint();
  const renderWhole = (findings: readonly Finding[]) =>
    findings.flatMap((finding) => [...renderFinding(finding, judgement, paint), '']);

  const title = paint('dim', formatPullTitle(snapshot));
  if (named) {
    const heading = joinParagraphs([title, escapeTerminal(writeHeadline(judgement))]);
    return printOutcome(judgement, heading.concat(renderWhole(named)));
  }
  const whatHolds = renderWhole(judgement.findings.filter(isOpen)).slice(0, -1);
  const verdict = renderVerdict(judgement, snapshot, paint, whatHolds);
  return printOutcome(judgement, [title, ...verdict, ...renderFooter(evaluation, paint)]);
}

export async function runShow(typedIds: string[], options: ShowOptions): Promise<number> {
  const progress = new Progress();
  let opened: OpenedPull | undefined;
  try {
    const ids = parseIds(typedIds);
    opened = await openPull(options, { progress, unlessTyped: NO_REQUESTS });
    const evaluation = await followPull(opened, { waits: false }, progress);
    progress.stop();
    const { own, worst } = evaluation;
    if (options.pr === undefined) await warnIfCheckoutDiffers(own.snapshot.pull.head);

    // The verdict may be that of another pull request on this commit, and then so are its ids.
    const findings = own.judgement.findings.concat(worst.judgement.findings);
    const named = ids.length > 0 ? selectFindings(ids, findings) : undefined;
    return options.json ? printAsJson(evaluation, named) : printAsText(evaluation, named);
  } catch (error) {
    progress.stop();
    const subject = identifyPull(opened?.evaluator.latest);
    if (!options.json) return printFailure(error, options, subject);
    const { outcome, next } = explainFailure(error, subject);
    printJson({ ...buildJsonReport(outcome), next });
    return chooseExitCode(outcome);
  }
}
