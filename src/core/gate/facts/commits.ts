// Which commit something is about, and whether that is the head.
import { isSameActor } from '../../snapshot/actors.js';
import { digestChangedFiles } from '../../snapshot/build-patch.js';
import type { ChangedFile, Commit, Snapshot } from '../../snapshot/schema.js';
import { lastEventTime, listEvents, parseTime, sortPosts } from '../../snapshot/timeline.js';
import type { Facts } from './facts.js';

/** A sha, or enough of its first digits. */
export const SHA = /^[0-9a-f]{7,64}$/;
// Each comparison costs a request, so the walk back stops here or at the first real change.
const MAX_CARRIED_HEADS = 20;

/** The whole sha, named at the time `at`. A short one that is in doubt stays as it is, and so equals no commit. */
export function resolveSha(named: string, at: number, { commits, snapshot }: Facts): string {
  if (!SHA.test(named)) return named;
  const [sha, rival] = commits.filter((known) => known.startsWith(named));
  if (sha === undefined || rival !== undefined) return named;
  if (sha !== snapshot.pull.head) return sha;
  // A force-push can drop the commit that was meant, and bring a head that was made to share its digits.
  const firstSeenAt = parseTime(snapshot.pull.headSeenAt ?? snapshot.takenAt);
  return at < Math.min(lastEventTime(snapshot, 'force-push'), firstSeenAt) ? named : sha;
}

/** Workflows and settings live there, so no glob exempts it. */
export const isUnderGitHubFolder = (path: string): boolean => /^\.github\//i.test(path);

export function isExemptPath(path: string, { settings }: Facts): boolean {
  return !isUnderGitHubFolder(path) && settings.matchesExemptPaths(path);
}

function digestOutsideExemptPaths(sha: string, facts: Facts): string | undefined {
  const patch = facts.readPatchToCarryOver(sha);
  if (!patch?.digest) return undefined;
  // Release 1 saved only the digest of the whole.
  if (!patch.changed) return patch.digest;
  const isExempt = ({ path, previousPath }: ChangedFile) =>
    isExemptPath(path, facts) && isExemptPath(previousPath ?? path, facts);
  return digestChangedFiles(patch.changed.filter((file) => !isExempt(file)));
}

/** The head, then, under `carry-over`, the earlier heads that had the same patch. */
export function listHeadCommits(facts: Facts): string[] {
  const { pull, commits, reviews } = facts.snapshot;
  if (!facts.settings['carry-over']) return [pull.head];
  const lineages = [
    commits.map(({ sha }) => sha),
    listEvents(facts.snapshot, 'force-push').map(({ before }) => before),
    sortPosts(reviews).map(({ commit }) => commit),
  ];
  const heads = new Set([pull.head]);
  for (const lineage of lineages) {
    const earlier = [...new Set(lineage.toReversed())]
      .filter((sha) => sha !== null)
      .filter((sha) => sha !== pull.head);
    for (const sha of earlier.slice(0, MAX_CARRIED_HEADS)) {
      const now = digestOutsideExemptPaths(pull.head, facts);
      const then = digestOutsideExemptPaths(sha, facts);
      if (now === undefined || now !== then) break;
      heads.add(sha);
    }
  }
  return [...heads];
}

/** Whether both are among the pull request's commits, and `a` came first. */
export function precedes(a: string | null, b: string | null, { commits }: Snapshot): boolean {
  const findPosition = (commit: string | null) => commits.findIndex(({ sha }) => sha === commit);
  return findPosition(a) >= 0 && findPosition(a) < findPosition(b);
}

/** Anyone can put any name on a commit. A signature shows who made it. */
export function isAuthorsOwn({ author, signature }: Commit, { pull }: Snapshot): boolean {
  if (!isSameActor(author, pull.author) || signature === null) return false;
  return signature.byGitHub || isSameActor(signature.signer, pull.author);
}

/** Whether everything up to `tip` is the pull request author's own work. */
export function isAllByAuthor(tip: string, snapshot: Snapshot): boolean {
  const { pull, commits } = snapshot;
  const position = commits.findIndex(({ sha }) => sha === tip);
  if (position < 0 || commits.length < pull.commitCount) return false;
  const upToTip = tip === pull.head ? commits : commits.slice(0, position + 1);
  return upToTip.every((commit) => isAuthorsOwn(commit, snapshot));
}
