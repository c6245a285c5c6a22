// A review that counts more findings than can be found has lost some: deleted, not yet posted, or in an unknown place.
import { plural } from '../../../lib/text/words.js';
import type { Facts } from '../facts/facts.js';
import { deriveFindingId } from '../facts/ids.js';
import { type BoundStatement, findWritingTime, type Reading } from '../reading/reading.js';
import type { Appearance, Finding, FindingContext } from './finding.js';
import { createFinding, doesClaimStand } from './rules.js';

/** A finding that a claim may include. */
interface Countable {
  count: number;
  isThread: boolean;
  appearances: readonly Appearance[];
}

const sumCounts = (items: readonly Countable[]): number =>
  items.reduce((sum, { count }) => sum + count, 0);

function toCountable({ thread, raisings, count, appearances }: Finding): Countable[] {
  const isClaimed = thread !== undefined || raisings.some(({ note }) => note.isClaimed);
  return isClaimed ? [{ count, isThread: thread !== undefined, appearances }] : [];
}

/** Commits with the head's patch count as one. */
function toRound(commit: string | null, atHead: boolean, facts: Facts): string {
  return atHead || facts.heads.includes(commit ?? '') ? 'head' : (commit ?? '');
}

/** By round, the findings in reviews that state no count. Vendors post a long review in batches, of which one states it. */
function countUnclaimed(
  items: readonly Countable[],
  reading: Reading,
  facts: Facts,
): Map<string, number> {
  const claimants = new Set<string | null>();
  for (const { claim, source } of reading.statements) {
    if (claim && source.surface === 'review') claimants.add(source.id);
  }
  const unclaimed = new Map<string, number>();
  for (const { count, appearances } of items) {
    const rounds = new Map<string, boolean>();
    for (const { commit, reviewId } of appearances) {
      const round = toRound(commit, false, facts);
      rounds.set(round, rounds.get(round) === true || claimants.has(reviewId));
    }
    for (const [round, isClaimed] of rounds) {
      if (!isClaimed) unclaimed.set(round, (unclaimed.get(round) ?? 0) + count);
    }
  }
  return unclaimed;
}

/** A finding that was raised again belongs to each review that raised it. */
function groupByReview(items: readonly Countable[]): Map<string | null, Set<Countable>> {
  const byReview = new Map<string | null, Set<Countable>>();
  for (const item of items) {
    for (const { reviewId } of item.appearances) {
      byReview.set(reviewId, (byReview.get(reviewId) ?? new Set<Countable>()).add(item));
    }
  }
  return byReview;
}

/** Its `own` findings, and as many older threads as it says that it carries over. */
function countFound(
  { source, claim }: BoundStatement,
  own: ReadonlySet<Countable>,
  items: readonly Countable[],
): number {
  const found = sumCounts([...own]);
  if (!claim?.carried) return found;
  const olderThreads = items.filter(
    (item) => item.isThread && !own.has(item) && item.appearances.some(({ at }) => at <= source.at),
  );
  return found + Math.min(claim.carried, olderThreads.length);
}

function createMiscount(
  statement: BoundStatement,
  pairs: { claimed: number; counted: number },
  { reading, facts }: FindingContext,
): Finding {
  const { name, title } = reading.reviewer;
  const { source, commit, atHead } = statement;
  const deriveId = (about: string) =>
    deriveFindingId(name, 'miscount', about, pairs.claimed, pairs.counted);
  const isReview = source.surface === 'review';
  const at = findWritingTime(statement);
  return createFinding({
    // A review's miscount outlives the head, so its id must too.
    id: deriveId(isReview ? (commit ?? source.id) : reading.idCommit),
    formerIds: atHead ? [deriveId(reading.idCommit), deriveId(facts.snapshot.pull.head)] : [],
    reviewer: name,
    kind: 'miscount',
    title: `${title} claims ${plural(pairs.claimed, 'finding')}, and ${pairs.counted} could be found`,
    url: source.url,
    atHead,
    appearances: [
      {
        commit,
        at,
        reviewId: isReview ? source.id : null,
        path: null,
        lines: null,
        severity: null,
      },
    ],
    pairs,
  });
}

/** `remarks` are the reviewer's threads and body findings, cleared ones included. */
export function collectMiscounts(remarks: readonly Finding[], context: FindingContext): Finding[] {
  const { reading, facts } = context;
  const items = remarks.flatMap(toCountable);
  const unclaimed = countUnclaimed(items, reading, facts);
  const byReview = groupByReview(items);
  const atHead = new Set(
    items.filter(({ appearances }) =>
      appearances.some(({ commit }) => facts.heads.includes(commit ?? '')),
    ),
  );
  const miscounts = new Map<string, Finding>();
  for (const statement of reading.statements) {
    const claimed = statement.claim?.count ?? 0;
    if (claimed === 0 || !doesClaimStand(statement)) continue;
    // A review counts its own findings, and a check run or a summary all those at the head.
    const isReview = statement.source.surface === 'review';
    const own = isReview ? byReview.get(statement.source.id) : atHead;
    let counted = countFound(statement, own ?? new Set(), items);
    if (isReview && counted < claimed) {
      const round = toRound(statement.commit, statement.atHead, facts);
      const spare = unclaimed.get(round) ?? 0;
      const borrowed = Math.min(spare, claimed - counted);
      unclaimed.set(round, spare - borrowed);
      counted += borrowed;
    }
    if (counted >= claimed) continue;
    const miscount = createMiscount(statement, { claimed, counted }, context);
    const hasReviewTakenId = Boolean(miscounts.get(miscount.id)?.appearances[0]?.reviewId);
    if (!hasReviewTakenId) {
      miscounts.set(miscount.id, miscount);
    } else if (isReview) {
      // Each review lost findings of its own, so a decision on one is none on the other.
      const id = deriveFindingId(miscount.id, statement.source.id);
      miscounts.set(id, { ...miscount, id, formerIds: [] });
    }
  }
  return [...miscounts.values()];
}
