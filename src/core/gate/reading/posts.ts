// Picks out what one reviewer posted, as that reviewer wrote it.
import { parsePost } from '../../markup/parse.js';
import type { Reviewer, ReviewerPosts, Source } from '../../reviewers/reviewer.js';
import { isSameActor } from '../../snapshot/actors.js';
import type { Actor, CheckRun, Post, Revision, Snapshot } from '../../snapshot/schema.js';
import { lastWriteTime, parseTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';

function identifies(
  id: number | null,
  name: string | null,
  found: { id: number | null; name: string },
  snapshot: Snapshot,
): boolean {
  if (id !== null && (name === null || !snapshot.isEnterpriseServer)) return id === found.id;
  return name?.toLowerCase() === found.name.toLowerCase();
}

export function isReviewerAccount(
  { account }: Reviewer,
  actor: Actor | null,
  snapshot: Snapshot,
): boolean {
  if (!account || actor?.type !== (account.type ?? 'Bot')) return false;
  return identifies(account.id, account.login, { id: actor.id, name: actor.login }, snapshot);
}

const normalised = (text: string | null | undefined) => text?.replaceAll('\r\n', '\n').trim();
const sameText = (a: string | null | undefined, b: string | null): boolean =>
  normalised(a) === normalised(b);

/** Newest first. */
const ownRevisions = (post: Post, facts: Facts): Revision[] =>
  facts.readHistory(post)?.filter(({ editor }) => isSameActor(editor, post.author)) ?? [];

/** The post as its author last wrote it. The body is null where someone else edited it and that text is gone. */
export function restorePost(
  post: Post,
  facts: Facts,
): { text: { body: string | null }; at: number } {
  const { lastEdit } = post;
  if (!lastEdit || isSameActor(lastEdit.editor, post.author))
    return { text: post, at: lastWriteTime(post) };
  const [revision] = ownRevisions(post, facts);
  // A history that does not end in today's body is not relied on.
  const isSound = revision && sameText(post.history?.[0]?.body, post.body);
  return { text: isSound ? revision : { body: null }, at: parseTime((revision ?? lastEdit).at) };
}

/** Everything else that its author ever had there, oldest first. An unsound history can only add findings. */
export function listOverwrittenRevisions(post: Post, facts: Facts): Revision[] {
  const revisions = ownRevisions(post, facts);
  const isToday = sameText(revisions[0]?.body, restorePost(post, facts).text.body);
  return revisions.slice(Number(isToday)).reverse();
}

export function toParsedPost(
  post: Post,
  surface: Source['surface'],
  text: { body: string | null },
  at: number,
) {
  const { root, damage } = parsePost(text);
  return {
    source: { surface, id: post.id, url: post.url, at },
    body: text.body ?? '',
    root,
    damage,
    createdAt: parseTime(post.at),
  };
}

export function listReviewerChecks(
  { check }: Reviewer,
  runs: readonly CheckRun[],
  snapshot: Snapshot,
): ReviewerPosts['checks'] {
  if (!check) return [];
  const own = runs
    .filter(
      ({ name, app }) =>
        name === check.name &&
        app &&
        identifies(check.appId, check.appSlug, { id: app.id, name: app.slug }, snapshot),
    )
    .toSorted((a, b) => a.id - b.id);
  // A run that was abandoned stays in progress for ever. Its successor speaks for it.
  return own
    .filter((run) => run.isCompleted || run === own.at(-1))
    .map((run) => ({
      ...run,
      source: {
        surface: 'check',
        id: String(run.id),
        url: run.url,
        at: parseTime(run.completedAt ?? run.startedAt),
      },
    }));
}

export function listStatusesAndReactions(
  reviewer: Reviewer,
  snapshot: Snapshot,
): Pick<ReviewerPosts, 'statuses' | 'reactions'> {
  const source = (surface: Source['surface'], id: string, at: string) => ({
    surface,
    id,
    url: snapshot.pull.url,
    at: parseTime(at),
  });
  return {
    statuses: snapshot.statuses
      .filter(
        ({ context, creator }) =>
          context === reviewer.statusContext && isReviewerAccount(reviewer, creator, snapshot),
      )
      .map((status) => ({ ...status, source: source('status', status.context, status.at) })),
    reactions: snapshot.reactions
      .filter(({ user }) => reviewer.reacts && isReviewerAccount(reviewer, user, snapshot))
      .map(({ content, at }) => ({ content, source: source('reaction', content, at) })),
  };
}
