// Questions that are put to a ledger.
import { readLabel } from '../../../core/reviewers/vendors/interlock/format.js';
import type { Pull } from '../terms/pull.js';
import type { TrackedFinding } from '../terms/tracked.js';
import type { Ledger, LedgerEntry, Reply } from './schema.js';

export function isPublished({ state }: LedgerEntry): boolean {
  return state === 'posted' || state === 'partial';
}

export function isUnsettled(entry: LedgerEntry): boolean {
  return !isPublished(entry) && entry.state !== 'declined';
}

/** Others can see it, as it was drafted or as a person edited it. */
export function isReplyVisible({ status }: Reply): boolean {
  return status === 'published' || status === 'edited';
}

export function getEntry(ledger: Ledger, digest: string): LedgerEntry {
  const entry = ledger.reviews.find((other) => other.digest === digest);
  if (!entry) throw new Error(`The ledger has no review ${digest}.`);
  return entry;
}

function listRecords(entries: readonly LedgerEntry[]): TrackedFinding[] {
  return entries.flatMap((entry) => entry.findings.concat(entry.updates));
}

/** The last record of each finding, in the order in which they were first raised. */
export function keepLatestRecords(records: readonly TrackedFinding[]): TrackedFinding[] {
  const byId = new Map(records.map((finding) => [finding.id, finding]));
  return [...byId.values()];
}

/** Every finding as the latest published review left it. No other review carries any forward. */
export function listCurrentFindings({ reviews }: Ledger): TrackedFinding[] {
  return keepLatestRecords(listRecords(reviews.filter(isPublished)));
}

/** A review that lost coverage does not count, or the next would skip what it never read. */
export function findLastFullCoverage({ reviews }: Ledger): LedgerEntry | undefined {
  return reviews.findLast(
    (entry) => isPublished(entry) && entry.coverage === 'full' && !entry.isVoid,
  );
}

export function listReplies({ reviews }: Ledger, thread: string): Reply[] {
  return reviews.flatMap((entry) => entry.replies).filter((reply) => reply.thread === thread);
}

/** The labels that open the reviewer's own threads. */
export function listOwnLabels({ threads }: Pull) {
  const labels = [];
  for (const thread of threads) {
    const [first] = thread.comments;
    const label = first?.isMine ? readLabel(first.body) : null;
    if (label) labels.push(label);
  }
  return labels;
}

/** Ids are never reused, not even those of a declined review or of one that only the threads recall. */
export function findNextFindingNumber({ reviews }: Ledger, pull: Pull): number {
  let highest = 0;
  for (const { id } of [...listRecords(reviews), ...listOwnLabels(pull)]) {
    highest = Math.max(highest, Number(id.split('-f')[1]));
  }
  return highest + 1;
}
