// GitHub's clock, as its Date headers show it. A self-hosted runner's own can be far off.
import type { Clock } from '../lib/system/clock.js';

const DATE_RESOLUTION_MS = 1000;

export class GitHubClock implements Clock {
  /** How far it is ahead of the runner's. Zero until an answer proves otherwise. */
  offsetMs = 0;
  readonly #local: Clock;

  constructor(local: Clock) {
    this.#local = local;
  }

  now(): number {
    return this.#local.now() + this.offsetMs;
  }

  sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
    return this.#local.sleep(milliseconds, signal);
  }

  /** Moves no further than it must to agree with an answer to a request sent at the runner's `sentAt`. */
  adjust(dateHeader: string | undefined, sentAt: number): void {
    const date = Date.parse(dateHeader ?? '');
    if (Number.isNaN(date)) return;
    const least = date - this.#local.now();
    const most = date + DATE_RESOLUTION_MS - sentAt;
    this.offsetMs = Math.min(Math.max(this.offsetMs, least), most);
  }
}
