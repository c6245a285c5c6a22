import { EXIT } from '../../lib/terminal/exit.js';
import { plural } from '../../lib/text/words.js';
import {
  deletePendingDraft,
  discardSavedDrafts,
  requireSettledDrafts,
} from '../../tools/review/post/drafts.js';
import { printResult } from './output.js';
import { openCheckout, withPullSession, type CommonFlags } from './session.js';

export interface DiscardFlags extends CommonFlags {
  post?: boolean;
}

export async function runDiscard(pr: string | undefined, flags: DiscardFlags): Promise<number> {
  const repository = await openCheckout(flags);
  const discarded = await withPullSession(repository, pr, flags, async (session) => {
    let count = await discardSavedDrafts(session);
    if (flags.post) count += await deletePendingDraft(session);
    // Where nothing could be discarded, this says what is in the way.
    if (count === 0) requireSettledDrafts(session.ledger);
    return count;
  });
  const headline = `Discarded ${plural(discarded, 'draft')}.`;
  printResult(flags, { version: 1, discarded }, [{ headline }]);
  return EXIT.ok;
}
