// The check's summary: the verdict, the next action, what holds, the proof, and the rest folded away.
import { isOpen, type Finding } from '../gate/finding.js';
import { group, type Group } from '../gate/grouping.js';
import type { Outcome } from '../gate/judge.js';
import type { Severity } from '../gate/severity.js';
import { markdownBlock, markdownCode, markdownText } from '../text/escape.js';
import { clip, plural } from '../text/words.js';
import { headline, nameOf } from './headline.js';
import { nextAction } from './next.js';
import { dispositionText, opinionText, placeOf, progressText } from './phrases.js';
import { resultLine } from './result.js';

export const MAX_ANNOTATIONS = 50;
/** GitHub takes 65,535 bytes. The rest is room for the parts that are never cut. */
const ROOM = 56_000;
const ROOM_FOR_CLEARED = 8000;
const MOST_PLACES = 8;

const ICONS: Partial<Record<Outcome['verdict']['word'], string>> = { CLEAN: '✅', PENDING: '⏳' };
const BADGES: Record<Severity, string> = {
  critical: '🔴 Critical',
  high: '🟠 High',
  medium: '🟡 Medium',
  low: '🔵 Low',
  nit: '⚪ Nit',
};
const KINDS: Partial<Record<Finding['kind'], string>> = {
  body: 'no thread',
  'unread-file': 'not reviewed',
  premerge: 'pre-merge check',
  risk: 'assessment',
  'unknown-section': 'unknown section',
};

const bytes = (text: string): number => new TextEncoder().encode(text).length;
const link = (text: string, url: string | undefined): string =>
  url && /^https?:\/\/[^\s<>]+$/.test(url)
    ? `[${markdownText(text)}](${url.replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'))})`
    : markdownText(text);
const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ');

/** Keeps the items that fit, in order, and says how many did not. */
function within<T>(
  room: number,
  items: readonly T[],
  render: (item: T) => string,
  weight: (item: T) => number = () => 1,
): string {
  const shown: string[] = [];
  let left = room;
  for (const item of items) {
    const text = render(item);
    left -= bytes(text) + 1;
    if (left < 0) break;
    shown.push(text);
  }
  const omitted = items.slice(shown.length).reduce((sum, item) => sum + weight(item), 0);
  return [
    ...shown,
    ...(omitted
      ? [`\n_${omitted} more left out for length. The JSON report lists everything._`]
      : []),
  ].join('\n');
}

function details(found: Finding, { roster }: Outcome): string {
  const kind =
    found.hold === 'UNREPLIED' && isOpen(found) ? 'resolved without an answer' : KINDS[found.kind];
  const parts = [
    found.path !== null && markdownCode(clip(placeOf(found), 300)),
    markdownText(nameOf(found.reviewer, roster)),
    kind,
    found.kind === 'body' && !found.atHead && 'from an earlier commit',
    isOpen(found) && found.clearsWithFindings && 'clears with its findings',
    markdownCode(found.id),
  ];
  return parts.filter(Boolean).join(' · ');
}

function quoted({ quote, hold, kind }: Finding, room: number): string {
  if (!quote.trim() || kind === 'thread') return '';
  // What nobody could read is shown whole, as it was written.
  const isVerbatim = hold === 'UNREAD' || kind === 'other-review';
  const length = isVerbatim ? room : Math.min(room, 600);
  const note =
    quote.length > length && isVerbatim
      ? '\n\n_Cut for length. The link and the JSON report have all of it._'
      : '';
  return isVerbatim
    ? `\n\n${markdownBlock(clip(quote, length))}${note}`
    : `\n> ${markdownText(clip(quote, length))}`;
}

function openItem(
  { members, severity, paths }: Group<Finding>,
  outcome: Outcome,
  quoteRoom: number,
): string {
  const [lead, ...others] = members;
  const title = `${severity ? `${BADGES[severity]} · ` : ''}**${link(clip(lead.title, 200), lead.url)}**${paths.length > 1 ? ` in ${paths.length} files` : ''}`;
  const also = others
    .slice(0, MOST_PLACES)
    .map((other) => `\\\n${link('also', other.url)} ${details(other, outcome)}`);
  const rest = others.slice(MOST_PLACES);
  const ids = rest.length
    ? `\\\nand ${rest.length} more: ${rest
        .slice(0, 100)
        .map(({ id }) => markdownCode(id))
        .join(' ')}${rest.length > 100 ? ' and those in the JSON report' : ''}`
    : '';
  return `- ${title}\\\n${indented(`${details(lead, outcome)}${also.join('')}${ids}${quoted(lead, quoteRoom)}`)}\n`;
}

function whatHolds(outcome: Outcome, room: number): string[] {
  const groups = group(outcome.findings.filter(isOpen));
  if (!groups.length) return [];
  // A character takes up to three bytes, and indenting a fence of short lines adds as much again.
  const quoting = groups.filter(
    ({ members: [lead] }) => lead.quote && lead.kind !== 'thread',
  ).length;
  const render = (item: Group<Finding>) => {
    const share = Math.max(300, Math.floor((room - 600 * groups.length) / Math.max(1, quoting)));
    const whole = openItem(item, outcome, share);
    return bytes(whole) <= share + 600 ? whole : openItem(item, outcome, Math.floor(share / 4));
  };
  return ['### What holds', within(room, groups, render, ({ members }) => members.length)];
}

function proof({ roster, head, verdict }: Outcome): string[] {
  const exemption =
    verdict.word === 'CLEAN' && verdict.proofs[0].by === 'exemption'
      ? [`No review is needed, by the setting \`${verdict.proofs[0].setting}\`.`]
      : [];
  const rows = roster.map((member) => {
    const { text, url } = progressText(member, head);
    return `| ${markdownText(member.title)}${member.role === 'fallback' ? ' (fallback)' : ''} | ${link(text, url)} |`;
  });
  return rows.length
    ? [
        '### Reviews',
        ...exemption,
        ['| Reviewer | This commit |', '| --- | --- |', ...rows].join('\n'),
      ]
    : [];
}

function folded(outcome: Outcome, room: number): string[] {
  const cleared = outcome.findings.filter((found) => !isOpen(found));
  // Decisions come first, since they are what someone will look for later.
  const ordered = cleared.toSorted(
    (a, b) =>
      Number(b.disposition.state === 'dismissed') - Number(a.disposition.state === 'dismissed'),
  );
  const item = (found: Finding) => {
    const { disposition } = found;
    const why = link(
      dispositionText(disposition),
      'decision' in disposition ? disposition.decision.url : undefined,
    );
    return `- ${found.severity ? `${BADGES[found.severity]} · ` : ''}${link(clip(found.title, 200), found.url)} · ${details(found, outcome)}\\\n  ${why}`;
  };
  return cleared.length
    ? [
        `<details><summary>${plural(cleared.length, 'item')} cleared or not holding</summary>\n\n${within(room, ordered, item)}\n\n</details>`,
      ]
    : [];
}

function cause({ verdict, shared, pull }: Outcome): string[] {
  const said =
    verdict.word === 'ERROR'
      ? [markdownText(clip(verdict.message, 1000)).replaceAll('\\`', '`')]
      : verdict.word === 'NOT_REVIEWED'
        ? [`> ${markdownText(verdict.detail)}`]
        : [];
  if (!shared || !pull || verdict.word === 'CLEAN') return said;
  const how =
    shared === 'queue'
      ? 'is in this merge group'
      : 'has this commit as its head, as does another, and a check belongs to a commit';
  return [
    `Pull request ${link(`#${pull.number}`, pull.url)} ${how}. Act there${shared === 'head' ? ', or close it' : ''}.`,
    ...said,
  ];
}

export function summary(outcome: Outcome): string {
  const { verdict, rejected, opinion } = outcome;
  const { text, command } = nextAction(outcome);
  const next =
    verdict.word === 'CLEAN'
      ? []
      : [`**Next:** ${text}`, ...(command ? [`\`\`\`text\n${command}\n\`\`\``] : [])];
  const refusedCommands = rejected.length
    ? [
        '### Commands not accepted',
        within(
          2500,
          rejected.toReversed(),
          ({ by, url, why }) => `- ${link(`By ${by}`, url)}: ${markdownText(clip(why, 300))}`,
        ),
      ]
    : [];
  const top = [
    `## ${ICONS[verdict.word] ?? '⛔'} ${markdownText(headline(outcome))}`,
    ...cause(outcome),
    ...next,
    ...refusedCommands,
  ];
  const holds = whatHolds(outcome, ROOM - ROOM_FOR_CLEARED - bytes(top.join('')));
  const body = [...top, ...holds, ...proof(outcome)];
  const footer = `<sub>\`${resultLine(outcome)}\` · Interlock passes a commit once its reviewer has finished and every finding is dealt with.</sub>`;
  return [
    ...body,
    ...folded(outcome, ROOM - bytes(body.join(''))),
    ...(opinion ? [markdownText(clip(opinionText(opinion), 1000))] : []),
    footer,
  ].join('\n\n');
}
