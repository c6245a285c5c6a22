// From what the user typed to a client for one repository.
import { systemClock } from '../../lib/system/clock.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { GitHub, type Connection } from '../client.js';
import { isEnterpriseServer } from '../hosts.js';
import {
  isSameHost,
  isSameRepository,
  parsePullReference,
  parseRepository,
  type RepositoryName,
} from './address.js';
import { findBranchPull } from './branch-pull.js';
import { listRemotes } from './checkout.js';
import { chooseServer } from './server.js';
import { findToken } from './token.js';

export interface ConnectOptions {
  /** The value of `--repo`. */
  repo?: string | undefined;
  /** The clone whose remotes and branch fill in what was not typed. */
  directory?: string | undefined;
  signal?: AbortSignal | undefined;
  /** For how long a failed request is retried. */
  retryBudgetMs?: number | undefined;
}

/** `source` is the flag or the variable that gave the text. */
function requireRepository(text: string, source: string): RepositoryName {
  const repository = parseRepository(text);
  if (repository) return repository;
  throw new UsageError(`${source} "${text}" is not a repository. Write it as OWNER/NAME.`);
}

async function findRepository({ repo, directory = '.' }: ConnectOptions): Promise<RepositoryName> {
  const { GH_REPO, GITHUB_REPOSITORY } = process.env;
  if (repo !== undefined) return requireRepository(repo, '--repo');
  if (GH_REPO) return requireRepository(GH_REPO, 'GH_REPO');

  const remotes = await listRemotes(directory);
  const homeHost = chooseServer(process.env).host;
  const remote = remotes.find(({ host }) => isSameHost(host ?? homeHost, homeHost)) ?? remotes[0];
  if (remote) return remote;

  if (GITHUB_REPOSITORY) return requireRepository(GITHUB_REPOSITORY, 'GITHUB_REPOSITORY');
  throw new UsageError(
    'No git remote here names a repository on GitHub. Give --repo OWNER/NAME, or run this in a clone.',
  );
}

async function createClient(repository: RepositoryName, options: ConnectOptions): Promise<GitHub> {
  const server = chooseServer(process.env, repository.host);
  const connection: Connection = {
    owner: repository.owner,
    repo: repository.repo,
    apiUrl: server.apiUrl,
    graphqlUrl: server.graphqlUrl,
    token: await findToken(server, process.env),
    isEnterpriseServer: isEnterpriseServer(server.host),
    clock: systemClock,
  };
  if (options.signal) connection.signal = options.signal;
  return new GitHub(connection, options.retryBudgetMs);
}

/** A client for `--repo`, or else for the clone's remote. It sends no request. */
export async function connect(options: ConnectOptions = {}): Promise<GitHub> {
  return createClient(await findRepository(options), options);
}

/** A client for `--org`, which is NAME or HOST/NAME. Its repository is the organization's `.github`. */
export async function connectToOrganization(
  organization: string,
  options: ConnectOptions = {},
): Promise<GitHub> {
  const repository = parseRepository(`${organization.trim().replace(/^@|\/$/g, '')}/.github`);
  if (repository?.repo !== '.github') {
    throw new UsageError(`--org "${organization}" is not an organization. Give its name alone.`);
  }
  return createClient(repository, options);
}

/** `pull` is a number, a URL or, left out, the current branch's pull request. */
export async function connectToPull(
  pull: string | undefined,
  options: ConnectOptions = {},
): Promise<{ github: GitHub; number: number }> {
  if (pull === undefined) {
    const github = await connect(options);
    return { github, number: await findBranchPull(github, options.directory ?? '.') };
  }
  const { number, repository } = parsePullReference(pull);
  if (!repository) return { github: await connect(options), number };

  const { repo } = options;
  if (repo !== undefined && !isSameRepository(repository, requireRepository(repo, '--repo'))) {
    throw new UsageError(`${pull} is not in ${repo}. Leave --repo out.`);
  }
  return { github: await createClient(repository, options), number };
}
