// Questions that are put to a ledger, and the one way of adding to it.
import { readLabel } from '../../../core/reviewers/vendors/interlock/format.js';
import { shortSha } from '../../../lib/text/words.js';
import { Refusal } from '../coverage.js';
import type { Pull } from '../github/pull.js';
import type { Entry, Ledger, Reply, Tracked } from './schema.js';

export const isPublished = ({ state }: Entry): boolean => state === 'posted' || state === 'partial';

export const isUnsettled = (entry: Entry): boolean =>
  !isPublished(entry) && entry.state !== 'declined';

export const isStanding = ({ state }: Tracked): boolean =>
  state === 'open' || state === 'upheld' || state === 'disputed';

/** Every finding as the latest published review left it. No other review carries any forward. */
export function currentFindings({ reviews }: Ledger): Tracked[] {
  const records = reviews
    .filter(isPublished)
    .flatMap((entry) => [...entry.findings, ...entry.updates]);
  return [...new Map(records.map((finding) => [finding.id, finding])).values()];
}

/** A review that lost coverage does not count, or the next would skip what it never read. */
export const lastReviewed = ({ reviews }: Ledger): Entry | undefined =>
  reviews.findLast((entry) => isPublished(entry) && entry.coverage === 'full' && !entry.isVoid);

export const repliesIn = ({ reviews }: Ledger, thread: string): Reply[] =>
  reviews.flatMap((entry) => entry.replies).filter((reply) => reply.thread === thread);

/** Ids are never reused, not even those of a declined review or of one that only the threads recall. */
export function nextFindingNumber({ reviews }: Ledger, pull: Pull): number {
  const ids = [
    ...reviews.flatMap((entry) => [...entry.findings, ...entry.updates]).map(({ id }) => id),
    ...pull.threads.flatMap(
      ({ comments: [first] }) => (first?.isMine && readLabel(first.body)?.id) || [],
    ),
  ];
  return ids.reduce((most, id) => Math.max(most, Number(id.split('-f')[1])), 0) + 1;
}

export const withEntry = (ledger: Ledger, entry: Entry): Ledger => ({
  ...ledger,
  reviews: ledger.reviews.map((other) => (other.digest === entry.digest ? entry : other)),
});

export function entryIn(ledger: Ledger, digest: string): Entry {
  const entry = ledger.reviews.find((other) => other.digest === digest);
  if (!entry) throw new Error(`The ledger has no review ${digest}.`);
  return entry;
}

export const unsettledDraft = ({ pr }: Ledger, head: string): Refusal =>
  new Refusal(
    `A draft for ${shortSha(head)} is saved and unsettled. Send it by repeating its command with --post, or drop it with \`interlock review discard ${pr}\`.`,
  );

/** `privatePaths` are this machine's directories, which must not reach a pull request. */
export function addEntry(ledger: Ledger, entry: Entry, privatePaths: readonly string[]): Ledger {
  const ofHead = ledger.reviews.filter(({ head }) => head === entry.head);
  if (ofHead.some(isUnsettled)) throw unsettledDraft(ledger, entry.head);
  if (entry.mode !== 'same' && !entry.reason && ofHead.some(isPublished))
    throw new Refusal(`A second review of ${shortSha(entry.head)} needs a --reason.`);
  const text = JSON.stringify(entry);
  const absolute =
    privatePaths.find((path) => text.includes(`${path}/`)) ??
    entry.findings.find(({ file }) => file.startsWith('/'))?.file;
  if (absolute)
    throw new Refusal(
      `The review holds the absolute path ${absolute}, so it was not saved. Run it again from another directory.`,
    );
  // An unsent draft of an earlier head can never be posted.
  const earlier = ledger.reviews.map((other): Entry =>
    other.state === 'pending' ? { ...other, state: 'declined' } : other,
  );
  return { ...ledger, reviews: [...earlier, entry] };
}
