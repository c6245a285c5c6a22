// Fetches what a judgement found missing. Answers are kept for the run, so later looks get them free.
import { z } from 'zod';
import type { MissingFacts } from '../../core/gate/facts/facts.js';
import type { Post, Revision, Snapshot } from '../../core/snapshot/schema.js';
import { listPosts, parseTime } from '../../core/snapshot/timeline.js';
import { digest } from '../../lib/text/digest.js';
import type { GitHub } from '../client.js';
import { isFailure } from '../failure.js';
import { fetchAllPages, PAGE_INFO, pageSchema } from '../paging.js';
import { readChecks } from './checks.js';
import { buildPatch, compare, readPreviousPaths, type ChangedFile } from './patches.js';
import * as shape from './shapes.js';

const HISTORIES_AT_ONCE = 20;
const HISTORIES = `query($ids: [ID!]!, $after: String) { nodes(ids: $ids) { ... on Comment { userContentEdits(first: 100, after: $after) { ${PAGE_INFO} nodes { ${shape.REVISION} } } } } }`;
const Histories = z.object({
  nodes: z.array(z.object({ userContentEdits: pageSchema(shape.Revision) })),
});

type Permission = Snapshot['permissions'][string];

async function remembered<T>(
  cache: Map<string, T>,
  key: string,
  fetch: () => Promise<T>,
): Promise<T> {
  const value = cache.has(key) ? (cache.get(key) as T) : await fetch();
  cache.set(key, value);
  return value;
}

const editKey = ({ url, lastEdit, body }: Post): string => digest([url, lastEdit, body]);

export class FactFinder {
  readonly #permissions = new Map<string, Permission>();
  readonly #histories = new Map<string, Revision[]>();
  readonly #comparisons = new Map<string, ChangedFile[] | null>();
  readonly #checkRuns = new Map<string, Snapshot['checkRuns']>();
  readonly #renames = new Map<string, Map<string, string>>();

  async supply(github: GitHub, snapshot: Snapshot, missing: MissingFacts): Promise<Snapshot> {
    const { pull } = snapshot;
    const [permissions, patches, earlierCheckRuns] = [
      { ...snapshot.permissions },
      { ...snapshot.patches },
      { ...snapshot.earlierCheckRuns },
    ];
    for (const login of missing.permissions)
      permissions[login] = await remembered(this.#permissions, login, () =>
        this.#permissionOf(github, login),
      );
    for (const [sha, paths] of Object.entries(missing.patches)) {
      const files = await remembered(this.#comparisons, `${pull.base} ${sha}`, () =>
        compare(github, pull.base, sha),
      );
      patches[sha] =
        files &&
        buildPatch(files, [...new Set([...Object.keys(patches[sha]?.files ?? {}), ...paths])]);
    }
    for (const sha of missing.checkRuns)
      earlierCheckRuns[sha] = await remembered(
        this.#checkRuns,
        sha,
        async () => (await readChecks(github, sha)).checkRuns,
      );
    const renames = missing.renames
      ? await remembered(this.#renames, `${pull.number} ${pull.head}`, () =>
          readPreviousPaths(github, pull.number),
        )
      : undefined;
    const files = snapshot.files.map((file) => ({
      ...file,
      previousPath: renames?.get(file.path) ?? file.previousPath,
    }));
    return this.#withHistories(
      github,
      { ...snapshot, permissions, patches, earlierCheckRuns, files },
      new Set(missing.histories),
    );
  }

  async #permissionOf(github: GitHub, login: string): Promise<Permission> {
    try {
      const { permission } = await github.read(
        (rest) =>
          rest.repos.getCollaboratorPermissionLevel({
            ...github.repository,
            username: login,
          }),
        z.object({ permission: z.string() }),
      );
      if (permission === 'admin') return 'admin';
      return permission === 'write' || permission === 'maintain' ? 'write' : 'none';
    } catch (error) {
      if (isFailure(error, 'not-found')) return 'none';
      throw error;
    }
  }

  async #withHistories(
    github: GitHub,
    snapshot: Snapshot,
    urls: ReadonlySet<string>,
  ): Promise<Snapshot> {
    if (!urls.size) return snapshot;
    const { reviews, comments, threads } = snapshot;
    const unread = listPosts(snapshot).filter(
      (post) => urls.has(post.url) && !this.#histories.has(editKey(post)),
    );
    while (unread.length) await this.#readHistories(github, unread.splice(0, HISTORIES_AT_ONCE));
    const completed = <T extends Post>(post: T): T =>
      urls.has(post.url) ? { ...post, history: this.#histories.get(editKey(post)) } : post;
    return {
      ...snapshot,
      reviews: reviews.map(completed),
      comments: comments.map(completed),
      threads: threads.map((thread) => ({ ...thread, comments: thread.comments.map(completed) })),
    };
  }

  async #readHistories(github: GitHub, posts: readonly Post[]): Promise<void> {
    const read = async (ids: string[], after: string | null) => {
      const { nodes } = await github.query(
        HISTORIES,
        { ids, after },
        Histories.refine((answer) => answer.nodes.length === ids.length),
      );
      return nodes.map((node) => node.userContentEdits);
    };
    const none = { nodes: [], next: null };
    const pages = await read(
      posts.map(({ nodeId }) => nodeId),
      null,
    );
    for (const [index, post] of posts.entries()) {
      const revisions = await fetchAllPages(
        pages[index] ?? none,
        async (after) => (await read([post.nodeId], after))[0] ?? none,
      );
      this.#histories.set(
        editKey(post),
        revisions.sort((a, b) => parseTime(b.at) - parseTime(a.at)),
      );
    }
  }
}
