// What eval asks of the clone, with errors that a user can act on.
import { findCommit, git, GitError, GitMissingError } from '../../../lib/system/git.js';
import { UsageError } from '../../../lib/terminal/exit.js';

/** Fails, in git's own words, unless `directory` is in a repository that cases can describe. */
export async function checkRepository(directory: string): Promise<void> {
  let format: string;
  try {
    format = await git(directory, ['rev-parse', '--show-object-format']);
  } catch (error) {
    if (!(error instanceof GitError) || error instanceof GitMissingError) throw error;
    const cause = error.stderr.replace(/^fatal: /, '') || error.message;
    throw new UsageError(`Cannot use ${directory} as the git repository (--dir): ${cause}`);
  }
  if (format.trim() === 'sha256') {
    throw new UsageError(`${directory} uses SHA-256 object names; cases need 40-digit shas.`);
  }
}

export async function requireCommit(directory: string, name: string): Promise<string> {
  const sha = await findCommit(directory, name);
  if (sha === null) {
    throw new UsageError(`${directory} has no commit ${name}. Check the name, or fetch it.`);
  }
  return sha;
}

export async function requireCommits(
  directory: string,
  { base, head }: { base: string; head: string },
): Promise<void> {
  await requireCommit(directory, base);
  await requireCommit(directory, head);
}

export function readCommitMessage(directory: string, sha: string): Promise<string> {
  return git(directory, ['log', '-1', '--no-show-signature', '--format=%B', sha, '--']);
}

/** The length of a file at a commit, at least 1. Null if there is no such file. */
export async function countLines(
  directory: string,
  commit: string,
  path: string,
): Promise<number | null> {
  try {
    const text = await git(directory, ['cat-file', 'blob', `${commit}:${path}`]);
    return text.replace(/\n$/, '').split('\n').length;
  } catch (error) {
    if (error instanceof GitError) return null;
    throw error;
  }
}
