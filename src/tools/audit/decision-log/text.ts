import { groupBy } from '../../../lib/text/collections.js';
import { escapeLog } from '../../../lib/text/escape.js';
import { alignColumns, indent, joinParagraphs, type Paint } from '../../../lib/text/paint.js';
import { clip } from '../../../lib/text/words.js';
import { DECISION_KINDS } from '../decisions.js';
import type { DecisionLog, LoggedDecision } from './log.js';
import { describeDecider, describeTime, describeTotals, KIND_LABELS } from './wording.js';

const MAX_TITLE_LENGTH = 80;
const MAX_REASON_LENGTH = 300;

function renderDecision(decision: LoggedDecision, paint: Paint): string[] {
  const { kind, severity, subject, reason, url } = decision;
  const level = severity ? `[${severity}] ` : '';
  const what = `${kind} by ${describeDecider(decision)}: ${level}${clip(subject, MAX_TITLE_LENGTH)}`;
  const quoted = reason === '' ? [] : [`│ ${clip(escapeLog(reason), MAX_REASON_LENGTH)}`];
  return [
    `${describeTime(decision)}  ${escapeLog(what)}`,
    ...indent([...quoted, paint('dim', escapeLog(url))]),
  ];
}

function renderPull(decisions: readonly LoggedDecision[], paint: Paint): string[] {
  const [first] = decisions;
  if (!first) return [];
  const title = clip(escapeLog(first.pullRequestTitle), MAX_TITLE_LENGTH);
  return [
    paint('bold', `${first.repository}#${first.pullRequest}: ${title}`),
    ...indent(decisions.flatMap((decision) => renderDecision(decision, paint))),
    '',
  ];
}

function renderRepositories({ repositories }: DecisionLog, paint: Paint): string[] {
  const rows = repositories.map(({ repository, totals, gap }) => {
    const counts = totals && [totals.judged, totals.byAuthor, ...Object.values(totals.byKind)];
    const cells = counts?.map((count) => String(count || '-'));
    const unknown = Array.from({ length: DECISION_KINDS.length + 2 }, () => '?');
    return [repository, ...(cells ?? unknown), escapeLog(gap ?? '')];
  });
  const [heading = '', ...lines] = alignColumns([
    ['Repository', 'Judged', 'By author', ...DECISION_KINDS.map((kind) => KIND_LABELS[kind])],
    ...rows,
  ]);
  return [paint('bold', heading), ...lines];
}

export function renderDecisions(log: DecisionLog, paint: Paint): string[] {
  const byPull = groupBy(log.decisions, ({ pullRequestUrl }) => pullRequestUrl);
  return [
    ...joinParagraphs(
      [paint('bold', `${log.scope}: ${describeTotals(log)}`)],
      renderRepositories(log, paint),
    ),
    ...[...byPull.values()].flatMap((decisions) => renderPull(decisions, paint)),
    'Times are in UTC.',
    ...log.caveats,
  ];
}
