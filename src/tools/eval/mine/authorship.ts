// Which commit wrote each line, kept up to date one diff at a time.
import { crc32 } from 'node:zlib';
import type { StructuredPatch } from 'diff';
import { toFilePatch } from '../git/patch.js';
import type { Commit } from './history.js';

/** A line is known by a checksum of its text without white space. */
export type Checksum = number;

export interface Line {
  checksum: Checksum;
  author: Commit;
}

/** By path, then by line. A line has no entry if it is trivial, or older than the first diff. */
export type Authorship = Map<string, readonly (Line | undefined)[]>;

interface Edit {
  /** The index of the first removed line, or of the line that follows an insertion. */
  start: number;
  removed: Checksum[];
  added: Checksum[];
}

export interface FileEdits {
  oldPath: string | null;
  newPath: string | null;
  /** Null if git shows no lines, so that all is forgotten about the file. */
  edits: Edit[] | null;
}

const TRIVIAL: Checksum = 0;
/** Comments, and lines of nothing but punctuation. Rewriting those mends no bug. */
const TRIVIAL_LINE = /^\s*(?:\/\/|\/\*|(?:\*|#|--)(?:\s|$))|^[^\p{L}\p{N}]*$/u;

function computeChecksum(text: string): Checksum {
  if (TRIVIAL_LINE.test(text)) return TRIVIAL;
  return crc32(text.replace(/\s+/g, '')) | 0;
}

export function summarizePatch(patch: StructuredPatch): FileEdits {
  const edits: Edit[] = [];
  for (const { oldStart, lines } of patch.hunks) {
    const edit: Edit = { start: oldStart - 1, removed: [], added: [] };
    for (const line of lines) {
      if (line.startsWith('-')) edit.removed.push(computeChecksum(line.slice(1)));
      if (line.startsWith('+')) edit.added.push(computeChecksum(line.slice(1)));
    }
    edits.push(edit);
  }
  const { oldPath, newPath } = toFilePatch(patch);
  return { oldPath, newPath, edits: patch.isBinary ? null : edits };
}

export interface RemovedLine {
  checksum: Checksum;
  line: Line | undefined;
}

export function listRemovedLines(before: Authorship, files: readonly FileEdits[]): RemovedLine[] {
  const removedLines: RemovedLine[] = [];
  for (const { oldPath, edits } of files) {
    const lines = before.get(oldPath ?? '');
    for (const { start, removed } of edits ?? []) {
      for (const [offset, checksum] of removed.entries()) {
        if (checksum !== TRIVIAL) removedLines.push({ checksum, line: lines?.[start + offset] });
      }
    }
  }
  return removedLines;
}

/** Says who wrote a line that a diff adds to `path`. */
export type LineAttributor = (path: string, checksum: Checksum) => Line | undefined;

function editLines(
  before: readonly (Line | undefined)[],
  edits: readonly Edit[],
  attribute: (checksum: Checksum) => Line | undefined,
): (Line | undefined)[] {
  const after: (Line | undefined)[] = [];
  let next = 0;
  for (const { start, removed, added } of edits) {
    for (; next < start; next++) after.push(before[next]);
    for (const checksum of added)
      after.push(checksum === TRIVIAL ? undefined : attribute(checksum));
    next += removed.length;
  }
  return after.concat(before.slice(next));
}

/** Changes the map in place, but never a file's list of lines, which other branches share. */
export function applyEdits(
  authorship: Authorship,
  files: readonly FileEdits[],
  attribute: LineAttributor,
): void {
  // One file may take the name that another gives up, so all are read before any is written.
  const edited: Authorship = new Map();
  for (const { oldPath, newPath, edits } of files) {
    if (newPath === null || edits === null) continue;
    const before = authorship.get(oldPath ?? '') ?? [];
    const after = editLines(before, edits, (checksum) => attribute(newPath, checksum));
    edited.set(newPath, after);
  }
  for (const { oldPath } of files) authorship.delete(oldPath ?? '');
  for (const [path, lines] of edited) authorship.set(path, lines);
}
