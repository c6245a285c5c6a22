import { diffArrays, parsePatch } from 'diff';
import { digest } from '../text/digest.js';
import type { ChangedLine } from './schema.js';

const NEARBY_LINES = 10;
// Past this many differences the comparison gives up, and the finding stands.
const MAX_DIFFERENCES = 4000;

/** The added and removed lines of one file's patch, or null if it cannot be read. */
export function changedLinesIn(patch: string): ChangedLine[] | null {
  let hunks;
  try {
    hunks = parsePatch(patch).flatMap((file) => file.hunks);
  } catch {
    return null;
  }
  return hunks.flatMap(({ oldStart, newStart, lines }) => {
    let [base, line] = [oldStart, newStart];
    return lines.flatMap((text) => {
      const change = { added: text.startsWith('+'), base, line, hash: digest([text], 8) };
      if (/^[ -]/.test(text)) base++;
      if (/^[ +]/.test(text)) line++;
      return /^[+-]/.test(text) ? [change] : [];
    });
  });
}

/** Where a line of the base stands once `changes` are applied. */
function lineAfter(changes: readonly ChangedLine[], base: number): number {
  const last = changes.findLast((change) => change.base < base);
  return last ? last.line + (base - last.base) + (last.added ? 1 : -1) : base;
}

/** Whether the pull request's own patch changed near `lines`, which are numbered as in `before`. */
export function changedNear(
  before: ChangedLine[],
  after: ChangedLine[],
  [first, last]: readonly [number, number],
): boolean {
  const parts =
    diffArrays(before, after, {
      comparator: (a, b) => a.hash === b.hash,
      maxEditLength: MAX_DIFFERENCES,
    }) ?? [];
  const touched: number[] = [];
  let [left, right] = [0, 0];
  // The latest change that both patches share shows how far the base has moved under them.
  let anchor: { was: ChangedLine; is: ChangedLine } | undefined;
  for (const { added, removed, count } of parts) {
    if (removed) touched.push(...before.slice(left, left + count).map(({ line }) => line));
    else if (added) {
      for (const change of after.slice(right, right + count)) {
        const base = change.base + (anchor ? anchor.was.base - anchor.is.base : 0);
        touched.push(anchor?.was.base === base ? anchor.was.line : lineAfter(before, base));
      }
    }
    if (!added) left += count;
    if (!removed) right += count;
    const [was, is] = [before[left - 1], after[right - 1]];
    if (!added && !removed && was && is) anchor = { was, is };
  }
  return touched.some((line) => line >= first - NEARBY_LINES && line <= last + NEARBY_LINES);
}
