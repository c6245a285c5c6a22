// A pull request as the reviewer needs it: with its own pending review, and knowing which posts are its own.
import { z } from 'zod';
import type { GitHub } from '../../../github/client.js';
import { allPages, Id, InPull, inPull, PAGE, pageOf, type Page } from './queries.js';

export interface Review {
  id: string;
  nodeId: string;
  url: string;
  state: string;
  body: string;
  at: string;
  isMine: boolean;
  isEditedByOther: boolean;
}

export interface ThreadComment {
  id: string;
  url: string;
  author: string;
  body: string;
  reviewId: string | null;
  isMine: boolean;
  isBot: boolean;
  isPending: boolean;
}

export interface Thread {
  id: string;
  path: string;
  /** Where it is now, or where it was made if it is outdated. */
  line: number | null;
  isOutdated: boolean;
  isResolved: boolean;
  comments: ThreadComment[];
}

export interface Pull {
  number: number;
  title: string;
  body: string;
  state: 'OPEN' | 'CLOSED' | 'MERGED';
  isDraft: boolean;
  /** Logins carry `[bot]` where the account is one. */
  author: string;
  account: string;
  head: string;
  base: string;
  baseBranch: string;
  reviews: Review[];
  threads: Thread[];
}

const COMMENTS = `${PAGE} nodes { fullDatabaseId url body state author { __typename login } pullRequestReview { fullDatabaseId } }`;
const REVIEWS = `${PAGE} nodes { id fullDatabaseId url state body createdAt author { __typename login } editor { __typename login } }`;
const THREADS = `${PAGE} nodes { id path line originalLine isOutdated isResolved comments(first: 100) { ${COMMENTS} } }`;

const Login = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((actor) =>
    actor?.__typename === 'Bot'
      ? `${actor.login.replace(/\[bot\]$/, '')}[bot]`
      : (actor?.login ?? 'ghost'),
  );

const Comments = pageOf(
  z.object({
    fullDatabaseId: Id,
    url: z.string(),
    body: z.string(),
    state: z.string(),
    author: Login,
    pullRequestReview: z.object({ fullDatabaseId: Id }).nullable(),
  }),
);
const Reviews = pageOf(
  z.object({
    id: z.string(),
    fullDatabaseId: Id,
    url: z.string(),
    state: z.string(),
    body: z.string(),
    createdAt: z.string(),
    author: Login,
    editor: z.null().or(Login),
  }),
);
const Threads = pageOf(
  z.object({
    id: z.string(),
    path: z.string(),
    line: z.number().nullable(),
    originalLine: z.number().nullable(),
    isOutdated: z.boolean(),
    isResolved: z.boolean(),
    comments: Comments,
  }),
);
const Sha = z.string().regex(/^[0-9a-f]{40,64}$/);
const Opening = InPull(
  z.object({
    title: z.string(),
    body: z.string(),
    state: z.enum(['OPEN', 'CLOSED', 'MERGED']),
    isDraft: z.boolean(),
    author: Login,
    headRefOid: Sha,
    baseRefOid: Sha,
    baseRefName: z.string(),
    reviews: Reviews,
    reviewThreads: Threads,
  }),
).extend({ viewer: z.object({ login: z.string() }) });

/** The reviewer's posts are those of the token's owner, and of any `otherAccounts`. */
export async function readPull(
  github: GitHub,
  number: number,
  otherAccounts: readonly string[] = [],
): Promise<Pull> {
  const fields = `title body state isDraft author { __typename login } headRefOid baseRefOid baseRefName reviews(first: 100) { ${REVIEWS} } reviewThreads(first: 100) { ${THREADS} }`;
  const { viewer, repository } = await github.query(
    inPull(fields, '', 'viewer { login }'),
    { number },
    Opening,
  );
  const pull = repository.pullRequest;
  const isMine = (login: string) =>
    [viewer.login, ...otherAccounts].some((own) => own.toLowerCase() === login.toLowerCase());
  const more =
    <T>(name: string, selection: string, page: z.ZodType<Page<T>>) =>
    async (after: string) => {
      const query = inPull(
        `page: ${name}(first: 100, after: $after) { ${selection} }`,
        ', $after: String!',
      );
      return (await github.query(query, { number, after }, InPull(z.object({ page })))).repository
        .pullRequest.page;
    };
  const moreComments = (id: string) => async (after: string) => {
    const query = `query($id: ID!, $after: String!) { node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${COMMENTS} } } } }`;
    return (
      await github.query(query, { id, after }, z.object({ node: z.object({ comments: Comments }) }))
    ).node.comments;
  };

  const reviews = await allPages(pull.reviews, more('reviews', REVIEWS, Reviews));
  const threads: Thread[] = [];
  for (const { originalLine, ...thread } of await allPages(
    pull.reviewThreads,
    more('reviewThreads', THREADS, Threads),
  )) {
    const comments = (await allPages(thread.comments, moreComments(thread.id))).map(
      ({ fullDatabaseId: id, state, pullRequestReview, ...comment }) => ({
        ...comment,
        id,
        reviewId: pullRequestReview?.fullDatabaseId ?? null,
        isMine: isMine(comment.author),
        isBot: comment.author.endsWith('[bot]'),
        isPending: state === 'PENDING',
      }),
    );
    threads.push({ ...thread, line: thread.line ?? originalLine, comments });
  }
  const { title, body, state, isDraft, author } = pull;
  return {
    ...{ number, title, body, state, isDraft, author, threads },
    account: viewer.login,
    head: pull.headRefOid,
    base: pull.baseRefOid,
    baseBranch: pull.baseRefName,
    reviews: reviews.map(({ id, fullDatabaseId, createdAt, author, editor, ...review }) => ({
      ...review,
      id: fullDatabaseId,
      nodeId: id,
      at: createdAt,
      isMine: isMine(author),
      isEditedByOther: editor !== null && editor !== author,
    })),
  };
}

export async function readHead(github: GitHub, number: number): Promise<string> {
  const answer = await github.query(
    inPull('headRefOid'),
    { number },
    InPull(z.object({ headRefOid: Sha })),
  );
  return answer.repository.pullRequest.headRefOid;
}
