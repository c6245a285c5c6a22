// Each of these is sent once. Whether it landed is learnt by reading the pull request, not from its answer.
import { z } from 'zod';
import type { GitHub, RestCall } from '../../../github/client.js';
import { GitHubFailure } from '../../../github/failure.js';
import { RESOLVE_THREAD } from '../../../github/write/threads.js';

const WRITES_PULLS = { permission: '`pull-requests: write`' };
const WRITES_CONTENTS = { permission: '`contents: write`' };

const ADD_REPLY = `mutation($review: ID!, $thread: ID!, $body: String!) {
  addPullRequestReviewThreadReply(
    input: { pullRequestReviewId: $review, pullRequestReviewThreadId: $thread, body: $body }
  ) { comment { id } }
}`;

/** This type is what keeps automatic posting from approving. */
export type AutomaticEvent = 'COMMENT' | 'REQUEST_CHANGES';

/** Null if GitHub accepted the write. A `transient` failure leaves open whether it landed. */
type WriteFailure = GitHubFailure | null;

async function catchFailure(write: Promise<unknown>): Promise<WriteFailure> {
  try {
    await write;
    return null;
  } catch (error) {
    if (error instanceof GitHubFailure) return error;
    throw error;
  }
}

function writeToPull(github: GitHub, call: RestCall): Promise<WriteFailure> {
  return catchFailure(github.write(call, z.unknown(), WRITES_PULLS));
}

export interface NewReview {
  head: string;
  body: string;
  comments: readonly { path: string; line: number; body: string }[];
}

export function createPendingReview(
  github: GitHub,
  number: number,
  review: NewReview,
): Promise<WriteFailure> {
  // With no event, the review stays pending.
  const parameters = {
    ...github.repository,
    pull_number: number,
    commit_id: review.head,
    body: review.body,
    comments: review.comments.map(({ path, line, body }) => ({ path, line, side: 'RIGHT', body })),
  };
  return writeToPull(github, (rest) => rest.pulls.createReview(parameters));
}

export function submitReview(
  github: GitHub,
  number: number,
  id: string,
  event: AutomaticEvent,
): Promise<WriteFailure> {
  const parameters = { ...github.repository, pull_number: number, review_id: Number(id), event };
  return writeToPull(github, (rest) => rest.pulls.submitReview(parameters));
}

export function updateReviewBody(
  github: GitHub,
  number: number,
  id: string,
  body: string,
): Promise<WriteFailure> {
  const parameters = { ...github.repository, pull_number: number, review_id: Number(id), body };
  return writeToPull(github, (rest) => rest.pulls.updateReview(parameters));
}

export function createCommentReview(
  github: GitHub,
  number: number,
  head: string,
  body: string,
): Promise<WriteFailure> {
  const parameters = { ...github.repository, pull_number: number, commit_id: head, body };
  return writeToPull(github, (rest) =>
    rest.pulls.createReview({ ...parameters, event: 'COMMENT' }),
  );
}

export function deletePendingReview(
  github: GitHub,
  number: number,
  id: string,
): Promise<WriteFailure> {
  const parameters = { ...github.repository, pull_number: number, review_id: Number(id) };
  return writeToPull(github, (rest) => rest.pulls.deletePendingReview(parameters));
}

/** `review` and `thread` are node ids. */
export function addReply(
  github: GitHub,
  review: string,
  { thread, body }: { thread: string; body: string },
): Promise<WriteFailure> {
  return catchFailure(
    github.mutate(ADD_REPLY, { review, thread, body }, z.unknown(), WRITES_PULLS),
  );
}

export function resolveThread(github: GitHub, thread: string): Promise<WriteFailure> {
  // GitHub ties this mutation to the contents, and not to the pull request.
  return catchFailure(github.mutate(RESOLVE_THREAD, { thread }, z.unknown(), WRITES_CONTENTS));
}
