// A review that counts more findings than can be found has lost some: deleted, not yet posted, or in an unknown place.
import { plural } from '../../../lib/text/words.js';
import { parseTime } from '../../snapshot/timeline.js';
import { deriveFindingId } from '../facts/ids.js';
import { isCurrent, type BoundStatement, type Reading } from '../reading/reading.js';
import type { Finding } from './finding.js';
import { createFinding } from './rules.js';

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

/** Undefined for a finding that no claim includes. */
function toCountable({ thread, raisings, count, atHead }: Finding): Countable | undefined {
  if (thread) {
    const { reviewId, at } = thread.first;
    return { count, reviews: [reviewId], atHead, isThread: true, at: parseTime(at) };
  }
  const last = raisings.at(-1);
  if (!last?.note.isClaimed) return undefined;
  const reviews = raisings.map(({ statement }) => reviewOf(statement));
  return { count, reviews, atHead, isThread: false, at: last.statement.at };
}

export function collectMiscounts(reading: Reading, findings: readonly Finding[]): Finding[] {
  const items = findings.flatMap((finding) => toCountable(finding) ?? []);
  const claimants = new Set(
    reading.statements.filter(({ claim }) => claim).flatMap((said) => reviewOf(said) ?? []),
  );
  // Vendors post long reviews in batches, of which only one states the count.
  let unclaimed = total(
    items.filter(
      ({ atHead, reviews }) => atHead && !reviews.some((review) => claimants.has(review ?? '')),
    ),
  );

  const finding = reading.statements.filter(isCurrent).flatMap((said) => {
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
    const id = deriveFindingId(name, 'miscount', reading.idCommit, claimed, counted);
    const text = `${title} claims ${plural(claimed, 'finding')}, and ${counted} could be found`;
    return [
      createFinding({
        id,
        reviewer: name,
        kind: 'miscount',

        title: text,
        url: said.source.url,
        pairs: { claimed, counted },
      }),
    ];
  });
  return [...new Map(finding.map((miscount) => [miscount.id, miscount])).values()];
}
