// What the local clone says about the repository and the branch.
import { askGit } from '../../lib/system/git.js';
import { parseRepository, type RepositoryName } from './address.js';

// In a fork's clone, pull requests live upstream.
const PREFERRED_REMOTES = ['upstream', 'github', 'origin'];

export interface Branch {
  name: string;
  /** The ref that it tracks, such as `refs/heads/topic` or `refs/pull/12/head`, or empty. */
  tracks: string;
  /** The accounts whose repositories it may have been pushed to, in lower case. */
  owners: string[];
}

/** The remote that `gh repo set-default` chose. */
async function findDefaultRemote(directory: string): Promise<string | undefined> {
  const config = await askGit(directory, ['config', '--get-regexp', '^remote\\..*\\.gh-resolved$']);
  return /^remote\.(.+)\.gh-resolved base$/m.exec(config ?? '')?.[1];
}

/** The repositories that the remotes name, the likeliest first. */
export async function listRemotes(directory: string): Promise<RepositoryName[]> {
  const [listing, defaultRemote] = await Promise.all([
    askGit(directory, ['remote', '-v']),
    findDefaultRemote(directory),
  ]);
  const urls = new Map<string | undefined, string>();
  for (const [, name, url = ''] of (listing ?? '').matchAll(/^(\S+)\t(\S+) \(fetch\)/gm)) {
    urls.set(name, url);
  }

  const repositories: RepositoryName[] = [];
  for (const name of new Set([defaultRemote, ...PREFERRED_REMOTES, ...urls.keys()])) {
    const url = urls.get(name);
    // Without a colon it is a local path, however much it looks like OWNER/NAME.
    if (!url?.includes(':')) continue;
    const repository = parseRepository(url);
    if (repository) repositories.push(repository);
  }
  return repositories;
}

export async function readCurrentBranch(directory: string): Promise<Branch | undefined> {
  const ref = await askGit(directory, ['symbolic-ref', '--quiet', 'HEAD']);
  if (!ref) return undefined;
  const name = ref.replace(/^refs\/heads\//, '');
  const [tracks, remote, repositories] = await Promise.all([
    askGit(directory, ['config', `branch.${name}.merge`]),
    askGit(directory, ['config', `branch.${name}.remote`]),
    listRemotes(directory),
  ]);
  // `gh pr checkout` puts a fork's address where the name of a remote would be.
  const fork = parseRepository(remote ?? '');
  if (fork) repositories.push(fork);
  const owners = repositories.map(({ owner }) => owner.toLowerCase());
  return { name, tracks: tracks ?? '', owners };
}
