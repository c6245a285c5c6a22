// A branch's merge queue.
import { z } from 'zod';
import type { PullOutline } from '../../core/report/digest.js';
import { Sha, type Status } from '../../core/snapshot/schema.js';
import type { GitHub, PageSize } from '../client.js';
import { StaleRead } from '../failure.js';
import { fetchAllPages, type Page, PAGE_INFO, pageSchema } from '../paging.js';
import { Outline, OUTLINE, OUTLINES_PER_PAGE } from './outlines.js';
import * as shape from './shapes/index.js';

/** `entry` names the fields of each entry, and `page` sizes their list. */
const selectQueue = (entry: string, page: number) =>
  `query($owner: String!, $repo: String!, $branch: String!, $after: String) {
  repository(owner: $owner, name: $repo) { mergeQueue(branch: $branch) {
    entries(first: ${page}, after: $after) { ${PAGE_INFO} nodes { position ${entry} } }
  } }
}`;

/** In the queue's order. */
async function listEntries<T extends { position: number }>(
  github: GitHub,
  branch: string,
  select: (pageSize: PageSize) => string,
  entry: z.ZodType<T>,
): Promise<T[]> {
  const Queue = z.object({
    repository: z.object({ mergeQueue: z.object({ entries: pageSchema(entry) }).nullable() }),
  });
  const fetchPage = async (after: string | null): Promise<Page<T>> => {
    const { repository } = await github.query(select, { branch, after }, Queue);
    const page = repository.mergeQueue?.entries ?? { nodes: [], next: null };
    // An entry that is not shown would merge unjudged.
    if (page.nullCount) throw new StaleRead('GitHub left an entry of the merge queue out.');
    return page;
  };
  const entries = await fetchAllPages(await fetchPage(null), fetchPage);
  return entries.sort((a, b) => a.position - b.position);
}

export interface GroupAddress {
  sha: string;
  branch: string;
  /** Of its own pull request, as the group's branch names it. */
  number: number | undefined;
}

/** A group's pull request last, after every entry ahead of it. None if the queue does not list the group. */
export async function listPullsInGroup(
  github: GitHub,
  group: GroupAddress,
): Promise<PullOutline[]> {
  const entries = await listEntries(
    github,
    group.branch,
    (pageSize) =>
      selectQueue(`headCommit { oid } pullRequest { ${OUTLINE} }`, pageSize(OUTLINES_PER_PAGE)),
    z.object({ position: z.number(), headCommit: shape.Oid, pullRequest: Outline }),
  );
  const own =
    entries.find(({ headCommit }) => headCommit === group.sha) ??
    entries.find(({ pullRequest }) => pullRequest.pull.number === group.number);
  if (!own) return [];
  return entries.slice(0, entries.indexOf(own) + 1).map(({ pullRequest }) => pullRequest);
}

const GroupEntry = z.object({
  position: z.number(),
  pullRequest: z.object({ number: z.number() }),
  headCommit: z
    .object({ oid: Sha, status: z.object({ contexts: z.array(shape.Status) }).nullable() })
    .nullable(),
});

/** The groups that would merge a pull request: its own, and those behind it that have been formed. */
export async function listGroupsWithPull(
  github: GitHub,
  branch: string,
  number: number,
): Promise<(GroupAddress & { statuses: Status[] })[]> {
  const fields = `pullRequest { number } headCommit { oid status { contexts { ${shape.STATUS} } } }`;
  const select = (pageSize: PageSize) => selectQueue(fields, pageSize(100));
  const entries = await listEntries(github, branch, select, GroupEntry);
  const index = entries.findIndex(({ pullRequest }) => pullRequest.number === number);
  if (index === -1) return [];
  return entries.slice(index).flatMap(({ headCommit, pullRequest }) => {
    if (!headCommit) return [];
    const statuses = headCommit.status?.contexts ?? [];
    return { sha: headCommit.oid, branch, number: pullRequest.number, statuses };
  });
}
