import type { Clock } from '../../../../src/lib/system/clock.js';

/**
 * One simulated clock for tasks that overlap. They take turns: one runs until it sleeps or ends, and
 * then time jumps to whichever wakes next. Work takes no time, so the same script gives the same run.
 */
export class SharedClock implements Clock {
  #now = Date.parse('2026-06-01T12:00:00Z');
  readonly #sleepers: { wakesAt: number; wake: () => void }[] = [];
  #endTurn: () => void = () => undefined;
  #fail: (error: unknown) => void = () => undefined;

  now(): number {
    return this.#now;
  }

  sleep(milliseconds: number): Promise<void> {
    return new Promise((wake) => {
      this.#schedule(milliseconds, wake);
      this.#endTurn();
    });
  }

  start(task: () => unknown, delayMs = 0): void {
    this.#schedule(delayMs, async () => {
      try {
        await task();
        this.#endTurn();
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  /** Until every task has ended, or one has failed. */
  async run(): Promise<void> {
    while (this.#sleepers.length > 0) {
      const { wakesAt, wake } = this.#sleepers.shift()!;
      this.#now = wakesAt;
      await new Promise<void>((resolve, reject) => {
        this.#endTurn = resolve;
        this.#fail = reject;
        wake();
      });
    }
  }

  #schedule(delayMs: number, wake: () => void): void {
    this.#sleepers.push({ wakesAt: this.#now + Math.max(0, delayMs), wake });
    this.#sleepers.sort((a, b) => a.wakesAt - b.wakesAt);
  }
}
