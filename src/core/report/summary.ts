// The check's summary: the verdict, the next action, what is left, the proof, and the rest folded away.
import { capitalize, clip, joinWords, plural } from '../../lib/text/words.js';
import type { Outcome } from '../gate/outcome.js';
import type { Verdict } from '../gate/verdict.js';
import { escapeMarkdown, toCodeSpan } from './escape.js';
import { renderNotHolding, renderToDo } from './finding-lists.js';
import type { Medium } from './get-review.js';
import { writeHeadline } from './headline.js';
import { countBytes, fitItems, toLink } from './markdown.js';
import { findNextAction } from './next.js';
import {
  describeDecision,
  describeExemptionObstacle,
  describeOpinion,
  describeProgress,
} from './phrases.js';
import {
  describeDeciders,
  listAppliedSettings,
  listHiddenSettingNotes,
  listRuleNames,
} from './policy.js';
import { listRejectedCommands, type RejectedCommand } from './rejections.js';
import { formatResultLine } from './result.js';

/** GitHub takes 65,535 bytes. The rest is for the notes that say what was cut. */
const ROOM_BYTES = 63_000;
const ROOM_FOR_CLEARED_BYTES = 8000;
const ROOM_FOR_COMMANDS_BYTES = 2500;
const MAX_MESSAGE_LENGTH = 1000;
const MAX_VALUE_LENGTH = 200;
const MAX_SETTINGS_LISTED = 20;
// GitHub does not wrap code, so the end of a longer line is out of sight.
const VISIBLE_COMMAND_LENGTH = 90;

const ICONS: Partial<Record<Verdict['word'], string>> = { CLEAN: '✅', PENDING: '⏳' };

/** Our own messages put keys and permissions in backticks. */
function renderMessage(message: string): string {
  return clip(message, MAX_MESSAGE_LENGTH)
    .split('`')
    .map((part, index) =>
      index % 2 === 1 ? toCodeSpan(part) : part.replace(/\S.*\S|\S/s, escapeMarkdown),
    )
    .join('')
    .replace(/\s+/g, ' ');
}

export function renderHeading(outcome: Outcome): string {
  const { verdict } = outcome;
  const isDraft = verdict.word === 'ERROR' && verdict.reason === 'draft';
  const icon = ICONS[isDraft ? 'PENDING' : verdict.word] ?? '⛔';
  return `## ${icon} ${escapeMarkdown(writeHeadline(outcome))}`;
}

export function renderCause(outcome: Outcome): string[] {
  const { verdict, shared, pull, exemptionObstacle } = outcome;
  const blocks: string[] = [];
  if (shared && pull && verdict.word !== 'CLEAN') {
    const other = `Pull request ${toLink(`#${pull.number}`, pull.url)}`;
    blocks.push(
      shared === 'queue'
        ? `${other} is in this merge group. Act there, then queue again.`
        : `${other} is one of several with this head, and they share one check. Act there, or close it.`,
    );
  }
  if (verdict.word === 'ERROR') blocks.push(renderMessage(verdict.message));
  if (verdict.word === 'NOT_REVIEWED') blocks.push(`> ${escapeMarkdown(verdict.detail)}`);
  if (verdict.word === 'CLEAN' && verdict.proofs[0].by === 'override') {
    const { decision } = verdict.proofs[0];
    blocks.push(toLink(`Overridden by ${describeDecision(decision)}`, decision.url));
  }
  if (exemptionObstacle) blocks.push(escapeMarkdown(describeExemptionObstacle(exemptionObstacle)));
  return blocks;
}

export function renderNextAction(outcome: Outcome, medium: Medium): string[] {
  if (outcome.verdict.word === 'CLEAN') return [];
  const { text, command } = findNextAction(outcome, medium);
  const blocks = [`**Next:** ${text}`];
  if (command) blocks.push(`\`\`\`text\n${command}\n\`\`\``);
  if (command && command.length > VISIBLE_COMMAND_LENGTH) {
    blocks.push('<sub>The line ends in `REASON`. Put yours in its place.</sub>');
  }
  return blocks;
}

export function renderRejectedCommands(outcome: Outcome): string[] {
  const rejected = listRejectedCommands(outcome);
  if (rejected.length === 0) return [];
  const render = ({ by, url, why }: RejectedCommand) =>
    `- ${toLink(`Comment by ${by}`, url)}: ${renderMessage(clip(why, 300))}`;
  return [
    '### Commands not accepted',
    fitItems(ROOM_FOR_COMMANDS_BYTES, rejected.toReversed(), render),
  ];
}

function renderReviews({ statuses, head, verdict }: Outcome): string[] {
  if (statuses.length === 0) return [];
  const blocks = ['### Reviews'];
  if (verdict.word === 'CLEAN' && verdict.proofs[0].by === 'exemption') {
    blocks.push(`No review is needed, by the setting \`${verdict.proofs[0].setting}\`.`);
  }
  const rows = statuses.map((status) => {
    const { text, url } = describeProgress(status, head);
    const role = status.role === 'fallback' ? ' (fallback)' : '';
    return `| ${escapeMarkdown(capitalize(status.title))}${role} | ${toLink(text, url)} |`;
  });
  return [...blocks, ['| Reviewer | This commit |', '| --- | --- |', ...rows].join('\n')];
}

function renderSettings(outcome: Outcome): string[] {
  const blocks: string[] = [];
  const rules = listRuleNames(outcome).slice(0, MAX_SETTINGS_LISTED).map(toCodeSpan);
  if (rules.length > 0)
    blocks.push(`Judged under the rule${rules.length > 1 ? 's' : ''} ${joinWords(rules)}.`);
  const [settings] = outcome.policies;
  for (const note of settings ? listHiddenSettingNotes(settings) : []) {
    blocks.push(`⚠️ ${escapeMarkdown(clip(note, MAX_VALUE_LENGTH))}`);
  }
  const rows = listAppliedSettings(outcome)
    .slice(0, MAX_SETTINGS_LISTED)
    .map(
      ({ key, value, source }) =>
        `| \`${key}\` | ${escapeMarkdown(clip(value, MAX_VALUE_LENGTH))} | ${escapeMarkdown(source)} |`,
    );
  if (rows.length === 0) return blocks;
  const table = ['| Setting | Value | From |', '| --- | --- | --- |', ...rows].join('\n');
  return [...blocks, '<details><summary>Settings that applied</summary>', table, '</details>'];
}

export function renderWhoDecides({ verdict, policies: [settings] }: Outcome): string {
  if (!settings || verdict.word === 'CLEAN') return '';
  const limit = settings['author-may-clear'];
  const limits = { all: '', none: ', and not from the author' };
  const author =
    limit === 'all' || limit === 'none' ? limits[limit] : `, and from the author up to ${limit}`;
  return ` Replies, approvals and commands count from ${escapeMarkdown(clip(describeDeciders(settings), MAX_VALUE_LENGTH))}${author}.`;
}

function renderFooter(outcome: Outcome): string[] {
  const about = `<sub>\`${formatResultLine(outcome)}\` · Interlock passes a commit once its review has finished and every finding is dealt with.${renderWhoDecides(outcome)}</sub>`;
  const { opinion } = outcome;
  return opinion
    ? [escapeMarkdown(clip(describeOpinion(opinion), MAX_MESSAGE_LENGTH)), about]
    : [about];
}

export function renderOwed(outcome: Outcome, roomBytes: number): string[] {
  const owed = outcome.findings.filter(({ disposition }) => disposition.state === 'owed');
  return owed.length > 0
    ? [`### Still owed (${owed.length})`, renderNotHolding(owed, outcome, roomBytes)]
    : [];
}

export function renderSummary(outcome: Outcome): string {
  const isTrial = outcome.policies[0]?.trial === true;
  const top = [
    renderHeading(outcome),
    ...(isTrial ? ['> This is a trial. It says what would hold, and holds nothing.'] : []),
    ...renderCause(outcome),
    ...renderNextAction(outcome, 'check'),
    ...renderRejectedCommands(outcome),
  ];
  const reviews = renderReviews(outcome);
  const bottom = [...renderSettings(outcome), ...renderFooter(outcome)];
  const roomBytes = ROOM_BYTES - countBytes([...top, ...reviews, ...bottom].join('\n\n'));

  const cleared = outcome.findings.filter(
    ({ disposition: { state } }) => state !== 'open' && state !== 'owed',
  );
  const listBytes = roomBytes - (cleared.length > 0 ? ROOM_FOR_CLEARED_BYTES : 0);
  const toDo = renderToDo(outcome, 'check', listBytes);
  const left = [...toDo, ...renderOwed(outcome, listBytes - countBytes(toDo.join('')))];
  const blocks = [...top, ...left, ...reviews];
  if (cleared.length > 0) {
    blocks.push(
      `<details><summary>${plural(cleared.length, 'item')} cleared or not holding</summary>`,
      renderNotHolding(cleared, outcome, roomBytes - countBytes(left.join(''))),
      '</details>',
    );
  }
  return [...blocks, ...bottom].join('\n\n');
}
