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
import { isOpen, type Finding } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/judge.js';
import type { Snapshot } from '../snapshot/schema.js';
import { groupFindings, type FindingGroup } from './grouping.js';
import { findReviewerTitle, writeHeadline } from './headline.js';
import { findNextAction } from './next.js';
import { describeOpinion, describeProgress, formatPlace } from './phrases.js';

const MAX_GROUPS = 100;
const MAX_PLACES = 8;
const QUOTE_LENGTH = 600;

const MARKS: Partial<Record<Outcome['verdict']['word'], [Style, string]>> = {
  CLEAN: ['green', '✓'],
  PENDING: ['yellow', '…'],
};
const KINDS: Partial<Record<Finding['kind'], string>> = {
  thread: 'open thread',
  body: 'no thread',
  'unread-file': 'not reviewed',
  premerge: 'pre-merge check',
  risk: 'assessment',
  'unknown-section': 'unknown section',
};

/** One line of someone else's text, in which not even a search for the RESULT finds one. */
export const escapeTerminal = (text: string): string =>
  escapeLog(text).replaceAll('RESULT=', 'RESULT =');

function details(finding: Finding, { statuses }: Outcome): string {
  const kind = finding.hold === 'UNREPLIED' ? 'resolved without an answer' : KINDS[finding.kind];
  const parts = [
    clip(formatPlace(finding), 300),
    findReviewerTitle(finding.reviewer, statuses),
    kind,
    finding.id,
  ];
  return escapeTerminal(parts.filter(Boolean).join(' · '));
}

function quoted({ quote, hold, kind }: Finding): string[] {
  if (!quote.trim() || kind === 'thread') return [];
  // What nobody could read is shown whole.
  const text = hold === 'UNREAD' || kind === 'other-review' ? quote : clip(quote, QUOTE_LENGTH);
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

function standing({ statuses, head, findings, rejected, opinion }: Outcome): string[] {
  const cleared = findings.filter((finding) => !isOpen(finding)).length;
  const reviews = statuses.map((status) => [
    `${status.title}${status.role === 'fallback' ? ' (fallback)' : ''}`,
    escapeTerminal(describeProgress(status, head).text),
  ]);
  return indent([
    ...alignColumns(reviews),
    ...(cleared ? [`${plural(cleared, 'item')} cleared or not holding`] : []),
    ...rejected.map(({ by, why }) =>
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
  const { text, command } = findNextAction(outcome);
  // The action is worded for the check's summary, which lists the findings after it and updates by itself.
  const worded = text
    .replace(/ below\b/, ' above')
    .replace('this check will update by itself', '`interlock wait` will give the verdict');
  return [`${label} ${worded}`, ...(command ? indent([paint('cyan', command)]) : [])];
}

export const formatPullTitle = ({ repository, pull }: Snapshot): string =>
  escapeTerminal(`Pull request ${repository}#${pull.number}: ${clip(pull.title, 100)}`);

/** The verdict, what holds, and what to do. */
export function renderVerdict(outcome: Outcome, { pull }: Snapshot, paint: Paint): string[] {
  const [style, mark] = MARKS[outcome.verdict.word] ?? ['red', '✗'];
  return joinParagraphs(
    [
      `${paint(style, mark)} ${paint('bold', escapeTerminal(writeHeadline(outcome)))}`,
      ...cause(outcome, pull),
    ],
    whatHolds(outcome, paint),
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
