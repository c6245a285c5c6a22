// Listing pull requests by time.
import { z } from 'zod';
import { parseTime } from '../../core/snapshot/timeline.js';
import type { GitHub } from '../client.js';
import { type Page, PAGE_INFO, pageSchema } from '../paging.js';
import { ACTOR, GraphActor } from './shapes/index.js';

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

export interface PullWindow {
  limit: number;
  /** In milliseconds since the epoch. */
  since?: number | undefined;
  until?: number | undefined;
}

async function fetchPullsByUpdate(
  github: GitHub,
  states: readonly ListedPull['state'][],
  after: string | null,
): Promise<Page<ListedPull>> {
  const { repository } = await github.query(BY_UPDATE, { states, after }, ByUpdate);
  return repository.pullRequests;
}

/** The latest by `getTime`, which must never be later than a pull request's last update. */
async function listLatestPulls(
  github: GitHub,
  states: readonly ListedPull['state'][],
  { limit, since = -Infinity, until = Infinity }: PullWindow,
  getTime: (pull: ListedPull) => number,
): Promise<ListedPull[]> {
  // One that is updated meanwhile shifts the pages, so another may be listed twice.
  const seen = new Map<number, ListedPull>();

  function listLatestSeen(): ListedPull[] {
    return [...seen.values()]
      .filter((pull) => getTime(pull) >= since && getTime(pull) <= until)
      .sort((a, b) => getTime(b) - getTime(a) || b.number - a.number)
      .slice(0, limit);
  }

  /** GitHub sorts by update alone, so nothing on a later page is newer than this page's last update. */
  function canLaterPagesMatter(lastOnPage: ListedPull | undefined): boolean {
    if (!lastOnPage) return false;
    const updatedAt = parseTime(lastOnPage.updatedAt);
    const lastWithinLimit = listLatestSeen()[limit - 1];
    return lastWithinLimit ? updatedAt > getTime(lastWithinLimit) : updatedAt >= since;
  }

  let page = await fetchPullsByUpdate(github, states, null);
  for (;;) {
    for (const pull of page.nodes) seen.set(pull.number, pull);
    if (page.next === null || !canLaterPagesMatter(page.nodes.at(-1))) return listLatestSeen();
    page = await fetchPullsByUpdate(github, states, page.next);
  }
}

/** The most recently merged first. */
export function listMergedPulls(github: GitHub, window: PullWindow): Promise<ListedPull[]> {
  const getMergeTime = (pull: ListedPull) => parseTime(pull.mergedAt ?? pull.updatedAt);
  return listLatestPulls(github, ['MERGED'], window, getMergeTime);
}

/** Open, closed or merged, the most recently updated first. */
export function listRecentPulls(github: GitHub, window: PullWindow): Promise<ListedPull[]> {
  const getUpdateTime = (pull: ListedPull) => parseTime(pull.updatedAt);
  return listLatestPulls(github, ['OPEN', 'CLOSED', 'MERGED'], window, getUpdateTime);
}
