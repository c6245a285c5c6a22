// Finds the changes whose lines a fix rewrote. `git blame` would walk the history again for each
// file of each fix, which takes hours on a long one. This reads each diff once, oldest first.
import { streamPatches } from '../git/diffs.js';
import { toFilePatch } from '../git/patch.js';
import { isProductCode } from '../git/paths.js';
import {
  applyEdits,
  listRemovedLines,
  summarizePatch,
  type Authorship,
  type Checksum,
  type FileEdits,
  type Line,
  type LineAttributor,
  type RemovedLine,
} from './authorship.js';
import { findChange, type Commit } from './history.js';
import { stayedOnBranch, type CommitLink } from './links.js';

/** A larger fix is a rewrite, and says little about any one change. */
const MAX_REWRITTEN_LINES = 200;
const MAX_SUSPECTS_PER_FIX = 3;

/** The authorship after each commit, kept only until its last child has been read. */
class Branches {
  readonly #unreadChildren = new Map<string, number>();
  readonly #authorships = new Map<string, Authorship>();

  constructor(commits: readonly Commit[]) {
    for (const { parents } of commits) {
      for (const sha of parents) {
        this.#unreadChildren.set(sha, (this.#unreadChildren.get(sha) ?? 0) + 1);
      }
    }
  }

  keep(sha: string, authorship: Authorship): void {
    this.#authorships.set(sha, authorship);
  }

  /** The caller may change what it gets. */
  take(sha: string): Authorship {
    const authorship: Authorship = this.#authorships.get(sha) ?? new Map<string, Line[]>();
    const unread = (this.#unreadChildren.get(sha) ?? 0) - 1;
    this.#unreadChildren.set(sha, unread);
    if (unread > 0) return new Map(authorship);
    this.#authorships.delete(sha);
    return authorship;
  }
}

/** A line that was only moved or indented keeps its author. */
function attributeToCommit(author: Commit, removed: readonly RemovedLine[]): LineAttributor {
  const moved = new Map(removed.map(({ checksum, line }) => [checksum, line]));
  return (_path, checksum) => (moved.has(checksum) ? moved.get(checksum) : { checksum, author });
}

/** What a merge adds was written on the branches that it brings in. */
function attributeToBranches(branches: readonly Authorship[]): LineAttributor {
  const linesByPath = new Map<string, Map<Checksum, Line>>();

  function indexLines(path: string): Map<Checksum, Line> {
    const index = new Map<Checksum, Line>();
    for (const line of branches.flatMap((branch) => branch.get(path) ?? [])) {
      if (!line) continue;
      // Of lines with the same text, the newest is the likeliest to be new to this branch.
      const other = index.get(line.checksum);
      if (!other || other.author.position < line.author.position) index.set(line.checksum, line);
    }
    linesByPath.set(path, index);
    return index;
  }
  return (path, checksum) => (linesByPath.get(path) ?? indexLines(path)).get(checksum);
}

/** A pull request that calls itself a fix is read whole, and its commits are not read again. */
function isBlamedFix(commit: Commit): boolean {
  const change = findChange(commit);
  if (change !== commit && change.isBugFix) return false;
  return commit.isBugFix && (commit.pull !== null || commit.parents.length === 1);
}

function blameFix(
  fix: Commit,
  files: readonly FileEdits[],
  removed: readonly RemovedLine[],
): CommitLink[] {
  const added = new Set(files.flatMap(({ edits }) => edits ?? []).flatMap((edit) => edit.added));
  const rewritten = removed.filter(({ checksum }) => !added.has(checksum));
  if (rewritten.length > MAX_REWRITTEN_LINES) return [];

  const lineCounts = new Map<Commit, number>();
  for (const { line } of rewritten) {
    if (!line || stayedOnBranch({ from: fix, to: line.author })) continue;
    const change = findChange(line.author);
    lineCounts.set(change, (lineCounts.get(change) ?? 0) + 1);
  }
  const ranked = [...lineCounts].sort((a, b) => b[1] - a[1] || b[0].position - a[0].position);
  return ranked.map(([to, count], rank) => ({
    relation: rank < MAX_SUSPECTS_PER_FIX ? 'blame' : 'mention',
    from: fix,
    to,
    share: count / rewritten.length,
  }));
}

/** `commits` are in the order in which they landed. Lines that are older than all have no author. */
export async function blameFixes(
  directory: string,
  commits: readonly Commit[],
  onProgress: (commitsRead: number) => void,
): Promise<CommitLink[]> {
  const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
  const branches = new Branches(commits);
  const links: CommitLink[] = [];
  let files: FileEdits[] = [];
  let commitsRead = 0;

  function readCommit(commit: Commit): void {
    const [authorship, ...merged] = commit.parents.map((sha) => branches.take(sha));
    if (!authorship) return;
    const removed = listRemovedLines(authorship, files);
    if (isBlamedFix(commit)) links.push(...blameFix(commit, files, removed));
    const attribute =
      merged.length > 0 ? attributeToBranches(merged) : attributeToCommit(commit, removed);
    applyEdits(authorship, files, attribute);
    branches.keep(commit.sha, authorship);
  }

  await streamPatches(directory, commits, {
    onFile(patch) {
      const { oldPath, newPath } = toFilePatch(patch);
      const isProduct = [oldPath, newPath].some((path) => path !== null && isProductCode(path));
      if (isProduct) files.push(summarizePatch(patch));
    },
    onCommit(sha) {
      const commit = bySha.get(sha);
      if (commit) readCommit(commit);
      files = [];
      commitsRead += 1;
      onProgress(commitsRead);
    },
  });
  return links;
}
