// The model as REST and webhooks spell it.
import { toSuffixedLogin, type Account } from './accounts.js';
import type { CheckRun, Status } from './checks.js';
import type { Commit, FileChange } from './git.js';
import type { InlineComment, Post, Reaction, Review } from './posts.js';
import type { PullRequest } from './pull-request.js';
import { nodeId, type Repository } from './repository.js';

export const account = (who: Account | null) =>
  who && { login: toSuffixedLogin(who), id: who.id, node_id: nodeId(who), type: who.__typename };

export const repository = (repo: Repository) => ({
  id: repo.id,
  name: repo.name,
  full_name: repo.fullName,
  owner: { login: repo.owner },
  html_url: repo.url,
  default_branch: repo.defaultBranch,
  private: repo.isPrivate,
  fork: false,
});

function headRepository({ repo, isFork, author }: PullRequest) {
  if (!isFork) return repository(repo);
  const login = author?.login ?? 'ghost';
  const fork = { id: 1, fork: true, owner: { login }, full_name: `${login}/${repo.name}` };
  return { ...repository(repo), ...fork };
}

export const listedPull = (pull: PullRequest) => ({
  id: pull.id,
  node_id: nodeId(pull),
  number: pull.number,
  html_url: pull.url,
  title: pull.title,
  body: pull.body,
  state: pull.state === 'OPEN' ? 'open' : 'closed',
  draft: pull.isDraft,
  user: account(pull.author),
  head: { sha: pull.head, ref: pull.branch, repo: headRepository(pull) },
  base: { sha: pull.base, ref: pull.baseBranch, repo: repository(pull.repo) },
  requested_reviewers: pull.requestedReviewers.map(account),
  created_at: pull.createdAt,
  updated_at: pull.updatedAt,
  closed_at: pull.closedAt,
  merged_at: pull.merged && pull.closedAt,
  merge_commit_sha: pull.merged?.commit.sha ?? null,
});

export const pull = (source: PullRequest) => ({
  ...listedPull(source),
  merged: source.merged !== null,
  comments: source.comments.length,
  review_comments: source.threads.reduce((sum, thread) => sum + thread.comments.length, 0),
  commits: source.commits.length,
  changed_files: source.files.length,
});

const post = (source: Post) => ({
  id: source.id,
  node_id: nodeId(source),
  html_url: source.url,
  user: account(source.author),
  body: source.body,
});

export const comment = (source: Post) => ({
  ...post(source),
  created_at: source.at,
  updated_at: source.updatedAt,
});

export const review = (source: Review) => ({
  ...post(source),
  state: source.state,
  commit_id: source.commit?.sha ?? null,
  submitted_at: source.state === 'PENDING' ? undefined : source.at,
});

export function inlineComment(source: InlineComment) {
  const { thread } = source;
  return {
    ...comment(source),
    pull_request_review_id: source.review.id,
    in_reply_to_id: thread.comments[0] === source ? undefined : thread.comments[0]?.id,
    path: thread.path,
    line: thread.isOutdated ? null : thread.line,
    original_line: thread.line,
    commit_id: source.pull.head,
    original_commit_id: thread.commit?.sha,
  };
}

const THUMBS: Record<string, string> = { THUMBS_UP: '+1', THUMBS_DOWN: '-1' };

export const reaction = (source: Reaction) => ({
  id: source.id,
  user: account(source.user),
  content: THUMBS[source.content] ?? source.content.toLowerCase(),
  created_at: source.at,
});

export const file = ({ path, previousPath, ...change }: FileChange) => ({
  filename: path,
  previous_filename: previousPath,
  changes: change.additions + change.deletions,
  ...change,
});

export const commit = (source: Commit) => ({
  sha: source.sha,
  commit: { message: source.message, author: { date: source.at }, committer: { date: source.at } },
  author: account(source.author),
  committer: account(source.committer),
  parents: source.parents.map(({ sha }) => ({ sha })),
});

export const checkRun = (run: CheckRun, repo: Repository) => ({
  id: run.id,
  node_id: nodeId(run),
  html_url: `${repo.url}/runs/${run.id}`,
  details_url: run.detailsUrl,
  head_sha: run.suite.sha,
  name: run.name,
  external_id: run.externalId,
  status: run.status,
  conclusion: run.conclusion,
  started_at: run.startedAt,
  completed_at: run.completedAt,
  output: {
    title: run.title,
    summary: run.summary,
    text: run.text,
    annotations_count: run.annotations.length,
  },
  app: run.suite.app,
  check_suite: { id: run.suite.id },
});

export const status = (source: Status) => ({
  id: source.id,
  context: source.context,
  state: source.state,
  description: source.description,
  target_url: source.targetUrl ?? null,
  creator: account(source.creator),
  created_at: source.at,
  updated_at: source.at,
});
