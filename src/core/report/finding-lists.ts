// Findings as the summary lists them.
import { groupBy } from '../../lib/text/collections.js';
import { clip } from '../../lib/text/words.js';
import { type Finding, isOpen, type Remedy } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/outcome.js';
import type { Severity } from '../reviewers/severity.js';
import { escapeMarkdown, toCodeBlock, toCodeSpan } from './escape.js';
import type { Medium } from './get-review.js';
import { type FindingGroup, groupFindings } from './grouping.js';
import { countToDo } from './headline.js';
import { countBytes, fitItems, toLink } from './markdown.js';
import { describeRemedy } from './next.js';
import { describeDisposition, describeKind, findReviewerTitle, formatPlace } from './phrases.js';

const MAX_PLACES = 8;
const MAX_IDS = 100;
const MAX_TITLE_LENGTH = 200;
const MAX_PLACE_LENGTH = 300;
const MAX_QUOTE_LENGTH = 600;
// In a longer list the titles must do, or the reader would scroll past what they came for.
const MAX_ITEMS_WITH_QUOTES = 10;
/** About what an item takes without its quote. */
const ITEM_BYTES = 600;

const BADGES: Record<Severity, string> = {
  critical: '🔴 Critical',
  high: '🟠 High',
  medium: '🟡 Medium',
  low: '🔵 Low',
  nit: '⚪ Nit',
};

const HEADINGS: Record<Remedy, string> = {
  answer: 'Answer and resolve',
  reply: 'Reply',
  dismiss: 'Have a maintainer decide',
  fix: 'Fix or decline',
  decide: 'Mark as fixed, or decline',
  mend: 'Put right or accept',
  'full-review': 'Have read in full, or accept',
  read: 'Read',
  none: 'Clears with the rest',
};

const renderBadge = (severity: Severity | null): string =>
  severity ? `${BADGES[severity]} · ` : '';
const renderTitle = ({ title, url }: Finding): string =>
  toLink(clip(title.trim() || 'Untitled', MAX_TITLE_LENGTH), url);

function renderDetails(finding: Finding, { statuses }: Outcome): string {
  const parts = [
    finding.path !== null && toCodeSpan(clip(formatPlace(finding), MAX_PLACE_LENGTH)),
    escapeMarkdown(findReviewerTitle(finding.reviewer, statuses)),
    escapeMarkdown(describeKind(finding) ?? ''),
    toCodeSpan(finding.id),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** What nobody could read is shown whole, as it was written. */
export const isShownWhole = ({ kind }: Finding): boolean =>
  kind === 'unknown-layout' || kind === 'unknown-section' || kind === 'other-review';

function renderQuote(finding: Finding, maxLength: number): string {
  const { quote } = finding;
  if (quote.trim() === '' || maxLength === 0) return '';
  if (!isShownWhole(finding)) {
    return `\n\n> ${escapeMarkdown(clip(quote, Math.min(maxLength, MAX_QUOTE_LENGTH)))}`;
  }
  const cut =
    quote.length > maxLength
      ? '\n\n_Cut for length. The link and the JSON report have all of it._'
      : '';
  return `\n\n${toCodeBlock(clip(quote, maxLength))}${cut}`;
}

function renderOpenItem(
  { members: [lead, ...others], severity, paths }: FindingGroup<Finding>,
  outcome: Outcome,
  quoteLength: number,
): string {
  const spread = paths.length > 1 ? ` in ${paths.length} files` : '';
  const lines = [
    `${renderBadge(severity)}**${renderTitle(lead)}**${spread}`,
    renderDetails(lead, outcome),
  ];
  for (const other of others.slice(0, MAX_PLACES)) {
    lines.push(`${renderDetails(other, outcome)} · ${toLink('open', other.url)}`);
  }
  const rest = others.slice(MAX_PLACES);
  if (rest.length > 0) {
    const ids = rest.slice(0, MAX_IDS).map(({ id }) => toCodeSpan(id));
    const more = rest.length > MAX_IDS ? ' and those in the JSON report' : '';
    lines.push(`and ${rest.length} more: ${ids.join(' ')}${more}`);
  }
  const item = `${lines.join('\\\n')}${renderQuote(lead, quoteLength)}`;
  return `- ${item.replace(/\n(?=.)/g, '\n  ')}\n`;
}

function renderOpenList(findings: readonly Finding[], outcome: Outcome, roomBytes: number): string {
  const groups = groupFindings(findings);
  const isQuoted = ({ members: [lead] }: FindingGroup<Finding>) =>
    lead.quote !== '' && (isShownWhole(lead) || groups.length <= MAX_ITEMS_WITH_QUOTES);
  const quoteCount = Math.max(1, groups.filter(isQuoted).length);
  const shareBytes = Math.max(
    300,
    Math.floor((roomBytes - ITEM_BYTES * groups.length) / quoteCount),
  );
  const render = (group: FindingGroup<Finding>) => {
    if (!isQuoted(group)) return renderOpenItem(group, outcome, 0);
    const whole = renderOpenItem(group, outcome, shareBytes);
    if (countBytes(whole) <= shareBytes + ITEM_BYTES) return whole;
    // A character can take three bytes, and so can a line break once it is indented.
    return renderOpenItem(group, outcome, Math.floor(shareBytes / 4));
  };
  return fitItems(roomBytes, groups, render, ({ members }) => members.length);
}

/** What holds, under a heading for each thing that the reader must do. */
export function renderToDo(outcome: Outcome, medium: Medium, roomBytes: number): string[] {
  const open = outcome.findings.filter(isOpen);
  const sections = [...groupBy(open, ({ remedy }) => remedy ?? 'read').values()].sort(
    (a, b) => Number(a[0]?.remedy === 'none') - Number(b[0]?.remedy === 'none'),
  );
  const blocks: string[] = [];
  let leftBytes = roomBytes;
  for (const [index, findings] of sections.entries()) {
    const remedy = findings[0]?.remedy ?? 'read';
    const section = [`### ${HEADINGS[remedy]} (${countToDo(findings)})`];
    // The next action has said it for the first.
    const isNextAction = index === 0 && 'findings' in outcome.verdict;
    if (!isNextAction && remedy !== 'none')
      section.push(describeRemedy(remedy, findings, outcome, medium));
    // A long list must leave each later one some room.
    const later = sections.slice(index + 1);
    const fairShareBytes = leftBytes / (later.length + 1);
    const wantedBytes = later.map((other) => Math.min(fairShareBytes, estimateBytes(other)));
    const ownBytes = leftBytes - wantedBytes.reduce((sum, bytes) => sum + bytes, 0);
    section.push(renderOpenList(findings, outcome, ownBytes - countBytes(section.join('\n\n'))));
    leftBytes -= countBytes(section.join('\n\n'));
    blocks.push(...section);
  }
  return blocks;
}

function estimateBytes(findings: readonly Finding[]): number {
  return findings.reduce((sum, { quote }) => sum + ITEM_BYTES + countBytes(quote), ITEM_BYTES);
}

/** Decisions come first, since they are what someone will look for later. */
export function renderNotHolding(
  findings: readonly Finding[],
  outcome: Outcome,
  roomBytes: number,
): string {
  const rankFinding = ({ disposition: { state } }: Finding) =>
    Number(state === 'dismissed' || state === 'fixed');
  const sorted = findings.toSorted((a, b) => rankFinding(b) - rankFinding(a));
  return fitItems(roomBytes, sorted, (finding) => {
    const { disposition, severity } = finding;
    const url = 'decision' in disposition ? disposition.decision.url : undefined;
    const item = `- ${renderBadge(severity)}${renderTitle(finding)} · ${renderDetails(finding, outcome)}`;
    return disposition.state === 'owed'
      ? item
      : `${item}\\\n  ${toLink(describeDisposition(disposition), url)}`;
  });
}
