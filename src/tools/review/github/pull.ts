// Reads a pull request with all its reviews, threads and replies.
import { z } from 'zod';
import type { GitHub } from '../../../github/client.js';
import { fetchAllPages, PAGE_INFO, pageSchema } from '../../../github/paging.js';
import type { Pull, Review, Thread, ThreadComment } from '../terms/pull.js';
import { Sha } from '../terms/tracked.js';
import { DatabaseId, queryPull } from './pull-query.js';

const Actor = z.object({ __typename: z.string(), login: z.string() });

function toLogin(actor: z.infer<typeof Actor> | null): string {
  if (!actor) return 'ghost';
  if (actor.__typename === 'Bot' && !actor.login.endsWith('[bot]')) return `${actor.login}[bot]`;
  return actor.login;
}

const Login = Actor.nullable().transform(toLogin);

const COMMENTS = `${PAGE_INFO} nodes {
  fullDatabaseId url body state author { __typename login } pullRequestReview { fullDatabaseId }
}`;
const CommentNode = z.object({
  fullDatabaseId: DatabaseId,
  url: z.string(),
  body: z.string(),
  state: z.string(),
  author: Login,
  pullRequestReview: z.object({ fullDatabaseId: DatabaseId }).nullable(),
});

const REVIEWS = `${PAGE_INFO} nodes {
  id fullDatabaseId url state body createdAt author { __typename login } editor { __typename login }
}`;
const ReviewNode = z.object({
  id: z.string(),
  fullDatabaseId: DatabaseId,
  url: z.string(),
  state: z.string(),
  body: z.string(),
  createdAt: z.string(),
  author: Login,
  editor: Actor.transform(toLogin).nullable(),
});

const THREADS = `${PAGE_INFO} nodes {
  id path line originalLine isOutdated isResolved comments(first: 100) { ${COMMENTS} }
}`;
const ThreadNode = z.object({
  id: z.string(),
  path: z.string(),
  line: z.number().nullable(),
  originalLine: z.number().nullable(),
  isOutdated: z.boolean(),
  isResolved: z.boolean(),
  comments: pageSchema(CommentNode),
});

const PULL_QUERY = `query($owner: String!, $repo: String!, $number: Int!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      title body state isDraft author { __typename login } headRefOid baseRefOid baseRefName
      reviews(first: 100) { ${REVIEWS} }
      reviewThreads(first: 100) { ${THREADS} }
    }
  }
}`;
const PullAnswer = z.object({
  viewer: z.object({ login: z.string() }),
  repository: z.object({
    pullRequest: z.object({
      title: z.string(),
      body: z.string(),
      state: z.enum(['OPEN', 'CLOSED', 'MERGED']),
      isDraft: z.boolean(),
      author: Login,
      headRefOid: Sha,
      baseRefOid: Sha,
      baseRefName: z.string(),
      reviews: pageSchema(ReviewNode),
      reviewThreads: pageSchema(ThreadNode),
    }),
  }),
});

const COMMENTS_QUERY = `query($id: ID!, $after: String!) {
  node(id: $id) {
    ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${COMMENTS} } }
  }
}`;
const CommentsPage = z.object({ node: z.object({ comments: pageSchema(CommentNode) }) });

async function fetchReviewsPage(github: GitHub, number: number, after: string) {
  const fields = `reviews(first: 100, after: $after) { ${REVIEWS} }`;
  const schema = z.object({ reviews: pageSchema(ReviewNode) });
  const { reviews } = await queryPull(github, { number, after }, fields, schema);
  return reviews;
}

async function fetchThreadsPage(github: GitHub, number: number, after: string) {
  const fields = `reviewThreads(first: 100, after: $after) { ${THREADS} }`;
  const schema = z.object({ reviewThreads: pageSchema(ThreadNode) });
  const { reviewThreads } = await queryPull(github, { number, after }, fields, schema);
  return reviewThreads;
}

async function fetchCommentsPage(github: GitHub, id: string, after: string) {
  const { node } = await github.query(COMMENTS_QUERY, { id, after }, CommentsPage);
  return node.comments;
}

/** In lower case. */
type OwnLogins = ReadonlySet<string>;

function toReview(node: z.infer<typeof ReviewNode>, own: OwnLogins): Review {
  return {
    id: node.fullDatabaseId,
    nodeId: node.id,
    url: node.url,
    state: node.state,
    body: node.body,
    at: node.createdAt,
    isMine: own.has(node.author.toLowerCase()),
    isEditedByOther: node.editor !== null && node.editor !== node.author,
  };
}

function toComment(node: z.infer<typeof CommentNode>, own: OwnLogins): ThreadComment {
  return {
    id: node.fullDatabaseId,
    url: node.url,
    author: node.author,
    body: node.body,
    reviewId: node.pullRequestReview?.fullDatabaseId ?? null,
    isMine: own.has(node.author.toLowerCase()),
    isBot: node.author.endsWith('[bot]'),
    isPending: node.state === 'PENDING',
  };
}

async function readThread(
  github: GitHub,
  node: z.infer<typeof ThreadNode>,
  own: OwnLogins,
): Promise<Thread> {
  const comments = await fetchAllPages(node.comments, (after) =>
    fetchCommentsPage(github, node.id, after),
  );
  return {
    id: node.id,
    path: node.path,
    line: node.line ?? node.originalLine,
    isOutdated: node.isOutdated,
    isResolved: node.isResolved,
    comments: comments.map((comment) => toComment(comment, own)),
  };
}

/** The reviewer's posts are those of the token's owner, and of any `otherAccounts`. */
export async function readPull(
  github: GitHub,
  number: number,
  otherAccounts: readonly string[] = [],
): Promise<Pull> {
  const { viewer, repository } = await github.query(PULL_QUERY, { number }, PullAnswer);
  const pull = repository.pullRequest;
  const own = new Set([viewer.login, ...otherAccounts].map((login) => login.toLowerCase()));

  const reviewNodes = await fetchAllPages(pull.reviews, (after) =>
    fetchReviewsPage(github, number, after),
  );
  const threadNodes = await fetchAllPages(pull.reviewThreads, (after) =>
    fetchThreadsPage(github, number, after),
  );
  const threads: Thread[] = [];
  for (const node of threadNodes) {
    threads.push(await readThread(github, node, own));
  }
  return {
    number,
    title: pull.title,
    body: pull.body,
    state: pull.state,
    isDraft: pull.isDraft,
    author: pull.author,
    account: viewer.login,
    head: pull.headRefOid,
    base: pull.baseRefOid,
    baseBranch: pull.baseRefName,
    reviews: reviewNodes.map((node) => toReview(node, own)),
    threads,
  };
}

export async function readHead(github: GitHub, number: number): Promise<string> {
  const pull = await queryPull(github, { number }, 'headRefOid', z.object({ headRefOid: Sha }));
  return pull.headRefOid;
}
