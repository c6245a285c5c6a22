// What a snapshot keeps of a comparison: digests and line numbers, and none of the code.
import { digest } from '../../lib/text/digest.js';
import { parseChangedLines } from './patch.js';
import type { ChangedFile, ChangedLine, Patch } from './schema.js';

// GitHub cuts a comparison's list of files at this length, without saying so.
const MAX_FILES_COMPARED = 300;

/** A file as GitHub's comparison lists it. */
export interface ComparedFile {
  filename: string;
  previous_filename?: string | undefined;
  status: string;
  sha?: string | null | undefined;
  patch?: string | undefined;
}

/** Line numbers move with the base while the patch stays the same. A hunk's heading says which function it is in. */
function digestFile({ status, sha, patch }: ComparedFile): string {
  const text = patch?.replace(/^@@ [-+\d, ]{1,60} @@/gm, '@@') ?? sha;
  return digest([status === 'removed', text], 32);
}

function findChanges(files: readonly ComparedFile[], path: string): ChangedLine[] | null {
  const file =
    files.find(({ filename }) => filename === path) ??
    files.find(({ previous_filename }) => previous_filename === path);
  if (!file) return files.length < MAX_FILES_COMPARED ? [] : null;
  return file.patch === undefined ? null : parseChangedLines(file.patch);
}

/** `paths` are the files whose changed lines are wanted. */
export function buildPatch(files: readonly ComparedFile[], paths: readonly string[]): Patch {
  const changed = files.map((file) => ({
    path: file.filename,
    previousPath: file.previous_filename ?? null,
    digest: digestFile(file),
  }));
  return {
    digest: files.length < MAX_FILES_COMPARED ? digestChangedFiles(changed) : null,
    changed,
    files: Object.fromEntries(paths.map((path) => [path, findChanges(files, path)])),
  };
}

export function digestChangedFiles(changed: readonly ChangedFile[]): string {
  const rows = changed.map((file) => JSON.stringify([file.path, file.previousPath, file.digest]));
  return digest(rows.sort(), 32);
}
