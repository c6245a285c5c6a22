// A review that counts more findings than can be found has lost some: deleted, not yet posted, or in an unknown place.
import { plural } from '../../../lib/text/words.js';
import { parseTime } from '../../snapshot/timeline.js';
import { createFinding, deriveFindingId, type Finding } from './finding.js';
import type { BoundStatement, Reading } from '../reading/reading.js';
import { commitKey, isCurrent } from './raised.js';
import type { BodyFinding } from './standing.js';
import type { ThreadFinding } from './threads.js';

interface Countable {
  count: number;
  /** The reviews that it belongs to. */
  reviews: (string | null)[];
  atHead: boolean;
  isThread: boolean;
  at: number;
}

const total = (items: readonly Countable[]): number =>
  items.reduce((sum, { count }) => sum + count, 0);
const reviewOf = ({ source }: BoundStatement): string | null =>
  source.surface === 'review' ? source.id : null;

export function collectMiscounts(
  reading: Reading,
  threads: readonly ThreadFinding[],
  bodies: readonly BodyFinding[],
): Finding[] {
  const items: Countable[] = [
    ...threads.map(({ thread: { first }, atHead }) => ({
      count: 1,
      reviews: [first.reviewId],
      atHead,
      isThread: true,
      at: parseTime(first.at),
    })),
    ...bodies
      .filter(({ raised }) => raised.note.isClaimed)
      .map(({ raised, count, atHead }) => ({
        count,
        reviews: raised.all.map(({ evidence }) => reviewOf(evidence)),
        atHead,
        isThread: false,
        at: raised.evidence.at,
      })),
  ];
  const claimants = new Set(
    reading.statements.filter(({ claim }) => claim).flatMap((said) => reviewOf(said) ?? []),
  );
  // Vendors post long reviews in batches, of which only one states the count.
  let unclaimed = total(
    items.filter(
      ({ atHead, reviews }) => atHead && !reviews.some((review) => claimants.has(review ?? '')),
    ),
  );

  const found = reading.statements.filter(isCurrent).flatMap((said) => {
    const { count: claimed = 0, carried = 0 } = said.claim ?? {};
    if (!claimed) return [];
    const review = reviewOf(said);
    const isOwn = (item: Countable) =>
      review === null ? item.atHead : item.reviews.includes(review);
    const older = items.filter(
      (item) => item.isThread && !isOwn(item) && item.at <= said.source.at,
    );
    let counted = total(items.filter(isOwn)) + Math.min(carried, older.length);
    const borrowed = review === null ? 0 : Math.max(0, Math.min(unclaimed, claimed - counted));
    unclaimed -= borrowed;
    counted += borrowed;
    if (counted >= claimed) return [];
    const { name, title } = reading.reviewer;
    const id = deriveFindingId(name, 'miscount', commitKey(reading), claimed, counted);
    const text = `${title} claims ${plural(claimed, 'finding')}, and ${counted} could be found`;
    return [
      createFinding({
        id,
        reviewer: name,
        kind: 'miscount',
        hold: 'MISCOUNT',
        title: text,
        url: said.source.url,
        pairs: { claimed, counted },
      }),
    ];
  });
  return [...new Map(found.map((miscount) => [miscount.id, miscount])).values()];
}
