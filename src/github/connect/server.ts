// Where a host's API is, going by the variables that gh and the Actions runner use.
import { UsageError } from '../../lib/terminal/exit.js';
import { toGraphqlUrl } from '../hosts.js';
import { GITHUB_HOST, isSameHost, normalizeHost } from './address.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Server {
  host: string;
  apiUrl: string;
  graphqlUrl: string;
  /** The environment points here, so its tokens may be sent. A pasted URL or a remote earns no such trust. */
  isConfigured: boolean;
}

function parseHttpUrl(text: string): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

function readUrlVariable(environment: Environment, name: string): URL | undefined {
  const value = environment[name]?.trim();
  if (!value) return undefined;
  const url = parseHttpUrl(value);
  if (!url) throw new UsageError(`${name} must be an http or https address.`);
  return url;
}

function readHostVariable(environment: Environment, name: string): URL | undefined {
  const value = environment[name]?.trim();
  if (!value) return undefined;
  const url = parseHttpUrl(value.includes('://') ? value : `https://${value}`);
  if (!url) throw new UsageError(`${name} must be a host name or an http or https address.`);
  return url;
}

function formatBaseUrl({ origin, pathname }: URL): string {
  return `${origin}${pathname}`.replace(/\/+$/, '');
}

function buildApiUrl(host: string, protocol = 'https:'): string {
  if (host === GITHUB_HOST || host.endsWith('.ghe.com')) return `https://api.${host}`;
  return `${protocol}//${host}/api/v3`;
}

function toRestUrl(graphqlUrl: string): string {
  if (graphqlUrl.endsWith('/api/graphql')) return graphqlUrl.replace(/graphql$/, 'v3');
  return graphqlUrl.replace(/\/graphql$/, '');
}

/** An API address of no known form is taken for a proxy of github.com, where reviewers must have their public ids. */
function inferHost(apiUrl: URL | undefined): string {
  if (!apiUrl) return GITHUB_HOST;
  const { host, pathname } = apiUrl;
  if (host.endsWith('.ghe.com')) return host.replace(/^api\./, '');
  return /^\/api\/(v3|graphql)\/?$/.test(pathname) ? host : GITHUB_HOST;
}

/** The server for a repository on `namedHost`, or the environment's own if no host was named. */
export function chooseServer(environment: Environment, namedHost?: string): Server {
  const rest = readUrlVariable(environment, 'GITHUB_API_URL');
  const graphql = readUrlVariable(environment, 'GITHUB_GRAPHQL_URL');
  const site =
    readHostVariable(environment, 'GH_HOST') ?? readHostVariable(environment, 'GITHUB_SERVER_URL');
  const speltOut = rest ?? graphql;
  const host = normalizeHost(site?.host ?? inferHost(speltOut));

  // An address that was spelt out may be a proxy for any host, so it stands whatever is named.
  const isPinned = speltOut !== undefined && speltOut.host !== `api.${GITHUB_HOST}`;
  if (namedHost && !isSameHost(namedHost, host) && !isPinned) {
    const apiUrl = buildApiUrl(namedHost);
    return { host: namedHost, apiUrl, graphqlUrl: toGraphqlUrl(apiUrl), isConfigured: false };
  }

  let apiUrl = buildApiUrl(host, site?.protocol);
  if (rest) apiUrl = formatBaseUrl(rest);
  else if (graphql) apiUrl = toRestUrl(formatBaseUrl(graphql));
  const graphqlUrl = graphql ? formatBaseUrl(graphql) : toGraphqlUrl(apiUrl);
  return { host, apiUrl, graphqlUrl, isConfigured: true };
}
