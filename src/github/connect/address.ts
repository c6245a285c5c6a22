// Repositories and pull requests, as people type them and as git remotes name them.
import { UsageError } from '../../lib/terminal/exit.js';

export const GITHUB_HOST = 'github.com';

export interface RepositoryName {
  /** Absent where the user named none. */
  host?: string | undefined;
  owner: string;
  repo: string;
}

export interface PullReference {
  number: number;
  repository?: RepositoryName;
}

/** GraphQL's integers have 32 bits. */
const MAX_PULL_NUMBER = 2 ** 31 - 1;
const NAME = /^(?!\.+$)[\w.-]+$/;
const URL_SCHEME = /^(https?|ssh|git|git\+ssh):\/\//i;
/** `git@host:owner/name`, but not `host:8443/owner/name`. */
const SCP_ADDRESS = /^(?:[\w.-]+@)?([\w.-]+):(?!\d+\/.+\/)\/?(.+)$/;
const HOST_AND_PATH = /^([^/]+[.:][^/]+)\/([^/]+\/.+)$/;
/** `github.com-work` is the usual name of an SSH alias for a second account. */
const GITHUB_ALIAS = /^(?:www\.|ssh\.|api\.)?github\.com(?:-[\w-]+)?$/;

export function normalizeHost(host: string): string {
  return host.toLowerCase().replace(GITHUB_ALIAS, GITHUB_HOST);
}

export function isSameHost(a: string, b: string): boolean {
  const port = /:\d+$/;
  return a.replace(port, '') === b.replace(port, '');
}

export function isSameRepository(a: RepositoryName, b: RepositoryName): boolean {
  return `${a.owner}/${a.repo}`.toLowerCase() === `${b.owner}/${b.repo}`.toLowerCase();
}

function splitAddress(text: string): { host: string | undefined; path: string } {
  if (URL_SCHEME.test(text) && URL.canParse(text)) {
    const url = new URL(text);
    // The port of an SSH address says nothing about the API's.
    const host = url.protocol.startsWith('http') ? url.host : url.hostname;
    return { host, path: url.pathname.slice(1) };
  }
  const [, sshHost, sshPath] = SCP_ADDRESS.exec(text) ?? [];
  if (sshHost && sshPath) {
    // A name without a dot is an alias from the user's SSH configuration.
    return { host: sshHost.includes('.') ? sshHost : undefined, path: sshPath };
  }
  const [, host, path = text] = HOST_AND_PATH.exec(text) ?? [];
  return { host, path };
}

/** `page` is what follows the repository in a web address, such as `pull/12/files`. */
function parseAddress(text: string): { repository: RepositoryName; page: string } | undefined {
  const { host, path } = splitAddress(text.trim());
  const [owner = '', name = '', ...rest] = path.replace(/\/+$/, '').split('/');
  const repo = name.replace(/\.git$/, '');
  if (!NAME.test(owner) || !NAME.test(repo)) return undefined;
  if (rest.length > 0 && !host) return undefined;
  return { repository: { host: host && normalizeHost(host), owner, repo }, page: rest.join('/') };
}

/** Reads OWNER/NAME, HOST/OWNER/NAME, or any address that git can clone. */
export function parseRepository(text: string): RepositoryName | undefined {
  return parseAddress(text)?.repository;
}

function findPullReference(text: string): PullReference | undefined {
  const bareNumber = /^#?(\d+)$/.exec(text)?.[1];
  if (bareNumber) return { number: Number(bareNumber) };

  const [, beforeHash, afterHash] = /^([^#]+)#(\d+)$/.exec(text) ?? [];
  const address = parseAddress(beforeHash ?? text.replace(/[?#].*/, ''));
  if (!address) return undefined;
  // In `…/pull/12#7`, the 7 is only an anchor.
  const digits = /^pulls?\/(\d+)(?:\/|$)/.exec(address.page)?.[1] ?? afterHash;
  if (digits === undefined) return undefined;
  return { number: Number(digits), repository: address.repository };
}

/** Reads 12, #12, OWNER/NAME#12 or the address of any tab of a pull request. */
export function parsePullReference(typed: string): PullReference {
  const reference = findPullReference(typed.trim());
  if (!reference || reference.number < 1 || reference.number > MAX_PULL_NUMBER) {
    throw new UsageError(
      `"${typed}" is not a pull request. Give its number or its URL, or leave it out for the current branch's.`,
    );
  }
  return reference;
}
