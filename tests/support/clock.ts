import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../../src/lib/system/clock.js';

/** Time passes only when someone sleeps, and at once. */
export class SimulatedClock implements Clock {
  readonly start: number;
  /** The length of every sleep so far. */
  readonly sleeps: number[] = [];
  #now: number;
  #planned: { at: number; action: () => unknown }[] = [];

  constructor(start = Date.parse('2026-06-01T12:00:00Z')) {
    this.start = this.#now = start;
  }

  get elapsed() {
    return this.#now - this.start;
  }

  now() {
    return this.#now;
  }

  /** Plans something, such as a reviewer's write, for when `milliseconds` more have passed. */
  after(milliseconds: number, action: () => unknown): this {
    this.#planned.push({ at: this.#now + milliseconds, action });
    this.#planned.sort((a, b) => a.at - b.at);
    return this;
  }

  async sleep(milliseconds: number, signal?: AbortSignal) {
    signal?.throwIfAborted();
    this.sleeps.push(milliseconds);
    const end = this.#now + Math.max(0, milliseconds);
    while (this.#planned[0] && this.#planned[0].at <= end) {
      const { at, action } = this.#planned.shift()!;
      this.#now = Math.max(this.#now, at);
      await action();
      signal?.throwIfAborted();
    }
    this.#now = Math.max(this.#now, end);
    await setImmediate();
  }
}
