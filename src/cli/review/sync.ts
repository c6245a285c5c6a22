import { EXIT } from '../../lib/terminal/exit.js';
import { listCurrentFindings } from '../../tools/review/ledger/history.js';
import { listHeldThreads } from '../../tools/review/ledger/pushback.js';
import type { ReviewLog } from '../../tools/review/pipeline/options.js';
import { resolveFinishedThreads } from '../../tools/review/post/resolve.js';
import { restoreErasedBodies } from '../../tools/review/post/restore.js';
import type { PullSession } from '../../tools/review/post/session.js';
import { outlineLedger } from '../../tools/review/report/ledger-outline.js';
import { printResult, withProgress } from './output.js';
import { type CommonFlags, openCheckout, withPullSession } from './session.js';

export interface SyncFlags extends CommonFlags {
  post?: boolean;
}

async function syncPull(
  pr: string | undefined,
  flags: SyncFlags,
  log: ReviewLog,
): Promise<PullSession> {
  log.progress('Reading the pull request');
  const repository = await openCheckout(flags);
  return withPullSession(repository, pr, flags, async (session) => {
    await restoreErasedBodies(session, flags.post ?? false, log.warn);
    if (flags.post) await resolveFinishedThreads(session, log.warn);
    return session;
  });
}

export async function runSync(pr: string | undefined, flags: SyncFlags): Promise<number> {
  const { ledger, pull } = await withProgress((log) => syncPull(pr, flags, log));
  const heldThreads = listHeldThreads(ledger, pull);
  const json = { ...ledger, findings: listCurrentFindings(ledger), heldThreads };
  printResult(flags, json, [outlineLedger(ledger, heldThreads)]);
  const state = ledger.reviews.at(-1)?.state;
  return state === 'uncertain' || state === 'partial' ? EXIT.hold : EXIT.ok;
}
