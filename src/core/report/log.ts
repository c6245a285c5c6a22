import { escapeLog } from '../../lib/text/escape.js';
import { clip } from '../../lib/text/words.js';
import { isOpen } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/judge.js';
import { writeHeadline } from './headline.js';
import { findNextAction, formatNextAction } from './next.js';
import { describeOpinion, formatPlace } from './phrases.js';

const MAX_LISTED = 50;

/** The outcome for a runner's log, without the RESULT line. */
export function renderLog(outcome: Outcome): string[] {
  const { verdict, findings, rejected, opinion } = outcome;
  const open = findings.filter(isOpen);
  return [
    writeHeadline(outcome),
    ...(verdict.word === 'ERROR' ? [verdict.message] : []),
    ...(outcome.stack?.split('\n') ?? []),
    ...open
      .slice(0, MAX_LISTED)
      .map(
        (finding) =>
          `- ${finding.id} ${finding.severity ?? finding.kind} ${formatPlace(finding)} ${clip(finding.title, 200)}`,
      ),
    ...(open.length > MAX_LISTED ? [`- and ${open.length - MAX_LISTED} more in the report`] : []),
    ...rejected
      .slice(-MAX_LISTED)
      .map(({ by, why }) => `A command by ${by} was not accepted: ${why}`),
    ...(opinion ? [describeOpinion(opinion)] : []),
    ...(verdict.word === 'CLEAN' ? [] : [`Next: ${formatNextAction(findNextAction(outcome))}`]),
  ].map(escapeLog);
}
