import picomatch from 'picomatch';
import type { Loss, Skipped } from '../coverage.js';
import { groupByDirectory, type Grouping } from './groups.js';
import { linesOf, type ChangedFile, type DiffLine } from './patch.js';
import { isLockfile, isSource } from './paths.js';

const MAX_PARTS = 60;

/** As much of a diff as one agent reads at once. */
export interface Part {
  files: string[];
  text: string;
}

export interface Split extends Grouping {
  parts: Part[];
  skipped: Skipped[];
  lost: Loss[];
}

export interface Splitting {
  /** In characters. */
  partSize: number;
  exclude: readonly string[];
}

const row = ({ kind, line, text }: DiffLine): string =>
  `${(kind === '-' ? '' : String(line)).padStart(5)} ${kind} ${text}\n`;

function heading({ path, previousPath, status }: ChangedFile): string {
  const from = previousPath === null ? '' : ` from ${JSON.stringify(previousPath)}`;
  return `FILE ${JSON.stringify(path)} (${status}${from})\n`;
}

/** Judged by content, since a pull request's own attributes could call any file binary. */
function isBinary(file: ChangedFile): boolean {
  if (!linesOf(file).some(({ text }) => text.includes('\0'))) return false;
  const text = linesOf(file)
    .map((line) => line.text)
    .join('');
  // eslint-disable-next-line no-control-regex -- control characters are what it counts
  const readable = text.replace(/[\u0000-\u0008\u000e-\u001f\ufffd]/g, '').length;
  return readable < text.length * 0.95;
}

/** One file as pieces that each fit a part, or null where a single line does not. */
function piecesOf(file: ChangedFile, size: number): Part[] | null {
  const title = heading(file);
  const rows = (file.hunks ?? []).flatMap((hunk) => ['  ...\n', ...hunk.map(row)]);
  const texts = [];
  let text = title;
  for (const next of rows) {
    if (title.length + next.length > size) return null;
    if (text.length + next.length > size) {
      texts.push(text);
      text = title;
    }
    text += next;
  }
  return [...texts, text].map((piece) => ({ files: [file.path], text: piece }));
}

/** Joins neighbours while they fit. */
function pack(pieces: readonly Part[], size: number): Part[] {
  const parts: Part[] = [];
  for (const { files, text } of pieces) {
    const last = parts.at(-1);
    if (last && last.text.length + text.length <= size) {
      last.files.push(...files);
      last.text += text;
    } else parts.push({ files: [...files], text });
  }
  return parts;
}

/** Splits a diff so that every file is in a part, skipped by name, or named as lost. */
export function splitDiff(files: readonly ChangedFile[], { partSize, exclude }: Splitting): Split {
  const isExcluded = picomatch([...exclude], { dot: true });
  const pieces = new Map<string, Part[]>();
  const skipped: Skipped[] = [];
  const lost: Loss[] = [];
  const unread = (path: string, why: string) =>
    lost.push({ what: path, why: `was left unread: ${why}`, files: [path] });

  for (const file of files) {
    const { path } = file;
    const found = file.hunks && piecesOf(file, partSize);
    if (isExcluded(path)) skipped.push({ path, why: 'excluded' });
    else if (isBinary(file)) {
      if (isSource(path)) unread(path, 'it is named as source code but is not UTF-8 text');
      else skipped.push({ path, why: 'binary' });
    } else if (isLockfile(path) && found?.length !== 1)
      skipped.push({ path, why: 'large lockfile' });
    else if (found) pieces.set(path, found);
    else
      unread(
        path,
        `${file.hunks ? 'a line in it' : 'it'} is too large; exclude it if it is generated`,
      );
  }

  const grouping = groupByDirectory([...pieces.keys()]);
  const packedGroups = grouping.groups.flatMap((group) =>
    pack(
      group.files.flatMap((path) => pieces.get(path) ?? []),
      partSize,
    ),
  );
  const parts = pack(packedGroups, partSize);
  for (const path of new Set(parts.slice(MAX_PARTS).flatMap((part) => part.files)))
    unread(path, `the diff has more than ${MAX_PARTS} parts`);
  return { ...grouping, parts: parts.slice(0, MAX_PARTS), skipped, lost };
}
