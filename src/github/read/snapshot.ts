// One pull request, through every page. Anything less is a failed read.
import { z } from 'zod';
import { SETTINGS_FILE } from '../../core/config/schema.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { PullState, Sha, SNAPSHOT_VERSION, Time } from '../../core/snapshot/values.js';
import type { GitHub } from '../client.js';
import { GitHubFailure } from '../failure.js';
import { fetchAllPages, PAGE_INFO, pageSchema, type Page } from '../paging.js';
import { CHECKS, Checks, completeChecks, readChecks } from './checks.js';
import { listOpenPulls, OPEN_PULLS, OpenPulls } from './pulls.js';
import type { OpenPull } from './shapes.js';
import * as shape from './shapes.js';

/** GitHub lists no more files than this. */
export const MAX_FILES = 3000;
export const MAX_POSTS = 20_000;

/** The pull request is larger than Interlock will read. */
export class PastLimit extends Error {
  readonly head: string;

  constructor(message: string, head: string) {
    super(message);
    this.head = head;
  }
}

const LISTS = {
  reviewThreads: [shape.THREAD, ''],
  reviews: [shape.REVIEW, ''],
  comments: [shape.COMMENT, ''],
  commits: [shape.COMMIT, ''],
  files: [shape.FILE, ''],
  reactions: [shape.REACTION, ''],
  timelineItems: [shape.EVENT, `, itemTypes: [${shape.EVENT_TYPES}]`],
} as const;
type List = keyof typeof LISTS;
const NAMES = Object.keys(LISTS) as List[];

const Lists = z.object({
  reviewThreads: pageSchema(shape.Thread),
  reviews: pageSchema(shape.Review),
  comments: pageSchema(shape.Comment),
  commits: pageSchema(shape.Commit),
  files: pageSchema(shape.File),
  reactions: pageSchema(shape.Reaction),
  timelineItems: pageSchema(shape.Event),
});
type Lists = z.infer<typeof Lists>;

const list = (name: List, after = '') =>
  `${name}(first: 100${after}${LISTS[name][1]}) { ${PAGE_INFO} nodes { ${LISTS[name][0]} } }`;

const FIRST = `query($owner: String!, $repo: String!, $number: Int!, $after: String, $withOthers: Boolean!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    settings: object(expression: "HEAD:${SETTINGS_FILE}") { ... on Blob { text isTruncated } }
    ... @include(if: $withOthers) { ${OPEN_PULLS} }
    pullRequest(number: $number) {
      number url title state isDraft isCrossRepository createdAt mergedAt headRefOid baseRefOid changedFiles author ${shape.ACTOR}
      threadTotal: reviewThreads { totalCount } reviewTotal: reviews { totalCount } commentTotal: comments { totalCount }
      last: commits(last: 1) { totalCount nodes { commit { ${CHECKS} } } }
      ${NAMES.map((name) => list(name)).join('\n')}
    }
  }
}`;

const Total = z.object({ totalCount: z.number() });
const First = z.object({
  viewer: shape.GraphActor,
  repository: z.object({
    settings: z
      .object({ text: z.string().nullish(), isTruncated: z.boolean().optional() })
      .nullable(),
    pullRequests: OpenPulls.optional(),
    pullRequest: Lists.extend({
      number: z.number(),
      url: z.string(),
      title: z.string(),
      state: PullState,
      isDraft: z.boolean(),
      createdAt: Time,
      mergedAt: Time.nullable(),
      author: shape.GraphActor.nullable(),
      isCrossRepository: z.boolean(),
      headRefOid: Sha,
      baseRefOid: Sha,
      changedFiles: z.number(),
      threadTotal: Total,
      reviewTotal: Total,
      commentTotal: Total,
      last: Total.extend({ nodes: z.array(z.object({ commit: Checks })) }),
    }),
  }),
});
type Pull = z.infer<typeof First>['repository']['pullRequest'];

const More = z.object({
  repository: z.object({ pullRequest: Lists.partial().extend({ headRefOid: Sha }) }),
});

/** Every unfinished list advances in the same request. */
async function readRemainingPages(github: GitHub, pull: Pull): Promise<void> {
  for (let unfinished; (unfinished = NAMES.filter((name) => pull[name].next !== null)).length;) {
    const query = `query($owner: String!, $repo: String!, $number: Int!, ${unfinished.map((name) => `$${name}: String!`).join(', ')}) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { headRefOid ${unfinished.map((name) => list(name, `, after: $${name}`)).join('\n')} } }
    }`;
    const cursors = Object.fromEntries(unfinished.map((name) => [name, pull[name].next]));
    const more = (await github.query(query, { number: pull.number, ...cursors }, More)).repository
      .pullRequest;
    if (more.headRefOid !== pull.headRefOid)
      throw new GitHubFailure('transient', 'The head moved while the pull request was being read.');
    for (const name of unfinished) {
      const [whole, page]: [Page<unknown>, Page<unknown> | undefined] = [pull[name], more[name]];
      if (!page || page.next === whole.next)
        throw new GitHubFailure('transient', `GitHub's answer was incomplete (a page of ${name}).`);
      whole.nodes.push(...page.nodes);
      whole.next = page.next;
    }
  }
}

async function readThreads(github: GitHub, { reviewThreads }: Lists): Promise<Snapshot['threads']> {
  const query = `query($id: ID!, $after: String!) { node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${PAGE_INFO} nodes { ${shape.REPLY} } } } } }`;
  const Replies = z.object({ node: z.object({ comments: pageSchema(shape.Reply) }) });
  const threads: Snapshot['threads'] = [];
  for (const thread of reviewThreads.nodes) {
    const comments = await fetchAllPages(
      thread.comments,
      async (after) => (await github.query(query, { id: thread.id, after }, Replies)).node.comments,
    );
    threads.push({ ...thread, comments });
  }
  return threads;
}

function checkLimits({
  changedFiles,
  threadTotal,
  reviewTotal,
  commentTotal,
  headRefOid,
}: Pull): void {
  const sizes = [
    ['changed files', changedFiles, MAX_FILES],
    ['threads', threadTotal.totalCount, MAX_POSTS],
    ['reviews', reviewTotal.totalCount, MAX_POSTS],
    ['comments', commentTotal.totalCount, MAX_POSTS],
  ] as const;
  for (const [what, size, limit] of sizes) {
    if (size > limit)
      throw new PastLimit(
        `The pull request has ${size} ${what}, and Interlock reads at most ${limit}.`,
        headRefOid,
      );
  }
}

export interface ReadOptions {
  /** Recorded in the snapshot, for replay. Must hold no secret. */
  inputs: Record<string, string>;
  /** Also list the open pull requests, in the same request. */
  withOthers: boolean;
  /** Hears of the settings file before anything else can fail. */
  onSettings?: (text: string | null) => void;
}

/** Permissions, edit histories and patches are left empty. See `FactFinder`. */
export async function readSnapshot(
  github: GitHub,
  pullNumber: number,
  { inputs, withOthers, onSettings }: ReadOptions,
): Promise<{ snapshot: Snapshot; others: OpenPull[] }> {
  const { owner, repo, clock, isEnterpriseServer = false } = github.connection;
  const takenAt = new Date(clock.now()).toISOString();
  const { viewer, repository } = await github.query(
    FIRST,
    { number: pullNumber, withOthers },
    First,
  );
  const { pullRequest: pull, settings } = repository;
  // GitHub gives no text for a file that it takes for binary. That must not read as an empty file.
  const settingsFile = settings && (settings.isTruncated ? '\0' : (settings.text ?? '\0'));
  onSettings?.(settingsFile);
  checkLimits(pull);
  await readRemainingPages(github, pull);
  if (pull.reviewThreads.nodes.length < pull.threadTotal.totalCount) {
    throw new GitHubFailure('transient', 'GitHub listed fewer threads than it counts.');
  }
  const last = pull.last.nodes[0]?.commit;
  // The last commit listed is not the head where there are over 250, or just after a push.
  const { checkRuns, statuses, firstSuiteAt } =
    last?.oid === pull.headRefOid
      ? await completeChecks(github, last)
      : await readChecks(github, pull.headRefOid);
  const snapshot: Snapshot = {
    version: SNAPSHOT_VERSION,
    takenAt,
    repository: `${owner}/${repo}`,
    isEnterpriseServer,
    self: [viewer],
    inputs,
    settingsFile,
    pull: {
      number: pull.number,
      url: pull.url,
      title: pull.title,
      state: pull.state,
      isDraft: pull.isDraft,
      isFork: pull.isCrossRepository,
      author: pull.author,
      createdAt: pull.createdAt,
      mergedAt: pull.mergedAt,
      head: pull.headRefOid,
      base: pull.baseRefOid,
      commitCount: pull.last.totalCount,
      headSeenAt: firstSuiteAt,
    },
    commits: pull.commits.nodes,
    files: pull.files.nodes,
    reviews: pull.reviews.nodes,
    comments: pull.comments.nodes,
    threads: await readThreads(github, pull),
    reactions: pull.reactions.nodes.filter(({ user }) => user?.type === 'Bot'),
    events: pull.timelineItems.nodes,
    checkRuns,
    statuses,
    permissions: {},
    patches: {},
    earlierCheckRuns: {},
    opinion: null,
  };
  return {
    snapshot,
    others: withOthers ? await listOpenPulls(github, repository.pullRequests) : [],
  };
}
