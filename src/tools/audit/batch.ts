// Goes through one repository's merged pull requests, and stops early rather than lose what it has.
import { SettingsError } from '../../core/config/error.js';
import type { GitHub } from '../../github/client.js';
import { isFailure } from '../../github/failure.js';
import type { ListedPull } from '../../github/read/listing.js';
import { errorMessage } from '../../lib/text/words.js';
import { Auditor, type AuditSettings } from './auditor.js';

const MAX_FAILURES_IN_A_ROW = 3;
// The token's other uses share its quota, so a tenth of what was there is left to them.
const RESERVED_SHARE = 0.1;
const MIN_RESERVED_QUOTA = 3;
const MAX_RESERVED_QUOTA = 100;

export type StopReason = 'interrupted' | 'rate-limit' | 'errors';

export const STOP_REASONS: Record<StopReason, string> = {
  interrupted: 'it was interrupted',
  'rate-limit':
    "GitHub's rate limit is spent or nearly so. Run it again within the hour, once the limit has reset",
  errors: 'GitHub kept failing',
};

export const CAVEATS = [
  'GitHub keeps no time for resolving a thread, so one that is resolved today may have been open at the merge.',
  "Settings, people's permissions, dismissed reviews and deleted posts are as they stand today.",
];

export interface Batch<T> {
  repository: string;
  /** How many merged pull requests were to be judged. */
  listed: number;
  rows: T[];
  /** The reviewers that the settings name or, failing that, that were seen. */
  reviewers: string[];
  failures: { number: number; url: string; error: string }[];
  /** Why it ended before the last pull request. */
  stopped: StopReason | null;
}

/** Makes the row of one pull request. */
export type Examine<T> = (auditor: Auditor, number: number) => Promise<T>;

export interface BatchRequest<T> extends AuditSettings {
  examine: Examine<T>;
  /** Asked before each pull request. It may wait for the quota to reset. */
  hasQuota: () => boolean | Promise<boolean>;
  onProgress: (status: string) => void;
}

export function isComplete({ stopped, failures }: Batch<unknown>): boolean {
  return stopped === null && failures.length === 0;
}

/** The lower of the REST and GraphQL quotas, as far as they have been seen. */
function readLowestQuota({ quota }: GitHub): number {
  return Math.min(quota.rest?.remaining ?? Infinity, quota.graphql?.remaining ?? Infinity);
}

/** Sets a reserve aside from what is left now. */
export function reserveQuota(github: GitHub): () => boolean {
  const share = readLowestQuota(github) * RESERVED_SHARE;
  const reserve = Math.max(MIN_RESERVED_QUOTA, Math.min(MAX_RESERVED_QUOTA, share));
  return () => readLowestQuota(github) > reserve;
}

export function createEmptyBatch<T>({ repository }: GitHub): Batch<T> {
  return {
    repository: `${repository.owner}/${repository.repo}`,
    listed: 0,
    rows: [],
    reviewers: [],
    failures: [],
    stopped: null,
  };
}

export async function examinePulls<T>(
  github: GitHub,
  pulls: readonly ListedPull[],
  request: BatchRequest<T>,
): Promise<Batch<T>> {
  const auditor = new Auditor(github, request);
  const batch = { ...createEmptyBatch<T>(github), listed: pulls.length };
  const finish = (stopped: StopReason | null): Batch<T> => ({
    ...batch,
    reviewers: [...auditor.reviewers],
    stopped,
  });

  let failuresInARow = 0;
  for (const [index, { number, url }] of pulls.entries()) {
    if (failuresInARow >= MAX_FAILURES_IN_A_ROW) return finish('errors');
    try {
      if (!(await request.hasQuota())) return finish('rate-limit');
      request.onProgress(`Judging #${number} (${index + 1} of ${pulls.length})`);
      batch.rows.push(await request.examine(auditor, number));
      failuresInARow = 0;
    } catch (error) {
      if (github.connection.signal?.aborted) return finish('interrupted');
      if (isFailure(error, 'rate-limit')) return finish('rate-limit');
      if (error instanceof SettingsError) throw error;
      batch.failures.push({ number, url, error: errorMessage(error) });
      if (isFailure(error, 'transient') || isFailure(error, 'token')) failuresInARow += 1;
    }
  }
  return finish(null);
}
