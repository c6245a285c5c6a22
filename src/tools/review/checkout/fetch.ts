import {
  isSameRepository,
  parseRepository,
  type RepositoryName,
} from '../../../github/connect/address.js';
import { askGit, findCommit, git, GitError } from '../../../lib/system/git.js';
import { shortSha } from '../../../lib/text/words.js';
import { ReviewError } from '../terms/errors.js';
import type { Pull } from '../terms/pull.js';
import type { Repository } from './repository.js';

// Fetches a pull request's commits, and changes no branch and no file of the checkout.

// An empty refmap keeps git from moving the remote-tracking branches on the way.
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--refmap='];

/** The remote that names the repository. An alias or a mirror names none, and is usually `origin`. */
async function chooseRemote({ root }: Repository, wanted: RepositoryName): Promise<string> {
  const urls = await askGit(root, ['config', '--get-regexp', '^remote\\..*\\.url$']);
  for (const [, remote = '', url = ''] of (urls ?? '').matchAll(/^remote\.(\S+)\.url (.*)$/gm)) {
    const named = parseRepository(url);
    if (named && isSameRepository(named, wanted)) return remote;
  }
  return 'origin';
}

/** The commit is asked for by its id only if the ref has moved on, since not every server allows that. */
async function fetchCommit(root: string, remote: string, ref: string, sha: string): Promise<void> {
  let cause = '';
  for (const name of [ref, sha]) {
    try {
      await git(root, [...FETCH, '--', remote, name]);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      cause ||= error.stderr.split('\n')[0] ?? '';
    }
    if (await findCommit(root, sha)) return;
  }
  throw new ReviewError(
    `The checkout lacks ${shortSha(sha)}, and it could not be fetched from ${remote} (${cause}). Fetch ${ref} yourself, and run again.`,
  );
}

export async function fetchMissingCommits(
  repository: Repository,
  name: RepositoryName,
  pull: Pull,
): Promise<void> {
  const commits = [
    { ref: `refs/pull/${pull.number}/head`, sha: pull.head },
    { ref: `refs/heads/${pull.baseBranch}`, sha: pull.base },
  ];
  for (const { ref, sha } of commits) {
    if (await findCommit(repository.root, sha)) continue;
    await fetchCommit(repository.root, await chooseRemote(repository, name), ref, sha);
  }
}
