// A pull request's lists, through every page.
import { z } from 'zod';
import { Sha, type Thread } from '../../core/snapshot/schema.js';
import type { GitHub, PageSize } from '../client.js';
import { GitHubFailure, rethrowDeletionAsStale, StaleRead } from '../failure.js';
import { fetchAllPages, type Page, PAGE_INFO, pageSchema } from '../paging.js';
import * as shape from './shapes/index.js';

export const Lists = z.object({
  reviewThreads: pageSchema(shape.Thread),
  reviews: pageSchema(shape.Review),
  comments: pageSchema(shape.Comment),
  commits: pageSchema(shape.Commit),
  // Past some size GitHub lists no file at all, and reports no error.
  files: pageSchema(shape.File)
    .nullable()
    .transform((page) => page ?? { nodes: [], next: null, nullCount: 1 }),
  reactions: pageSchema(shape.Reaction),
  timelineItems: pageSchema(shape.Event),
});
export type Lists = z.infer<typeof Lists>;
type ListName = keyof Lists;

const LIST_NAMES = Lists.keyof().options;
const PAGE_SIZE = 100;
// Each thread counts as a request towards a query's points, and half a page keeps a first read at one point.
const FIRST_THREADS = 50;

function selectList(name: ListName, page: string, pageSize: PageSize): string {
  const fields = {
    reviewThreads: shape.selectThread(pageSize(PAGE_SIZE)),
    reviews: shape.REVIEW,
    comments: shape.COMMENT,
    commits: shape.COMMIT,
    files: shape.FILE,
    reactions: shape.REACTION,
    timelineItems: shape.EVENT,
  };
  const filter = name === 'timelineItems' ? `, itemTypes: [${shape.EVENT_TYPES}]` : '';
  return `${name}(${page}${filter}) { ${PAGE_INFO} nodes { ${fields[name]} } }`;
}

export function selectFirstPages(pageSize: PageSize): string {
  const selections = LIST_NAMES.map((name) => {
    const size = name === 'reviewThreads' ? FIRST_THREADS : PAGE_SIZE;
    return selectList(name, `first: ${pageSize(size)}`, pageSize);
  });
  return selections.join('\n');
}

function selectNextPages(names: readonly ListName[], pageSize: PageSize): string {
  const cursors = names.map((name) => `$${name}: String!`).join(', ');
  const lists = names.map((name) =>
    selectList(name, `first: ${pageSize(PAGE_SIZE)}, after: $${name}`, pageSize),
  );
  return `query($owner: String!, $repo: String!, $number: Int!, ${cursors}) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { headRefOid ${lists.join('\n')} } }
  }`;
}

const NextPages = z.object({
  repository: z.object({ pullRequest: Lists.partial().extend({ headRefOid: Sha }) }),
});

function appendPage(whole: Page<unknown>, page: Page<unknown> | undefined, name: ListName): void {
  if (!page || page.next === whole.next) {
    throw new GitHubFailure('transient', `GitHub's answer was incomplete (a page of ${name}).`);
  }
  whole.nodes.push(...page.nodes);
  whole.nullCount = (whole.nullCount ?? 0) + (page.nullCount ?? 0);
  whole.next = page.next;
}

/** Adds to `pull`'s lists. Every unfinished one advances in the same request. */
export async function readRemainingPages(
  github: GitHub,
  pull: Lists & { number: number; headRefOid: string },
): Promise<void> {
  for (;;) {
    const unfinished = LIST_NAMES.filter((name) => pull[name].next !== null);
    if (unfinished.length === 0) return;
    const cursors = Object.fromEntries(unfinished.map((name) => [name, pull[name].next]));
    const { repository } = await github.query(
      (pageSize) => selectNextPages(unfinished, pageSize),
      { number: pull.number, ...cursors },
      NextPages,
    );
    if (repository.pullRequest.headRefOid !== pull.headRefOid) {
      throw new StaleRead('The head moved while the pull request was being read.');
    }
    for (const name of unfinished) appendPage(pull[name], repository.pullRequest[name], name);
  }
}

async function fetchReplies(github: GitHub, threadId: string, after: string) {
  const { node } = await github
    .query(
      (pageSize) =>
        `query($id: ID!, $after: String!) { node(id: $id) { ... on PullRequestReviewThread { comments(first: ${pageSize(PAGE_SIZE)}, after: $after) { ${PAGE_INFO} nodes { ${shape.REPLY} } } } } }`,
      { id: threadId, after },
      z.object({ node: z.object({ comments: pageSchema(shape.Reply) }) }),
    )
    .catch(rethrowDeletionAsStale);
  return node.comments;
}

export async function readThreads(github: GitHub, { reviewThreads }: Lists): Promise<Thread[]> {
  const threads: Thread[] = [];
  for (const thread of reviewThreads.nodes) {
    const comments = await fetchAllPages(thread.comments, (after) =>
      fetchReplies(github, thread.id, after),
    );
    threads.push({ ...thread, comments });
  }
  return threads;
}
