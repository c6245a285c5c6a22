// The lines that each case changed, read from the clone.
import pLimit from 'p-limit';
import { normalizePath, type Finding } from '../../../core/findings-file/finding.js';
import { GitError } from '../../../lib/system/git.js';
import type { Case, LineRange } from '../files/cases.js';
import { readPatch, type FilePatch, type Hunk } from '../git/patch.js';

/** By path. A file that was only renamed, or is binary, has no ranges. */
export type ChangedLines = ReadonlyMap<string, readonly LineRange[]>;

const MAX_GIT_PROCESSES = 4;

/** A removal is marked by the lines on either side of it, and a deleted file by its old lines. */
function markHunk({ oldLines, newStart, newLines }: Hunk, isDeleted: boolean): LineRange {
  if (isDeleted) return [1, oldLines];
  if (newLines === 0) return [Math.max(1, newStart - 1), newStart];
  return [newStart, newStart + newLines - 1];
}

function listChangedLines(patch: readonly FilePatch[]): ChangedLines {
  const changed = new Map<string, LineRange[]>();
  for (const { oldPath, newPath, hunks } of patch) {
    const ranges = hunks.map((hunk) => markHunk(hunk, newPath === null));
    changed.set(normalizePath(newPath ?? oldPath ?? ''), ranges);
  }
  return changed;
}

/** By the case's id. A case whose commits git cannot read here has no entry. */
export async function readChanges(
  directory: string,
  cases: readonly Case[],
): Promise<Map<string, ChangedLines>> {
  const changes = new Map<string, ChangedLines>();
  async function readChange({ id, base, head }: Case): Promise<void> {
    try {
      changes.set(id, listChangedLines(await readPatch(directory, base, head)));
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
    }
  }
  const limit = pLimit(MAX_GIT_PROCESSES);
  await Promise.all(cases.map((item) => limit(readChange, item)));
  return changes;
}

/** A finding stays unless its place shows that it is about something else. */
export function concernsChange(finding: Finding, changed: ChangedLines): boolean {
  const { path, line, start_line } = finding;
  if (path === null) return true;
  const ranges = changed.get(path);
  if (ranges === undefined) return false;
  if (line === null) return true;
  const start = Math.min(line, start_line ?? line);
  return ranges.some(([first, last]) => first <= line && start <= last);
}
