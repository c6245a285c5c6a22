import { setTimeout } from 'node:timers/promises';

/** Time in milliseconds. Tests and benchmarks pass a simulated one. */
export interface Clock {
  now(): number;
  /** Rejects as soon as `signal` aborts. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds, signal) => setTimeout(Math.max(0, milliseconds), undefined, { signal }),
};
