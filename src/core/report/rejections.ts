// The commands that did nothing, each with why.
import { suggestNearest } from '../../lib/text/similarity.js';
import type { Objection } from '../gate/commands/decisions.js';
import { VERBS } from '../gate/commands/parse.js';
import type { Outcome } from '../gate/outcome.js';
import { formatLogin } from '../snapshot/actors.js';

const MAX_IDS_NAMED = 5;

export interface RejectedCommand {
  by: string;
  url: string;
  why: string;
}

function nameIds(ids: readonly string[]): string {
  const rest = ids.length - MAX_IDS_NAMED;
  return `${ids.slice(0, MAX_IDS_NAMED).join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}

function explainObjection(objection: Objection, by: string): string {
  switch (objection.cause) {
    case 'unknown-verb':
      return `"${objection.word}" is not a command. ${suggestNearest(objection.word, VERBS)}`;
    case 'not-decider':
      return `${by} is not a decider (deciders: ${objection.allowed.join(', ')}).`;
    case 'not-overrider':
      return `${by} may not override (overriders: ${objection.allowed.join(', ') || 'none'}).`;
    case 'edited-by-other':
      return 'Someone else edited the comment, which voids it. Post it again.';
    case 'no-id':
      return 'It names no id.';
    case 'no-sha':
      return 'It names no commit. Give at least 7 digits of the sha.';
    case 'no-reason':
      return 'It gives no reason. Say why, in your own words.';
    case 'author-cannot-stand-in':
      return 'The author may not stand in on this pull request. Someone else has to.';
    case 'maintainer-not-configured':
      return 'It counts only where `reviewers` or `fallback` names maintainer.';
    case 'not-head':
      return `${objection.sha} is not the head commit.`;
    case 'base-changed':
      return 'The head or the base has changed since. Post it again.';
    case 'unknown-id':
      return `Unknown id: ${nameIds(objection.ids)}.`;
    case 'authors-own':
      return `The author may not clear ${nameIds(objection.ids)} (author-may-clear). Someone else has to.`;
    case 'more-severe':
      return `${nameIds(objection.ids)} has since been raised as more severe. Decide again.`;
    case 'raised-again':
      return `${nameIds(objection.ids)} has since been raised again.`;
    case 'not-pushed':
      return `Nothing has changed where ${nameIds(objection.ids)} was raised. Push the fix, or dismiss it.`;
  }
}

/** Oldest first. */
export function listRejectedCommands({ commands }: Outcome): RejectedCommand[] {
  return commands.flatMap(({ post, objection }) => {
    const by = formatLogin(post.author);
    return objection ? { by, url: post.url, why: explainObjection(objection, by) } : [];
  });
}

/** One comment can hold several commands, and any of them counts as the latest. */
export function wasLatestCommandRejected({ commands }: Outcome): boolean {
  const latest = commands.at(-1);
  if (!latest?.isRecent) return false;
  return commands.some(({ post, objection }) => post === latest.post && objection !== undefined);
}
