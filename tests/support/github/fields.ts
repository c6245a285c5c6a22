import { basename, dirname } from 'node:path/posix';
import { found, type Caller } from './access.js';
import { toSuffixedLogin, type Account } from './accounts.js';
import { COMMIT_FIELDS } from './fields-commit.js';
import { PULL_FIELDS } from './fields-pull.js';
import { sha1 } from './git.js';
import type { Fields } from './graphql.js';
import type { Post, Thread } from './posts.js';
import type { PullRequest } from './pull-request.js';
import { nodeId, type QueueEntry, type Repository } from './repository.js';

function findNode(id: string, { repo }: Caller) {
  const [type, key = ''] = id.split('_');
  const node = type === 'Commit' ? repo.commits.get(key) : repo.find(Number(key));
  return found(node, `Could not resolve to a node with the global id of '${id}'`);
}

function findGitObject(repo: Repository, expression: string) {
  const [, ref = '', path] = /^([^:]*)(?::(.*))?$/s.exec(expression) ?? [];
  const commit = repo.resolve(ref);
  if (path === undefined) return commit;
  const text = commit?.tree.get(path);
  if (text !== undefined) return { __typename: 'Blob', text };
  const entries = [...(commit?.tree ?? [])]
    .filter(([file]) => dirname(file) === path)
    .map(([file, text]) => ({ name: basename(file), object: { __typename: 'Blob', text } }));
  return entries.length > 0 ? { __typename: 'Tree', entries } : null;
}

const createRef = (repo: Repository, name: string) => ({ name, target: repo.resolve(name) });

const account = {
  id: nodeId,
  databaseId: ({ id }: Account) => id,
  url: ({ login }: Account) => `https://github.com/${login}`,
};

/** Everything that the server answers over GraphQL. */
export const FIELDS: Fields = {
  ...PULL_FIELDS,
  ...COMMIT_FIELDS,
  Query: {
    viewer: (_, __, { viewer }) => viewer,
    organization: (_, { login }, { repos }) => found(repos.find(({ owner }) => owner === login)),
    repositoryOwner: (_, { login }, { repos }) => {
      const owned = repos.filter(({ owner }) => owner.toLowerCase() === login.toLowerCase());
      return owned.length > 0 ? { __typename: 'Organization', owned } : null;
    },
    node: (_, { id }, caller) => findNode(id, caller),
    nodes: (_, { ids }, caller) => ids.map((id: string) => findNode(id, caller)),
    repository: (_, { owner, name }, { repos }) =>
      found(
        repos.find(({ fullName }) => fullName.toLowerCase() === `${owner}/${name}`.toLowerCase()),
        `Could not resolve to a Repository with the name '${owner}/${name}'.`,
      ),
  },
  Mutation: {
    resolveReviewThread: (_, { input }, caller) => {
      caller.need('contents', 'write');
      return { thread: (findNode(input.threadId, caller) as Thread).resolve(caller.viewer) };
    },
    addReaction: (_, { input }, caller) => {
      caller.need('pull-requests', 'write');
      (findNode(input.subjectId, caller) as Post).react(caller.viewer, input.content);
      return { clientMutationId: null };
    },
    removeReaction: (_, { input }, caller) => {
      caller.need('pull-requests', 'write');
      const post = findNode(input.subjectId, caller) as Post;
      post.reactions = post.reactions.filter(
        ({ user, content }) => user !== caller.viewer || content !== input.content,
      );
      return { clientMutationId: null };
    },
  },
  Organization: {
    repositories: ({ owned }, { ownerAffiliations, orderBy }) =>
      ownerAffiliations.includes('OWNER') && orderBy.field === 'NAME'
        ? owned.toSorted((a: Repository, b: Repository) => a.name.localeCompare(b.name))
        : [],
    team: ({ teams }: Repository, { slug }, { need }) => {
      need('members');
      return teams.has(slug) ? { members: teams.get(slug) } : null;
    },
  },
  Team: { members: ({ members }) => members },
  // Where the schema allows only a User, such as `viewer`, a bot appears as one, with its suffix.
  User: { ...account, login: toSuffixedLogin },
  Bot: { ...account, login: ({ login }: Account) => login },
  Repository: {
    id: nodeId,
    databaseId: (repo: Repository) => repo.id,
    name: (repo: Repository) => repo.name,
    isArchived: (repo: Repository) => repo.isArchived,
    isEmpty: () => false,
    nameWithOwner: (repo: Repository) => repo.fullName,
    url: (repo: Repository) => repo.url,
    defaultBranchRef: (repo: Repository) => createRef(repo, repo.defaultBranch),
    object: (repo: Repository, { oid, expression }, { need }) => {
      need('contents');
      return findGitObject(repo, oid ?? expression);
    },
    pullRequest: (repo: Repository, { number }, { need }) => {
      need('pull-requests');
      const message = `Could not resolve to a PullRequest with the number of ${number}.`;
      return found(repo.pull(number), message);
    },
    pullRequests: (repo: Repository, { states, orderBy, headRefName, baseRefName }, { need }) => {
      need('pull-requests');
      const time = (pull: PullRequest) =>
        Date.parse(orderBy?.field === 'UPDATED_AT' ? pull.updatedAt : pull.createdAt);
      const pulls = repo.pulls
        .filter((pull) => states?.includes(pull.state) ?? true)
        .filter((pull) => pull.branch === (headRefName ?? pull.branch))
        .filter((pull) => pull.baseBranch === (baseRefName ?? pull.baseBranch))
        .sort((a, b) => time(a) - time(b));
      return orderBy?.direction === 'DESC' ? pulls.reverse() : pulls;
    },
    mergeQueue: (repo: Repository, { branch }) =>
      repo.queue.filter(({ pull }) => pull.baseBranch === (branch ?? repo.defaultBranch)),
  },
  Ref: { name: ({ name }) => name, target: ({ target }) => target },
  Tree: { entries: ({ entries }) => entries },
  TreeEntry: { name: ({ name }) => name, object: ({ object }) => object },
  Blob: {
    oid: ({ text }) => sha1(text),
    text: ({ text }) => (text.includes('\0') ? null : text),
    byteSize: ({ text }) => Buffer.byteLength(text),
    isBinary: ({ text }) => text.includes('\0'),
    isTruncated: () => false,
  },
  MergeQueue: { entries: (entries: QueueEntry[]) => entries },
  MergeQueueEntry: {
    position: (entry: QueueEntry, _, { repo }) => repo.queue.indexOf(entry) + 1,
    state: () => 'AWAITING_CHECKS',
    enqueuedAt: (entry: QueueEntry) => entry.at,
    pullRequest: (entry: QueueEntry) => entry.pull,
    headCommit: (entry: QueueEntry) => entry.commit,
    baseCommit: (entry: QueueEntry) => entry.base,
  },
};
