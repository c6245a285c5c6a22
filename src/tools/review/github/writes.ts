// Each of these is sent once. Whether it landed is learnt by reading the pull request, not from its answer.
import { z } from 'zod';
import type { GitHub } from '../../../github/client.js';
import { GitHubFailure } from '../../../github/failure.js';
import type { Entry, Reply } from '../ledger/schema.js';

const ONCE = { permission: '`pull-requests: write`' };
const ANYTHING = z.unknown();

/** Null if GitHub accepted the write. A `transient` failure leaves open whether it landed. */
async function attempt(write: Promise<unknown>): Promise<GitHubFailure | null> {
  try {
    await write;
    return null;
  } catch (error) {
    if (error instanceof GitHubFailure) return error;
    throw error;
  }
}

/** With no event, the review stays pending. */
export function createReview(github: GitHub, number: number, entry: Entry, body: string) {
  const comments = entry.comments.map(({ path, line, body }) => ({
    path,
    line,
    side: 'RIGHT',
    body,
  }));
  const review = {
    ...github.repository,
    pull_number: number,
    commit_id: entry.head,
    body,
    comments,
  };
  return attempt(github.write((rest) => rest.pulls.createReview(review), ANYTHING, ONCE));
}

export function addReply(github: GitHub, review: string, { thread, body }: Reply) {
  const mutation = `mutation($review: ID!, $thread: ID!, $body: String!) { addPullRequestReviewThreadReply(input: { pullRequestReviewId: $review, pullRequestReviewThreadId: $thread, body: $body }) { comment { id } } }`;
  return attempt(github.mutate(mutation, { review, thread, body }, ANYTHING, ONCE));
}

/** The type of `event` is what keeps automatic posting from approving. */
export function submitReview(
  github: GitHub,
  number: number,
  id: string,
  event: 'COMMENT' | 'REQUEST_CHANGES',
) {
  return attempt(
    github.write(
      (rest) =>
        rest.pulls.submitReview({
          ...github.repository,
          pull_number: number,
          review_id: Number(id),
          event,
        }),
      ANYTHING,
      ONCE,
    ),
  );
}

export function deleteReview(github: GitHub, number: number, id: string) {
  return attempt(
    github.write(
      (rest) =>
        rest.pulls.deletePendingReview({
          ...github.repository,
          pull_number: number,
          review_id: Number(id),
        }),
      ANYTHING,
      ONCE,
    ),
  );
}

export function resolveThread(github: GitHub, thread: string) {
  const mutation = `mutation($thread: ID!) { resolveReviewThread(input: { threadId: $thread }) { thread { isResolved } } }`;
  // GitHub ties this mutation to the contents, and not to the pull request.
  return attempt(
    github.mutate(mutation, { thread }, ANYTHING, { permission: '`contents: write`' }),
  );
}
