// When two findings are one: the same file and whole title, and lines that are near once they are followed.
import { normalizeWords } from '../../../lib/text/similarity.js';
import type { Place } from '../../reviewers/reviewer.js';
import { NO_TITLE } from '../../reviewers/toolkit/labels.js';
import { SHA } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { followPlace } from '../facts/places.js';
import type { Appearance, Finding } from './finding.js';

const MAX_LINES_APART = 10;

/** A title as it is compared: the same whatever its case, punctuation and line numbers. */
export const normalizeTitle = (title: string): string => normalizeWords(title) || title;

const isComparable = (commit: string | null): commit is string =>
  commit !== null && SHA.test(commit);

/** Where an earlier appearance stands at the commit of a later one. */
function follow(earlier: Appearance, later: Appearance, facts: Facts): Place {
  const { commit, path, lines } = earlier;
  if (path === null || !isComparable(commit) || !isComparable(later.commit)) return earlier;
  // Following costs requests. It is needless for a file that is still there under its name, and is not this one.
  if (path !== later.path && facts.isChanged(path)) return earlier;
  if (path === later.path && lines === null) return earlier;
  // Findings with one title are compared in pairs, so each is followed to a commit only once.
  const key = JSON.stringify([commit, path, lines, later.commit]);
  const place =
    facts.followedPlaces.get(key) ?? followPlace({ commit, path, lines }, later.commit, facts);
  facts.followedPlaces.set(key, place);
  return place;
}

/** How many lines lie between the two, or undefined if they are too far apart to be one finding. */
export function measureGap(
  earlier: Appearance,
  later: Appearance,
  facts: Facts,
): number | undefined {
  const { path, lines } = follow(earlier, later, facts);
  if (path !== later.path) return undefined;
  if (lines === null || later.lines === null) return lines === later.lines ? 0 : undefined;
  const gap = Math.max(0, later.lines[0] - lines[1], lines[0] - later.lines[1]);
  return gap <= MAX_LINES_APART ? gap : undefined;
}

/** The earlier findings that this one repeats, in a body or in a new thread. */
export function listOriginals(
  repeat: Finding,
  candidates: readonly Finding[],
  facts: Facts,
): Finding[] {
  const [first] = repeat.appearances;
  // With no title, nothing shows that two findings say the same.
  if (!first || repeat.title === NO_TITLE) return [];
  return candidates.filter((original) => {
    const before = original.appearances.findLast(({ at }) => at < first.at);
    // Two remarks of one review are two findings, however alike.
    const isSibling = first.reviewId !== null && first.reviewId === before?.reviewId;
    return before !== undefined && !isSibling && measureGap(before, first, facts) !== undefined;
  });
}

/** Findings that could be repeats of each other have the same key. A note has its own where its title says too little. */
export const toRepeatKey = ({ reviewer, title, raisings }: Finding): string =>
  JSON.stringify([reviewer, normalizeTitle(title), raisings[0]?.note.key]);
