// Pull requests that need no review.
import type { PathMatcher } from '../../config/globs.js';
import { isNamedLoosely } from '../../snapshot/actors.js';
import { isAllByAuthor, isAuthorsOwn, isUnderGitHubFolder } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { isAuthor } from '../facts/people.js';
import type { Proof } from './progress.js';

/** Why the pull request of an exempt author is not exempt. */
export type ExemptionObstacle =
  { cause: 'too-many-commits' } | { cause: 'other-author' | 'unsigned'; commit: string };

function isByExemptAuthor({ snapshot, settings }: Facts): boolean {
  return isNamedLoosely(snapshot.pull.author, settings['exempt-authors']);
}

/** An empty list of files is not known to be exempt. */
export function touchesOnly(matches: PathMatcher, facts: Facts): boolean {
  const isCovered = (path: string) => !isUnderGitHubFolder(path) && matches(path);
  const { files } = facts.snapshot;
  // The old names of renamed files cost a request, so they come last.
  if (files.length === 0 || !files.every(({ path }) => isCovered(path))) return false;
  return facts.readChangedPaths()?.every(isCovered) === true;
}

export function findExemption(facts: Facts): Proof | undefined {
  const { snapshot, settings } = facts;
  if (isByExemptAuthor(facts) && facts.heads.some((head) => isAllByAuthor(head, snapshot))) {
    return { by: 'exemption', setting: 'exempt-authors' };
  }
  if (touchesOnly(settings.matchesExemptPaths, facts)) {
    return { by: 'exemption', setting: 'exempt-paths' };
  }
  return undefined;
}

export function findExemptionObstacle(facts: Facts): ExemptionObstacle | undefined {
  if (!isByExemptAuthor(facts) || findExemption(facts)) return undefined;
  const { snapshot } = facts;
  const foreign = snapshot.commits.find((commit) => !isAuthorsOwn(commit, snapshot));
  if (!foreign) return { cause: 'too-many-commits' };
  const cause = isAuthor(foreign.author, facts) ? 'unsigned' : 'other-author';
  return { cause, commit: foreign.sha };
}
