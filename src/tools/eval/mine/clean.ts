// The sample of changes that nothing points at.
import { posix } from 'node:path';
import { readChangedPaths } from '../git/diffs.js';
import { isProductCode } from '../git/paths.js';
import { followMerges, isCarriedByAny, type Commit } from './history.js';
import type { CommitLink } from './links.js';

/** Times are in milliseconds since the epoch. */
export interface Selection {
  /** Older changes are no candidates. */
  since: number;
  /** Newer changes are no clean candidates. */
  settledBy: number;
  cleanCount: number;
}

/** How many changes are looked at for each one in the sample. */
const POOL_FACTOR = 50;
const MAX_COMPARED_POSITIVES = 200;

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
    if (commit.role !== null || /\brevert/i.test(commit.title)) addWithMerges(commit);
    // A merge of several pull requests, such as a release, would count each of them twice.
    if (commit.pull !== null && commit.mergedBy) addWithMerges(commit.mergedBy);
  }
  return unclean;
}

/** A pull request, or a commit on the branch's own line, that has a base to compare with. */
function isChange({ pull, mergedBy, parents }: Commit): boolean {
  return (pull !== null || mergedBy === null) && parents.length > 0;
}

/** Shas are as good as random and never change, so this order repeats and survives new commits. */
export function listUnlinkedChanges(
  history: readonly Commit[],
  links: readonly CommitLink[],
  { since, settledBy }: Selection,
): Commit[] {
  const unclean = findUnclean(history, links);
  const reverts = links.filter(({ relation }) => relation === 'revert');
  const reverted = new Set(reverts.map(({ to }) => to));
  return history
    .filter((commit) => isChange(commit) && commit.time >= since && commit.time <= settledBy)
    .filter((commit) => !unclean.has(commit) && !isCarriedByAny(commit, reverted))
    .sort((a, b) => (a.sha < b.sha ? -1 : 1));
}

/** What the positives' code is like. */
interface Profile {
  extensions: Set<string>;
  maxFileCount: number;
}

function buildProfile(codeOfPositives: readonly string[][]): Profile {
  return {
    extensions: new Set(codeOfPositives.flat().map((path) => posix.extname(path))),
    maxFileCount: Math.max(0, ...codeOfPositives.map((paths) => paths.length)),
  };
}

/** From 0, for a change with no code, to 3, for one in the positives' languages and no larger. */
function rateLikeness(code: readonly string[], { extensions, maxFileCount }: Profile): number {
  if (code.length === 0) return 0;
  if (!code.some((path) => extensions.has(posix.extname(path)))) return 1;
  return code.length > maxFileCount ? 2 : 3;
}

/** Any reviewer is quiet on a version bump, so changes like the positives are taken first. Newest first. */
export async function sampleCleanChanges(
  directory: string,
  unlinked: readonly Commit[],
  positives: readonly Commit[],
  count: number,
): Promise<Commit[]> {
  const pool = unlinked.slice(0, count * POOL_FACTOR);
  const compared = positives.slice(0, MAX_COMPARED_POSITIVES);
  const paths = await readChangedPaths(directory, pool.concat(compared));
  const listCode = ({ sha }: Commit): string[] => (paths.get(sha) ?? []).filter(isProductCode);

  const profile = buildProfile(compared.map(listCode));
  const rated = pool.map((commit) => ({
    commit,
    likeness: rateLikeness(listCode(commit), profile),
  }));
  rated.sort((a, b) => b.likeness - a.likeness);
  const sample = rated.slice(0, count).map(({ commit }) => commit);
  return sample.sort((a, b) => b.position - a.position);
}
