// Which repository the user means, and where its API is. Nothing here does I/O.
import { UsageError } from '../../lib/terminal/exit.js';
import { toGraphqlUrl } from '../hosts.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface RepositoryName {
  /** Absent where the user named none. */
  host?: string | undefined;
  owner: string;
  repo: string;
}

export interface Server {
  host: string;
  apiUrl: string;
  graphqlUrl: string;
  /** The environment points here, so its tokens may be sent. A pasted URL or a remote earns no such trust. */
  isConfigured: boolean;
}

const GITHUB = 'github.com';
const NAME = /^(?!\.+$)[\w.-]+$/;
const LARGEST_NUMBER = 2 ** 31 - 1;

const canonical = (host: string): string =>
  host.toLowerCase().replace(/^(?:www\.|ssh\.|api\.)?github\.com(?:-[\w-]+)?$/, GITHUB);
const withoutPort = (host: string): string => host.replace(/:\d+$/, '');

export const isSameHost = (a: string, b: string): boolean => withoutPort(a) === withoutPort(b);

export const isSameRepository = (a: RepositoryName, b: RepositoryName): boolean =>
  `${a.owner}/${a.repo}`.toLowerCase() === `${b.owner}/${b.repo}`.toLowerCase();

function hostAndPath(text: string): { host?: string | undefined; path: string } {
  if (/^(https?|ssh|git|git\+ssh):\/\//i.test(text) && URL.canParse(text)) {
    const { protocol, host, hostname, pathname } = new URL(text);
    return { host: protocol.startsWith('http') ? host : hostname, path: pathname.slice(1) };
  }
  const [, sshHost, sshPath] = /^(?:[\w.-]+@)?([\w.-]+):(?!\d+\/.+\/)\/?(.+)$/.exec(text) ?? [];
  // A name without a dot is an alias from the user's SSH configuration.
  if (sshHost && sshPath)
    return { host: sshHost.includes('.') ? sshHost : undefined, path: sshPath };
  const [, host, path] = /^([^/]+[.:][^/]+)\/([^/]+\/.+)$/.exec(text) ?? [];
  return { host, path: path ?? text };
}

function located(text: string): { name: RepositoryName; rest: string[] } | undefined {
  const { host, path } = hostAndPath(text.trim());
  const [owner = '', file = '', ...rest] = path.replace(/\/+$/, '').split('/');
  const repo = file.replace(/\.git$/, '');
  if (!NAME.test(owner) || !NAME.test(repo) || (rest.length && !host)) return undefined;
  return { name: { host: host && canonical(host), owner, repo }, rest };
}

/** Reads OWNER/NAME, HOST/OWNER/NAME, or any address that git can clone. */
export const parseRepository = (text: string): RepositoryName | undefined => located(text)?.name;

/** Reads 12, #12, OWNER/NAME#12 or the address of any tab of a pull request. */
export function parsePullReference(typed: string): { number: number; repository?: RepositoryName } {
  const text = typed.trim();
  const [, prefix = '', digits] = /^(?:([^#]*)#)?(\d+)$/.exec(text) ?? [];
  const place = located(digits ? prefix : text.replace(/[?#].*/, ''));
  const [tab = '', inPath = ''] = place?.rest ?? [];
  const isInPath = /^pulls?$/.test(tab) && /^\d+$/.test(inPath);
  const number = Number(isInPath ? inPath : digits);
  if (!(number >= 1 && number <= LARGEST_NUMBER) || (prefix && !place)) {
    throw new UsageError(
      `"${typed}" is not a pull request. Give its number or its URL, or leave it out for the current branch's.`,
    );
  }
  return { number, ...(place && { repository: place.name }) };
}

function urlIn(environment: Environment, name: string, scheme = ''): URL | undefined {
  const value = environment[name]?.trim();
  if (!value) return undefined;
  const text = value.includes('://') ? value : `${scheme}${value}`;
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new UsageError(
    `${name} must be ${scheme ? 'a host name or ' : ''}an http or https address.`,
  );
}

const plain = ({ origin, pathname }: URL): string => `${origin}${pathname}`.replace(/\/+$/, '');

function apiOf(host: string, protocol = 'https:'): string {
  return host === GITHUB || host.endsWith('.ghe.com')
    ? `https://api.${host}`
    : `${protocol}//${host}/api/v3`;
}

/** An API address of no known form is taken for a proxy of github.com, where reviewers must have their public ids. */
function hostBehind({ host, pathname }: URL): string {
  if (host.endsWith('.ghe.com')) return host.replace(/^api\./, '');
  return /^\/api\/(v3|graphql)\/?$/.test(pathname) ? host : GITHUB;
}

/** The server for a repository on `named`, or the environment's own if no host was named. */
export function chooseServer(environment: Environment, named?: string): Server {
  const api = urlIn(environment, 'GITHUB_API_URL');
  const graphql = urlIn(environment, 'GITHUB_GRAPHQL_URL');
  const explicit = api ?? graphql;
  const site =
    urlIn(environment, 'GH_HOST', 'https://') ??
    urlIn(environment, 'GITHUB_SERVER_URL', 'https://');
  const host = canonical(site?.host ?? (explicit ? hostBehind(explicit) : GITHUB));
  // An address that was spelt out may be a proxy for any host, so it stands whatever is named.
  const isPinned = explicit !== undefined && explicit.host !== `api.${GITHUB}`;
  if (named && !isSameHost(named, host) && !isPinned) {
    const apiUrl = apiOf(named);
    return { host: named, apiUrl, graphqlUrl: toGraphqlUrl(apiUrl), isConfigured: false };
  }
  const besideGraphql =
    graphql && plain(graphql).replace(/(\/api)?\/graphql$/, (_, below) => (below ? '/api/v3' : ''));
  const apiUrl = api ? plain(api) : (besideGraphql ?? apiOf(host, site?.protocol));
  const graphqlUrl = graphql ? plain(graphql) : toGraphqlUrl(apiUrl);
  return { host, apiUrl, graphqlUrl, isConfigured: true };
}
