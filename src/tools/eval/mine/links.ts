// Finds the commits that messages name.
import { stripPullNumber, type Reference } from '../git/message.js';
import type { ChangeName } from '../git/names.js';
import { findChange, type Commit } from './history.js';

/** A commit names an earlier one in its message, or is a fix that rewrote its lines. */
export interface CommitLink {
  relation: Reference['relation'] | 'blame';
  from: Commit;
  to: Commit;
  /** With blame: how much of what the fix rewrote came from `to`, from 0 to 1. */
  share?: number;
}

const MIN_SHA_DIGITS = 7;
/** A pull request that was rebased onto the branch is several commits. Only so many are linked. */
const MAX_COMMITS_PER_PULL = 20;

function makeKey(name: ChangeName): string {
  if ('sha' in name) return `sha ${name.sha.slice(0, MIN_SHA_DIGITS)}`;
  if ('pull' in name) return `pull ${name.pull}`;
  return `title ${name.title}`;
}

/** The commits seen so far. To save memory, only under the names that some message uses. */
class CommitIndex {
  readonly #byKey = new Map<string, Commit[]>();

  constructor(history: readonly Commit[]) {
    for (const { references } of history) {
      for (const { name } of references) this.#byKey.set(makeKey(name), []);
    }
  }

  add(commit: Commit): void {
    const { sha, title, pull, closes } = commit;
    const names: ChangeName[] = [{ sha }, { title }, { title: stripPullNumber(title) }];
    if (pull !== null) names.push({ pull });
    for (const number of closes) names.push({ pull: number });
    for (const name of names) this.#byKey.get(makeKey(name))?.push(commit);
  }

  /** The latest commit with a title, those with a number, or the only one that a sha can mean. */
  find(name: ChangeName): Commit[] {
    const commits = this.#byKey.get(makeKey(name)) ?? [];
    if ('title' in name) return commits.slice(-1);
    if ('pull' in name) {
      const latest = commits.slice(-MAX_COMMITS_PER_PULL);
      return latest.filter(({ isMergeRequest }) => !(isMergeRequest && name.isBare));
    }
    const matches = commits.filter(({ sha }) => sha.startsWith(name.sha));
    return matches.length === 1 ? matches : [];
  }
}

/** With no name known for this clone, every repository is taken for it. */
function isInAnotherRepository(name: ChangeName, ownNames: readonly string[]): boolean {
  if (!('pull' in name) || name.repository === undefined) return false;
  return ownNames.length > 0 && !ownNames.includes(name.repository);
}

/** `ownNames` are those that this clone goes by, so that another project's "#12" is not taken for ours. */
export function resolveLinks(
  history: readonly Commit[],
  ownNames: readonly string[],
): CommitLink[] {
  const earlier = new CommitIndex(history);
  const links: CommitLink[] = [];
  for (const from of history) {
    let hasFoundReverted = false;
    for (const { relation, name } of from.references) {
      if (isInAnotherRepository(name, ownNames)) continue;
      for (const to of earlier.find(name)) {
        // Titles repeat, so one serves only where the sha was rebased away or never written.
        if ('title' in name && (hasFoundReverted || findChange(to) === from)) continue;
        if (relation === 'revert') hasFoundReverted = true;
        links.push({ relation, from, to });
      }
    }
    earlier.add(from);
  }
  return links;
}

/** A slip that was mended on its own branch never reached the main one. */
export function stayedOnBranch({ from, to }: Pick<CommitLink, 'from' | 'to'>): boolean {
  if (findChange(from) === findChange(to)) return true;
  if (to.pull !== null) return to.pull === from.pull;
  if (to.mergedBy === null) return false;
  return to.mergedBy === from || to.mergedBy === from.mergedBy;
}
