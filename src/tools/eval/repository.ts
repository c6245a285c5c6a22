import { git, GitError } from '../../lib/system/git.js';
import { UsageError } from '../../lib/terminal/exit.js';

/** What git printed, trimmed, or null where git answers "no" by failing. */
export async function ask(directory: string, args: readonly string[]): Promise<string | null> {
  try {
    return (await git(directory, args)).trim();
  } catch (error) {
    if (error instanceof GitError) return null;
    throw error;
  }
}

/** Fails, in git's own words, unless `directory` is in a repository that cases can describe. */
export async function checkRepository(directory: string): Promise<void> {
  const format = await git(directory, ['rev-parse', '--show-object-format']).catch(
    (error: unknown) => {
      if (!(error instanceof GitError)) throw error;
      const cause = error.message.replace(/^git rev-parse \S+: (fatal: )?/, '');
      throw new UsageError(`Cannot use ${directory} as the git repository (--dir): ${cause}`);
    },
  );
  if (format.trim() === 'sha256') {
    throw new UsageError(`${directory} uses SHA-256 object names; cases need 40-digit shas.`);
  }
}

/** The full sha of the commit that `name` stands for, or null if this clone has none. */
export const commitNamed = (directory: string, name: string): Promise<string | null> =>
  ask(directory, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);

export async function requireCommit(directory: string, name: string): Promise<string> {
  const sha = await commitNamed(directory, name);
  if (sha === null)
    throw new UsageError(`${directory} has no commit ${name}. Check the name, or fetch it.`);
  return sha;
}

export async function requireCommits(
  directory: string,
  { base, head }: { base: string; head: string },
): Promise<void> {
  await requireCommit(directory, base);
  await requireCommit(directory, head);
}
