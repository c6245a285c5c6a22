import { escapeLog } from '../../lib/text/escape.js';
import { alignColumns, indent, joinParagraphs, type Paint } from '../../lib/text/paint.js';
import { clip, joinWords, plural } from '../../lib/text/words.js';
import type { Audit } from './audit.js';
import { totalsOf, type Row } from './tally.js';

const AUDIT_VERSION = 1;

const CAVEATS = [
  'GitHub keeps no time for resolving a thread, so one that is resolved today may have been open at the merge.',
  "Settings, people's permissions, dismissed reviews and deleted posts are as they stand today.",
];

const STOPS = {
  interrupted: 'it was interrupted',
  'rate-limit':
    "GitHub's rate limit is spent or nearly so. Run it again within the hour, once the limit has reset",
  errors: 'GitHub kept failing',
};

export interface Scope {
  repository: string;
  /** How many merged pull requests were to be judged. */
  listed: number;
}

export const auditJson = ({ rows, reviewers, failures, stopped }: Audit, scope: Scope) => ({
  version: AUDIT_VERSION,
  ...scope,
  complete: !stopped && !failures.length,
  ...{ stopped, reviewers },
  totals: totalsOf(rows),
  pullRequests: rows,
  notJudged: failures,
  caveats: CAVEATS,
});

// No review is coming to a pull request that has been merged.
const wordOf = (result: string): string =>
  /^RESULT=(\w+)/.exec(result)?.[1]?.replace(/PENDING|TIMEOUT/, 'NOT_REVIEWED') ?? result;

function table(rows: readonly Row[], paint: Paint): string[] {
  const held = rows.filter(({ verdict }) => verdict !== 'CLEAN');
  if (!held.length) return [];
  const [heading = '', ...lines] = alignColumns([
    ['Merged', 'At the merge', 'Hidden', 'Silent', 'Open', 'Pull request', ''],
    ...held.map((row) => [
      row.mergedAt?.slice(0, 10) ?? '',
      wordOf(row.result),
      ...[row.hiddenFindings, row.silentThreads, row.openThreads].map((count) =>
        String(count || '-'),
      ),
      escapeLog(row.url),
      clip(escapeLog(row.title), 40),
    ]),
  ]);
  return [paint('bold', heading), ...lines];
}

function sums(rows: readonly Row[], paint: Paint): string[] {
  const totals = totalsOf(rows);
  const share = (count: number) => [
    `${String(count).padStart(String(rows.length).length)} of ${rows.length}`,
    `${Math.round((100 * count) / rows.length)}%`.padStart(4),
  ];
  const kinds = [
    [totals.unreviewed, 'merged with no review of their last commit'],
    [totals.withHiddenFindings, "merged with findings hidden in a review's text"],
    [totals.withSilentThreads, 'merged with threads closed in silence'],
    [totals.withOpenThreads, 'merged with threads still open'],
    [totals.clean, 'would have passed'],
  ] as const;
  const levels = Object.entries(totals.heldWithBlockOn);
  return [
    ...indent(alignColumns(kinds.map(([count, what]) => [...share(count), what]))),
    '',
    paint('bold', 'The gate would have held'),
    ...indent(
      alignColumns(levels.map(([level, count]) => [...share(count), `with block-on: ${level}`])),
    ),
  ];
}

function differences(rows: readonly Row[], paint: Paint): string[] {
  const lines = rows
    .filter(({ changedSinceMerge }) => changedSinceMerge.length)
    .map(({ url, changedSinceMerge, result, resultToday }) =>
      escapeLog(
        `${url}: ${joinWords(changedSinceMerge)} after the merge${wordOf(result) === wordOf(resultToday) ? '' : `; today it is ${wordOf(resultToday)}`}.`,
      ),
    );
  return [
    paint('bold', "Where today's state may differ from the state at the merge"),
    ...indent([...lines, ...CAVEATS]),
  ];
}

export function auditText(
  { rows, reviewers, failures, stopped }: Audit,
  scope: Scope,
  paint: Paint,
): string[] {
  if (!scope.listed && !stopped)
    return [`${scope.repository} has no merged pull request in that period.`];
  const judged =
    rows.length < scope.listed
      ? `${rows.length} of ${plural(scope.listed, 'merged pull request')}`
      : plural(rows.length, 'merged pull request');
  const by = reviewers.length
    ? `reviewer${reviewers.length > 1 ? 's' : ''}: ${reviewers.join(', ')}`
    : 'no AI reviewer seen';
  return joinParagraphs(
    [
      paint('bold', `${scope.repository}: ${judged} judged (${by})`),
      ...(stopped ? [paint('yellow', `The audit is incomplete: ${STOPS[stopped]}.`)] : []),
    ],
    rows.length ? sums(rows, paint) : [],
    table(rows, paint),
    failures.length
      ? [
          paint('bold', 'Could not be judged'),
          ...indent(failures.map(({ url, error }) => escapeLog(`${url}: ${error}`))),
        ]
      : [],
    rows.length ? differences(rows, paint) : [],
  ).slice(0, -1);
}
