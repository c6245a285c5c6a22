// The outcome for a terminal. A reviewer's text never starts a line, so it cannot pose as the RESULT.
import { escapeLog } from '../../lib/text/escape.js';
import {
  alignColumns,
  indent,
  joinParagraphs,
  type Paint,
  type Style,
} from '../../lib/text/paint.js';
import { clip, plural } from '../../lib/text/words.js';
import { type Finding, isOpen } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/outcome.js';
import type { Snapshot } from '../snapshot/schema.js';
import { isShownWhole } from './finding-lists.js';
import { type FindingGroup, groupFindings } from './grouping.js';
import { writeHeadline } from './headline.js';
import { findNextAction } from './next.js';
import {
  describeExemptionObstacle,
  describeKind,
  describeOpinion,
  describeProgress,
  findReviewerTitle,
  formatPlace,
} from './phrases.js';
import { listHiddenSettingNotes, listRuleNames } from './policy.js';
import { listRejectedCommands } from './rejections.js';

const MAX_GROUPS = 100;
const MAX_PLACES = 8;
const QUOTE_LENGTH = 600;

const MARKS: Partial<Record<Outcome['verdict']['word'], [Style, string]>> = {
  CLEAN: ['green', '✓'],
  PENDING: ['yellow', '…'],
};

/** One line of someone else's text, in which not even a search for the RESULT finds one. */
export const escapeTerminal = (text: string): string =>
  escapeLog(text).replaceAll('RESULT=', 'RESULT =');

function details(finding: Finding, { statuses }: Outcome): string {
  const kind = finding.thread?.isResolved === false ? 'open thread' : describeKind(finding);
  const parts = [
    clip(formatPlace(finding), 300),
    findReviewerTitle(finding.reviewer, statuses),
    kind,
    finding.id,
  ];
  return escapeTerminal(parts.filter(Boolean).join(' · '));
}

function quoted(finding: Finding): string[] {
  const { quote, kind } = finding;
  if (!quote.trim() || kind === 'thread') return [];
  const text = isShownWhole(finding) ? quote : clip(quote, QUOTE_LENGTH);
  return text
    .trim()
    .split(/\r\n|\r|\n/)
    .map((line) => `│ ${escapeTerminal(line)}`.trimEnd());
}

function item(
  { members: [lead, ...others], severity }: FindingGroup<Finding>,
  outcome: Outcome,
  paint: Paint,
): string[] {
  const style = severity === 'critical' || severity === 'high' ? 'red' : 'yellow';
  const level = severity ? `${paint(style, `[${severity}]`)} ` : '';
  return [
    `• ${level}${paint('bold', escapeTerminal(clip(lead.title, 200)))}`,
    ...indent([
      details(lead, outcome),
      ...quoted(lead).map((line) => paint('dim', line)),
      paint('dim', escapeTerminal(lead.url)),
      ...others
        .slice(0, MAX_PLACES)
        .flatMap((other) => [
          `also ${details(other, outcome)}`,
          ...(other.url === lead.url ? [] : [paint('dim', escapeTerminal(other.url))]),
        ]),
      ...(others.length > MAX_PLACES
        ? [`and ${others.length - MAX_PLACES} more, which --json lists`]
        : []),
    ]),
  ];
}

function whatHolds(outcome: Outcome, paint: Paint): string[] {
  const groups = groupFindings(outcome.findings.filter(isOpen));
  const omitted = groups.slice(MAX_GROUPS).flatMap(({ members }) => members).length;
  return indent([
    ...groups.slice(0, MAX_GROUPS).flatMap((each) => item(each, outcome, paint)),
    ...(omitted ? [`and ${omitted} more, which --json lists`] : []),
  ]);
}

function cause({ verdict, shared, pull }: Outcome, { state }: Snapshot['pull']): string[] {
  const lines = [
    state !== 'OPEN' && `The pull request is ${state.toLowerCase()}.`,
    shared &&
      pull &&
      verdict.word !== 'CLEAN' &&
      `Open pull requests share this commit, and the worst verdict stands: ${pull.url}`,
    verdict.word === 'ERROR' && verdict.message,
    verdict.word === 'NOT_REVIEWED' && `│ ${verdict.detail}`,
  ];
  return indent(lines.flatMap((line) => (line ? escapeTerminal(line) : [])));
}

function standing(outcome: Outcome): string[] {
  const { statuses, head, findings, opinion, policies, exemptionObstacle } = outcome;
  const notes = [
    ...listRuleNames(outcome).map((name) => `Judged under the rule "${name}".`),
    ...(policies[0] ? listHiddenSettingNotes(policies[0]) : []),
    ...(exemptionObstacle ? [describeExemptionObstacle(exemptionObstacle)] : []),
  ];
  const cleared = findings.filter((finding) => !isOpen(finding)).length;
  const reviews = statuses.map((status) => [
    `${status.title}${status.role === 'fallback' ? ' (fallback)' : ''}`,
    escapeTerminal(describeProgress(status, head).text),
  ]);
  return indent([
    ...alignColumns(reviews),
    ...(cleared ? [`${plural(cleared, 'item')} cleared or not holding`] : []),
    ...notes.map(escapeTerminal),
    ...listRejectedCommands(outcome).map(({ by, why }) =>
      escapeTerminal(`A command by ${by} was not accepted: ${clip(why, 300)}`),
    ),
    ...(opinion ? [escapeTerminal(describeOpinion(opinion))] : []),
  ]);
}

function next(outcome: Outcome, { state }: Snapshot['pull'], paint: Paint): string[] {
  if (outcome.verdict.word === 'CLEAN') return [];
  const label = paint('bold', 'Next:');
  if (state !== 'OPEN' && !outcome.shared)
    return [
      `${label} ${state === 'MERGED' ? 'Take up anything that is left in a new pull request.' : 'Reopen the pull request.'}`,
    ];
  const { text, command } = findNextAction(outcome, 'terminal');
  return [`${label} ${text}`, ...(command ? indent([paint('cyan', command)]) : [])];
}

export const formatPullTitle = ({ repository, pull }: Snapshot): string =>
  escapeTerminal(`Pull request ${repository}#${pull.number}: ${clip(pull.title, 100)}`);

/** The verdict, what holds, and what to do. `holds` lists the findings, by default in short. */
export function renderVerdict(
  outcome: Outcome,
  { pull }: Snapshot,
  paint: Paint,
  holds: readonly string[] = whatHolds(outcome, paint),
): string[] {
  const [style, mark] = MARKS[outcome.verdict.word] ?? ['red', '✗'];
  return joinParagraphs(
    [
      `${paint(style, mark)} ${paint('bold', escapeTerminal(writeHeadline(outcome)))}`,
      ...cause(outcome, pull),
    ],
    holds,
    standing(outcome),
    next(outcome, pull, paint),
  );
}

/** All but the RESULT line. */
export const renderTerminalReport = (
  outcome: Outcome,
  snapshot: Snapshot,
  paint: Paint,
): string[] => [
  paint('dim', formatPullTitle(snapshot)),
  ...renderVerdict(outcome, snapshot, paint),
];
