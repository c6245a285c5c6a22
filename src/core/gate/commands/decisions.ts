// The pull request is the ledger: every run rebuilds the decisions from its comments.
import { suggestNearest } from '../../../lib/text/similarity.js';
import { formatLogin, isSameActor } from '../../snapshot/actors.js';
import type { Post } from '../../snapshot/schema.js';
import { sortPosts } from '../../snapshot/timeline.js';
import { SHA } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { parseCommands, type Command } from './parse.js';

/** Who decided what, as the report keeps it. */
export interface Decision {
  by: string;
  at: string;
  reason: string;
  url: string;
  /** The pull request's author decided on their own change. */
  byAuthor: boolean;
}

export interface IssuedCommand {
  command: Command;
  post: Post;
  /** Why it was not accepted. */
  objection: string | undefined;
}

export function toDecision(post: Post, reason: string, { snapshot }: Facts): Decision {
  return {
    by: formatLogin(post.author),
    at: post.lastEdit?.at ?? post.at,
    reason,
    url: post.url,
    byAuthor: isSameActor(post.author, snapshot.pull.author),
  };
}

function wasEditedByOthers(post: Post, facts: Facts): boolean {
  if (!post.lastEdit) return false;
  if (!isSameActor(post.lastEdit.editor, post.author)) return true;
  // The author's later edit does not vouch for what someone else put there.
  return facts.readHistory(post)?.some(({ editor }) => !isSameActor(editor, post.author)) ?? true;
}

function findObjection(command: Command, post: Post, facts: Facts): string | undefined {
  if (command.verb === 'unknown')
    return `"${command.word}" is not a command. ${suggestNearest(command.word, ['dismiss', 'reviewed', 'recheck'])}`;
  if (!facts.isDecider(post.author))
    return `${formatLogin(post.author)} is not a decider (deciders: ${facts.settings.deciders.join(', ')}).`;
  if (wasEditedByOthers(post, facts))
    return 'Someone else edited the comment, which voids it. Post it again.';
  if (command.verb === 'recheck') return undefined;
  if (command.verb === 'dismiss' && !command.ids.length) return 'It names no id.';
  if (command.verb === 'reviewed' && !SHA.test(command.sha))
    return 'It names no commit. Give at least 7 digits of the sha.';
  return command.reason ? undefined : 'It gives no reason. Say why, in your own words.';
}

export function listIssuedCommands(facts: Facts): IssuedCommand[] {
  const { comments, reviews, threads } = facts.snapshot;
  const posts: Post[] = [
    ...comments,
    ...reviews.filter(({ state }) => state !== 'PENDING'),
    ...threads.flatMap((thread) => thread.comments.filter(({ isPending }) => !isPending)),
  ];
  return sortPosts(posts).flatMap((post) =>
    parseCommands(post.body).map((command) => ({
      command,
      post,
      objection: findObjection(command, post, facts),
    })),
  );
}

/** The first accepted dismissal of each id. */
export function collectDismissals(
  issued: readonly IssuedCommand[],
  facts: Facts,
): Map<string, Decision> {
  return new Map(
    issued
      .toReversed()
      .flatMap(({ command, post, objection }) =>
        command.verb === 'dismiss' && !objection
          ? command.ids.map((id) => [id, toDecision(post, command.reason, facts)] as const)
          : [],
      ),
  );
}
