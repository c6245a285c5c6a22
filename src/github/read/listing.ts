// Listing pull requests by time.
import { z } from 'zod';
import { parseTime } from '../../core/snapshot/timeline.js';
import type { GitHub } from '../client.js';
import { type Page, PAGE_INFO, pageSchema } from '../paging.js';
import { ACTOR, GraphActor } from './shapes.js';

const ListedPull = z.object({
  number: z.number(),
  url: z.string(),
  title: z.string(),
  state: z.enum(['OPEN', 'CLOSED', 'MERGED']),
  isDraft: z.boolean(),
  author: GraphActor.nullable(),
  updatedAt: z.string(),
  mergedAt: z.string().nullable(),
});
export type ListedPull = z.infer<typeof ListedPull>;

const BY_UPDATE = `query($owner: String!, $repo: String!, $states: [PullRequestState!], $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: $states, first: 100, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      ${PAGE_INFO} nodes { number url title state isDraft updatedAt mergedAt author ${ACTOR} }
    }
  }
}`;
const ByUpdate = z.object({ repository: z.object({ pullRequests: pageSchema(ListedPull) }) });

export interface Window {
  limit: number;
  /** In milliseconds since the epoch. */
  since?: number | undefined;
  until?: number | undefined;
}

/** GitHub sorts by update alone. No time of a pull request is later than its update, which says when to stop. */
async function latest(
  github: GitHub,
  states: readonly ListedPull['state'][],
  { limit, since = -Infinity, until = Infinity }: Window,
  time: (pull: ListedPull) => number,
): Promise<ListedPull[]> {
  // One that is updated meanwhile shifts the pages, so another may be listed twice.
  const seen = new Map<number, ListedPull>();
  const page = async (after: string | null) =>
    (await github.query(BY_UPDATE, { states, after }, ByUpdate)).repository.pullRequests;
  let after: string | null = null;
  for (;;) {
    const { nodes, next }: Page<ListedPull> = await page(after);
    for (const pull of nodes) seen.set(pull.number, pull);
    const best = [...seen.values()]
      .filter((pull) => time(pull) >= since && time(pull) <= until)
      .sort((a, b) => time(b) - time(a) || b.number - a.number)
      .slice(0, limit);
    const [last, weakest] = [nodes.at(-1), best[limit - 1]];
    if (!last || next === null) return best;
    if (weakest ? parseTime(last.updatedAt) <= time(weakest) : parseTime(last.updatedAt) < since)
      return best;
    after = next;
  }
}

/** The most recently merged first. */
export const mergedPulls = (github: GitHub, window: Window): Promise<ListedPull[]> =>
  latest(github, ['MERGED'], window, ({ mergedAt, updatedAt }) => parseTime(mergedAt ?? updatedAt));

/** Open, closed or merged, the most recently updated first. */
export const recentPulls = (github: GitHub, window: Window): Promise<ListedPull[]> =>
  latest(github, ['OPEN', 'CLOSED', 'MERGED'], window, ({ updatedAt }) => parseTime(updatedAt));
