// Questions about the lines of a diff. A file that is undefined did not change.
import type { ChangedFile, DiffLine } from './patch.js';

const REMOVAL_REACH_LINES = 3;

export function findFile(files: readonly ChangedFile[], path: string): ChangedFile | undefined {
  return files.find((file) => file.path === path);
}

export function listDiffLines(file: ChangedFile | undefined): DiffLine[] {
  return file?.hunks?.flatMap(({ lines }) => lines) ?? [];
}

export function addsLines(file: ChangedFile | undefined, from: number, to: number): boolean {
  return listDiffLines(file).some(({ kind, line }) => kind === '+' && line >= from && line <= to);
}

function isWithinReach({ kind, line }: DiffLine, from: number, to: number): boolean {
  return kind === '-' && line > from - REMOVAL_REACH_LINES && line <= to + REMOVAL_REACH_LINES;
}

/** Also true beside a removal, which changes what the lines around it do. */
export function changesLines(file: ChangedFile | undefined, from: number, to: number): boolean {
  if (addsLines(file, from, to)) return true;
  return listDiffLines(file).some((line) => isWithinReach(line, from, to));
}

/** Whether lines were removed nearby with nothing in their place, so that no added line is to blame. */
export function leavesGapNear(file: ChangedFile | undefined, from: number, to: number): boolean {
  const lines = listDiffLines(file);
  return lines.some((line, index) => {
    const endsInGap = (lines[index + 1]?.kind ?? ' ') === ' ';
    return endsInGap && isWithinReach(line, from, to);
  });
}

/** GitHub takes a comment on an added line, or on one of the three context lines around a change. */
export function canAnchorComment(file: ChangedFile | undefined, at: number): boolean {
  return listDiffLines(file).some(({ kind, line }) => kind !== '-' && line === at);
}

/** Where a line of the old file is in the new one, or where it stood if it was removed. */
export function followLine(file: ChangedFile, oldLine: number): number {
  let shift = 0;
  for (const { kind, line } of listDiffLines(file)) {
    const lineBefore = line - shift;
    if (lineBefore > oldLine) break;
    if (lineBefore === oldLine && kind !== '+') return Math.max(1, line);
    if (kind === '+') shift++;
    if (kind === '-') shift--;
  }
  return Math.max(1, oldLine + shift);
}
