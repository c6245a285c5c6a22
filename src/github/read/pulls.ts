// Listing the open pull requests. GitHub links none to a fork's commit, so this is the way from a commit to them.
import { z } from 'zod';
import type { GitHub } from '../client.js';
import { fetchAllPages, type Page, PAGE_INFO, pageSchema } from '../paging.js';
import { OPEN_PULL, OpenPull } from './shapes/index.js';

export const OPEN_BY_UPDATE = 'states: OPEN, orderBy: { field: UPDATED_AT, direction: DESC }';
export const OPEN_PULLS = `pullRequests(${OPEN_BY_UPDATE}, first: 100, after: $after) { ${PAGE_INFO} nodes { ${OPEN_PULL} } }`;
export const OpenPulls = pageSchema(OpenPull);

/** A hundred of them, the most recently updated first. */
export async function fetchOpenPulls(
  github: GitHub,
  after: string | null = null,
): Promise<Page<OpenPull>> {
  const { repository } = await github.query(
    `query($owner: String!, $repo: String!, $after: String) { repository(owner: $owner, name: $repo) { ${OPEN_PULLS} } }`,
    { after },
    z.object({ repository: z.object({ pullRequests: OpenPulls }) }),
  );
  return repository.pullRequests;
}

export async function listOpenPulls(github: GitHub, first?: Page<OpenPull>): Promise<OpenPull[]> {
  const fetchPage = (after: string | null) => fetchOpenPulls(github, after);
  return fetchAllPages(first ?? (await fetchPage(null)), fetchPage);
}
