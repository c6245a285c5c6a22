// The one comment that Interlock keeps on a pull request, and its reactions to commands.
import { groupBy } from '../../lib/text/collections.js';
import { OWN_COMMENT_MARKER } from '../gate/commands/decisions.js';
import { isOpen } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/outcome.js';
import { renderToDo } from './finding-lists.js';
import { toLink } from './markdown.js';
import {
  renderCause,
  renderHeading,
  renderNextAction,
  renderOwed,
  renderRejectedCommands,
  renderWhoDecides,
} from './summary.js';

// It stands in the conversation, so it is kept shorter than the check's summary.
const ROOM_FOR_FINDINGS_BYTES = 12_000;
const MAX_REACTIONS = 20;

const COMMANDS = [
  ['dismiss ID REASON', 'Declines a finding.'],
  ['fixed ID', 'Records a fix, once it is pushed.'],
  ['reviewed SHA REASON', 'Stands in for the reviewer, where the settings allow it.'],
  ['override SHA REASON', 'Passes the commit in an emergency. For overriders only.'],
  ['recheck', 'Looks again.'],
] as const;

function renderCommands({ policies }: Outcome): string[] {
  const hasOverriders = policies.some(({ overriders }) => overriders.length > 0);
  const rows = COMMANDS.filter(([usage]) => hasOverriders || !usage.startsWith('override')).map(
    ([usage, effect]) => `| \`/interlock ${usage}\` | ${effect} |`,
  );
  const table = ['| Comment | Effect |', '| --- | --- |', ...rows].join('\n');
  return ['<details><summary>Commands</summary>', table, '</details>'];
}

export function renderComment(outcome: Outcome, pullUrl: string): string {
  return [
    OWN_COMMENT_MARKER,
    renderHeading(outcome),
    ...renderCause(outcome),
    ...renderNextAction(outcome, 'comment'),
    ...renderRejectedCommands(outcome),
    ...renderToDo(outcome, 'comment', ROOM_FOR_FINDINGS_BYTES),
    ...renderOwed(outcome, ROOM_FOR_FINDINGS_BYTES),
    ...renderCommands(outcome),
    `<sub>${toLink('The check', `${pullUrl}/checks`)} has the whole report.${renderWhoDecides(outcome)}</sub>`,
  ].join('\n\n');
}

/** Until then there is no comment, so a pull request that sails through gets none. */
export function needsPerson(outcome: Outcome): boolean {
  const { verdict, findings, commands } = outcome;
  if (commands.some(({ objection }) => objection)) return true;
  if (verdict.word === 'CLEAN') return false;
  if (verdict.word === 'ERROR') return verdict.reason !== 'draft';
  // Someone who has stood in is waiting to hear when that will count.
  const hasStoodIn = commands.some(({ verb, isRecent }) => verb === 'reviewed' && isRecent);
  return verdict.word !== 'PENDING' || hasStoodIn || findings.some(isOpen);
}

export interface WantedReaction {
  /** Of the comment or the review. */
  nodeId: string;
  content: 'THUMBS_UP' | 'CONFUSED';
}

/** For the latest posts that hold commands. An older command's answer stands, whatever a push did to its ids. */
export function listWantedReactions({ commands }: Outcome): WantedReaction[] {
  const recent = commands.filter(({ isRecent }) => isRecent);
  const byPost = [...groupBy(recent, ({ post }) => post.nodeId)];
  return byPost.slice(-MAX_REACTIONS).map(([nodeId, results]) => ({
    nodeId,
    content: results.some(({ objection }) => objection) ? 'CONFUSED' : 'THUMBS_UP',
  }));
}
