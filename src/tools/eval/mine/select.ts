import { carriers, changeOf, type Commit } from './history.js';
import type { Pointer } from './links.js';

export interface Window {
  /** Seconds since the epoch. Changes before `since` are no candidates. */
  since: number;
  /** Clean candidates are at least this old. */
  settledBy: number;
  cleanCount: number;
}

export interface Suspect {
  change: Commit;
  /** Oldest first, one for each later change. */
  accusers: (Pointer & { relation: 'revert' | 'fix' })[];
}

/** A slip that was mended on its own branch never reached the main one. */
function stayedOnBranch({ from, to }: Pointer): boolean {
  if (changeOf(from) === changeOf(to)) return true;
  return to.pull === null && to.mergedBy !== null && [from, from.mergedBy].includes(to.mergedBy);
}

/** Drops the reverts that were themselves reverted. The newest has the last word. */
function standing(pointers: readonly Pointer[]): Pointer[] {
  const undone = new Set<Commit>();
  // A merge's own message may repeat the revert that it carries, and falls with it.
  const echoes = new Set<Commit>();
  const kept = pointers.toReversed().filter(({ relation, from, to }) => {
    if (relation !== 'revert') return true;
    if (echoes.has(from) || [...carriers(from)].some((step) => undone.has(step))) return false;
    undone.add(to);
    if (to.role === 'revert') echoes.add(changeOf(to));
    return true;
  });
  return kept.reverse();
}

/** Changes that a standing revert or a fix names, newest first. */
export function positivesIn(pointers: readonly Pointer[], window: Window): Suspect[] {
  const reverters = new Set(
    pointers.filter(({ relation }) => relation === 'revert').map(({ from }) => from),
  );
  const suspects = new Map<Commit, Suspect>();
  for (const pointer of standing(pointers)) {
    const { relation, from, to } = pointer;
    if (relation === 'mention' || stayedOnBranch(pointer)) continue;
    // Reverting a revert restores a change; it reports no bug in the revert.
    if (relation === 'revert' && (to.role === 'revert' || reverters.has(to))) continue;
    const change = changeOf(to);
    if (change.parents.length === 0 || change.time < window.since) continue;
    const suspect = suspects.get(change) ?? { change, accusers: [] };
    suspects.set(change, suspect);
    if (suspect.accusers.every((accuser) => changeOf(accuser.from) !== changeOf(from))) {
      suspect.accusers.push({ relation, from, to });
    }
  }
  return [...suspects.values()].sort((a, b) => b.change.position - a.change.position);
}

/** A sample of the settled changes that nothing points at, newest first. */
export function cleanIn(
  history: readonly Commit[],
  pointers: readonly Pointer[],
  window: Window,
): Commit[] {
  const excluded = new Set<Commit>();
  const exclude = (commit: Commit | null): void => {
    for (let step = commit; step && !excluded.has(step); step = step.mergedBy) excluded.add(step);
  };
  const reverted = new Set<Commit>();
  for (const { relation, from, to } of pointers) {
    exclude(to);
    if (relation !== 'mention') exclude(from);
    if (relation === 'revert') reverted.add(to);
  }
  for (const commit of history) {
    if (commit.role !== null) exclude(commit);
    // A merge of several pull requests, such as a release, would count each of them twice.
    if (commit.pull !== null) exclude(commit.mergedBy);
  }
  return (
    history
      .filter(
        (commit) =>
          (commit.mergedBy === null || commit.pull !== null) &&
          commit.parents.length > 0 &&
          commit.time >= window.since &&
          commit.time <= window.settledBy &&
          !excluded.has(commit) &&
          ![...carriers(commit)].some((step) => reverted.has(step)),
      )
      // Shas are as good as random and never change, so the sample repeats, and mostly
      // survives new commits.
      .sort((a, b) => (a.sha < b.sha ? -1 : 1))
      .slice(0, window.cleanCount)
      .sort((a, b) => b.position - a.position)
  );
}
