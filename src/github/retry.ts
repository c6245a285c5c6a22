import type { Clock } from '../lib/system/clock.js';
import { GitHubFailure } from './failure.js';

const BACKOFF_MS = [250, 500, 1000, 2000, 4000, 8000];
// A run whose time is up must still get its last read and write past a passing hiccup.
const MIN_RETRY_BUDGET_MS = 2500;

export interface RetryOptions {
  clock: Clock;
  signal: AbortSignal | undefined;
  /** No pause ends later than this long after the first attempt began. */
  budgetMs: number;
  mayRetry: (failure: GitHubFailure) => boolean;
}

/** `attempt` is told whether an earlier one may have reached GitHub with nobody hearing the answer. */
export async function retry<T>(
  attempt: (isOutcomeUnknown: boolean) => Promise<T>,
  { clock, signal, budgetMs, mayRetry }: RetryOptions,
): Promise<T> {
  const deadline = clock.now() + Math.max(budgetMs, MIN_RETRY_BUDGET_MS);
  let isOutcomeUnknown = false;
  for (const backoffMs of BACKOFF_MS) {
    try {
      return await attempt(isOutcomeUnknown);
    } catch (error) {
      if (!(error instanceof GitHubFailure && error.isRetryable && mayRetry(error))) throw error;
      const pauseMs = Math.max(backoffMs, error.retryAfterMs ?? 0);
      if (clock.now() + pauseMs > deadline) throw error;
      // Once an outcome is unknown it stays so, whatever later attempts say.
      if (error.kind === 'transient') isOutcomeUnknown = true;
      await clock.sleep(pauseMs, signal);
    }
  }
  return attempt(isOutcomeUnknown);
}
