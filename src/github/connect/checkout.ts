// What the local clone says about the repository and the branch.
import { git, GitError } from '../../lib/system/git.js';
import { parseRepository, type RepositoryName } from './address.js';

export interface Remote extends RepositoryName {
  name: string;
}

// In a fork's clone, pull requests live upstream.
const PREFERRED = ['upstream', 'github', 'origin'];

/** What git printed, or nothing where it has no answer, as outside a clone. */
export const askGit = (directory: string, ...args: string[]): Promise<string> =>
  git(directory, args).then(
    (output) => output.trim(),
    (error: unknown) => {
      if (error instanceof GitError) return '';
      throw error;
    },
  );

/** The likeliest first: the one that `gh repo set-default` chose, then by name. */
export async function remotesOf(directory: string): Promise<Remote[]> {
  const [listing, defaults] = await Promise.all([
    askGit(directory, 'remote', '-v'),
    askGit(directory, 'config', '--get-regexp', '^remote\\..*\\.gh-resolved$'),
  ]);
  const order = [/^remote\.(.+)\.gh-resolved base$/m.exec(defaults)?.[1], ...PREFERRED];
  const rank = ({ name }: Remote) => (order.includes(name) ? order.indexOf(name) : order.length);
  return [...listing.matchAll(/^(\S+)\t(\S+) \(fetch\)/gm)]
    .flatMap(([, name = '', url = '']) => {
      const repository = url.includes(':') ? parseRepository(url) : undefined;
      return repository ? [{ ...repository, name }] : [];
    })
    .sort((a, b) => rank(a) - rank(b));
}

export interface Branch {
  name: string;
  /** The ref that it tracks, such as `refs/heads/topic` or `refs/pull/12/head`, or empty. */
  tracks: string;
  /** The accounts whose repositories it may have been pushed to, in lower case. */
  owners: string[];
}

export async function currentBranch(directory: string): Promise<Branch | undefined> {
  const ref = await askGit(directory, 'symbolic-ref', '--quiet', 'HEAD');
  if (!ref) return undefined;
  const name = ref.replace(/^refs\/heads\//, '');
  const [tracks, remote, remotes] = await Promise.all([
    askGit(directory, 'config', `branch.${name}.merge`),
    askGit(directory, 'config', `branch.${name}.remote`),
    remotesOf(directory),
  ]);
  // `gh pr checkout` puts a fork's address where the name of a remote would be.
  const owners = [parseRepository(remote), ...remotes].flatMap(
    (each) => each?.owner.toLowerCase() ?? [],
  );
  return { name, tracks, owners };
}
