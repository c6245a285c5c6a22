// Picks out what one reviewer posted, as that reviewer wrote it.
import { parsePost } from '../../markup/parse.js';
import type { ParsedPost, Reviewer, ReviewerPosts, Source } from '../../reviewers/reviewer.js';
import { isSameActor } from '../../snapshot/actors.js';
import type { Actor, CheckRun, Post, Revision, Snapshot } from '../../snapshot/schema.js';
import { lastWriteTime, parseTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';

interface Identity {
  id: number | null;
  name: string | null;
}

/** A name alone proves nothing, except where there is no id to go by. */
function matchesIdentity(wanted: Identity, found: Identity, snapshot: Snapshot): boolean {
  const hasUsableId = wanted.id !== null && (wanted.name === null || !snapshot.isEnterpriseServer);
  if (hasUsableId) return wanted.id === found.id;
  return wanted.name !== null && wanted.name.toLowerCase() === found.name?.toLowerCase();
}

export function isReviewerAccount(
  { account }: Reviewer,
  actor: Actor | null,
  snapshot: Snapshot,
): boolean {
  if (!account || actor?.type !== (account.type ?? 'Bot')) return false;
  const wanted = { id: account.id, name: account.login };
  return matchesIdentity(wanted, { id: actor.id, name: actor.login }, snapshot);
}

/** An app that the token may not see is nobody's. */
export function isReviewerCheck({ check }: Reviewer, run: CheckRun, snapshot: Snapshot): boolean {
  if (!check || !run.app || run.name !== check.name) return false;
  const wanted = { id: check.appId, name: check.appSlug };
  return matchesIdentity(wanted, { id: run.app.id, name: run.app.slug }, snapshot);
}

function isSameText(a: string | null | undefined, b: string | null): boolean {
  const normalize = (text: string | null | undefined) => text?.replaceAll('\r\n', '\n').trim();
  return normalize(a) === normalize(b);
}

/** The post as its author last wrote it. The body is null where someone else edited it and that text is gone. */
export function restorePost(
  post: Post,
  facts: Facts,
): { text: { body: string | null }; at: number } {
  const { lastEdit } = post;
  if (!lastEdit || isSameActor(lastEdit.editor, post.author)) {
    return { text: post, at: lastWriteTime(post) };
  }
  const history = facts.readRecentHistory(post) ?? [];
  const revision = history.find(({ editor }) => isSameActor(editor, post.author));
  // A history that does not end in today's body is not relied on.
  const isSound = revision && isSameText(history[0]?.body, post.body);
  return { text: isSound ? revision : { body: null }, at: parseTime((revision ?? lastEdit).at) };
}

/** Everything else that its author ever had there, oldest first. An unsound history can only add findings. */
export function listOverwrittenRevisions(post: Post, facts: Facts): Revision[] {
  const history = facts.readHistory(post) ?? [];
  const revisions = history.filter(({ editor }) => isSameActor(editor, post.author));
  const isToday = isSameText(revisions[0]?.body, restorePost(post, facts).text.body);
  return revisions.slice(isToday ? 1 : 0).reverse();
}

export function toParsedPost(
  post: Post,
  surface: Source['surface'],
  text: { body: string | null },
  at: number,
): ParsedPost {
  const { root, damage } = parsePost(text);
  return {
    source: { surface, id: post.id, url: post.url, at },
    body: text.body ?? '',
    root,
    damage,
    createdAt: parseTime(post.at),
  };
}

/** Oldest first. */
export function listReviewerChecks(
  reviewer: Reviewer,
  sha: string,
  facts: Facts,
): ReviewerPosts['checks'] {
  if (!reviewer.check) return [];
  const own = facts
    .readCheckRuns(sha, reviewer.check.name)
    .filter((run) => isReviewerCheck(reviewer, run, facts.snapshot))
    .sort((a, b) => a.id - b.id);
  // A run that was abandoned stays in progress for ever. Its successor speaks for it.
  const speaking = own.filter((run) => run.isCompleted || run === own.at(-1));
  return speaking.map((run) => {
    const at = parseTime(run.completedAt ?? run.startedAt);
    return { ...run, source: { surface: 'check', id: String(run.id), url: run.url, at } };
  });
}

export function listStatusesAndReactions(
  reviewer: Reviewer,
  snapshot: Snapshot,
): Pick<ReviewerPosts, 'statuses' | 'reactions'> {
  const toSource = (surface: Source['surface'], id: string, at: string): Source => ({
    surface,
    id,
    url: snapshot.pull.url,
    at: parseTime(at),
  });
  const isOwn = (actor: Actor | null) => isReviewerAccount(reviewer, actor, snapshot);
  return {
    statuses: snapshot.statuses
      .filter(({ context, creator }) => context === reviewer.statusContext && isOwn(creator))
      .map((status) => ({ ...status, source: toSource('status', status.context, status.at) })),
    reactions: snapshot.reactions
      .filter(({ user }) => reviewer.reacts && isOwn(user))
      .map(({ content, at }) => ({ content, source: toSource('reaction', content, at) })),
  };
}
