// Findings in full, for a terminal. Nobody else's text starts a line, so none can pose as the RESULT.
import { type Finding, isOpen } from '../../core/gate/findings/finding.js';
import type { Outcome } from '../../core/gate/outcome.js';
import { readFindingBody } from '../../core/report/json.js';
import {
  describeDisposition,
  describeKind,
  findReviewerTitle,
  formatPlace,
} from '../../core/report/phrases.js';
import { escapeTerminal } from '../../core/report/terminal.js';
import { formatLogin } from '../../core/snapshot/actors.js';
import type { ThreadComment } from '../../core/snapshot/schema.js';
import { indent, type Paint } from '../../lib/text/paint.js';

/** Suggested code needs its indentation, which escaping would take. */
function quoteLine(line: string): string {
  const indentation = /^[ \t]*/.exec(line)?.[0] ?? '';
  const text = escapeTerminal(line);
  return text === '' ? '│' : `│ ${indentation}${text}`;
}

function quoteText(text: string): string[] {
  return text
    .trim()
    .split(/\r\n|\r|\n/)
    .map(quoteLine);
}

function describeState(finding: Finding): string {
  if (!isOpen(finding)) return describeDisposition(finding.disposition);
  const kind = finding.thread?.isResolved === false ? 'open thread' : describeKind(finding);
  return kind ? `Holds as ${finding.hold}: ${kind}` : `Holds as ${finding.hold}`;
}

function renderReply({ author, at, body }: ThreadComment, paint: Paint): string[] {
  const heading = escapeTerminal(`${formatLogin(author)} replied on ${at.slice(0, 10)}:`);
  return [paint('bold', heading), ...quoteText(body)];
}

export function renderFinding(finding: Finding, { statuses }: Outcome, paint: Paint): string[] {
  const { id, severity, title, reviewer, url, thread } = finding;
  const level = severity ? `[${severity}] ` : '';
  const origin = [formatPlace(finding), findReviewerTitle(reviewer, statuses)];
  const details = [
    escapeTerminal(origin.filter(Boolean).join(' · ')),
    escapeTerminal(describeState(finding)),
    paint('dim', escapeTerminal(url)),
    ...quoteText(readFindingBody(finding)),
    ...(thread?.replies ?? []).flatMap((reply) => renderReply(reply, paint)),
  ];
  return [
    `${paint('cyan', id)} ${paint('bold', escapeTerminal(level + title))}`,
    ...indent(details),
  ];
}
