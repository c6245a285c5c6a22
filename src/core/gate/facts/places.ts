// Follows a finding's file and lines from the commit that it was raised on to a later one.
import type { Place } from '../../reviewers/reviewer.js';
import { countSharedLines, followLines, hasChangedNear } from '../../snapshot/patch.js';
import type { Facts } from './facts.js';

// Lines this near a finding show whether another file has taken it over.
const SURROUNDING_LINES = 10;

export interface PlaceInCommit {
  commit: string;
  path: string;
  lines: Place['lines'];
}

/** The name that GitHub says the file has at `sha`. It knows of renames from the base only. */
function findRenamedPath({ commit, path }: PlaceInCommit, sha: string, facts: Facts): string {
  const earlier = facts.readPatch(commit)?.changed?.find((file) => file.path === path);
  const inBase = earlier?.previousPath ?? path;
  const changed = facts.readPatch(sha)?.changed ?? [];
  const file =
    changed.find(({ previousPath }) => previousPath === inBase) ??
    changed.find((candidate) => candidate.path === inBase);
  return file?.path ?? path;
}

/** Files that have joined the pull request and hold most of the lines that it had added there. */
function listNewHomes(place: PlaceInCommit, sha: string, facts: Facts): string[] {
  const [first, last] = place.lines ?? [0, Infinity];
  const added = (facts.readChanges(place.path, place.commit) ?? []).filter(
    (change) =>
      change.added &&
      change.line >= first - SURROUNDING_LINES &&
      change.line <= last + SURROUNDING_LINES,
  );
  if (added.length === 0) return [];

  const earlierPaths = new Set(facts.readPatch(place.commit)?.changed?.map(({ path }) => path));
  const homes: string[] = [];
  for (const { path } of facts.readPatch(sha)?.changed ?? []) {
    if (earlierPaths.has(path)) continue;
    const changes = facts.readChanges(path, sha);
    // A file that cannot be read may be the one.
    if (!changes || countSharedLines(added, changes) * 2 >= added.length) homes.push(path);
  }
  return homes;
}

function findPath(place: PlaceInCommit, sha: string, facts: Facts): string {
  const path = findRenamedPath(place, sha, facts);
  if (facts.readPatch(sha)?.changed?.some((file) => file.path === path)) return path;
  return listNewHomes(place, sha, facts).find((home) => facts.readChanges(home, sha)) ?? path;
}

/** Where the patches cannot be had, the lines stay as they were named. */
export function followPlace(place: PlaceInCommit, sha: string, facts: Facts): PlaceInCommit {
  if (place.commit === sha) return place;
  const path = findPath(place, sha, facts);
  if (!place.lines) return { commit: sha, path, lines: null };
  const before = facts.readChanges(place.path, place.commit);
  const after = facts.readChanges(path, sha);
  const lines = before && after ? followLines(before, after, place.lines) : place.lines;
  return { commit: sha, path, lines };
}

/** Whether the patch at `sha` has changed within `distance` of the lines, wherever they have moved to. */
export function hasChangedAround(
  place: PlaceInCommit,
  distance: number,
  sha: string,
  facts: Facts,
): boolean {
  const { lines } = place;
  const before = facts.readChanges(place.path, place.commit);
  const hasChangedIn = (path: string) => {
    const after = facts.readChanges(path, sha);
    if (!lines || !before || !after) return false;
    return hasChangedNear(before, after, [lines[0] - distance, lines[1] + distance]);
  };
  if (!hasChangedIn(findRenamedPath(place, sha, facts))) return false;
  return listNewHomes(place, sha, facts).every(hasChangedIn);
}

/** Whether the file, or with no file the whole patch, is known to differ at the head from what it was at `commit`. */
export function differsAtHead(commit: string, path: string | null, facts: Facts): boolean {
  const { head } = facts.snapshot.pull;
  if (commit === head) return false;
  const then = facts.readPatch(commit);
  const now = facts.readPatch(head);
  if (!then || !now) return false;
  const isWhole = then.digest !== null && now.digest !== null;
  if (path === null) return isWhole && then.digest !== now.digest;

  const currentPath = findPath({ commit, path, lines: null }, head, facts);
  const before = then.changed?.find((file) => file.path === path);
  const after = now.changed?.find((file) => file.path === currentPath);
  // In a list that GitHub cut short, a file that is missing may only be out of sight.
  if (!isWhole && !(before && after)) return false;
  return before?.digest !== after?.digest;
}
