// A reviewer's marker and its findings are separate writes, so fresh evidence is read again before a run ends on it.
import { latestTime, parseTime } from '../../snapshot/timeline.js';
import type { CommitEvaluation } from './state.js';

// GitHub's times are cut to whole seconds.
const TIME_RESOLUTION_MS = 1000;
// A reviewer that never stops writing must not keep a run alive for ever.
const MAX_ROUNDS = 12;

export interface Settling {
  /** Of the evidence as it was last seen, and when it was first seen so. */
  digest: string;
  seenAt: number;
  rounds: number;
  /** When to read again. Undefined if the evidence had stood for `settle` when the last read began. */
  until: number | undefined;
}

export const NOTHING_SEEN: Settling = { digest: '', seenAt: 0, rounds: 0, until: undefined };

export function updateSettling(earlier: Settling, { own, worst }: CommitEvaluation): Settling {
  const takenAt = parseTime(own.snapshot.takenAt);
  const writes = [own.judgement.lastWrite, worst.judgement.lastWrite];
  const digest = writes.map((write) => write.digest).join();
  const seenAt = digest === earlier.digest ? earlier.seenAt : takenAt;
  const writtenAt = latestTime(writes.map(({ at }) => at)) + TIME_RESOLUTION_MS;
  const settledAt = Math.min(writtenAt, seenAt) + own.settings.settle * 1000;
  // A missing review ends no run, unless a reaction is about to complete it, which starts none.
  const mayEnd =
    worst.judgement.verdict.word !== 'PENDING' || writes.some((write) => write.awaitsReaction);
  const isFresh = settledAt > takenAt && mayEnd;
  if (isFresh && earlier.rounds < MAX_ROUNDS) {
    return { digest, seenAt, rounds: earlier.rounds + 1, until: settledAt };
  }
  return { digest, seenAt, rounds: earlier.rounds, until: undefined };
}
