import { changeOf, type Commit } from './history.js';
import { withoutPullNumber, type Name, type Reference } from './message.js';

/** A commit's message names an earlier commit. */
export interface Pointer {
  relation: Reference['relation'];
  from: Commit;
  to: Commit;
}

const SHORTEST_SHA = 7;

function keyOf(name: Name): string {
  if ('sha' in name) return name.sha.slice(0, SHORTEST_SHA);
  return 'pull' in name ? `#${name.pull}` : `"${name.title}`;
}

/** The commits seen so far, under those of their names that some message uses. */
class Register {
  private readonly byKey: Map<string, Commit[]>;

  constructor(wanted: readonly Name[]) {
    this.byKey = new Map(wanted.map((name) => [keyOf(name), []]));
  }

  add(commit: Commit): void {
    const { sha, title, pull } = commit;
    const names: Name[] = [{ sha }, { title }, { title: withoutPullNumber(title) }];
    if (pull !== null) names.push({ pull });
    for (const name of names) this.byKey.get(keyOf(name))?.push(commit);
  }

  /** The latest commit with that title or number; for a sha, the only one that it can mean. */
  find(name: Name): Commit | undefined {
    const commits = this.byKey.get(keyOf(name)) ?? [];
    if (!('sha' in name)) return commits.at(-1);
    const matches = commits.filter(({ sha }) => sha.startsWith(name.sha));
    return matches.length === 1 ? matches[0] : undefined;
  }
}

/**
 * Resolves what the messages name. `repositories` are the names that this clone goes by, so that
 * another project's "#12" is not taken for ours; with none known, every name is taken for ours.
 */
export function pointersIn(history: readonly Commit[], repositories: readonly string[]): Pointer[] {
  const isOurs = (name: Name): boolean =>
    !('repository' in name) || repositories.length === 0 || repositories.includes(name.repository);
  const register = new Register(
    history.flatMap(({ references }) => references.map(({ name }) => name)),
  );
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
