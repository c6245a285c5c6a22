// Findings as the summary lists them.
import { clip } from '../../lib/text/words.js';
import type { ReviewerStatus } from '../gate/completion/status.js';
import { isOpen, type Finding } from '../gate/findings/finding.js';
import type { Severity } from '../reviewers/severity.js';
import { escapeMarkdown, toCodeBlock, toCodeSpan } from './escape.js';
import { groupFindings, type FindingGroup } from './grouping.js';
import { findReviewerTitle } from './headline.js';
import { countBytes, fitItems, toLink } from './markdown.js';
import { describeDisposition, formatPlace } from './phrases.js';

const MAX_PLACES = 8;
const MAX_IDS = 100;
const TITLE_LENGTH = 200;
const QUOTE_LENGTH = 600;
/** About what an item takes without its quote. */
const ITEM_BYTES = 600;

const BADGES: Record<Severity, string> = {
  critical: '🔴 Critical',
  high: '🟠 High',
  medium: '🟡 Medium',
  low: '🔵 Low',
  nit: '⚪ Nit',
};
const KINDS: Partial<Record<Finding['kind'], string>> = {
  body: 'has no thread',
  'unread-file': 'not reviewed',
  premerge: 'pre-merge check',
  risk: 'assessment',
  'unknown-section': 'unknown section',
};

const badge = (severity: Severity | null): string => (severity ? `${BADGES[severity]} · ` : '');
const titleLink = ({ title, url }: Finding): string =>
  toLink(clip(title.trim() || 'Untitled', TITLE_LENGTH), url);

function details(finding: Finding, statuses: readonly ReviewerStatus[]): string {
  return [
    finding.path !== null && toCodeSpan(clip(formatPlace(finding), 300)),
    escapeMarkdown(findReviewerTitle(finding.reviewer, statuses)),
    finding.hold === 'UNREPLIED' && isOpen(finding)
      ? 'resolved without an answer'
      : KINDS[finding.kind],
    finding.kind === 'body' && !finding.atHead && 'from an earlier commit',
    isOpen(finding) && finding.clearsWithFindings && 'clears with its findings',
    toCodeSpan(finding.id),
  ]
    .filter(Boolean)
    .join(' · ');
}

function quoted({ quote, hold, kind }: Finding, length: number): string {
  if (!quote.trim()) return '';
  if (hold !== 'UNREAD' && kind !== 'other-review')
    return `\n\n> ${escapeMarkdown(clip(quote, Math.min(length, QUOTE_LENGTH)))}`;
  // What nobody could read is shown whole, as it was written.
  const cut =
    quote.length > length
      ? '\n\n_Cut for length. The link and the JSON report have all of it._'
      : '';
  return `\n\n${toCodeBlock(clip(quote, length))}${cut}`;
}

function openItem(
  { members, severity, paths }: FindingGroup<Finding>,
  statuses: readonly ReviewerStatus[],
  quoteLength: number,
): string {
  const [lead, ...others] = members;
  const rest = others.slice(MAX_PLACES);
  const ids = rest.slice(0, MAX_IDS).map(({ id }) => toCodeSpan(id));
  const lines = [
    `${badge(severity)}**${titleLink(lead)}**${paths.length > 1 ? ` in ${paths.length} files` : ''}`,
    details(lead, statuses),
    ...others
      .slice(0, MAX_PLACES)
      .map((other) => `${details(other, statuses)} · ${toLink('open', other.url)}`),
    ...(rest.length
      ? [
          `and ${rest.length} more: ${ids.join(' ')}${rest.length > MAX_IDS ? ' and those in the JSON report' : ''}`,
        ]
      : []),
  ];
  return `- ${`${lines.join('\\\n')}${quoted(lead, quoteLength)}`.replace(/\n(?=.)/g, '\n  ')}\n`;
}

export function openList(
  findings: readonly Finding[],
  statuses: readonly ReviewerStatus[],
  room: number,
): string {
  const groups = groupFindings(findings);
  const quoting = groups.filter(({ members: [lead] }) => lead.quote).length;
  const share = Math.max(
    300,
    Math.floor((room - ITEM_BYTES * groups.length) / Math.max(1, quoting)),
  );
  const render = (item: FindingGroup<Finding>) => {
    const whole = openItem(item, statuses, share);
    // A character can take three bytes, and so can a line break once it is indented.
    return countBytes(whole) <= share + ITEM_BYTES
      ? whole
      : openItem(item, statuses, Math.floor(share / 4));
  };
  return fitItems(room, groups, render, ({ members }) => members.length);
}

export function clearedList(
  findings: readonly Finding[],
  statuses: readonly ReviewerStatus[],
  room: number,
): string {
  // Dismissals come first, since they are what someone will look for later.
  const isDismissed = ({ disposition }: Finding) => Number(disposition.state === 'dismissed');
  return fitItems(
    room,
    findings.toSorted((a, b) => isDismissed(b) - isDismissed(a)),
    (finding) => {
      const { disposition } = finding;
      const why = toLink(
        describeDisposition(disposition),
        'decision' in disposition ? disposition.decision.url : undefined,
      );
      return `- ${badge(finding.severity)}${titleLink(finding)} · ${details(finding, statuses)}\\\n  ${why}`;
    },
  );
}
