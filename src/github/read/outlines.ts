// Many pull requests at once, each with just enough to tell whether it has changed.
import { z } from 'zod';
import type { PullOutline } from '../../core/report/digest.js';
import { type Actor, ReviewState, Sha, Time } from '../../core/snapshot/schema.js';
import { keepFirstBy } from '../../lib/text/collections.js';
import type { GitHub, PageSize } from '../client.js';
import { fetchAllPages, type Page, PAGE_INFO, pageSchema } from '../paging.js';
import { OPEN_BY_UPDATE } from './pulls.js';
import { selectSettings, SettingsBlobs } from './settings-file.js';
import * as shape from './shapes/index.js';

/** One point of quota. A page of 100 is reported to fail. */
export const OUTLINES_PER_PAGE = 25;

export const OUTLINE = `number headRefOid baseRefName isDraft isInMergeQueue updatedAt
  comments { totalCount }
  reviewThreads(first: 100) { ${PAGE_INFO} nodes { id isResolved resolvedBy ${shape.USER} } }
  reviews(first: 100) { ${PAGE_INFO} nodes { id state lastEditedAt } }
  reactions(first: 100) { ${PAGE_INFO} nodes { ${shape.REACTION} } }
  statusCheckRollup { contexts(first: 100) { ${PAGE_INFO} nodes {
    ... on CheckRun { ${shape.CHECK_RUN} checkSuite { ${shape.SUITE} } }
    ... on StatusContext { ${shape.STATUS} }
  } } }`;

const ListedCheckRun = shape.CheckRun.extend({ checkSuite: shape.Suite }).transform((run) =>
  shape.toListedCheckRun(run, run.checkSuite),
);

export const Outline = z
  .object({
    number: z.number(),
    headRefOid: Sha,
    baseRefName: z.string(),
    isDraft: z.boolean(),
    isInMergeQueue: z.boolean(),
    updatedAt: Time,
    comments: z.object({ totalCount: z.number() }),
    reviewThreads: pageSchema(
      z.object({ id: z.string(), isResolved: z.boolean(), resolvedBy: shape.MaybeActor }),
    ),
    reviews: pageSchema(
      z.object({ id: z.string(), state: ReviewState, lastEditedAt: Time.nullable() }),
    ),
    reactions: pageSchema(shape.Reaction),
    statusCheckRollup: z
      .object({ contexts: pageSchema(z.union([ListedCheckRun, shape.Status])) })
      .nullable(),
  })
  .transform((raw): PullOutline => {
    const contexts = raw.statusCheckRollup?.contexts ?? { nodes: [], next: null };
    const lists: Page<unknown>[] = [raw.reviewThreads, raw.reviews, raw.reactions, contexts];
    return {
      pull: {
        number: raw.number,
        head: raw.headRefOid,
        baseBranch: raw.baseRefName,
        isDraft: raw.isDraft,
        isQueued: raw.isInMergeQueue,
        updatedAt: raw.updatedAt,
      },
      commentCount: raw.comments.totalCount,
      threads: raw.reviewThreads.nodes,
      reviews: raw.reviews.nodes.map(({ id, state, lastEditedAt }) => ({
        nodeId: id,
        state,
        lastEdit: lastEditedAt === null ? null : { at: lastEditedAt },
      })),
      reactions: raw.reactions.nodes.filter(({ user }) => user?.type === 'Bot'),
      checkRuns: contexts.nodes.filter((context) => 'externalId' in context),
      statuses: contexts.nodes.filter((context) => 'context' in context),
      isPartial: lists.some(({ next, nullCount }) => next !== null || Boolean(nullCount)),
    };
  });

const selectOutlines = (pageSize: PageSize) =>
  `query($owner: String!, $repo: String!, $after: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    ${selectSettings('HEAD')}
    pullRequests(${OPEN_BY_UPDATE}, first: ${pageSize(OUTLINES_PER_PAGE)}, after: $after) { ${PAGE_INFO} nodes { ${OUTLINE} } }
  }
}`;
const Outlines = z.object({
  viewer: shape.GraphActor,
  repository: SettingsBlobs.extend({ pullRequests: pageSchema(Outline) }),
});

export interface OutlineListing {
  outlines: PullOutline[];
  /** Every open pull request is there. */
  isComplete: boolean;
  viewer: Actor;
  settingsBlobs: SettingsBlobs;
}

/** The most recently updated first, for as long as `mayGoOn` allows another page. */
export async function listOutlines(
  github: GitHub,
  mayGoOn: () => boolean,
): Promise<OutlineListing> {
  const fetchPage = (after: string | null) => github.query(selectOutlines, { after }, Outlines);
  const { viewer, repository } = await fetchPage(null);
  let isComplete = true;
  const listed = await fetchAllPages(repository.pullRequests, async (after) => {
    isComplete = mayGoOn();
    if (!isComplete) return { nodes: [], next: null };
    const answer = await fetchPage(after);
    return answer.repository.pullRequests;
  });
  // One that is updated meanwhile shifts the pages, so another may be listed twice.
  const outlines = keepFirstBy(listed, ({ pull }) => String(pull.number));
  return { outlines, isComplete, viewer, settingsBlobs: repository };
}
