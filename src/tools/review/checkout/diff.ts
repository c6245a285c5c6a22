// Asks git for the change between two commits.
import { git, GitError } from '../../../lib/system/git.js';
import { parseNames, parsePatch, type ChangedFile } from '../diff/patch.js';
import { listTouchedPaths } from '../diff/paths.js';
import type { Repository } from './repository.js';

const MAX_FILE_BYTES = 8 * 1024 * 1024;

// Neither the user's configuration nor the pull request's attributes may reshape the diff or run a program.
const DIFF = [
  '-c',
  'diff.suppressBlankEmpty=false',
  'diff',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--find-renames',
  '--submodule=short',
  '--ignore-submodules=none',
];
const PATCH = ['--text', '--unified=3', '--inter-hunk-context=0', '--diff-algorithm=myers'];

export async function readDiff(
  repository: Repository,
  from: string,
  to: string,
): Promise<ChangedFile[]> {
  const [listing, tree] = await Promise.all([
    git(repository.root, [...DIFF, '--name-status', '-z', from, to]),
    repository.readTree(to),
  ]);
  const names = parseNames(listing);
  const huge = names.filter(({ path }) => tree.getSize(path) > MAX_FILE_BYTES);
  const exclusions = listTouchedPaths(huge).map((path) => `:(top,literal,exclude)${path}`);
  const patch = await git(repository.root, [...DIFF, ...PATCH, from, to, '--', ...exclusions]);
  const patches = parsePatch(patch);
  if (patches.length !== names.length - huge.length) {
    throw new GitError(
      `git listed ${names.length} changed files but gave ${patches.length} patches.`,
    );
  }

  const files: ChangedFile[] = [];
  let nextPatch = 0;
  for (const name of names) {
    const hunks = huge.includes(name) ? undefined : patches[nextPatch++];
    files.push({ ...name, hunks: hunks ?? null });
  }
  return files;
}
