// Finding pull requests.
import { z } from 'zod';
import type { GitHub } from '../client.js';
import { fetchAllPages, PAGE_INFO, pageSchema, type Page } from '../paging.js';
import { Oid, OPEN_PULL, OpenPull } from './shapes.js';

export const OPEN_PULLS = `pullRequests(states: OPEN, first: 100, after: $after) { ${PAGE_INFO} nodes { ${OPEN_PULL} } }`;
export const OpenPulls = pageSchema(OpenPull);

/** GitHub links no pull request to a fork's commit, so the way to a commit's pull requests is to list them all. */
export async function listOpenPulls(github: GitHub, first?: Page<OpenPull>): Promise<OpenPull[]> {
  const query = `query($owner: String!, $repo: String!, $after: String) { repository(owner: $owner, name: $repo) { ${OPEN_PULLS} } }`;
  const page = async (after: string | null) =>
    (
      await github.query(
        query,
        { after },
        z.object({ repository: z.object({ pullRequests: OpenPulls }) }),
      )
    ).repository.pullRequests;
  return fetchAllPages(first ?? (await page(null)), page);
}

const QUEUE = `query($owner: String!, $repo: String!, $branch: String!, $after: String) {
  repository(owner: $owner, name: $repo) { mergeQueue(branch: $branch) {
    entries(first: 100, after: $after) { ${PAGE_INFO} nodes { position headCommit { oid } pullRequest { number } } }
  } }
}`;
const Entries = pageSchema(
  z.object({
    position: z.number(),
    headCommit: Oid,
    pullRequest: z.object({ number: z.number() }),
  }),
);
const Queue = z.object({
  repository: z.object({ mergeQueue: z.object({ entries: Entries }).nullable() }),
});

/** A group's pull request and every entry ahead of it, or none if the queue does not list the group. */
export async function listPullsInGroup(
  github: GitHub,
  group: { sha: string; branch: string; number: number | undefined },
): Promise<number[]> {
  const page = async (after: string | null) =>
    (await github.query(QUEUE, { branch: group.branch, after }, Queue)).repository.mergeQueue
      ?.entries ?? { nodes: [], next: null };
  const entries = await fetchAllPages(await page(null), page);
  const own =
    entries.find(({ headCommit }) => headCommit === group.sha) ??
    entries.find(({ pullRequest }) => pullRequest.number === group.number);
  return own
    ? entries
        .filter(({ position }) => position <= own.position)
        .map(({ pullRequest }) => pullRequest.number)
    : [];
}
