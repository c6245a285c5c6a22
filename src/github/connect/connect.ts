// From what the user typed to a client for one repository.
import { systemClock } from '../../lib/system/clock.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { GitHub } from '../client.js';
import { isEnterpriseServer } from '../hosts.js';
import { headOwnerOf, pullsFromBranch } from '../read/listing.js';
import {
  isSameHost,
  isSameRepository,
  parsePullReference,
  parseRepository,
  chooseServer,
  type RepositoryName,
} from './address.js';
import { currentBranch, remotesOf } from './checkout.js';
import { tokenFor } from './token.js';

export interface ConnectOptions {
  /** The value of `--repo`. */
  repo?: string | undefined;
  /** The clone whose remotes and branch fill in what was not typed. */
  directory?: string | undefined;
  signal?: AbortSignal | undefined;
  /** For how long failed requests are retried, in milliseconds. */
  retryBudgetMs?: number | undefined;
}

function named(text: string, source: string): RepositoryName {
  const repository = parseRepository(text);
  if (repository) return repository;
  throw new UsageError(`${source} "${text}" is not a repository. Write it as OWNER/NAME.`);
}

async function repositoryFor({ repo, directory = '.' }: ConnectOptions): Promise<RepositoryName> {
  const { GH_REPO, GITHUB_REPOSITORY } = process.env;
  if (repo !== undefined) return named(repo, '--repo');
  if (GH_REPO) return named(GH_REPO, 'GH_REPO');
  const remotes = await remotesOf(directory);
  const home = chooseServer(process.env).host;
  const remote = remotes.find(({ host = home }) => isSameHost(host, home)) ?? remotes[0];
  if (remote) return remote;
  if (GITHUB_REPOSITORY) return named(GITHUB_REPOSITORY, 'GITHUB_REPOSITORY');
  throw new UsageError(
    'No git remote here names a repository on GitHub. Give --repo OWNER/NAME, or run this in a clone.',
  );
}

async function clientFor(
  { host, owner, repo }: RepositoryName,
  { signal, retryBudgetMs }: ConnectOptions,
): Promise<GitHub> {
  const server = chooseServer(process.env, host);
  const connection = {
    ...{ owner, repo, apiUrl: server.apiUrl, graphqlUrl: server.graphqlUrl },
    token: await tokenFor(server, process.env),
    isEnterpriseServer: isEnterpriseServer(server.host),
    clock: systemClock,
    ...(signal && { signal }),
  };
  return new GitHub(connection, retryBudgetMs);
}

/** A client for `--repo`, or else for the clone's remote. It sends no request. */
export const connect = async (where: ConnectOptions = {}): Promise<GitHub> =>
  clientFor(await repositoryFor(where), where);

async function pullOfBranch(github: GitHub, directory: string): Promise<number> {
  const branch = await currentBranch(directory);
  if (!branch)
    throw new UsageError("No branch is checked out here. Give the pull request's number or URL.");
  const checkedOut = /^refs\/pull\/(\d+)\/head$/.exec(branch.tracks)?.[1];
  if (checkedOut) return Number(checkedOut);
  // A branch that tracks the trunk was only started from it.
  const pushedAs = /^refs\/heads\/(?!(?:main|master)$)(.+)$/.exec(branch.tracks)?.[1];
  for (const name of new Set([branch.name, pushedAs ?? branch.name])) {
    const ours = [];
    for (const pull of await pullsFromBranch(github, name)) {
      // A stranger's fork may have a branch of the same name.
      if (!pull.isFork || branch.owners.includes(await headOwnerOf(github, pull.number)))
        ours.push(pull.number);
    }
    if (ours.length > 1) {
      throw new UsageError(
        `The branch ${name} has several open pull requests (#${ours.join(', #')}). Give the number of one.`,
      );
    }
    if (ours[0]) return ours[0];
  }
  const { owner, repo } = github.connection;
  throw new UsageError(
    `${owner}/${repo} has no open pull request for the branch ${branch.name}. Open one, or give a number or URL.`,
  );
}

/** `pull` is a number, a URL or, left out, the current branch's pull request. */
export async function connectToPull(
  pull: string | undefined,
  where: ConnectOptions = {},
): Promise<{ github: GitHub; number: number }> {
  const { number, repository } = pull === undefined ? {} : parsePullReference(pull);
  if (
    repository &&
    where.repo !== undefined &&
    !isSameRepository(repository, named(where.repo, '--repo'))
  )
    throw new UsageError(`${pull ?? ''} is not in ${where.repo}. Leave --repo out.`);
  const github = await (repository ? clientFor(repository, where) : connect(where));
  return { github, number: number ?? (await pullOfBranch(github, where.directory ?? '.')) };
}
