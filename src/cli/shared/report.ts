// The report of a pull request as it stands on GitHub, for `wait` and `show`.
import { isOpen } from '../../core/gate/findings/finding.js';
import type { CommitEvaluation } from '../../core/gate/waiting/state.js';
import { buildJsonReport, type Report } from '../../core/report/json.js';
import { escapeTerminal } from '../../core/report/terminal.js';
import { joinParagraphs, type Paint } from '../../lib/text/paint.js';
import { describeDifference, readShownCheck, type ShownCheck } from './check.js';
import { printWarning } from './output.js';

export interface LiveReport extends Report {
  pullRequestState: string;
  check: ShownCheck | null;
}

export function buildLiveReport(evaluation: CommitEvaluation): LiveReport {
  return {
    ...buildJsonReport(evaluation.worst.judgement),
    pullRequestState: evaluation.own.snapshot.pull.state.toLowerCase(),
    check: readShownCheck(evaluation),
  };
}

/** No run brings a closed pull request's check up to date. */
function findDifference(evaluation: CommitEvaluation): string | undefined {
  const check = readShownCheck(evaluation);
  if (!check?.differs || evaluation.own.snapshot.pull.state !== 'OPEN') return undefined;
  return describeDifference(check);
}

/** For where stdout is JSON. */
export function warnIfCheckDiffers(evaluation: CommitEvaluation): void {
  const difference = findDifference(evaluation);
  if (difference) printWarning(difference);
}

/** What follows the verdict in a terminal. */
export function renderFooter(evaluation: CommitEvaluation, paint: Paint): string[] {
  const { snapshot, judgement } = evaluation.worst;
  const difference = findDifference(evaluation);
  const hasAnswerable = snapshot.pull.state === 'OPEN' && judgement.findings.some(isOpen);
  const commands =
    'From here: `interlock show ID`, `interlock fixed ID`, `interlock dismiss ID -m REASON`.';
  return joinParagraphs(
    hasAnswerable ? [paint('dim', commands)] : [],
    difference ? [paint('yellow', escapeTerminal(difference))] : [],
  );
}
