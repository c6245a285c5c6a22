// The diffs of many commits from one git process, each against its first parent.
import { parsePatch, type StructuredPatch } from 'diff';
import { streamGit } from '../../../lib/system/git.js';

interface Child {
  sha: string;
  parents: readonly string[];
}

const DIFF_TREE = ['diff-tree', '--stdin', '--always', '-r'];
// Git then takes a larger file for binary, and prints none of its lines.
const SKIP_LARGE_FILES = ['-c', 'core.bigFileThreshold=1m'];
const PATCH_FLAGS = ['--patch', '--unified=0', '--find-renames'];
const SHA_LINE = /^[0-9a-f]{40}$/;

/** Naming one parent makes git treat a merge like any other commit. A root commit has no diff. */
function listPairs(commits: readonly Child[]): string[] {
  return commits.flatMap(({ sha, parents: [parent] }) => (parent ? [`${sha} ${parent}`] : []));
}

/** The paths that each commit changed, by its sha. No file's content is read. */
export async function readChangedPaths(
  directory: string,
  commits: readonly Child[],
): Promise<Map<string, string[]>> {
  const pathsBySha = new Map<string, string[]>();
  let paths: string[] = [];
  let isPathNext = false;
  const args = [...DIFF_TREE, '--raw', '--no-renames', '-z'];
  await streamGit(directory, { args, input: listPairs(commits), separator: '\0' }, (field) => {
    if (isPathNext) {
      paths.push(field);
      isPathNext = false;
    } else if (field.startsWith(':')) {
      isPathNext = true;
    } else {
      paths = [];
      pathsBySha.set(field, paths);
    }
  });
  return pathsBySha;
}

export interface PatchListener {
  onFile(patch: StructuredPatch): void;
  /** Called after the commit's last file. */
  onCommit(sha: string): void;
}

/** In the order given, with no lines of context. Only one file's text is in memory at a time. */
export async function streamPatches(
  directory: string,
  commits: readonly Child[],
  listener: PatchListener,
): Promise<void> {
  let sha: string | undefined;
  let lines: string[] = [];

  function endFile(): void {
    if (lines.length === 0) return;
    for (const patch of parsePatch(lines.join('\n'))) listener.onFile(patch);
    lines = [];
  }
  function endCommit(): void {
    endFile();
    if (sha !== undefined) listener.onCommit(sha);
  }

  // A file's own lines come after "+" or "-", so none is taken for a sha or a header.
  const args = [...SKIP_LARGE_FILES, ...DIFF_TREE, ...PATCH_FLAGS];
  await streamGit(directory, { args, input: listPairs(commits), separator: '\n' }, (line) => {
    if (SHA_LINE.test(line)) {
      endCommit();
      sha = line;
      return;
    }
    if (line.startsWith('diff --git ')) endFile();
    lines.push(line);
  });
  endCommit();
}
