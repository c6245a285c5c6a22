// What `publish` asks of GitHub, and its one write.
import { z } from 'zod';
import { normalizePath } from '../../core/findings-file/finding.js';
import type { GitHub } from '../../github/client.js';
import { isFailure } from '../../github/failure.js';
import type { Draft } from './draft.js';

// GitHub cuts these lists at this length, without saying so.
const MAX_LISTED_FILES = 3000;
const MAX_COMPARED_FILES = 300;

const PULL_QUERY = `query($owner: String!, $repo: String!, $number: Int!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      headRefOid
      baseRefName
      timelineItems(last: 1, itemTypes: [BASE_REF_CHANGED_EVENT]) {
        nodes { ... on BaseRefChangedEvent { createdAt } }
      }
    }
  }
}`;

const PullAnswer = z.object({
  viewer: z.object({ login: z.string() }),
  repository: z.object({
    pullRequest: z.object({
      headRefOid: z.string(),
      baseRefName: z.string(),
      timelineItems: z.object({ nodes: z.array(z.object({ createdAt: z.string() })) }),
    }),
  }),
});

const ChangedFile = z.object({ filename: z.string(), patch: z.string().nullish() });
type ChangedFile = z.infer<typeof ChangedFile>;

const Review = z.object({
  user: z.object({ login: z.string() }).nullable(),
  state: z.string(),
  body: z.string().nullable(),
  html_url: z.string(),
  submitted_at: z.string().nullish(),
});
export type Review = z.infer<typeof Review>;

export interface Pull {
  number: number;
  head: string;
  baseBranch: string;
  /** In milliseconds, or 0 if it never was. */
  baseChangedAt: number;
  /** The login of the token's owner. */
  account: string;
}

/** What a pull request changes at one commit. */
export interface Change {
  /** By their normalized path. */
  files: ReadonlyMap<string, ChangedFile>;
  isWhole: boolean;
}

export async function readPull(github: GitHub, number: number): Promise<Pull> {
  const { viewer, repository } = await github.query(PULL_QUERY, { number }, PullAnswer);
  const { headRefOid, baseRefName, timelineItems } = repository.pullRequest;
  const [baseChange] = timelineItems.nodes;
  return {
    number,
    head: headRefOid,
    baseBranch: baseRefName,
    baseChangedAt: baseChange ? Date.parse(baseChange.createdAt) : 0,
    account: viewer.login,
  };
}

function toChange(files: readonly ChangedFile[], maxFiles: number): Change {
  const byPath = new Map(files.map((file) => [normalizePath(file.filename), file]));
  return { files: byPath, isWhole: files.length < maxFiles };
}

const UNKNOWN_CHANGE: Change = { files: new Map(), isWhole: false };

export async function readHeadChange(github: GitHub, { number }: Pull): Promise<Change> {
  const parameters = { ...github.repository, pull_number: number, per_page: 100 };
  try {
    const files = await github.readAll(
      (octokit) => octokit.paginate(octokit.rest.pulls.listFiles, parameters),
      ChangedFile,
    );
    return toChange(files, MAX_LISTED_FILES);
  } catch (error) {
    // The diff is too large for GitHub to make.
    if (isFailure(error, 'rejected')) return UNKNOWN_CHANGE;
    throw error;
  }
}

/** For a commit that is no longer the head. Undefined if it cannot be one of this pull request's. */
export async function readEarlierChange(
  github: GitHub,
  pull: Pull,
  commit: string,
): Promise<Change | undefined> {
  const parameters = {
    ...github.repository,
    basehead: `${pull.baseBranch}...${commit}`,
    per_page: 1,
  };
  try {
    const comparison = await github.read(
      (rest) => rest.repos.compareCommitsWithBasehead(parameters),
      z.object({ ahead_by: z.number(), files: z.array(ChangedFile) }),
    );
    return comparison.ahead_by === 0 ? undefined : toChange(comparison.files, MAX_COMPARED_FILES);
  } catch (error) {
    if (isFailure(error, 'not-found')) return undefined;
    if (isFailure(error, 'rejected')) return UNKNOWN_CHANGE;
    throw error;
  }
}

export async function listOwnReviews(github: GitHub, pull: Pull): Promise<Review[]> {
  const parameters = { ...github.repository, pull_number: pull.number, per_page: 100 };
  const reviews = await github.readAll(
    (octokit) => octokit.paginate(octokit.rest.pulls.listReviews, parameters),
    Review,
  );
  return reviews.filter(({ user }) => user?.login.toLowerCase() === pull.account.toLowerCase());
}

/** One request makes the whole review or none of it. It is always a comment, since the gate decides. */
export function submitReview(
  github: GitHub,
  pull: Pull,
  { commit, body, comments }: Draft,
  readBack: () => Promise<Review | undefined>,
): Promise<Review> {
  const parameters = {
    ...github.repository,
    pull_number: pull.number,
    commit_id: commit,
    event: 'COMMENT' as const,
    body,
    comments: comments.map((comment) => ({ ...comment, side: 'RIGHT' })),
  };
  return github.write((rest) => rest.pulls.createReview(parameters), Review, {
    permission: '`pull-requests: write`',
    readBack,
  });
}
