// One pull request, whole. Anything less is a failed read.
import { z } from 'zod';
import {
  PullState,
  type SettingsFile,
  Sha,
  type Snapshot,
  SNAPSHOT_VERSION,
  Time,
} from '../../core/snapshot/schema.js';
import type { GitHub, PageSize } from '../client.js';
import { StaleRead } from '../failure.js';
import type { Page } from '../paging.js';
import { Checks, type CommitChecks, completeChecks, readChecks, selectChecks } from './checks.js';
import { Lists, readRemainingPages, readThreads, selectFirstPages } from './lists.js';
import { Organization } from './organization.js';
import { OPEN_PULLS, OpenPulls } from './pulls.js';
import { selectSettings, SettingsBlobs, toSettingsFile } from './settings-file.js';
import type { OpenPull } from './shapes/index.js';
import * as shape from './shapes/index.js';

/** GitHub lists no more files than this. */
const MAX_FILES = 3000;
export const MAX_POSTS = 20_000;

/** The pull request is larger than Interlock will read. */
export class PastLimit extends Error {
  readonly head: string;

  constructor(message: string, head: string) {
    super(message);
    this.head = head;
  }
}

const selectSnapshot = (pageSize: PageSize) =>
  `query($owner: String!, $repo: String!, $number: Int!, $after: String, $withOthers: Boolean!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    ${selectSettings('HEAD')}
    ... @include(if: $withOthers) { ${OPEN_PULLS} }
    pullRequest(number: $number) {
      number url title state isDraft isCrossRepository isInMergeQueue createdAt updatedAt mergedAt
      headRefOid baseRefOid baseRefName changedFiles author ${shape.ACTOR}
      threadTotal: reviewThreads { totalCount } reviewTotal: reviews { totalCount } commentTotal: comments { totalCount }
      last: commits(last: 1) { totalCount nodes { commit { ${selectChecks(pageSize)} } } }
      ${selectFirstPages(pageSize)}
    }
  }
}`;

const Total = z.object({ totalCount: z.number() });
const Pull = Lists.extend({
  number: z.number(),
  url: z.string(),
  title: z.string(),
  state: PullState,
  isDraft: z.boolean(),
  isCrossRepository: z.boolean(),
  isInMergeQueue: z.boolean(),
  createdAt: Time,
  updatedAt: Time,
  mergedAt: Time.nullable(),
  author: shape.MaybeActor,
  headRefOid: Sha,
  baseRefOid: Sha,
  baseRefName: z.string(),
  changedFiles: z.number(),
  threadTotal: Total,
  reviewTotal: Total,
  commentTotal: Total,
  last: Total.extend({ nodes: z.array(z.object({ commit: Checks }).nullable()) }),
});
type Pull = z.infer<typeof Pull>;

const Answer = z.object({
  viewer: shape.GraphActor,
  repository: SettingsBlobs.extend({ pullRequests: OpenPulls.optional(), pullRequest: Pull }),
});

function checkLimits({ threadTotal, reviewTotal, commentTotal, headRefOid }: Pull): void {
  const totals = { threads: threadTotal, reviews: reviewTotal, comments: commentTotal };
  for (const [what, { totalCount }] of Object.entries(totals)) {
    if (totalCount <= MAX_POSTS) continue;
    const message = `The pull request has ${totalCount} ${what}, and Interlock reads at most ${MAX_POSTS}.`;
    throw new PastLimit(message, headRefOid);
  }
}

async function completeLists(github: GitHub, pull: Pull): Promise<void> {
  // Part of the files would prove nothing, so their pages are not worth the quota.
  if (pull.changedFiles > MAX_FILES) pull.files = { nodes: [], next: null };
  await readRemainingPages(github, pull);
  const { nodes, nullCount = 0 } = pull.reviewThreads;
  if (nodes.length + nullCount < pull.threadTotal.totalCount) {
    throw new StaleRead('GitHub listed fewer threads than it counts.');
  }
}

function hasUnlistedFiles({ files, changedFiles }: Pull): boolean {
  return Boolean(files.nullCount) || files.nodes.length < changedFiles;
}

function countUnshownPosts(pull: Pull): number {
  const countLacking = ({ nodes, nullCount = 0 }: Page<unknown>, total: number) =>
    Math.max(0, Math.min(nullCount, total - nodes.length));
  const damagedThreads = pull.reviewThreads.nodes.filter(({ comments }) => comments.nullCount);
  return (
    countLacking(pull.reviewThreads, pull.threadTotal.totalCount) +
    countLacking(pull.reviews, pull.reviewTotal.totalCount) +
    countLacking(pull.comments, pull.commentTotal.totalCount) +
    damagedThreads.length
  );
}

/** The last commit listed is not the head where there are over 250, or just after a push. */
function readHeadChecks(github: GitHub, { last, headRefOid }: Pull): Promise<CommitChecks> {
  const commit = last.nodes[0]?.commit;
  return commit?.oid === headRefOid
    ? completeChecks(github, commit)
    : readChecks(github, headRefOid);
}

function describePull(pull: Pull, { firstSuiteAt }: CommitChecks): Snapshot['pull'] {
  return {
    number: pull.number,
    url: pull.url,
    title: pull.title,
    state: pull.state,
    isDraft: pull.isDraft,
    isFork: pull.isCrossRepository,
    isQueued: pull.isInMergeQueue,
    author: pull.author,
    createdAt: pull.createdAt,
    updatedAt: pull.updatedAt,
    mergedAt: pull.mergedAt,
    head: pull.headRefOid,
    base: pull.baseRefOid,
    baseBranch: pull.baseRefName,
    hasUnlistedFiles: hasUnlistedFiles(pull),
    unshownPosts: countUnshownPosts(pull),
    commitCount: pull.last.totalCount,
    headSeenAt: firstSuiteAt,
  };
}

export interface ReadOptions {
  /** Recorded in the snapshot, for replay. Must hold no secret. */
  inputs: Record<string, string>;
  /** Also list the open pull requests that were updated last, in the same request. */
  withOthers: boolean;
  /** Reads a shared settings file. By default with the client's own token. */
  organization?: Organization;
  /** Hears of the settings file before anything else can fail. */
  onSettings?: (file: SettingsFile) => void;
}

/** Permissions, teams, edit histories and patches are left empty. See `FactFinder`. */
export async function readSnapshot(
  github: GitHub,
  number: number,
  { inputs, withOthers, organization = new Organization(github), onSettings }: ReadOptions,
): Promise<{ snapshot: Snapshot; others: Page<OpenPull> | undefined }> {
  const { owner, repo, clock, isEnterpriseServer = false } = github.connection;
  const startedAt = clock.now();
  const { viewer, repository } = await github.query(selectSnapshot, { number, withOthers }, Answer);
  const { pullRequest: pull } = repository;
  const settingsFile = await organization.withSharedFile(toSettingsFile(repository));
  onSettings?.(settingsFile);
  checkLimits(pull);
  await completeLists(github, pull);
  const checks = await readHeadChecks(github, pull);
  const snapshot: Snapshot = {
    version: SNAPSHOT_VERSION,
    // Only an answer shows how far off the runner's clock is.
    takenAt: new Date(startedAt + github.clock.offsetMs).toISOString(),
    repository: `${owner}/${repo}`,
    isEnterpriseServer,
    self: [viewer],
    inputs,
    settingsFile,
    pull: describePull(pull, checks),
    commits: pull.commits.nodes,
    files: pull.files.nodes,
    reviews: pull.reviews.nodes,
    comments: pull.comments.nodes,
    threads: await readThreads(github, pull),
    reactions: pull.reactions.nodes.filter(({ user }) => user?.type === 'Bot'),
    events: pull.timelineItems.nodes,
    checkRuns: checks.checkRuns,
    statuses: checks.statuses,
    permissions: {},
    patches: {},
    earlierCheckRuns: {},
    opinion: null,
  };
  return { snapshot, others: repository.pullRequests };
}
