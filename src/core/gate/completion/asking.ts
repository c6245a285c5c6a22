// What it would take for a reviewer to try again.
import { latestTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';
import { isCompletion, type Reading } from '../reading/reading.js';
import { findLastRequestTime } from './progress.js';

// Vendors' quotas are hourly or daily, so this is the soonest that is worth a try.
const DEFAULT_QUOTA_WAIT_MS = 3_600_000;
const MAX_RETRIES_PER_HEAD = 3;

export type FullReviewCause = 'base-changed' | 'already-reviewed';

export interface QuotaWait {
  endsAt: number;
  /** The reviewer named the wait, as opposed to our guessing it. */
  isStated: boolean;
  /** Interlock will ask again by itself. */
  willRetry: boolean;
  retries: number;
}

/** Why its ordinary command would not get the whole change read. */
export function findFullReviewCause({ statements }: Reading): FullReviewCause | undefined {
  const wasVoided = statements.some(({ voidReason }) => voidReason === 'base-changed');
  if (wasVoided && !statements.some(isCompletion)) return 'base-changed';
  const wasTurnedDown = statements.some(
    (statement) => statement.wantsFullReview && statement.atHead,
  );
  return wasTurnedDown ? 'already-reviewed' : undefined;
}

export function findQuotaWait(reading: Reading, { settings }: Facts): QuotaWait {
  const refusals = reading.statements.filter(
    ({ signal, atHead, voidReason }) =>
      signal.is === 'refused' && signal.reason === 'quota' && atHead && !voidReason,
  );
  const firstRefusalAt = refusals[0]?.at ?? Infinity;
  const retries = reading.requests.filter(
    ({ at, isInterlocks }) => isInterlocks && at > firstRefusalAt,
  ).length;
  const willRetry =
    settings['request-review'] &&
    reading.reviewer.request !== undefined &&
    retries < MAX_RETRIES_PER_HEAD;

  // One refusal is several posts, of which one may state the wait.
  const latest = refusals.filter(({ at }) => at >= findLastRequestTime(reading));
  const stated = latest.findLast(
    ({ signal }) => signal.is === 'refused' && signal.waitMs !== undefined,
  );
  if (stated?.signal.is === 'refused' && stated.signal.waitMs !== undefined) {
    return { endsAt: stated.at + stated.signal.waitMs, isStated: true, willRetry, retries };
  }
  const endsAt = latestTime(latest.map(({ at }) => at)) + DEFAULT_QUOTA_WAIT_MS;
  return { endsAt, isStated: false, willRetry, retries };
}
