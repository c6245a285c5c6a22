// Which commit a piece of evidence is about, and whether that is the head.
import type { Review, Snapshot } from '../snapshot/schema.js';
import { inOrder, lastEvent, timeOf } from '../snapshot/timeline.js';
import type { Facts } from './facts.js';

const SHORTEST_SHA = 7;

/** The whole sha. A short one that fits several commits, or none, stays as it is and so equals no commit. */
export function resolveSha(named: string, { commits }: Facts): string {
  const fitting = named.length < SHORTEST_SHA ? [] : commits.filter((sha) => sha.startsWith(named));
  return fitting.length === 1 ? (fitting[0] ?? named) : named;
}

/** The head, then, under `carry-over`, the earlier heads that had the same patch. */
export function headCommits(facts: Facts): string[] {
  const { pull, commits, events, reviews } = facts.snapshot;
  if (!facts.settings['carry-over']) return [pull.head];
  const lineages = [
    commits.map(({ sha }) => sha),
    events.map(({ before }) => before),
    inOrder(reviews).map(({ commit }) => commit),
  ];
  const isIdentical = (sha: string) => {
    const [now, then] = [facts.patchDigest(pull.head), facts.patchDigest(sha)];
    return now !== undefined && now === then;
  };
  const identical = lineages.flatMap((shas) => {
    const earlier = [...new Set(shas.toReversed())]
      .filter((sha) => sha !== null)
      .filter((sha) => sha !== pull.head);
    // Each comparison costs a request, so the walk back stops at the first real change.
    const change = earlier.findIndex((sha) => !isIdentical(sha));
    return change < 0 ? earlier : earlier.slice(0, change);
  });
  return [...new Set([pull.head, ...identical])];
}

/** Why a review proves nothing, whatever it says. */
export function voidOf(review: Review, snapshot: Snapshot): string | undefined {
  if (review.state === 'DISMISSED') return 'the review was dismissed';
  const at = timeOf(review.at);
  if (review.state !== 'APPROVED' || at >= lastEvent(snapshot, 'force-push')) return undefined;
  const nextRebase = snapshot.events.find(
    (event) => event.type === 'force-push' && timeOf(event.at) > at,
  );
  const stayedBehind = review.commit !== snapshot.pull.head && review.commit === nextRebase?.before;
  return stayedBehind ? undefined : 'a force-push came after this approval, and can have moved it';
}
