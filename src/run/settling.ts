// A reviewer's marker and its findings are separate writes, so fresh evidence is read again before a run ends on it.
import { parseTime } from '../core/snapshot/timeline.js';
import type { CommitEvaluation } from './evaluator.js';

// GitHub's times are cut to whole seconds.
const TIME_RESOLUTION = 1000;
// A reviewer that never stops writing must not keep a run alive for ever.
const MOST_ROUNDS = 12;

export class Settling {
  #evidence = { digest: '', seenAt: 0 };
  #rounds = 0;

  /** When to look again, or undefined if the evidence had stood for `settle` when this look began. */
  nextLook({ own, worst }: CommitEvaluation): number | undefined {
    const takenAt = parseTime(own.snapshot.takenAt);
    const writes = [own.judgement.lastWrite, worst.judgement.lastWrite];
    const digest = writes.map((write) => write.digest).join();
    if (digest !== this.#evidence.digest) this.#evidence = { digest, seenAt: takenAt };
    const writtenAt = Math.max(...writes.map(({ at }) => at)) + TIME_RESOLUTION;
    const settledAt = Math.min(writtenAt, this.#evidence.seenAt) + own.settings.settle * 1000;
    const isFresh = settledAt > takenAt && worst.judgement.verdict.word !== 'PENDING';
    return isFresh && this.#rounds++ < MOST_ROUNDS ? settledAt : undefined;
  }
}
