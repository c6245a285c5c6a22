// Where a candidate's bug may be, going by what the change wrote and what its fixes rewrote.
import type { Candidate } from '../files/candidates.js';
import type { LineRange, Place } from '../files/cases.js';
import { EVAL_VERSION } from '../files/json.js';
import { findOldLine, readPatch, type FilePatch } from '../git/patch.js';
import { isProductCode } from '../git/paths.js';
import { countLines } from '../git/repository.js';

/** In the lines of the candidate's head. */
export interface Proposal extends Place {
  why: string;
}

const MAX_PROPOSALS = 5;
const MAX_NEARBY_LINES = 3;

/** At least one line, so that a deletion has a place too. */
function toLineRange(start: number, count: number): LineRange {
  const last = start + Math.max(0, count - 1);
  return [Math.max(1, start), Math.max(1, last)];
}

function measureSpan({ lines: [first, last] }: Place): number {
  return last - first;
}

function isNearby(a: Place, b: Place): boolean {
  const gap = Math.max(a.lines[0] - b.lines[1], b.lines[0] - a.lines[1]);
  return a.path === b.path && gap <= MAX_NEARBY_LINES;
}

function isSamePlace(a: Place, b: Place): boolean {
  return a.path === b.path && a.lines[0] === b.lines[0] && a.lines[1] === b.lines[1];
}

/** The largest first. */
function listChangedPlaces(change: readonly FilePatch[]): Place[] {
  const places: Place[] = [];
  for (const { oldPath, newPath, hunks } of change) {
    for (const { newStart, newLines } of hunks) {
      places.push({ path: newPath ?? oldPath ?? '', lines: toLineRange(newStart, newLines) });
    }
  }
  return places.sort((a, b) => measureSpan(b) - measureSpan(a));
}

/** What a fix replaced, traced back through `drift`: all that changed between the head and the fix. */
function listFixedPlaces(fix: readonly FilePatch[], drift: readonly FilePatch[]): Place[] {
  const places: Place[] = [];
  for (const { oldPath, hunks } of fix) {
    const drifted = drift.find(({ newPath }) => newPath === oldPath);
    const path = drifted ? drifted.oldPath : oldPath;
    if (path === null || oldPath === null) continue;
    for (const { oldStart, oldLines } of hunks) {
      const [firstAtFix, lastAtFix] = toLineRange(oldStart, oldLines);
      const first = findOldLine(drifted?.hunks ?? [], firstAtFix);
      const last = findOldLine(drifted?.hunks ?? [], lastAtFix);
      places.push({ path, lines: toLineRange(first, last - first + 1) });
    }
  }
  return places;
}

async function readFixedPlaces(
  directory: string,
  { head, links }: Candidate,
  change: readonly FilePatch[],
): Promise<Place[]> {
  let places: Place[] = [];
  for (const { relation, commit } of links) {
    if (relation !== 'fix') continue;
    const fix = await readPatch(directory, `${commit}^`, commit);
    // Months can lie between the two, so only the files that matter are compared.
    const changedPaths = change.flatMap(({ newPath }) => newPath ?? []);
    const fixedPaths = fix.flatMap(({ oldPath }) => oldPath ?? []);
    const drift = await readPatch(directory, head, `${commit}^`, changedPaths.concat(fixedPaths));
    places = places.concat(listFixedPlaces(fix, drift));
  }
  return places;
}

function putCodeFirst(proposals: readonly Proposal[]): Proposal[] {
  const rank = ({ path }: Place): number => (isProductCode(path) ? 0 : 1);
  return proposals.toSorted((a, b) => rank(a) - rank(b));
}

/**
 * Best first: lines that the change wrote and the fix rewrote, then the fix's, then the change's.
 * Code comes before other files, unless the fix touched no code: the bug may have been in a test.
 */
function rankPlaces(changed: readonly Place[], fixed: readonly Place[]): Proposal[] {
  const byFix: Proposal[] = [];
  for (const place of fixed) {
    if (changed.some((other) => isNearby(place, other))) {
      byFix.push({ ...place, why: 'changed here, and again by the fix' });
    }
  }
  for (const place of fixed) {
    if (changed.some(({ path }) => path === place.path)) {
      byFix.push({ ...place, why: 'the fix changed these lines' });
    }
  }
  let why = 'changed here';
  if (fixed.length === 0) why += '; a revert does not say which part was at fault';
  const byChange = changed.map((place) => ({ ...place, why }));

  // A fix of code brings its own tests along, and those are not where the bug was.
  if (fixed.some(({ path }) => isProductCode(path))) return putCodeFirst(byFix.concat(byChange));
  return byFix.concat(putCodeFirst(byChange));
}

function takeBest(ranked: readonly Proposal[]): Proposal[] {
  const best: Proposal[] = [];
  for (const proposal of ranked) {
    if (best.length === MAX_PROPOSALS) break;
    if (!best.some((other) => isSamePlace(proposal, other))) best.push(proposal);
  }
  return best;
}

export async function proposePlaces(directory: string, candidate: Candidate): Promise<Proposal[]> {
  const change = await readPatch(directory, candidate.base, candidate.head);
  const fixed = await readFixedPlaces(directory, candidate, change);
  const proposals: Proposal[] = [];
  for (const { path, lines, why } of takeBest(rankPlaces(listChangedPlaces(change), fixed))) {
    // What was removed from the end of a file, or added there later, lies past its last line.
    const end = (await countLines(directory, candidate.head, path)) ?? Infinity;
    proposals.push({ path, lines: [Math.min(lines[0], end), Math.min(lines[1], end)], why });
  }
  return proposals;
}

/** What `eval confirm --list` prints. */
export async function listProposals(directory: string, candidates: readonly Candidate[]) {
  const undecided = [];
  for (const candidate of candidates) {
    const proposals = candidate.kind === 'clean' ? [] : await proposePlaces(directory, candidate);
    undecided.push({ ...candidate, proposals });
  }
  return { version: EVAL_VERSION, undecided };
}
