// The pull request is the ledger: every run rebuilds the decisions from its comments.
import { formatLogin, isSameActor } from '../../snapshot/actors.js';
import type { Post, Snapshot } from '../../snapshot/schema.js';
import { sortPosts } from '../../snapshot/timeline.js';
import { SHA } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { isAuthor, isDecider, isOverrider, mayVouch } from '../facts/people.js';
import { type Command, countMentions, parseCommands, skimCommand } from './parse.js';

/** Opens the one comment that Interlock keeps, which is never read back. */
export const OWN_COMMENT_MARKER = '<!-- interlock:comment -->';

/** Who decided what, as the report keeps it. */
export interface Decision {
  by: string;
  at: string;
  reason: string;
  url: string;
  /** The pull request's author decided on their own change. */
  byAuthor: boolean;
}

/** Why a command does nothing. */
export type Objection =
  | { cause: 'unknown-verb'; word: string }
  | {
      cause: 'unknown-id' | 'not-pushed' | 'raised-again' | 'more-severe' | 'authors-own';
      ids: string[];
    }
  | { cause: 'not-head'; sha: string }
  | { cause: 'not-decider' | 'not-overrider'; allowed: readonly string[] }
  | {
      cause:
        | 'edited-by-other'
        | 'no-id'
        | 'no-sha'
        | 'no-reason'
        | 'author-cannot-stand-in'
        | 'maintainer-not-configured'
        | 'base-changed';
    };

export interface IssuedCommand {
  command: Command;
  post: Post;
  objection: Objection | undefined;
}

/** An accepted `dismiss` or `fixed`. Whether it clears a finding depends on the finding too. */
export interface Clearing {
  verb: 'dismiss' | 'fixed';
  post: Post;
  decision: Decision;
}

/** By finding id, oldest first. */
export type Clearings = ReadonlyMap<string, readonly Clearing[]>;

export function toDecision(post: Post, reason: string, facts: Facts): Decision {
  return {
    by: formatLogin(post.author),
    at: post.lastEdit?.at ?? post.at,
    reason,
    url: post.url,
    byAuthor: isAuthor(post.author, facts),
  };
}

export function isOwnComment(post: Post, { self }: Pick<Snapshot, 'self'>): boolean {
  return post.body.startsWith(OWN_COMMENT_MARKER) && isSameActor(post.author, self[0]);
}

function wasEditedByOthers(post: Post, facts: Facts): boolean {
  if (!post.lastEdit) return false;
  if (!isSameActor(post.lastEdit.editor, post.author)) return true;
  // The author's later edit does not vouch for what someone else put there.
  return facts.readHistory(post)?.some(({ editor }) => !isSameActor(editor, post.author)) ?? true;
}

function findObjection(command: Command, post: Post, facts: Facts): Objection | undefined {
  if (command.verb === 'unknown') return { cause: 'unknown-verb', word: command.word };
  // Anyone may have the gate look again.
  if (command.verb === 'recheck') return undefined;
  const { deciders, overriders } = facts.settings;
  if (command.verb === 'override') {
    if (!isOverrider(post.author, facts)) return { cause: 'not-overrider', allowed: overriders };
  } else if (!isDecider(post.author, facts)) {
    return { cause: 'not-decider', allowed: deciders };
  }
  if (wasEditedByOthers(post, facts)) return { cause: 'edited-by-other' };
  if ('ids' in command && command.ids.length === 0) return { cause: 'no-id' };
  if ('sha' in command && !SHA.test(command.sha)) return { cause: 'no-sha' };
  if (command.verb === 'reviewed' && !mayVouch(post.author, facts)) {
    return { cause: 'author-cannot-stand-in' };
  }
  return command.reason === '' && command.verb !== 'fixed' ? { cause: 'no-reason' } : undefined;
}

/** Who wrote a text is checked before it is parsed, since anybody can write one. */
function readCommands({ body, author }: Post, facts: Facts): Command[] {
  const mentions = countMentions(body);
  if (mentions === 0) return [];
  const skimmed = skimCommand(body);
  // A lone recheck needs nobody's rights looked up.
  if (mentions === 1 && skimmed?.verb === 'recheck') return [skimmed];
  if (isDecider(author, facts) || isOverrider(author, facts)) return parseCommands(body);
  return skimmed ? [skimmed] : [];
}

/** Oldest first. */
export function listIssuedCommands(facts: Facts): IssuedCommand[] {
  const { comments, reviews, threads } = facts.snapshot;
  const posts: Post[] = [
    ...comments.filter((comment) => !isOwnComment(comment, facts.snapshot)),
    ...reviews.filter(({ state }) => state !== 'PENDING'),
    ...threads.flatMap((thread) => thread.comments.filter(({ isPending }) => !isPending)),
  ];
  const issued: IssuedCommand[] = [];
  for (const post of sortPosts(posts)) {
    for (const command of readCommands(post, facts)) {
      issued.push({ command, post, objection: findObjection(command, post, facts) });
    }
  }
  return issued;
}

/** The comments in which a decider has the reviewer asked again. */
export function listRechecks(issued: readonly IssuedCommand[], facts: Facts): string[] {
  if (!facts.settings['request-review']) return [];
  return issued
    .filter(({ command, post }) => command.verb === 'recheck' && isDecider(post.author, facts))
    .filter(({ post }) => !wasEditedByOthers(post, facts))
    .map(({ post }) => post.id);
}

export function collectClearings(issued: readonly IssuedCommand[], facts: Facts): Clearings {
  const clearings = new Map<string, Clearing[]>();
  for (const { command, post, objection } of issued) {
    if (objection || !('ids' in command)) continue;
    const clearing = {
      verb: command.verb,
      post,
      decision: toDecision(post, command.reason, facts),
    };
    for (const id of new Set(command.ids)) {
      const earlier = clearings.get(id);
      if (earlier) earlier.push(clearing);
      else clearings.set(id, [clearing]);
    }
  }
  return clearings;
}

/** The dismissal of an unknown layout. It stands in for the review, so it takes someone who may. */
export function findDismissal(
  id: string,
  clearings: Clearings,
  facts: Facts,
): Decision | undefined {
  return clearings
    .get(id)
    ?.find(({ verb, post }) => verb === 'dismiss' && mayVouch(post.author, facts))?.decision;
}
