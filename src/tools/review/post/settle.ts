// What is left to do around a review: earlier drafts before it, and finished threads after it.
import { shortSha } from '../../../lib/text/words.js';
import { Refusal } from '../coverage.js';
import { deleteReview, resolveThread } from '../github/writes.js';
import { canResolve, conversations } from '../ledger/pushback.js';
import type { Session } from './session.js';

/** Deletes the pending review that this reviewer drafted, and returns how many that were. */
export async function deleteDrafted(session: Session): Promise<number> {
  const { receipt, digest = '' } =
    session.ledger.reviews.find(({ state }) => state === 'drafted') ?? {};
  if (!receipt) return 0;
  const failure = await deleteReview(session.github, session.pull.number, receipt.id);
  if (failure?.kind === 'permission') throw failure;
  await session.refresh();
  return Number(session.entry(digest).state === 'declined');
}

export function requireSettled({ ledger }: Session): void {
  for (const { state, head, receipt } of ledger.reviews) {
    if (state === 'drafted')
      throw new Refusal(
        `The review of ${shortSha(head)} is still pending: ${receipt?.url ?? ''}. Submit it, or delete it with \`interlock review discard ${ledger.pr} --post\`.`,
      );
    if (state === 'uncertain')
      throw new Refusal(
        `It is not known whether the review of ${shortSha(head)} arrived, and it is never sent again. If the pull request does not show it, run \`interlock review discard ${ledger.pr}\`.`,
      );
  }
}

/** Gives up the drafts that are not on the pull request, and returns how many there were. */
export async function discard(session: Session): Promise<number> {
  const drafts = session.ledger.reviews.filter(
    ({ state }) => state === 'pending' || state === 'uncertain',
  );
  for (const { digest } of drafts) await session.record(digest, { state: 'declined' });
  return drafts.length;
}

/** Resolves the reviewer's own threads whose fix note or concession is published and unanswered. */
export async function resolveFinished(
  session: Session,
  warn: (message: string) => void,
): Promise<void> {
  for (;;) {
    const next = conversations(session.ledger, session.pull).find((one) =>
      canResolve(one, session.pull.head),
    );
    const entry = session.ledger.reviews.find(
      ({ replies }) => next?.closing && replies.includes(next.closing),
    );
    if (!next || !entry) return;
    await session.recordReply(entry.digest, next.thread.id, { resolution: 'unconfirmed' });
    const failure = await resolveThread(session.github, next.thread.id);
    if (failure) warn(`Resolving the thread of ${next.finding.id}: ${failure.message}`);
    if (!(await session.readBack())) return;
  }
}

export const heldThreads = ({ ledger, pull }: Session): { finding: string; url: string }[] =>
  conversations(ledger, pull)
    .filter(({ isHeld }) => isHeld)
    .map(({ finding, thread }) => ({ finding: finding.id, url: thread.comments[0]?.url ?? '' }));
