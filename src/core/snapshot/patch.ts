// Compares two versions of a pull request's own patch to one file.
import { diffArrays, parsePatch } from 'diff';
import { digest } from '../../lib/text/digest.js';
import type { ChangedLine } from './schema.js';

// Past this many differences the comparison gives up, and the finding stands.
const MAX_DIFFERENCES = 4000;

/** The added and removed lines of one file's patch, or null if it cannot be read. */
export function parseChangedLines(patch: string): ChangedLine[] | null {
  let hunks;
  try {
    hunks = parsePatch(patch).flatMap((file) => file.hunks);
  } catch {
    return null;
  }
  if (patch.trim() && !hunks.length) return null;
  return hunks.flatMap(({ oldStart, newStart, lines }) => {
    let [base, line] = [oldStart, newStart];
    return lines.flatMap((text) => {
      const change = { added: text.startsWith('+'), base, line, hash: digest([text], 8) };
      if (!/^[+\\]/.test(text)) base++;
      if (!/^[-\\]/.test(text)) line++;
      return /^[+-]/.test(text) ? [change] : [];
    });
  });
}

/** The changes that two patches share, each of the later one with its twin in the earlier. */
type Alignment = Map<ChangedLine, ChangedLine>;

function align(
  before: ChangedLine[],
  after: ChangedLine[],
  comparator: (a: ChangedLine, b: ChangedLine) => boolean,
  maxEditLength = MAX_DIFFERENCES,
): Alignment | undefined {
  const parts = diffArrays(before, after, { comparator, maxEditLength });
  const shared: Alignment = new Map();
  let [left, right] = [0, 0];
  for (const { added, removed, count } of parts ?? []) {
    for (let step = 0; step < count; step++) {
      const [was, is] = [added ? undefined : before[left++], removed ? undefined : after[right++]];
      if (was && is) shared.set(is, was);
    }
  }
  return parts && shared;
}

/**
 * Lines such as `}` recur, so two patches can be aligned in several ways. If the base has not moved,
 * its line numbers settle it. Otherwise these are the two extremes. None, if the patches differ too much.
 */
function findAlignments(before: ChangedLine[], after: ChangedLine[]): Alignment[] {
  const sameText = (a: ChangedLine, b: ChangedLine) => a.hash === b.hash;
  const forwards = align(before, after, sameText);
  if (!forwards) return [];
  const differences = before.length + after.length - 2 * forwards.size;
  const inPlace = align(before, after, (a, b) => sameText(a, b) && a.base === b.base, differences);
  if (inPlace?.size === forwards.size) return [inPlace];
  return [forwards, align(before.toReversed(), after.toReversed(), sameText) ?? forwards];
}

// Many findings can name one file.
const aligned = new WeakMap<ChangedLine[], WeakMap<ChangedLine[], Alignment[]>>();

function recallAlignments(before: ChangedLine[], after: ChangedLine[]): Alignment[] {
  const known = aligned.get(before) ?? new WeakMap<ChangedLine[], Alignment[]>();
  const alignments = known.get(after) ?? findAlignments(before, after);
  aligned.set(before, known.set(after, alignments));
  return alignments;
}

/** Of the changes that both patches have, the one nearest to a line of the earlier. */
function findAnchor(
  shared: Alignment,
  line: number,
): { was: ChangedLine; is: ChangedLine } | undefined {
  let anchor: { was: ChangedLine; is: ChangedLine } | undefined;
  for (const [is, was] of shared) {
    if (!anchor || Math.abs(was.line - line) < Math.abs(anchor.was.line - line))
      anchor = { was, is };
  }
  return anchor;
}

/** The line of the base that stands at `line`, which is not an added one, once `changes` are applied. */
function lineBefore(changes: readonly ChangedLine[], line: number): number {
  const last = changes.findLast((change) => change.line <= line);
  if (!last) return line;
  return last.base + (line - last.line) + (last.added ? -1 : 1);
}

/** Where a line of the base stands once `changes` are applied. */
function lineAfter(changes: readonly ChangedLine[], base: number): number {
  const last = changes.findLast((change) => change.base < base + Number(change.added));
  return last ? last.line + (base - last.base) + (last.added ? 1 : -1) : base;
}

/** Where the patches differ, numbered as in `before`. What lies between two lines counts as a half. */
function touchedLines(
  before: ChangedLine[],
  after: ChangedLine[],
  shared: Alignment,
  around: number,
): number[] {
  // The shared change nearest to the finding shows how far the base has moved there.
  const anchor = findAnchor(shared, around);
  const shift = anchor ? anchor.was.base - anchor.is.base : 0;

  const kept = new Set(shared.values());
  const touched = before
    .filter((change) => !kept.has(change))
    .map(({ added, line }) => (added ? line : line - 0.5));
  let previous: { is: ChangedLine; was: ChangedLine } | undefined;
  for (const is of after) {
    const was = shared.get(is);
    if (was) previous = { is, was };
    else if (!is.added) touched.push(lineAfter(before, is.base + shift));
    else if (previous && previous.is.base + Number(!previous.is.added) === is.base)
      touched.push(previous.was.line + (previous.was.added ? 0.5 : -0.5));
    else touched.push(lineAfter(before, is.base + shift - 1) + 0.5);
  }
  return touched;
}

/** Whether the pull request's own patch changed between two lines, which are numbered as in `before`. */
export function hasChangedNear(
  before: ChangedLine[],
  after: ChangedLine[],
  [first, last]: readonly [number, number],
): boolean {
  const middle = (first + last) / 2;
  const [touched = [], ...others] = recallAlignments(before, after).map((shared) =>
    touchedLines(before, after, shared, middle).filter((line) => line >= first && line <= last),
  );
  return touched.some((line) => others.every((other) => other.includes(line)));
}

function followLine(
  before: ChangedLine[],
  after: ChangedLine[],
  shared: Alignment,
  line: number,
): number {
  const anchor = findAnchor(shared, line);
  const shift = anchor ? anchor.is.base - anchor.was.base : 0;
  const added = before.find((change) => change.added && change.line === line);
  if (!added) return lineAfter(after, lineBefore(before, line) + shift);

  // Within one block of added lines the base gives no bearing, and a neighbour does.
  const isInBlock = (change: ChangedLine) => change.added && change.base === added.base;
  const neighbour = findAnchor(new Map([...shared].filter(([, was]) => isInBlock(was))), line);
  if (neighbour) return neighbour.is.line + (line - neighbour.was.line);

  // Otherwise it keeps its distance from the unchanged line above the block, and above what the block replaced.
  const top = (before.find(isInBlock) ?? added).line;
  const above = (before.find((change) => change.line === top) ?? added).base - 1;
  return lineAfter(after, above + shift) + 1 + (line - top);
}

/** Where lines that are numbered as in `before` stand in `after`. */
export function followLines(
  before: ChangedLine[],
  after: ChangedLine[],
  [first, last]: readonly [number, number],
): [first: number, last: number] {
  const [shared] = recallAlignments(before, after);
  const line = followLine(before, after, shared ?? new Map<ChangedLine, ChangedLine>(), first);
  return [line, line + (last - first)];
}

const hashes = new WeakMap<ChangedLine[], Set<string>>();

/** How many of `lines` are among `changes`, wherever they stand. */
export function countSharedLines(lines: readonly ChangedLine[], changes: ChangedLine[]): number {
  const known = hashes.get(changes) ?? new Set(changes.map(({ hash }) => hash));
  hashes.set(changes, known);
  return lines.filter(({ hash }) => known.has(hash)).length;
}
