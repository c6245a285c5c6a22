import type { Clock } from '../../../src/lib/system/clock.js';

const HOUR = 3_600_000;

/** An hourly allowance of REST requests or GraphQL points. */
export class Quota {
  limit = 1000;
  remaining = this.limit;
  resetsAt: number;
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.resetsAt = clock.now() + HOUR;
  }

  /** Leaves nothing until `milliseconds` from now. */
  exhaust(milliseconds = HOUR) {
    this.remaining = 0;
    this.resetsAt = this.#clock.now() + milliseconds;
  }

  isSpent(): boolean {
    if (this.#clock.now() >= this.resetsAt) {
      this.remaining = this.limit;
      this.resetsAt = this.#clock.now() + HOUR;
    }
    return this.remaining <= 0;
  }

  get allowance() {
    const remaining = this.isSpent() ? 0 : this.remaining;
    return { limit: this.limit, remaining, reset: Math.ceil(this.resetsAt / 1000) };
  }

  get headers(): Record<string, string> {
    return {
      'x-ratelimit-limit': String(this.limit),
      'x-ratelimit-remaining': String(Math.max(0, this.remaining)),
      'x-ratelimit-reset': String(Math.ceil(this.resetsAt / 1000)),
    };
  }
}
