// Reads how recent reviews were received.
import { z } from 'zod';
import type { GitHub } from '../../../github/client.js';
import { fetchAllPages, PAGE_INFO, pageSchema, type Page } from '../../../github/paging.js';
import type { Pull } from '../terms/pull.js';
import { DatabaseId, queryPull } from './pull-query.js';
import { readPull } from './pull.js';

const MAX_PAGE_SIZE = 100;

const RECENT_PULLS = `query($owner: String!, $repo: String!, $size: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: $size, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      ${PAGE_INFO} nodes { number title body mergedAt mergeCommit { oid } }
    }
  }
}`;
const RecentPull = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string(),
  mergedAt: z.string().nullable(),
  mergeCommit: z.object({ oid: z.string() }).nullable(),
});
export type RecentPull = z.infer<typeof RecentPull>;
const RecentPage = z.object({ repository: z.object({ pullRequests: pageSchema(RecentPull) }) });

const REACTIONS = `reviewThreads(first: 50, after: $after) {
  ${PAGE_INFO} nodes {
    comments(first: 1) {
      nodes { fullDatabaseId isMinimized minimizedReason reactions(first: 100) { nodes { content } } }
    }
  }
}`;
const FirstComment = z.object({
  fullDatabaseId: DatabaseId,
  isMinimized: z.boolean(),
  minimizedReason: z.string().nullable(),
  reactions: z.object({ nodes: z.array(z.object({ content: z.string() })) }),
});
const ReactionsPage = z.object({
  reviewThreads: pageSchema(z.object({ comments: z.object({ nodes: z.array(FirstComment) }) })),
});

/** What people did with the first comment of a thread, other than reply. */
export interface CommentReception {
  /** GitHub's reason, such as `off-topic`, if someone hid it. */
  hiddenAs: string | null;
  reactions: string[];
}

export interface PullReception {
  recent: RecentPull;
  pull: Pull;
  /** By the comment's id. */
  comments: ReadonlyMap<string, CommentReception>;
}

export async function readRecentPulls(github: GitHub, limit: number): Promise<RecentPull[]> {
  let remaining = limit;
  async function fetchPage(after: string | null): Promise<Page<RecentPull>> {
    const size = Math.min(MAX_PAGE_SIZE, remaining);
    const { repository } = await github.query(RECENT_PULLS, { size, after }, RecentPage);
    const { nodes, next } = repository.pullRequests;
    remaining -= nodes.length;
    return { nodes, next: remaining > 0 ? next : null };
  }
  return fetchAllPages(await fetchPage(null), fetchPage);
}

async function readFirstComments(github: GitHub, number: number) {
  async function fetchPage(after: string | null) {
    const { reviewThreads } = await queryPull(github, { number, after }, REACTIONS, ReactionsPage);
    return reviewThreads;
  }
  const threads = await fetchAllPages(await fetchPage(null), fetchPage);
  return threads.flatMap(({ comments }) => comments.nodes);
}

export async function readReception(
  github: GitHub,
  recent: RecentPull,
  accounts: readonly string[],
): Promise<PullReception> {
  const pull = await readPull(github, recent.number, accounts);
  const comments = new Map<string, CommentReception>();
  if (pull.threads.some((thread) => thread.comments[0]?.isMine)) {
    for (const comment of await readFirstComments(github, recent.number)) {
      const reason = (comment.minimizedReason ?? '').toLowerCase().replace('_', '-');
      comments.set(comment.fullDatabaseId, {
        hiddenAs: comment.isMinimized ? reason : null,
        reactions: comment.reactions.nodes.map(({ content }) => content),
      });
    }
  }
  return { recent, pull, comments };
}
