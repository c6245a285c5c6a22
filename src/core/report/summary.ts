// The check's summary: the verdict, the next action, what holds, the proof, and the rest folded away.
import { capitalize, clip, joinWords, plural } from '../../lib/text/words.js';
import { isOpen } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/judge.js';
import { escapeMarkdown, toCodeSpan } from './escape.js';
import { clearedList, openList } from './finding-lists.js';
import { writeHeadline } from './headline.js';
import { countBytes, fitItems, toLink } from './markdown.js';
import { findNextAction, writeDismissal } from './next.js';
import { describeOpinion, describeProgress } from './phrases.js';
import { formatResultLine } from './result.js';

/** GitHub takes 65,535 bytes. The rest is for the notes that say what was cut. */
const ROOM = 64_000;
const ROOM_FOR_CLEARED = 8000;
const ROOM_FOR_COMMANDS = 2500;

const ICONS: Partial<Record<Outcome['verdict']['word'], string>> = { CLEAN: '✅', PENDING: '⏳' };

const DECIDERS: Record<string, string> = {
  writers: 'people with write access',
  admins: "the repository's admins",
};

const toPaste = (command: string): string => `\`\`\`text\n${command}\n\`\`\``;

function cause({ verdict, shared, pull }: Outcome): string[] {
  const said: string[] = [];
  if (shared && pull && verdict.word !== 'CLEAN') {
    const other = `Pull request ${toLink(`#${pull.number}`, pull.url)}`;
    said.push(
      shared === 'queue'
        ? `${other} is in this merge group. Act there, then queue again.`
        : `${other} is one of several with this head, and they share one check. Act there, or close it.`,
    );
  }
  // Our own messages put keys and permissions in backticks.
  if (verdict.word === 'ERROR')
    said.push(escapeMarkdown(clip(verdict.message, 1000)).replaceAll('\\`', '`'));
  if (verdict.word === 'NOT_REVIEWED') said.push(`> ${escapeMarkdown(verdict.detail)}`);
  return said;
}

function next(outcome: Outcome): string[] {
  if (outcome.verdict.word === 'CLEAN') return [];
  const { text, command } = findNextAction(outcome);
  return [`**Next:** ${text}`, ...(command ? [toPaste(command)] : [])];
}

function rejectedCommands({ rejected }: Outcome): string[] {
  if (!rejected.length) return [];
  return [
    '### Commands not accepted',
    fitItems(
      ROOM_FOR_COMMANDS,
      rejected.toReversed(),
      ({ by, url, why }) =>
        `- ${toLink(`Comment by ${by}`, url)}: ${escapeMarkdown(clip(why, 300))}`,
    ),
  ];
}

/** A line to paste for what the next action's does not cover. Threads are better answered where they stand. */
function otherDismissals(outcome: Outcome): string[] {
  const offered = findNextAction(outcome).command ?? '';
  const rest = outcome.findings.filter(
    (finding) => isOpen(finding) && !finding.clearsWithFindings && !offered.includes(finding.id),
  );
  const threadless = rest.filter(({ kind }) => kind !== 'thread');
  if (threadless.length)
    return ['To decline what has no thread, comment:', toPaste(writeDismissal(threadless))];
  return rest.length
    ? ['To decline threads without replying in each, comment:', toPaste(writeDismissal(rest))]
    : [];
}

function reviews({ statuses, head, verdict }: Outcome): string[] {
  if (!statuses.length) return [];
  const exemption =
    verdict.word === 'CLEAN' && verdict.proofs[0].by === 'exemption'
      ? [`No review is needed, by the setting \`${verdict.proofs[0].setting}\`.`]
      : [];
  const rows = statuses.map((status) => {
    const { text, url } = describeProgress(status, head);
    return `| ${escapeMarkdown(capitalize(status.title))}${status.role === 'fallback' ? ' (fallback)' : ''} | ${toLink(text, url)} |`;
  });
  return [
    '### Reviews',
    ...exemption,
    ['| Reviewer | This commit |', '| --- | --- |', ...rows].join('\n'),
  ];
}

function footer(outcome: Outcome): string[] {
  const { opinion, verdict, deciders } = outcome;
  const names = deciders?.map((name) => DECIDERS[name] ?? toCodeSpan(name));
  const who =
    names && verdict.word !== 'CLEAN'
      ? ` Replies, approvals and commands count from ${joinWords(names)}.`
      : '';
  const about = `<sub>\`${formatResultLine(outcome)}\` · Interlock passes a commit once its review has finished and every finding is dealt with.${who}</sub>`;
  return [...(opinion ? [escapeMarkdown(clip(describeOpinion(opinion), 1000))] : []), about];
}

export function renderSummary(outcome: Outcome): string {
  const { verdict, findings, statuses } = outcome;
  const [open, cleared] = [findings.filter(isOpen), findings.filter((finding) => !isOpen(finding))];
  const top = [
    `## ${ICONS[verdict.word] ?? '⛔'} ${escapeMarkdown(writeHeadline(outcome))}`,
    ...cause(outcome),
    ...next(outcome),
    ...rejectedCommands(outcome),
  ];
  const middle = [...otherDismissals(outcome), ...reviews(outcome)];
  const bottom = footer(outcome);
  const room = ROOM - countBytes([...top, ...middle, ...bottom].join('\n\n'));

  const holds = open.length
    ? [
        `### What holds${open.length > 1 ? ` (${open.length})` : ''}`,
        openList(open, statuses, room - (cleared.length ? ROOM_FOR_CLEARED : 0)),
      ]
    : [];
  const fold = cleared.length
    ? [
        `<details><summary>${plural(cleared.length, 'item')} cleared or not holding</summary>`,
        clearedList(cleared, statuses, room - countBytes(holds.join(''))),
        '</details>',
      ]
    : [];
  return [...top, ...holds, ...middle, ...fold, ...bottom].join('\n\n');
}
