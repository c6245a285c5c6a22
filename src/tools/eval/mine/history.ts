import { eachLogged } from './log.js';
import { readMessage, type Message } from './message.js';

export interface Commit extends Message {
  sha: string;
  parents: string[];
  /** Seconds since the epoch, by the committer's clock. */
  time: number;
  /** Its place in the order in which commits reached the branch. */
  position: number;
  /** The merge that brought it onto its line of history; null on the branch's own line. */
  mergedBy: Commit | null;
}

/** Every commit behind `tip`, oldest first. */
export async function readHistory(directory: string, tip: string): Promise<Commit[]> {
  const bySha = new Map<string, Commit>();
  const request = { format: '%ct %H %P%n%B', revisions: [tip], walk: true };
  await eachLogged(directory, request, (record) => {
    const end = record.indexOf('\n');
    const [time, sha = '', ...parents] = detached(record.slice(0, end).trim()).split(' ');
    const { title, pull, role, references } = readMessage(record.slice(end + 1));
    bySha.set(sha, {
      sha,
      parents,
      time: Number(time),
      position: UNSEEN,
      mergedBy: null,
      title: detached(title),
      pull,
      role,
      references: references.length > 0 ? structuredClone(references) : NONE,
    });
  });
  const history = inLandingOrder(bySha, tip);
  markMergedReverts(history);
  return history;
}

/** A merge that brings nothing but reverts is a revert, whatever its title. */
function markMergedReverts(history: readonly Commit[]): void {
  const onlyReverts = new Map<Commit, boolean>();
  for (const commit of history) {
    if (onlyReverts.get(commit)) commit.role = 'revert';
    if (commit.mergedBy && onlyReverts.get(commit.mergedBy) !== false) {
      onlyReverts.set(commit.mergedBy, commit.role === 'revert');
    }
  }
}

const UNSEEN = -1;
const NONE: Message['references'] = [];

/** A slice of a string keeps the whole of it alive, which here would be the whole log. */
const detached = (slice: string): string => Buffer.from(slice).toString();

/** Depth first, first parent first, so a commit belongs to the earliest merge that reaches it. */
function inLandingOrder(bySha: ReadonlyMap<string, Commit>, tip: string): Commit[] {
  const ordered: Commit[] = [];
  const start = bySha.get(tip);
  const stack = start ? [start] : [];
  for (let commit = stack.at(-1); commit; commit = stack.at(-1)) {
    const index = commit.parents.findIndex((sha) => bySha.get(sha)?.position === UNSEEN);
    const parent = bySha.get(commit.parents[index] ?? '');
    if (parent) {
      parent.mergedBy = index === 0 ? commit.mergedBy : commit;
      stack.push(parent);
    } else {
      commit.position = ordered.push(commit) - 1;
      stack.pop();
    }
  }
  return ordered;
}

/** The commit, then each merge that carried it towards the branch. */
export function* carriers(commit: Commit): Generator<Commit> {
  for (let step: Commit | null = commit; step; step = step.mergedBy) yield step;
}

/** What a reviewer was shown: the pull request that a commit came in, or else the commit itself. */
export function changeOf(commit: Commit): Commit {
  for (const step of carriers(commit)) if (step.pull !== null) return step;
  return commit;
}
