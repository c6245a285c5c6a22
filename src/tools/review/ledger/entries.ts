// Changes to a ledger. Each gives a new ledger and leaves the old one as it is.
import { shortSha } from '../../../lib/text/words.js';
import { ReviewError } from '../terms/errors.js';
import { isPublished, isUnsettled } from './history.js';
import type { Ledger, LedgerEntry } from './schema.js';

export class UnsettledDraftError extends ReviewError {
  constructor({ pr }: Ledger, head: string) {
    super(
      `A draft for ${shortSha(head)} is saved and unsettled. Send it by repeating its command with --post, or drop it with \`interlock review discard ${pr}\`.`,
    );
  }
}

export function replaceEntry(ledger: Ledger, entry: LedgerEntry): Ledger {
  const reviews = ledger.reviews.map((other) => (other.digest === entry.digest ? entry : other));
  return { ...ledger, reviews };
}

export function appendEntry(ledger: Ledger, entry: LedgerEntry): Ledger {
  return { ...ledger, reviews: [...ledger.reviews, entry] };
}

function findAbsolutePath(entry: LedgerEntry, privatePaths: readonly string[]): string | undefined {
  const text = JSON.stringify(entry);
  const privatePath = privatePaths.find((path) => text.includes(`${path}/`));
  return privatePath ?? entry.findings.find(({ file }) => file.startsWith('/'))?.file;
}

/** `privatePaths` are this machine's directories, which must not reach a pull request. */
export function addDraft(
  ledger: Ledger,
  entry: LedgerEntry,
  privatePaths: readonly string[],
): Ledger {
  const atHead = ledger.reviews.filter(({ head }) => head === entry.head);
  if (atHead.some(isUnsettled)) throw new UnsettledDraftError(ledger, entry.head);
  if (entry.mode !== 'same' && !entry.reason && atHead.some(isPublished)) {
    throw new ReviewError(`A second review of ${shortSha(entry.head)} needs a --reason.`);
  }
  const absolutePath = findAbsolutePath(entry, privatePaths);
  if (absolutePath) {
    throw new ReviewError(
      `The review holds the absolute path ${absolutePath}, so it was not saved. Run it again from another directory.`,
    );
  }
  // An unsent draft of an earlier head can never be posted.
  const reviews = ledger.reviews.map((other): LedgerEntry =>
    other.state === 'pending' ? { ...other, state: 'declined' } : other,
  );
  return appendEntry({ ...ledger, reviews }, entry);
}
