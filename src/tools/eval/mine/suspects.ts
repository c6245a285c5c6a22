// The changes that later ones accuse, the best evidence first.
import { EVIDENCE, type Evidence } from '../files/candidates.js';
import { readChangedPaths } from '../git/diffs.js';
import { isProductCode } from '../git/paths.js';
import { computeShare } from '../statistics.js';
import { findChange, isCarriedByAny, type Commit } from './history.js';
import { stayedOnBranch, type CommitLink } from './links.js';

export interface Accusation {
  from: Commit;
  evidence: Evidence;
  /** How much of the fix concerns the change, from 0 to 1: of its lines for blame, else of its files. */
  share: number;
}

export interface Suspect {
  change: Commit;
  /** The best first, one for each later change. */
  accusations: [Accusation, ...Accusation[]];
}

type PathsBySha = ReadonlyMap<string, readonly string[]>;

/** The reverts that were reverted in turn. The newest revert has the last word. */
function findUndoneReverts(reverts: readonly CommitLink[]): Set<CommitLink> {
  const reverted = new Set<Commit>();
  // A merge's own message may repeat the revert that it carries, and falls with it.
  const mergesOfUndoneReverts = new Set<Commit>();
  const undone = new Set<CommitLink>();
  for (const link of reverts.toReversed()) {
    if (mergesOfUndoneReverts.has(link.from) || isCarriedByAny(link.from, reverted)) {
      undone.add(link);
      continue;
    }
    reverted.add(link.to);
    if (link.to.role === 'revert') mergesOfUndoneReverts.add(findChange(link.to));
  }
  return undone;
}

function listAccusingLinks(links: readonly CommitLink[], since: number): CommitLink[] {
  const reverts = links.filter(({ relation }) => relation === 'revert');
  const reverting = new Set(reverts.map(({ from }) => from));
  return links.filter((link) => {
    const { relation, to } = link;
    if (relation === 'mention' || stayedOnBranch(link)) return false;
    // Reverting a revert restores a change; it reports no bug in the revert.
    if (relation === 'revert' && (to.role === 'revert' || reverting.has(to))) return false;
    const change = findChange(to);
    return change.parents.length > 0 && change.time >= since;
  });
}

/** A changelog that both touched shows nothing, so other files count only where a fix has no code. */
function measureSharedFiles({ from, to }: CommitLink, paths: PathsBySha): number {
  const fixed = paths.get(from.sha) ?? [];
  const fixedCode = fixed.filter(isProductCode);
  const telling = fixedCode.length > 0 ? fixedCode : fixed;
  const changed = new Set(paths.get(findChange(to).sha));
  return computeShare(telling.filter((path) => changed.has(path)).length, telling.length) ?? 0;
}

function weighLink(link: CommitLink, undone: Set<CommitLink>, paths: PathsBySha): Accusation {
  const { relation, from } = link;
  if (relation === 'revert') {
    return { from, evidence: undone.has(link) ? 'relanded' : 'reverted', share: 1 };
  }
  if (relation === 'trailer') return { from, evidence: 'trailer', share: 1 };
  if (relation === 'blame') return { from, evidence: 'blamed', share: link.share ?? 0 };
  const share = measureSharedFiles(link, paths);
  return { from, evidence: share > 0 ? 'named' : 'named-only', share };
}

function rankEvidence(evidence: Evidence): number {
  // Both are the author's own word, so neither comes before the other.
  return EVIDENCE.indexOf(evidence === 'trailer' ? 'reverted' : evidence);
}

function compareAccusations(a: Accusation, b: Accusation): number {
  return rankEvidence(a.evidence) - rankEvidence(b.evidence) || b.share - a.share;
}

/** Of equal evidence, the newest change comes first. */
export async function findSuspects(
  directory: string,
  links: readonly CommitLink[],
  since: number,
): Promise<Suspect[]> {
  const undone = findUndoneReverts(links.filter(({ relation }) => relation === 'revert'));
  const accusing = listAccusingLinks(links, since);
  const named = accusing.filter(({ relation }) => relation === 'fix');
  const compared = new Set(named.flatMap(({ from, to }) => [from, findChange(to)]));
  const paths = await readChangedPaths(directory, [...compared]);

  const weighed = accusing.map((link) => ({ link, accusation: weighLink(link, undone, paths) }));
  weighed.sort((a, b) => compareAccusations(a.accusation, b.accusation));
  const suspects = new Map<Commit, Suspect>();
  for (const { link, accusation } of weighed) {
    const change = findChange(link.to);
    const known = suspects.get(change)?.accusations;
    if (!known) suspects.set(change, { change, accusations: [accusation] });
    else if (!known.some(({ from }) => findChange(from) === findChange(link.from))) {
      known.push(accusation);
    }
  }
  return [...suspects.values()].sort(
    (a, b) =>
      compareAccusations(a.accusations[0], b.accusations[0]) ||
      b.change.position - a.change.position,
  );
}
