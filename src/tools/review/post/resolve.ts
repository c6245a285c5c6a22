import { resolveThread } from '../github/writes.js';
import { canResolve, listConversations } from '../ledger/pushback.js';
import type { PullSession } from './session.js';

function findResolvable({ ledger, pull }: PullSession) {
  const conversation = listConversations(ledger, pull).find((other) =>
    canResolve(other, pull.head),
  );
  if (!conversation?.closing) return undefined;
  const { closing } = conversation;
  const entry = ledger.reviews.find(({ replies }) => replies.includes(closing));
  return entry && { digest: entry.digest, closing };
}

/** Resolves the reviewer's own threads whose fix note or concession is published and unanswered. */
export async function resolveFinishedThreads(
  session: PullSession,
  warn: (message: string) => void,
): Promise<void> {
  // Each is chosen from a fresh reading, since someone may reply in the meantime.
  let next = findResolvable(session);
  while (next) {
    const { thread, finding } = next.closing;
    // This also keeps the thread from being chosen again, if resolving it fails.
    await session.updateReply(next.digest, thread, { resolution: 'unconfirmed' });
    const failure = await resolveThread(session.github, thread);
    if (failure) warn(`Resolving the thread of ${finding}: ${failure.message}`);
    if ((await session.readBack()) === 'failed') return;
    next = findResolvable(session);
  }
}
