// Webhook events, with the fields that GitHub sends and the ones that it leaves empty.
import { CODERABBIT, shapes, type Account } from './github/index.js';
import type { Comment, PullRequest, Repository, Review, Thread } from './github/index.js';
import type { QueueEntry } from './github/repository.js';

export interface WorkflowEvent {
  name: string;
  payload: Record<string, unknown>;
}

const event = (
  name: string,
  repo: Repository,
  sender: Account | null,
  fields: object,
): WorkflowEvent => ({
  name,
  payload: { repository: shapes.repository(repo), sender: shapes.account(sender), ...fields },
});

/** Events about a commit list no pull request from a fork. */
const onCommit = (pull: PullRequest) => ({
  head_sha: pull.head,
  head_branch: pull.branch,
  pull_requests: pull.isFork
    ? []
    : [{ number: pull.number, head: { sha: pull.head }, base: { sha: pull.base } }],
});

const onPull =
  (name: string) =>
  (pull: PullRequest, action = 'synchronize') =>
    event(name, pull.repo, pull.author, {
      action,
      number: pull.number,
      pull_request: shapes.pull(pull),
    });

export const events = {
  pullRequest: onPull('pull_request'),
  pullRequestTarget: onPull('pull_request_target'),

  review: (review: Review, action = 'submitted') =>
    event('pull_request_review', review.pull.repo, review.author, {
      action,
      review: { ...shapes.review(review), state: review.state.toLowerCase() },
      pull_request: shapes.listedPull(review.pull),
    }),

  /** About the thread's newest comment. */
  reviewComment: ({ pull, comments }: Thread, action = 'created') =>
    event('pull_request_review_comment', pull.repo, comments.at(-1)!.author, {
      action,
      comment: shapes.inlineComment(comments.at(-1)!),
      pull_request: shapes.listedPull(pull),
    }),

  comment: (comment: Comment, action = 'created', sender = comment.author) => {
    const { number, state, html_url } = shapes.listedPull(comment.pull);
    return event('issue_comment', comment.pull.repo, sender, {
      action,
      comment: shapes.comment(comment),
      issue: { number, state, pull_request: { html_url } },
    });
  },

  checkSuite: (pull: PullRequest, owner = CODERABBIT) =>
    event('check_suite', pull.repo, owner, {
      action: 'completed',
      check_suite: { ...onCommit(pull), app: owner.app },
    }),

  checkRun: (pull: PullRequest, owner = CODERABBIT) =>
    event('check_run', pull.repo, owner, {
      action: 'completed',
      check_run: {
        ...onCommit(pull),
        name: owner.login,
        app: owner.app,
        check_suite: onCommit(pull),
      },
    }),

  status: (pull: PullRequest, sender = CODERABBIT) =>
    event('status', pull.repo, sender, { sha: pull.head, context: sender.login, state: 'success' }),

  /** The end of a relay run that the event `startedBy` started. */
  workflowRun: (pull: PullRequest, startedBy = 'pull_request') =>
    event('workflow_run', pull.repo, pull.author, {
      action: 'completed',
      workflow_run: {
        ...onCommit(pull),
        event: startedBy,
        conclusion: 'success',
        head_repository: shapes.listedPull(pull).head.repo,
      },
    }),

  mergeGroup: ({ pull, commit, base, ref }: QueueEntry) =>
    event('merge_group', pull.repo, pull.author, {
      action: 'checks_requested',
      merge_group: {
        head_sha: commit.sha,
        head_ref: ref,
        base_sha: base.sha,
        base_ref: `refs/heads/${pull.baseBranch}`,
      },
    }),

  relayedMergeGroup: ({ pull, commit, ref }: QueueEntry) =>
    event('workflow_run', pull.repo, pull.author, {
      action: 'completed',
      workflow_run: {
        event: 'merge_group',
        head_sha: commit.sha,
        head_branch: ref.replace('refs/heads/', ''),
        pull_requests: [],
      },
    }),

  dispatch: (repo: Repository, inputs = {}) => event('workflow_dispatch', repo, null, { inputs }),
  schedule: (repo: Repository) => event('schedule', repo, null, { schedule: '17 */6 * * *' }),
};
