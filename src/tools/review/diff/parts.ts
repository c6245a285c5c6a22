// Cuts a diff into parts that an agent can read at once.
import picomatch from 'picomatch';
import type { CoverageLoss, SkippedFile } from '../terms/coverage.js';
import { formatHeading, formatHunk } from './format.js';
import { groupByDirectory, type Grouping } from './groups.js';
import { listDiffLines } from './lines.js';
import type { ChangedFile } from './patch.js';
import { isLockfile, isSource } from './paths.js';

const MAX_PARTS = 60;
const MIN_READABLE_SHARE = 0.95;
// Below this, the prompt around the diff is what fills the context.
const MIN_DIVISIBLE_CHARACTERS = 500;
// A little over half, so that the repeated heading does not leave a third piece.
const DIVIDED_SHARE = 0.6;

/** Rows of one file's diff. */
interface Section {
  path: string;
  heading: string;
  rows: string[];
}

export interface DiffPart {
  files: string[];
  text: string;
  sections: Section[];
}

export interface SplitDiff extends Grouping {
  parts: DiffPart[];
  skipped: SkippedFile[];
  lost: CoverageLoss[];
}

export interface SplitOptions {
  /** In characters. */
  partSize: number;
  exclude: readonly string[];
}

/** Judged by content, since a pull request's own attributes could call any file binary. */
function isBinary(file: ChangedFile): boolean {
  const lines = listDiffLines(file).map(({ text }) => text);
  if (!lines.some((line) => line.includes('\0'))) return false;
  const text = lines.join('');
  // eslint-disable-next-line no-control-regex -- control characters are what it counts
  const readable = text.replace(/[\u0000-\u0008\u000e-\u001f\ufffd]/g, '');
  return readable.length < text.length * MIN_READABLE_SHARE;
}

function createPiece(section: Section): DiffPart {
  const { path, heading, rows } = section;
  return { files: [path], text: heading + rows.join(''), sections: [section] };
}

/** A row that is longer than a part gets a piece to itself. */
function splitSection(section: Section, partSize: number): DiffPart[] {
  const pieces = [];
  let rows: string[] = [];
  let length = section.heading.length;
  for (const row of section.rows) {
    if (rows.length > 0 && length + row.length > partSize) {
      pieces.push(createPiece({ ...section, rows }));
      rows = [];
      length = section.heading.length;
    }
    rows.push(row);
    length += row.length;
  }
  return [...pieces, createPiece({ ...section, rows })];
}

/** One file as pieces that each fit a part. Null where the file, or a single line, is too large. */
function splitFile(file: ChangedFile, partSize: number): DiffPart[] | null {
  if (!file.hunks) return null;
  const rows = file.hunks.flatMap(formatHunk);
  const pieces = splitSection({ path: file.path, heading: formatHeading(file), rows }, partSize);
  return pieces.every(({ text }) => text.length <= partSize) ? pieces : null;
}

/** Joins neighbours while they fit. */
function packPieces(pieces: readonly DiffPart[], partSize: number): DiffPart[] {
  const parts: DiffPart[] = [];
  for (const { files, text, sections } of pieces) {
    const last = parts.at(-1);
    if (last && last.text.length + text.length <= partSize) {
      last.files.push(...files);
      last.text += text;
      last.sections.push(...sections);
    } else {
      parts.push({ files: [...files], text, sections: [...sections] });
    }
  }
  return parts;
}

/** Smaller parts with the same rows, or none where that would not help. */
export function dividePart({ text, sections }: DiffPart): DiffPart[] {
  if (text.length < MIN_DIVISIBLE_CHARACTERS) return [];
  const size = text.length * DIVIDED_SHARE;
  const pieces = sections.flatMap((section) => splitSection(section, size));
  const parts = packPieces(pieces, size);
  return parts.length > 1 ? parts : [];
}

function describeUnread(path: string, why: string): CoverageLoss {
  return { what: path, why: `was left unread: ${why}`, files: [path] };
}

/** Splits a diff so that every file is in a part, skipped by name, or named as lost. */
export function splitDiff(
  files: readonly ChangedFile[],
  { partSize, exclude }: SplitOptions,
): SplitDiff {
  const isExcluded = picomatch([...exclude], { dot: true });
  const piecesByPath = new Map<string, DiffPart[]>();
  const skipped: SkippedFile[] = [];
  const lost: CoverageLoss[] = [];

  for (const file of files) {
    const { path } = file;
    const pieces = splitFile(file, partSize);
    if (isExcluded(path)) {
      skipped.push({ path, why: 'excluded' });
    } else if (isSource(path) && isBinary(file)) {
      lost.push(describeUnread(path, 'it is named as source code but is not UTF-8 text'));
    } else if (isBinary(file)) {
      skipped.push({ path, why: 'binary' });
    } else if (isLockfile(path) && pieces?.length !== 1) {
      skipped.push({ path, why: 'large lockfile' });
    } else if (pieces) {
      piecesByPath.set(path, pieces);
    } else {
      const what = file.hunks ? 'a line in it' : 'it';
      lost.push(describeUnread(path, `${what} is too large; exclude it if it is generated`));
    }
  }

  // Each directory is packed first, so that its files are read together where they can be.
  const { groups, overCap } = groupByDirectory([...piecesByPath.keys()]);
  const packedGroups = groups.flatMap((group) => {
    const pieces = group.files.flatMap((path) => piecesByPath.get(path) ?? []);
    return packPieces(pieces, partSize);
  });
  const parts = packPieces(packedGroups, partSize);
  const excessParts = parts.splice(MAX_PARTS);
  for (const path of new Set(excessParts.flatMap((part) => part.files))) {
    lost.push(describeUnread(path, `the diff has more than ${MAX_PARTS} parts`));
  }
  return { groups, overCap, parts, skipped, lost };
}
