import { keepLatest } from './checks.js';
import type { Commit, FileChange } from './git.js';
import type { Fields, Resolver } from './graphql.js';
import type { InlineComment, Post, Reaction, Review, Revision, Thread } from './posts.js';
import type { PullRequest } from './pull-request.js';
import { nodeId } from './repository.js';

/** Fields that give the model's property of the same name. */
const passFields = (...names: string[]): Record<string, Resolver> =>
  Object.fromEntries(names.map((name) => [name, (source) => source[name]]));

const toConstantCase = (name: string) => name.replace(/\B[A-Z]/g, '_$&').toUpperCase();

const identified: Record<string, Resolver> = {
  id: nodeId,
  databaseId: ({ id }) => id,
  fullDatabaseId: ({ id }) => String(id),
};

const reactions: Resolver = (source: { reactions: Reaction[] }, { content }) =>
  source.reactions.filter((reaction) => reaction.content === (content ?? reaction.content));

const post: Record<string, Resolver> = {
  ...identified,
  ...passFields('url', 'author', 'body', 'updatedAt'),
  reactions,
  reactionGroups: (source: Post, _, { viewer }) =>
    [...new Set(source.reactions.map(({ content }) => content))].map((content) => ({
      content,
      viewerHasReacted: source.reactions.some(
        (reaction) => reaction.content === content && reaction.user === viewer,
      ),
    })),
  createdAt: ({ at }: Post) => at,
  publishedAt: ({ at }: Post) => at,
  editor: ({ revisions }: Post) => revisions[0]?.editor,
  lastEditedAt: ({ revisions }: Post) => revisions[0]?.at,
  userContentEdits: ({ revisions }: Post) => revisions,
  isMinimized: () => false,
  viewerDidAuthor: ({ author }: Post, _, { viewer }) => author?.id === viewer.id,
  pullRequest: ({ pull }: Post) => pull,
};

const event: Record<string, Resolver> = {
  id: nodeId,
  ...passFields('actor'),
  createdAt: ({ at }) => at,
};

/** An outdated thread has lost its place in the current diff. */
const createPlaceFields = (threadOf: (source: never) => Thread): Record<string, Resolver> => {
  const field = (read: (thread: Thread) => unknown) => (source: unknown) =>
    read(threadOf(source as never));
  return {
    path: field((thread) => thread.path),
    line: field((thread) => (thread.isOutdated ? null : thread.line)),
    startLine: field((thread) => (thread.isOutdated ? null : thread.startLine)),
    originalLine: field((thread) => thread.line),
    originalStartLine: field((thread) => thread.startLine),
    subjectType: field((thread) => (thread.line === null ? 'FILE' : 'LINE')),
  };
};

const CHANGE_TYPES = {
  added: 'ADDED',
  removed: 'DELETED',
  modified: 'MODIFIED',
  renamed: 'RENAMED',
};

export const PULL_FIELDS: Fields = {
  PullRequest: {
    ...identified,
    ...passFields('number', 'url', 'title', 'body', 'state', 'isDraft', 'author', 'comments'),
    ...passFields('createdAt', 'updatedAt', 'closedAt'),
    reactions,
    repository: ({ repo }: PullRequest) => repo,
    isCrossRepository: ({ isFork }: PullRequest) => isFork,
    closed: ({ state }: PullRequest) => state !== 'OPEN',
    merged: ({ merged }: PullRequest) => merged !== null,
    mergedAt: ({ merged, closedAt }: PullRequest) => merged && closedAt,
    mergedBy: ({ merged }: PullRequest) => merged?.by,
    mergeCommit: ({ merged }: PullRequest) => merged?.commit,
    headRefOid: ({ head }: PullRequest) => head,
    headRepositoryOwner: ({ isFork, author, repo }: PullRequest) =>
      isFork ? author : { __typename: 'User', login: repo.owner },
    headRefName: ({ branch }: PullRequest) => branch,
    baseRefOid: ({ base }: PullRequest) => base,
    baseRefName: ({ baseBranch }: PullRequest) => baseBranch,
    changedFiles: ({ files }: PullRequest) => files.length,
    additions: ({ files }: PullRequest) => files.reduce((sum, file) => sum + file.additions, 0),
    deletions: ({ files }: PullRequest) => files.reduce((sum, file) => sum + file.deletions, 0),
    files: ({ files }: PullRequest) => files.slice(0, 3000),
    commits: ({ commits }: PullRequest) => commits,
    reviewThreads: ({ threads }: PullRequest) => threads,
    reviewRequests: ({ requestedReviewers }: PullRequest) => requestedReviewers,
    reviews: ({ reviews }: PullRequest, { states }) =>
      states ? reviews.filter(({ state }) => states.includes(state)) : reviews,
    timelineItems: ({ timeline }: PullRequest, { itemTypes }) =>
      timeline.filter(({ __typename }) => itemTypes?.includes(toConstantCase(__typename)) ?? true),
    statusCheckRollup: ({ head, repo }: PullRequest, _, { need }) => {
      need('checks');
      const suites = repo.checks.suites(head);
      const runs = suites.flatMap((suite) => keepLatest(suite.runs, ({ name }) => name));
      const contexts = [...runs, ...repo.checks.latestStatuses(head)];
      return contexts.length > 0 ? { contexts } : null;
    },
    isInMergeQueue: (pull: PullRequest) => pull.repo.queue.some((entry) => entry.pull === pull),
    mergeQueueEntry: (pull: PullRequest) => pull.repo.queue.find((entry) => entry.pull === pull),
    mergeQueue: ({ repo, baseBranch }: PullRequest) =>
      repo.queue.filter(({ pull }) => pull.baseBranch === baseBranch),
  },
  StatusCheckRollup: passFields('contexts'),
  PullRequestCommit: { commit: (commit: Commit) => commit },
  PullRequestChangedFile: {
    ...passFields('path', 'additions', 'deletions'),
    changeType: ({ status }: FileChange) => CHANGE_TYPES[status],
  },
  ReviewRequest: { requestedReviewer: (account) => account },
  IssueComment: post,
  PullRequestReview: {
    ...post,
    ...passFields('state', 'commit', 'comments'),
    submittedAt: ({ state, at }: Review) => (state === 'PENDING' ? null : at),
    authorCanPushToRepository: ({ author }: Review, _, { repo }) => repo.canPush(author),
  },
  PullRequestReviewThread: {
    id: nodeId,
    ...passFields('isResolved', 'isOutdated', 'resolvedBy', 'comments'),
    ...createPlaceFields((thread: Thread) => thread),
    diffSide: () => 'RIGHT',
    pullRequest: ({ pull }: Thread) => pull,
  },
  PullRequestReviewComment: {
    ...post,
    ...createPlaceFields(({ thread }: InlineComment) => thread),
    state: ({ review }: InlineComment) => (review.state === 'PENDING' ? 'PENDING' : 'SUBMITTED'),
    outdated: ({ thread }: InlineComment) => thread.isOutdated,
    commit: ({ thread, pull }: InlineComment) =>
      thread.isOutdated ? thread.commit : pull.headCommit,
    originalCommit: ({ thread }: InlineComment) => thread.commit,
    pullRequestReview: ({ review }: InlineComment) => review,
    replyTo: (comment: InlineComment) =>
      comment.thread.comments[0] === comment ? null : comment.thread.comments[0],
  },
  UserContentEdit: {
    ...passFields('editor'),
    createdAt: ({ at }: Revision) => at,
    editedAt: ({ at }: Revision) => at,
    diff: ({ body, purged }: Revision) => (purged ? null : body),
    deletedAt: ({ purged }: Revision) => purged?.at,
    deletedBy: ({ purged }: Revision) => purged?.by,
  },
  ReactionGroup: passFields('content', 'viewerHasReacted'),
  Reaction: {
    ...identified,
    ...passFields('content', 'user'),
    createdAt: ({ at }: Reaction) => at,
  },
  HeadRefForcePushedEvent: {
    ...event,
    beforeCommit: ({ before }, _, { repo }) => repo.commits.get(before.sha),
    afterCommit: ({ after }, _, { repo }) => repo.commits.get(after.sha),
  },
  BaseRefChangedEvent: {
    ...event,
    previousRefName: ({ from }) => from,
    currentRefName: ({ to }) => to,
  },
  ReviewRequestedEvent: { ...event, requestedReviewer: ({ subject }) => subject },
  CommentDeletedEvent: { ...event, deletedCommentAuthor: ({ subject }) => subject },
  AutomaticBaseChangeSucceededEvent: event,
  ReadyForReviewEvent: event,
  ConvertToDraftEvent: event,
  ReviewDismissedEvent: event,
  ReopenedEvent: event,
  ClosedEvent: event,
  MergedEvent: event,
};
