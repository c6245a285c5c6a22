// Picks out what one reviewer posted, as that reviewer wrote it.
import { documentOf } from '../markup/parse.js';
import type { Output, Reviewer, Source } from '../reviewers/reviewer.js';
import { isSame } from '../snapshot/actors.js';
import type { Actor, CheckRun, Post, Revision, Snapshot } from '../snapshot/schema.js';
import { timeOf } from '../snapshot/timeline.js';
import type { Facts } from './facts.js';

function identifies(
  id: number | null,
  name: string | null,
  found: { id: number | null; name: string },
  snapshot: Snapshot,
): boolean {
  const byName = name !== null && (id === null || snapshot.isEnterpriseServer);
  return byName ? name.toLowerCase() === found.name.toLowerCase() : id === found.id;
}

export function isAccountOf(
  { account }: Reviewer,
  actor: Actor | null,
  snapshot: Snapshot,
): boolean {
  if (!account || actor?.type !== (account.type ?? 'Bot')) return false;
  return identifies(account.id, account.login, { id: actor.id, name: actor.login }, snapshot);
}

const sameText = (a: string | null | undefined, b: string): boolean =>
  a?.replaceAll('\r\n', '\n').trim() === b.replaceAll('\r\n', '\n').trim();

/** The author's own revisions, newest first. A history that does not end in today's body is not relied on. */
export function ownRevisions(post: Post, facts: Facts): Revision[] {
  const history = facts.historyOf(post) ?? [];
  return sameText(history[0]?.body, post.body)
    ? history.filter(({ editor }) => isSame(editor, post.author))
    : [];
}

/** The post as its author last wrote it. The body is null where someone else edited it and that text is gone. */
export function asWritten(post: Post, facts: Facts): { text: { body: string | null }; at: number } {
  if (!post.lastEdit || isSame(post.lastEdit.editor, post.author))
    return { text: post, at: timeOf(post.lastEdit?.at ?? post.at) };
  const [revision] = ownRevisions(post, facts);
  return { text: revision ?? { body: null }, at: timeOf(revision?.at ?? post.at) };
}

export function written(
  post: Post,
  surface: Source['surface'],
  text: { body: string | null },
  at: number,
) {
  const { root, damage } = documentOf(text);
  return {
    source: { surface, id: post.id, url: post.url, at },
    body: text.body ?? '',
    root,
    damage,
    createdAt: timeOf(post.at),
  };
}

export function checksOf(
  { check }: Reviewer,
  runs: readonly CheckRun[],
  snapshot: Snapshot,
): Output['checks'] {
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
        at: timeOf(run.completedAt ?? run.startedAt),
      },
    }));
}

export function signsOf(
  reviewer: Reviewer,
  snapshot: Snapshot,
): Pick<Output, 'statuses' | 'reactions'> {
  const source = (surface: Source['surface'], id: string, at: string) => ({
    surface,
    id,
    url: snapshot.pull.url,
    at: timeOf(at),
  });
  return {
    statuses: snapshot.statuses
      .filter(
        ({ context, creator }) =>
          context === reviewer.statusContext && isAccountOf(reviewer, creator, snapshot),
      )
      .map((status) => ({ ...status, source: source('status', status.context, status.at) })),
    reactions: snapshot.reactions
      .filter(({ user }) => reviewer.reacts && isAccountOf(reviewer, user, snapshot))
      .map(({ content, at }) => ({ content, source: source('reaction', content, at) })),
  };
}
