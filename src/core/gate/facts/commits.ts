// Which commit a piece of evidence is about, and whether that is the head.
import type { Snapshot } from '../../snapshot/schema.js';
import { lastEventTime, listEvents, parseTime, sortPosts } from '../../snapshot/timeline.js';
import type { Facts } from './facts.js';

/** A sha, or enough of its first digits. */
export const SHA = /^[0-9a-f]{7,64}$/;
// Each comparison costs a request, so the walk back stops here or at the first real change.
const MAX_CARRIED_HEADS = 20;

/** The whole sha, named at the time `at`. A short one that is in doubt stays as it is, and so equals no commit. */
export function resolveSha(named: string, at: number, { commits, snapshot }: Facts): string {
  const [sha = named, rival] = commits.filter(
    (known) => SHA.test(named) && known.startsWith(named),
  );
  // A force-push can drop the commit that was meant, and bring a head that was made to share its digits.
  const isTooEarly =
    sha === snapshot.pull.head &&
    at <
      Math.min(
        lastEventTime(snapshot, 'force-push'),
        parseTime(snapshot.pull.headSeenAt ?? snapshot.takenAt),
      );
  return rival || isTooEarly ? named : sha;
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
  const isIdentical = (sha: string) => {
    const [now, then] = [facts.readPatchDigest(pull.head), facts.readPatchDigest(sha)];
    return now !== undefined && now === then;
  };
  const identical = lineages.flatMap((shas) => {
    const earlier = [...new Set(shas.toReversed())]
      .filter((sha) => sha !== null)
      .filter((sha) => sha !== pull.head)
      .slice(0, MAX_CARRIED_HEADS);
    const change = earlier.findIndex((sha) => !isIdentical(sha));
    return change < 0 ? earlier : earlier.slice(0, change);
  });
  return [...new Set([pull.head, ...identical])];
}

/** Whether both are among the pull request's commits, and `a` came first. */
export function precedes(a: string | null, b: string | null, { commits }: Snapshot): boolean {
  const position = (commit: string | null) => commits.findIndex(({ sha }) => sha === commit);
  return position(a) >= 0 && position(a) < position(b);
}
