import { changeOf, type Commit } from './history.js';
import { withoutPullNumber, type Name, type Reference } from './message.js';

/** A commit's message names an earlier commit. */
export interface Pointer {
  relation: Reference['relation'];
  from: Commit;
  to: Commit;
}

const SHORTEST_SHA = 7;

/** The commits seen so far, by each way in which a later message can name them. */
class Register {
  private readonly byPrefix = new Map<number, Commit[]>();
  private readonly byPull = new Map<number, Commit>();
  private readonly byTitle = new Map<string, Commit>();

  add(commit: Commit): void {
    const prefix = parseInt(commit.sha.slice(0, SHORTEST_SHA), 16);
    this.byPrefix.set(prefix, this.byPrefix.get(prefix)?.concat(commit) ?? [commit]);
    if (commit.pull !== null) this.byPull.set(commit.pull, commit);
    this.byTitle.set(commit.title, commit).set(withoutPullNumber(commit.title), commit);
  }

  find(name: Name): Commit | undefined {
    if ('pull' in name) return this.byPull.get(name.pull);
    if ('title' in name) return this.byTitle.get(name.title);
    const matches = this.byPrefix
      .get(parseInt(name.sha.slice(0, SHORTEST_SHA), 16))
      ?.filter(({ sha }) => sha.startsWith(name.sha));
    return matches?.length === 1 ? matches[0] : undefined;
  }
}

/**
 * Resolves what the messages name. `repositories` are the names that this clone goes by, so that
 * another project's "#12" is not taken for ours; with none known, every name is taken for ours.
 */
export function pointersIn(history: readonly Commit[], repositories: readonly string[]): Pointer[] {
  const isOurs = (name: Name): boolean =>
    !('repository' in name) || repositories.length === 0 || repositories.includes(name.repository);
  const register = new Register();
  const pointers: Pointer[] = [];
  for (const from of history) {
    let isRevertFound = false;
    for (const { relation, name } of from.references) {
      // Titles repeat, so one serves only where the sha was rebased away or never written.
      if (!isOurs(name) || ('title' in name && isRevertFound)) continue;
      const to = register.find(name);
      if (!to || ('title' in name && changeOf(to) === from)) continue;
      isRevertFound ||= relation === 'revert';
      pointers.push({ relation, from, to });
    }
    register.add(from);
  }
  return pointers;
}
