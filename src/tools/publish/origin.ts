// The author of a pull request must not be able to write its review.
import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { normalizePath } from '../../core/findings-file/finding.js';
import { git, GitError } from '../../lib/system/git.js';
import { FindingsError } from './file.js';
import type { Change } from './github.js';

const ADVICE =
  'so the author could have written it. Write it outside the checkout, such as under $RUNNER_TEMP.';

/** The nearest folder at or above this one that is the top of a clone. */
export function findCloneRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : findCloneRoot(dirname(folder));
}

/** Where the name stands, and where it leads. They differ for a link, and either may be the author's. */
async function listLocations(file: string): Promise<string[]> {
  const path = resolve(file);
  return [join(await realpath(dirname(path)), basename(path)), await realpath(path)];
}

export async function refuseTrackedFile(file: string): Promise<void> {
  for (const path of await listLocations(file)) {
    if (!findCloneRoot(dirname(path))) continue;
    let listed: string;
    try {
      listed = await git(dirname(path), ['ls-files', '--', `:(literal)${basename(path)}`]);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      const cause = error.stderr.split('\n')[0] || error.message;
      throw new FindingsError(file, `git cannot say whether it is tracked (${cause}), ${ADVICE}`);
    }
    if (listed !== '') throw new FindingsError(file, `git tracks it, ${ADVICE}`);
  }
}

/** The names that the file would have in the repository. A checkout need not be a clone. */
async function listRepositoryPaths(file: string, workspace: string): Promise<string[]> {
  const paths: string[] = [];
  const realWorkspace = await realpath(workspace).catch(() => workspace);
  for (const location of await listLocations(file)) {
    for (const root of [realWorkspace, findCloneRoot(dirname(location)) ?? realWorkspace]) {
      const path = relative(root, location);
      if (!path.startsWith(`..${sep}`) && !isAbsolute(path)) paths.push(normalizePath(path));
    }
  }
  return paths;
}

export async function refuseChangedFile(
  file: string,
  workspace: string,
  changes: readonly Change[],
): Promise<void> {
  const paths = await listRepositoryPaths(file, workspace);
  if (paths.length === 0) return;
  if (changes.some(({ files }) => paths.some((path) => files.has(path)))) {
    throw new FindingsError(file, `the pull request changes it, ${ADVICE}`);
  }
  if (changes.some(({ isWhole }) => !isWhole)) {
    throw new FindingsError(file, `GitHub does not list all the changed files, ${ADVICE}`);
  }
}
