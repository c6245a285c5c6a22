// Finds the commits that messages name.
import { stripPullNumber, type ChangeName, type Reference } from '../git/message.js';
import { findChange, type Commit } from './history.js';

/** A commit's message names an earlier commit. */
export interface CommitLink {
  relation: Reference['relation'];
  from: Commit;
  to: Commit;
}

const MIN_SHA_DIGITS = 7;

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
    const { sha, title, pull } = commit;
    const names: ChangeName[] = [{ sha }, { title }, { title: stripPullNumber(title) }];
    if (pull !== null) names.push({ pull });
    for (const name of names) this.#byKey.get(makeKey(name))?.push(commit);
  }

  /** The latest commit with that title or number; for a sha, the only one that it can mean. */
  find(name: ChangeName): Commit | undefined {
    const commits = this.#byKey.get(makeKey(name)) ?? [];
    if (!('sha' in name)) return commits.at(-1);
    const matches = commits.filter(({ sha }) => sha.startsWith(name.sha));
    return matches.length === 1 ? matches[0] : undefined;
  }
}

/** With no name known for this clone, every repository is taken for it. */
function isInAnotherRepository(name: ChangeName, ownNames: readonly string[]): boolean {
  return 'repository' in name && ownNames.length > 0 && !ownNames.includes(name.repository);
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
      const to = earlier.find(name);
      if (!to) continue;
      // Titles repeat, so one serves only where the sha was rebased away or never written.
      if ('title' in name && (hasFoundReverted || findChange(to) === from)) continue;
      if (relation === 'revert') hasFoundReverted = true;
      links.push({ relation, from, to });
    }
    earlier.add(from);
  }
  return links;
}
