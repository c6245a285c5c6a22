// Which changes become candidates.
import { findChange, followMerges, type Commit } from './history.js';
import type { CommitLink } from './links.js';

/** Times are in milliseconds since the epoch. */
export interface Selection {
  /** Older changes are no candidates. */
  since: number;
  /** Newer changes are no clean candidates. */
  settledBy: number;
  cleanCount: number;
}

export interface Suspect {
  change: Commit;
  /** Oldest first, one for each later change. */
  accusers: { relation: 'revert' | 'fix'; from: Commit }[];
}

/** Whether the commit, or a merge that carried it, is one of `commits`. */
function isCarriedByAny(commit: Commit, commits: ReadonlySet<Commit>): boolean {
  for (const step of followMerges(commit)) {
    if (commits.has(step)) return true;
  }
  return false;
}

/** A slip that was mended on its own branch never reached the main one. */
function stayedOnBranch({ from, to }: CommitLink): boolean {
  if (findChange(from) === findChange(to)) return true;
  if (to.pull !== null || to.mergedBy === null) return false;
  return to.mergedBy === from || to.mergedBy === from.mergedBy;
}

/** The newest revert has the last word. */
function dropUndoneReverts(links: readonly CommitLink[]): CommitLink[] {
  const undone = new Set<Commit>();
  // A merge's own message may repeat the revert that it carries, and falls with it.
  const mergesOfUndoneReverts = new Set<Commit>();
  const kept: CommitLink[] = [];
  for (const link of links.toReversed()) {
    const { relation, from, to } = link;
    if (relation === 'revert') {
      if (mergesOfUndoneReverts.has(from) || isCarriedByAny(from, undone)) continue;
      undone.add(to);
      if (to.role === 'revert') mergesOfUndoneReverts.add(findChange(to));
    }
    kept.push(link);
  }
  return kept.reverse();
}

function listReverts(links: readonly CommitLink[]): CommitLink[] {
  return links.filter(({ relation }) => relation === 'revert');
}

/** Changes that a standing revert or a fix names, newest first. */
export function findSuspects(links: readonly CommitLink[], { since }: Selection): Suspect[] {
  const reverting = new Set(listReverts(links).map(({ from }) => from));
  const suspects = new Map<Commit, Suspect>();
  for (const link of dropUndoneReverts(links)) {
    const { relation, from, to } = link;
    if (relation === 'mention' || stayedOnBranch(link)) continue;
    // Reverting a revert restores a change; it reports no bug in the revert.
    if (relation === 'revert' && (to.role === 'revert' || reverting.has(to))) continue;
    const change = findChange(to);
    if (change.parents.length === 0 || change.time < since) continue;

    const suspect = suspects.get(change) ?? { change, accusers: [] };
    suspects.set(change, suspect);
    const isRepeat = suspect.accusers.some((other) => findChange(other.from) === findChange(from));
    if (!isRepeat) suspect.accusers.push({ relation, from });
  }
  return [...suspects.values()].sort((a, b) => b.change.position - a.change.position);
}

/** Reverts, fixes, what they or any other message name, and the merges that carried any of them. */
function findUnclean(history: readonly Commit[], links: readonly CommitLink[]): Set<Commit> {
  const unclean = new Set<Commit>();
  const addWithMerges = (commit: Commit): void => {
    for (const step of followMerges(commit)) {
      if (unclean.has(step)) break;
      unclean.add(step);
    }
  };
  for (const { relation, from, to } of links) {
    addWithMerges(to);
    if (relation !== 'mention') addWithMerges(from);
  }
  for (const commit of history) {
    if (commit.role !== null) addWithMerges(commit);
    // A merge of several pull requests, such as a release, would count each of them twice.
    if (commit.pull !== null && commit.mergedBy) addWithMerges(commit.mergedBy);
  }
  return unclean;
}

/** A pull request, or a commit on the branch's own line, that has a base to compare with. */
function isChange({ pull, mergedBy, parents }: Commit): boolean {
  return (pull !== null || mergedBy === null) && parents.length > 0;
}

/** A sample of the settled changes that nothing points at, newest first. */
export function sampleCleanChanges(
  history: readonly Commit[],
  links: readonly CommitLink[],
  { since, settledBy, cleanCount }: Selection,
): Commit[] {
  const unclean = findUnclean(history, links);
  const reverted = new Set(listReverts(links).map(({ to }) => to));
  const clean = history
    .filter((commit) => isChange(commit) && commit.time >= since && commit.time <= settledBy)
    .filter((commit) => !unclean.has(commit) && !isCarriedByAny(commit, reverted));
  // Shas are as good as random and never change, so the sample repeats, and mostly survives new commits.
  const sample = clean.sort((a, b) => (a.sha < b.sha ? -1 : 1)).slice(0, cleanCount);
  return sample.sort((a, b) => b.position - a.position);
}
