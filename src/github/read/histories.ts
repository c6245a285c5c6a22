// Posts' edit histories, each read only as far back as it can matter, and once in a run.
import { z } from 'zod';
import { isSameActor } from '../../core/snapshot/actors.js';
import type { Post, Revision } from '../../core/snapshot/schema.js';
import { parseTime } from '../../core/snapshot/timeline.js';
import { digest } from '../../lib/text/digest.js';
import type { GitHub } from '../client.js';
import { GitHubFailure, rethrowDeletionAsStale } from '../failure.js';
import { type Page, PAGE_INFO, pageSchema } from '../paging.js';
import * as shape from './shapes/index.js';

const POSTS_AT_ONCE = 20;
const REVISIONS_PER_PAGE = 100;
// A person who ticks a box in a bot's comment is rarely more than a few revisions from the bot's last.
const RECENT_REVISIONS = 10;
// Anyone can edit a comment without end. What lies further back is taken to be gone.
const MAX_REVISIONS = 1000;

const selectHistories = (size: number) =>
  `query($ids: [ID!]!, $after: String) { nodes(ids: $ids) { ... on Comment { userContentEdits(first: ${size}, after: $after) { ${PAGE_INFO} nodes { ${shape.REVISION} } } } } }`;
const Histories = z.object({
  nodes: z.array(z.object({ userContentEdits: pageSchema(shape.Revision) })),
});

export type HistoryDepth = 'recent' | 'whole';

const toKey = ({ url, lastEdit, body }: Post): string => digest([url, lastEdit, body]);

function reachesFarEnough(post: Post, { nodes, next }: Page<Revision>, depth: HistoryDepth) {
  if (next === null) return true;
  if (depth === 'whole') return false;
  // GitHub is reported to list the newest first. If it did not, the rest is needed.
  const startsWithNewest = nodes[0]?.at === post.lastEdit?.at;
  return startsWithNewest && nodes.some(({ editor }) => isSameActor(editor, post.author));
}

async function fetchPages(
  github: GitHub,
  posts: readonly Post[],
  size: number,
  after: string | null,
): Promise<Page<Revision>[]> {
  const { nodes } = await github
    .query(
      (pageSize) => selectHistories(pageSize(size)),
      { ids: posts.map(({ nodeId }) => nodeId), after },
      Histories.refine((answer) => answer.nodes.length === posts.length),
    )
    .catch(rethrowDeletionAsStale);
  return nodes.map(({ userContentEdits }) => userContentEdits);
}

export class HistoryReader {
  readonly #read = new Map<string, Page<Revision>>();

  async fetch(github: GitHub, posts: readonly Post[], depth: HistoryDepth): Promise<void> {
    const unread = posts.filter((post) => !this.#read.has(toKey(post)));
    const size = depth === 'recent' ? RECENT_REVISIONS : REVISIONS_PER_PAGE;
    while (unread.length > 0) {
      const batch = unread.splice(0, POSTS_AT_ONCE);
      const pages = await fetchPages(github, batch, size, null);
      for (const [index, post] of batch.entries()) {
        this.#read.set(toKey(post), pages[index] ?? { nodes: [], next: null });
      }
    }
    for (const post of posts) await this.#readOn(github, post, depth);
  }

  /** The post with as much of its history as has been fetched. */
  complete<T extends Post>(post: T): T {
    const read = this.#read.get(toKey(post));
    if (!read) return post;
    const history = read.nodes.toSorted((a, b) => parseTime(b.at) - parseTime(a.at));
    return { ...post, history, isHistoryPartial: read.next !== null };
  }

  async #readOn(github: GitHub, post: Post, depth: HistoryDepth): Promise<void> {
    const read = this.#read.get(toKey(post));
    while (read && !reachesFarEnough(post, read, depth)) {
      const [page] = await fetchPages(github, [post], REVISIONS_PER_PAGE, read.next);
      if (!page || page.next === read.next) {
        throw new GitHubFailure('transient', 'GitHub gave the same page twice.');
      }
      read.nodes.push(...page.nodes);
      read.next = page.next;
      if (read.next !== null && read.nodes.length >= MAX_REVISIONS) {
        // A purged revision stands for the rest: by nobody known, and with no text.
        read.nodes.push({ editor: null, at: post.at, body: null });
        read.next = null;
      }
    }
  }
}
