import { createHash } from 'node:crypto';
import { structuredPatch } from 'diff';
import type { Account } from './accounts.js';

/** New contents by path. Null deletes the file. */
export type Edits = Record<string, string | null>;

export interface Commit {
  __typename: 'Commit';
  sha: string;
  parents: Commit[];
  tree: Map<string, string>;
  message: string;
  at: string;
  author: Account | null;
  committer: Account | null;
  signature: { signer: Account | null; byGitHub?: boolean; isValid?: boolean } | null;
}

export type CommitOptions = Partial<
  Pick<Commit, 'sha' | 'message' | 'at' | 'author' | 'committer' | 'signature'>
>;

export interface FileChange {
  path: string;
  previousPath?: string;
  status: 'added' | 'removed' | 'modified' | 'renamed';
  additions: number;
  deletions: number;
  /** Missing for a binary file or a pure rename, as on GitHub. */
  patch?: string;
}

export const sha1 = (text: string) => createHash('sha1').update(text).digest('hex');

export function edited(tree: Map<string, string>, edits: Edits): Map<string, string> {
  const result = new Map(tree);
  for (const [path, text] of Object.entries(edits)) {
    if (text === null) result.delete(path);
    else result.set(path, text);
  }
  return result;
}

/** The commit and its ancestors, nearest first. */
function listAncestors(commit: Commit): Set<Commit> {
  const found = new Set([commit]);
  for (const { parents } of found) for (const parent of parents) found.add(parent);
  return found;
}

export function mergeBase(base: Commit, head: Commit): Commit {
  const inHead = listAncestors(head);
  return [...listAncestors(base)].find((commit) => inHead.has(commit)) ?? base;
}

/** What `head` has and `base` lacks, oldest first. */
export function listNewCommits(base: Commit, head: Commit): Commit[] {
  const inBase = listAncestors(base);
  return [...listAncestors(head)].filter((commit) => !inBase.has(commit)).reverse();
}

function createPatch(before: string, after: string) {
  if (`${before}${after}`.includes('\0')) return { additions: 0, deletions: 0 };
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 3 });
  const range = (start: number, count: number) =>
    count === 1 ? start : `${count === 0 ? start - 1 : start},${count}`;
  const lines = hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ]);
  return {
    additions: lines.filter((line) => line.startsWith('+')).length,
    deletions: lines.filter((line) => line.startsWith('-')).length,
    patch: lines.join('\n') || undefined,
  };
}

/** GitHub's three-dot comparison. A file that moved with its contents intact is a rename. */
export function listChanges(base: Commit, head: Commit): FileChange[] {
  const before = mergeBase(base, head).tree;
  const removed = new Map([...before].filter(([path]) => !head.tree.has(path)));
  const removedByText = new Map([...removed].map(([path, text]) => [text, path]));
  const changes: FileChange[] = [];
  for (const [path, text] of head.tree) {
    const old = before.get(path);
    if (old === text) continue;
    const previousPath = old === undefined ? removedByText.get(text) : undefined;
    if (previousPath && removed.delete(previousPath)) {
      changes.push({ path, previousPath, status: 'renamed', additions: 0, deletions: 0 });
    } else {
      const status = old === undefined ? 'added' : 'modified';
      changes.push({ path, status, ...createPatch(old ?? '', text) });
    }
  }
  for (const [path, text] of removed)
    changes.push({ path, status: 'removed', ...createPatch(text, '') });
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}
