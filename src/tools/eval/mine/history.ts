// A branch's commits, in the order in which they reached it.
import { streamLog } from '../../../lib/system/git.js';
import { type Message, parseMessage } from '../git/message.js';

export interface Commit extends Message {
  sha: string;
  parents: string[];
  /** Milliseconds since the epoch, by the committer's clock. */
  time: number;
  /** Its place in the order in which commits reached the branch. */
  position: number;
  /** The merge that brought it onto its line of history; null on the branch's own line. */
  mergedBy: Commit | null;
}

const UNPLACED = -1;
/** Most commits name no other, and share this list to save memory. */
const NONE: never[] = [];

/** A slice of a string keeps the whole of it alive, which here would be the whole log. */
function copyString(slice: string): string {
  return Buffer.from(slice).toString();
}

function parseCommit(record: string): Commit {
  const headerEnd = record.indexOf('\n');
  const [seconds, sha = '', ...parents] = copyString(record.slice(0, headerEnd).trim()).split(' ');
  const message = parseMessage(record.slice(headerEnd + 1));
  const { title, pull, isMergeRequest, closes, role, isBugFix, references } = message;
  return {
    sha,
    parents,
    time: Number(seconds) * 1000,
    position: UNPLACED,
    mergedBy: null,
    title: copyString(title),
    pull,
    isMergeRequest,
    closes: closes.length > 0 ? closes : NONE,
    role,
    isBugFix,
    references: references.length > 0 ? structuredClone(references) : NONE,
  };
}

/** Depth first, first parent first, so a commit belongs to the earliest merge that reaches it. */
function sortByLanding(bySha: ReadonlyMap<string, Commit>, tip: string): Commit[] {
  const history: Commit[] = [];
  const descendants: Commit[] = [];
  let commit = bySha.get(tip);
  while (commit) {
    const parents = commit.parents.map((sha) => bySha.get(sha));
    const parent = parents.find((each) => each?.position === UNPLACED);
    if (parent) {
      parent.mergedBy = parent === parents[0] ? commit.mergedBy : commit;
      descendants.push(commit);
      commit = parent;
    } else {
      commit.position = history.length;
      history.push(commit);
      commit = descendants.pop();
    }
  }
  return history;
}

/** A merge that brings nothing but reverts is a revert, whatever its title. */
function markMergedReverts(history: readonly Commit[]): void {
  const bringsOnlyReverts = new Map<Commit, boolean>();
  for (const commit of history) {
    if (bringsOnlyReverts.get(commit)) commit.role = 'revert';
    const merge = commit.mergedBy;
    if (!merge) continue;
    const soFar = bringsOnlyReverts.get(merge) ?? true;
    bringsOnlyReverts.set(merge, soFar && commit.role === 'revert');
  }
}

/** Every commit behind `tip`, oldest first. */
export async function readHistory(directory: string, tip: string): Promise<Commit[]> {
  const bySha = new Map<string, Commit>();
  const request = { format: '%ct %H %P%n%B', revisions: [tip], walk: true };
  await streamLog(directory, request, (record) => {
    const commit = parseCommit(record);
    bySha.set(commit.sha, commit);
  });
  const history = sortByLanding(bySha, tip);
  markMergedReverts(history);
  return history;
}

/** The commit, then each merge that carried it towards the branch. */
export function* followMerges(commit: Commit): Generator<Commit> {
  let step: Commit | null = commit;
  while (step) {
    yield step;
    step = step.mergedBy;
  }
}

/** Whether the commit, or a merge that carried it, is one of `commits`. */
export function isCarriedByAny(commit: Commit, commits: ReadonlySet<Commit>): boolean {
  for (const step of followMerges(commit)) {
    if (commits.has(step)) return true;
  }
  return false;
}

/** From the first commit made since `time` on, and with it the rest of its branch. */
export function listRecentCommits(history: readonly Commit[], time: number): Commit[] {
  const first = history.findIndex((commit) => commit.time >= time);
  if (first === -1) return [];
  const lastBefore = history.slice(0, first).findLastIndex(({ mergedBy }) => mergedBy === null);
  return history.slice(lastBefore + 1);
}

/** What a reviewer was shown: the pull request that a commit came in, or else the commit itself. */
export function findChange(commit: Commit): Commit {
  for (const step of followMerges(commit)) {
    if (step.pull !== null) return step;
  }
  return commit;
}
