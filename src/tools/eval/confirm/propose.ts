import type { Candidate } from '../files/candidates.js';
import type { Bug } from '../files/cases.js';
import { lineBefore, patchBetween, type FilePatch } from './patch.js';
import { lineCount } from './verify.js';

/** Where the bug may be, in the lines of the candidate's head. */
export interface Proposal extends Pick<Bug, 'path' | 'lines'> {
  why: string;
}

const MOST_PROPOSALS = 5;
const NEAR = 3;

/** Tests, docs and lock files change along with a bug but are rarely where it lives. */
const INCIDENTAL =
  /(^|\/)(tests?|__tests__|specs?|docs?|dist|vendor)\/|[._-](test|spec)\.\w+$|(^|\/)test_|\.(md|rst|snap|lock|sum)$|-lock\.\w+$/i;

const linesOf = (start: number, count: number): Bug['lines'] => [
  Math.max(1, start),
  Math.max(1, start + Math.max(0, count - 1)),
];

const size = ({ lines }: Proposal): number => lines[1] - lines[0];

function changedPlaces(change: readonly FilePatch[]): Proposal[] {
  const why = 'changed here; a revert does not say which part was at fault';
  return change
    .flatMap(({ oldPath, newPath, hunks }) =>
      hunks.map(({ newStart, newLines }) => ({
        path: newPath ?? oldPath ?? '',
        lines: linesOf(newStart, newLines),
        why,
      })),
    )
    .sort((a, b) => size(b) - size(a));
}

/** What a fix replaced, traced back through `drift`: all that changed between the head and the fix. */
function fixedPlaces(fix: readonly FilePatch[], drift: readonly FilePatch[]): Proposal[] {
  return fix.flatMap(({ oldPath, hunks }) => {
    const moved = drift.find(({ newPath }) => newPath === oldPath);
    const path = moved ? moved.oldPath : oldPath;
    if (path === null || oldPath === null) return [];
    return hunks.map(({ oldStart, oldLines }) => {
      const [first = 1, last = 1] = linesOf(oldStart, oldLines).map((line) =>
        lineBefore(moved?.hunks ?? [], line),
      );
      return { path, lines: linesOf(first, last - first + 1), why: 'the fix changed these lines' };
    });
  });
}

/** Best first: lines that the change wrote and the fix rewrote, then the fix's, then the change's. */
export function rankPlaces(changed: readonly Proposal[], fixed: readonly Proposal[]): Proposal[] {
  const touches = (a: Proposal, b: Proposal): boolean =>
    a.path === b.path && a.lines[0] <= b.lines[1] + NEAR && b.lines[0] <= a.lines[1] + NEAR;
  const both = fixed
    .filter((place) => changed.some((other) => touches(place, other)))
    .map((place) => ({ ...place, why: 'changed here, and again by the fix' }));
  const inChangedFiles = fixed.filter((place) => changed.some(({ path }) => path === place.path));
  const untouched =
    fixed.length === 0 ? changed : changed.map((place) => ({ ...place, why: 'changed here' }));
  return [...both, ...inChangedFiles, ...untouched]
    .sort((a, b) => Number(INCIDENTAL.test(a.path)) - Number(INCIDENTAL.test(b.path)))
    .reduce<Proposal[]>((kept, place) => {
      const isRepeat = kept.some(
        ({ path, lines }) => path === place.path && lines.join() === place.lines.join(),
      );
      return kept.length === MOST_PROPOSALS || isRepeat ? kept : [...kept, place];
    }, []);
}

export async function propose(directory: string, candidate: Candidate): Promise<Proposal[]> {
  const { base, head, links } = candidate;
  const change = await patchBetween(directory, base, head);
  const fixed: Proposal[] = [];
  for (const { commit } of links.filter(({ relation }) => relation === 'fix')) {
    const fix = await patchBetween(directory, `${commit}^`, commit);
    // Months can lie between the two, so only the files that matter are compared.
    const paths = [...change.map(({ newPath }) => newPath), ...fix.map(({ oldPath }) => oldPath)];
    const drift = await patchBetween(
      directory,
      head,
      `${commit}^`,
      paths.filter((path) => path !== null),
    );
    fixed.push(...fixedPlaces(fix, drift));
  }
  const places = rankPlaces(changedPlaces(change), fixed);
  // What was removed from the end of a file, or added there later, lies past its last line.
  return Promise.all(
    places.map(async ({ path, lines: [first, last], why }) => {
      const end = (await lineCount(directory, head, path)) ?? Infinity;
      return { path, lines: [Math.min(first, end), Math.min(last, end)], why };
    }),
  );
}
