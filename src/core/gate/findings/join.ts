// Some reviewers list every finding in a comment, and open a thread for some of them too.
import { isAtLeast } from '../../reviewers/severity.js';
import { type Appearance, type Finding, isOpen } from './finding.js';
import { normalizeTitle } from './sameness.js';

/** The times that it was listed again, for a commit after the thread's. */
function listRepeats(thread: Finding, listed: Finding): Appearance[] {
  const [opened] = thread.appearances;
  if (!opened || (thread.atHead && listed.atHead)) return [];
  return listed.appearances.filter(({ commit, at }) => commit !== opened.commit && at > opened.at);
}

function standsFor(thread: Finding, listed: Finding): boolean {
  if (listed.path !== null && listed.path !== thread.path) return false;
  // A reply covers no repeat.
  if (!isOpen(thread) && listRepeats(thread, listed).length > 0) return false;
  // A thread that `block-on` lets through must not take a more severe finding with it.
  if (thread.severity === null) return true;
  return listed.severity !== null && isAtLeast(thread.severity, listed.severity);
}

/** A listed finding that has a thread is that thread. Each thread stands for one at most. */
export function joinRemarks(threads: readonly Finding[], inBodies: readonly Finding[]): Finding[] {
  const spareByTitle = new Map<string, Set<Finding>>();
  for (const thread of threads) {
    const title = normalizeTitle(thread.title);
    spareByTitle.set(title, (spareByTitle.get(title) ?? new Set<Finding>()).add(thread));
  }

  const joined = new Map<Finding, Finding>();
  const alone: Finding[] = [];
  for (const listed of inBodies) {
    const mayHaveThread = listed.raisings.every(({ note }) => note.mayHaveThread);
    const spare = mayHaveThread ? spareByTitle.get(normalizeTitle(listed.title)) : undefined;
    const thread = [...(spare ?? [])].find((candidate) => standsFor(candidate, listed));
    if (!thread) {
      alone.push(listed);
      continue;
    }
    spare?.delete(thread);
    const appearances = [...thread.appearances, ...listRepeats(thread, listed)];
    joined.set(thread, { ...thread, appearances });
  }
  return [...threads.map((thread) => joined.get(thread) ?? thread), ...alone];
}
