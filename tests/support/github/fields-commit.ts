import { Refusal } from './access.js';
import { keepLatest, type CheckRun, type CheckSuite, type Status } from './checks.js';
import type { Commit } from './git.js';
import type { Fields } from './graphql.js';
import { nodeId } from './repository.js';

const toUpperCase = (text: string | null) => text?.toUpperCase() ?? null;

export const COMMIT_FIELDS: Fields = {
  Commit: {
    id: ({ sha }: Commit) => `Commit_${sha}`,
    oid: ({ sha }: Commit) => sha,
    abbreviatedOid: ({ sha }: Commit) => sha.slice(0, 7),
    url: ({ sha }: Commit, _, { repo }) => `${repo.url}/commit/${sha}`,
    message: ({ message }: Commit) => message,
    messageHeadline: ({ message }: Commit) => message.split('\n')[0],
    committedDate: ({ at }: Commit) => at,
    authoredDate: ({ at }: Commit) => at,
    parents: ({ parents }: Commit) => parents,
    author: ({ author, at }: Commit) => ({ user: author, at }),
    committer: ({ committer, at }: Commit) => ({ user: committer, at }),
    signature: ({ signature }: Commit) => signature && { __typename: 'GpgSignature', ...signature },
    associatedPullRequests: (commit: Commit, _, { repo }) =>
      repo.pulls.filter(
        (pull) => pull.merged?.commit === commit || (!pull.isFork && pull.commits.includes(commit)),
      ),
    checkSuites: ({ sha }: Commit, { filterBy }, { repo, need }) => {
      need('checks');
      const { appId, checkName } = filterBy ?? {};
      return repo.checks
        .suites(sha)
        .filter(({ app }) => app.id === (appId ?? app.id))
        .filter(({ runs }) => !checkName || runs.some(({ name }) => name === checkName));
    },
    status: ({ sha }: Commit, _, { repo, need }) => {
      need('statuses');
      const contexts = repo.checks.latestStatuses(sha);
      return contexts.length > 0 ? { contexts } : null;
    },
  },
  GitActor: {
    user: ({ user }) => user,
    name: ({ user }) => user?.login ?? 'unknown',
    email: ({ user }) => `${user?.login ?? 'unknown'}@example.com`,
    date: ({ at }) => at,
  },
  GpgSignature: {
    isValid: ({ isValid = true }) => isValid,
    state: ({ isValid = true }) => (isValid ? 'VALID' : 'INVALID'),
    wasSignedByGitHub: ({ byGitHub = false }) => byGitHub,
    signer: ({ signer }) => signer,
  },
  App: {
    id: ({ id }) => `App_${id}`,
    databaseId: ({ id }) => id,
    slug: ({ slug }) => slug,
    name: ({ slug }) => slug,
  },
  CheckSuite: {
    id: nodeId,
    databaseId: ({ id }: CheckSuite) => id,
    app: ({ app }: CheckSuite) => {
      if (app.isPrivate) throw new Refusal(403, 'Resource not accessible by integration');
      return app;
    },
    createdAt: ({ at }: CheckSuite) => at,
    commit: ({ sha }: CheckSuite, _, { repo }) => repo.commits.get(sha),
    checkRuns: ({ runs, app }: CheckSuite, { filterBy }) => {
      const { checkType, checkName, appId, status } = filterBy ?? {};
      return (checkType === 'ALL' ? runs : keepLatest(runs, ({ name }) => name)).filter(
        (run) =>
          run.name === (checkName ?? run.name) &&
          app.id === (appId ?? app.id) &&
          (!status || toUpperCase(run.status) === status),
      );
    },
  },
  CheckRun: {
    id: nodeId,
    databaseId: (run: CheckRun) => run.id,
    url: (run: CheckRun, _, { repo }) => `${repo.url}/runs/${run.id}`,
    permalink: (run: CheckRun, _, { repo }) => `${repo.url}/runs/${run.id}`,
    detailsUrl: (run: CheckRun) => run.detailsUrl,
    name: (run: CheckRun) => run.name,
    status: (run: CheckRun) => toUpperCase(run.status),
    conclusion: (run: CheckRun) => toUpperCase(run.conclusion),
    title: (run: CheckRun) => run.title,
    summary: (run: CheckRun) => run.summary,
    text: (run: CheckRun) => run.text,
    externalId: (run: CheckRun) => run.externalId,
    startedAt: (run: CheckRun) => run.startedAt,
    completedAt: (run: CheckRun) => run.completedAt,
    checkSuite: (run: CheckRun) => run.suite,
    annotations: (run: CheckRun) => run.annotations,
  },
  CheckAnnotation: {
    path: ({ path }) => path,
    title: ({ title }) => title,
    message: ({ message }) => message,
    annotationLevel: ({ annotation_level }) => toUpperCase(annotation_level),
  },
  Status: {
    contexts: ({ contexts }) => contexts,
    context: ({ contexts }, { name }) => contexts.find(({ context }: Status) => context === name),
  },
  StatusContext: {
    id: nodeId,
    context: (status: Status) => status.context,
    state: (status: Status) => toUpperCase(status.state),
    description: (status: Status) => status.description,
    targetUrl: (status: Status) => status.targetUrl,
    creator: (status: Status) => status.creator,
    createdAt: (status: Status) => status.at,
  },
};
