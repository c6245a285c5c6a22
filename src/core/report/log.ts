import { escapeLog } from '../../lib/text/escape.js';
import { clip } from '../../lib/text/words.js';
import { isOpen } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/outcome.js';
import { writeHeadline } from './headline.js';
import { findNextAction, formatNextAction } from './next.js';
import { describeOpinion, formatPlace } from './phrases.js';
import { listHiddenSettingNotes } from './policy.js';
import { listRejectedCommands } from './rejections.js';
const MAX_LISTED = 50;
const MAX_TITLE_LENGTH = 200;

/** The outcome for a runner's log, without the RESULT line. */
export function renderLog(outcome: Outcome): string[] {
  const { verdict, findings, opinion, stack, policies } = outcome;
  const lines = [writeHeadline(outcome)];
  if (verdict.word === 'ERROR') lines.push(verdict.message);
  if (stack) lines.push(...stack.split('\n'));

  const open = findings.filter(isOpen);
  for (const finding of open.slice(0, MAX_LISTED)) {
    const { id, severity, kind, title } = finding;
    lines.push(
      `- ${id} ${severity ?? kind} ${formatPlace(finding)} ${clip(title, MAX_TITLE_LENGTH)}`,
    );
  }
  if (open.length > MAX_LISTED) lines.push(`- and ${open.length - MAX_LISTED} more in the report`);

  for (const { by, why } of listRejectedCommands(outcome).slice(-MAX_LISTED)) {
    lines.push(`A command by ${by} was not accepted: ${why}`);
  }
  if (policies[0]) lines.push(...listHiddenSettingNotes(policies[0]));
  if (opinion) lines.push(describeOpinion(opinion));
  if (verdict.word !== 'CLEAN') lines.push(`Next: ${formatNextAction(findNextAction(outcome))}`);
  return lines.map(escapeLog);
}
