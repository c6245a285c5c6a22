import { diffArrays, parsePatch } from 'diff';
import { digest } from '../../lib/text/digest.js';
import type { ChangedLine } from './schema.js';

const NEARBY_LINES = 10;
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
const aligned = new WeakMap<ChangedLine[], { after: ChangedLine[]; alignments: Alignment[] }>();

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
  const distance = ([, was]: [ChangedLine, ChangedLine]) => Math.abs(was.line - around);
  const [anchor] = [...shared].sort((a, b) => distance(a) - distance(b));
  const shift = anchor ? anchor[1].base - anchor[0].base : 0;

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

/** Whether the pull request's own patch changed near `lines`, which are numbered as in `before`. */
export function hasChangedNear(
  before: ChangedLine[],
  after: ChangedLine[],
  [first, last]: readonly [number, number],
): boolean {
  const known = aligned.get(before);
  const alignments = known?.after === after ? known.alignments : findAlignments(before, after);
  aligned.set(before, { after, alignments });
  const [touched = [], ...others] = alignments.map((shared) =>
    touchedLines(before, after, shared, first).filter(
      (line) => line >= first - NEARBY_LINES && line <= last + NEARBY_LINES,
    ),
  );
  return touched.some((line) => others.every((other) => other.includes(line)));
}
