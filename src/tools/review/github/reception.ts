// How recent reviews were received.
import { z } from 'zod';
import type { GitHub } from '../../../github/client.js';
import type { Received, Recent } from '../feedback/signals.js';
import { readPull } from './pull.js';
import { allPages, Id, InPull, inPull, PAGE, pageOf } from './queries.js';

const RECENT = `query($owner: String!, $repo: String!, $size: Int!, $after: String) { repository(owner: $owner, name: $repo) { pullRequests(first: $size, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) { ${PAGE} nodes { number title body mergedAt mergeCommit { oid } } } } }`;
const Recents = z.object({
  repository: z.object({
    pullRequests: pageOf(
      z.object({
        number: z.number(),
        title: z.string(),
        body: z.string(),
        mergedAt: z.string().nullable(),
        mergeCommit: z.object({ oid: z.string() }).nullable(),
      }),
    ),
  }),
});

const REACTIONS = inPull(
  `reviewThreads(first: 50, after: $after) { ${PAGE} nodes { comments(first: 1) { nodes { fullDatabaseId isMinimized minimizedReason reactions(first: 100) { nodes { content } } } } } }`,
  ', $after: String',
);
const Comment = z.object({
  fullDatabaseId: Id,
  isMinimized: z.boolean(),
  minimizedReason: z.string().nullable(),
  reactions: z.object({ nodes: z.array(z.object({ content: z.string() })) }),
});
const Reactions = InPull(
  z.object({
    reviewThreads: pageOf(z.object({ comments: z.object({ nodes: z.array(Comment) }) })),
  }),
);

export async function readRecent(github: GitHub, limit: number): Promise<Recent[]> {
  const recent: Recent[] = [];
  for (let after: string | null = null; recent.length < limit;) {
    const size = Math.min(100, limit - recent.length);
    const answer: z.infer<typeof Recents> = await github.query(RECENT, { size, after }, Recents);
    const { nodes, pageInfo } = answer.repository.pullRequests;
    recent.push(...nodes.map((pull) => ({ ...pull, mergeCommit: pull.mergeCommit?.oid ?? null })));
    if (!pageInfo.hasNextPage) break;
    after = pageInfo.endCursor;
  }
  return recent;
}

export async function readReception(
  github: GitHub,
  recent: Recent,
  accounts: readonly string[],
): Promise<Received> {
  const { number } = recent;
  const pull = await readPull(github, number, accounts);
  const page = async (after: string | null) =>
    (await github.query(REACTIONS, { number, after }, Reactions)).repository.pullRequest
      .reviewThreads;
  const hasOwnThread = pull.threads.some(({ comments }) => comments[0]?.isMine);
  const threads = hasOwnThread ? await allPages(await page(null), page) : [];
  const responses = threads
    .flatMap(({ comments }) => comments.nodes)
    .map(({ fullDatabaseId, isMinimized, minimizedReason, reactions }) => ({
      comment: fullDatabaseId,
      hiddenAs: isMinimized ? (minimizedReason ?? '').toLowerCase().replace('_', '-') : null,
      reactions: reactions.nodes.map(({ content }) => content),
    }));
  return { recent, pull, responses };
}
