// Pending reviews, replies and resolving, as GitHub does them.
import { found, findPull, Refusal, shapes } from '../../support/github/index.js';

const STATES = { COMMENT: 'COMMENTED', REQUEST_CHANGES: 'CHANGES_REQUESTED', APPROVE: 'APPROVED' };
const node = (repo, id) => found(repo.find(Number(id.split('_')[1])));

function pendingReview(call) {
  const review = found(
    findPull(call, 'write').reviews.find(({ id }) => id === Number(call.params.id)),
  );
  if (review.state !== 'PENDING') throw new Refusal(422, 'The review is not pending');
  return review;
}

function deleteReview(review) {
  for (const comment of [...review.comments]) comment.delete();
  review.pull.reviews = review.pull.reviews.filter((other) => other !== review);
}

function isInDiff(pull, { path, line, side }) {
  const hunks =
    pull.files.find((file) => file.path === path)?.patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm) ??
    [];
  return (
    side === 'RIGHT' &&
    [...hunks].some(
      ([, start, count = 1]) => line >= Number(start) && line < Number(start) + Number(count),
    )
  );
}

const isPending = (thread) => thread.comments[0].review.state === 'PENDING';

export const REVIEWING = {
  routes: {
    'POST /pulls/{number}/reviews': (call) => {
      const pull = findPull(call, 'write');
      const { commit_id, body, comments = [], event } = call.body;
      if (pull.reviews.some(({ author, state }) => author === call.viewer && state === 'PENDING')) {
        throw new Refusal(422, 'User can only have one pending review per pull request');
      }
      if (!comments.every((comment) => isInDiff(pull, comment))) {
        throw new Refusal(422, 'Line could not be resolved');
      }
      const review = pull.review(call.viewer, body, {
        state: STATES[event] ?? 'PENDING',
        commit: commit_id,
      });
      for (const comment of comments) review.thread(comment.body, comment);
      return shapes.review(review);
    },
    'POST /pulls/{number}/reviews/{id}/events': (call) => {
      const review = pendingReview(call);
      if (call.body.event !== 'COMMENT' && review.pull.author === call.viewer) {
        throw new Refusal(422, 'Can not request changes on your own pull request');
      }
      review.state = STATES[call.body.event];
      return shapes.review(review);
    },
    'PUT /pulls/{number}/reviews/{id}': (call) => {
      const { reviews } = findPull(call, 'write');
      const review = found(reviews.find(({ id }) => id === Number(call.params.id)));
      return shapes.review(review.edit(call.body.body, call.viewer));
    },
    'DELETE /pulls/{number}/reviews/{id}': (call) => deleteReview(pendingReview(call)),
  },
  fields: {
    Mutation: {
      addPullRequestReviewThreadReply: (_, { input }, { repo, need }) => {
        need('pull-requests', 'write');
        return {
          comment: node(repo, input.pullRequestReviewThreadId).add(
            node(repo, input.pullRequestReviewId),
            input.body,
          ),
        };
      },
      resolveReviewThread: (_, { input }, { repo, viewer, need }) => {
        need('contents', 'write');
        return { thread: node(repo, input.threadId).resolve(viewer) };
      },
    },
    PullRequestReviewThread: {
      line: (thread) => (isPending(thread) || thread.isOutdated ? null : thread.line),
      originalLine: (thread) => (isPending(thread) ? null : thread.line),
    },
    PullRequestReviewComment: {
      isMinimized: ({ hiddenAs }) => Boolean(hiddenAs),
      minimizedReason: ({ hiddenAs }) => hiddenAs ?? null,
    },
  },
};
