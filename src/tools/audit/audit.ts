// Judges merged pull requests one after another, and stops early rather than lose what it has.
import { SettingsError } from '../../core/config/error.js';
import type { GitHub } from '../../github/client.js';
import { isFailure } from '../../github/failure.js';
import type { ListedPull } from '../../github/read/listing.js';
import { errorMessage } from '../../lib/text/words.js';
import { Auditor, type AuditSettings } from './auditor.js';
import type { Row } from './tally.js';

const MAX_FAILURES_IN_A_ROW = 3;
// The token's other uses share its quota, so a tenth of what was there is left to them.
const RESERVED_SHARE = 0.1;
const MIN_RESERVED_QUOTA = 3;
const MAX_RESERVED_QUOTA = 100;

export type StopReason = 'interrupted' | 'rate-limit' | 'errors';

export interface Audit {
  repository: string;
  /** How many merged pull requests were to be judged. */
  listed: number;
  rows: Row[];
  /** The reviewers that the settings name or, failing that, that were seen. */
  reviewers: string[];
  failures: { number: number; url: string; error: string }[];
  /** Why it ended before the last pull request. */
  stopped: StopReason | null;
}

export interface AuditRequest extends AuditSettings {
  onProgress: (status: string) => void;
}

export function isComplete({ stopped, failures }: Audit): boolean {
  return stopped === null && failures.length === 0;
}

function chooseReserve(quota: number): number {
  return Math.max(MIN_RESERVED_QUOTA, Math.min(MAX_RESERVED_QUOTA, quota * RESERVED_SHARE));
}

export async function auditPulls(
  github: GitHub,
  pulls: readonly ListedPull[],
  request: AuditRequest,
): Promise<Audit> {
  const auditor = new Auditor(github, request);
  const reserve = chooseReserve(auditor.remainingQuota);
  const rows: Row[] = [];
  const failures: Audit['failures'] = [];
  const finish = (stopped: StopReason | null): Audit => ({
    repository: `${github.repository.owner}/${github.repository.repo}`,
    listed: pulls.length,
    rows,
    reviewers: [...auditor.reviewers],
    failures,
    stopped,
  });

  let failuresInARow = 0;
  for (const [index, { number, url }] of pulls.entries()) {
    if (auditor.remainingQuota <= reserve) return finish('rate-limit');
    if (failuresInARow >= MAX_FAILURES_IN_A_ROW) return finish('errors');
    request.onProgress(`Judging #${number} (${index + 1} of ${pulls.length})`);
    try {
      rows.push(await auditor.judgePull(number));
      failuresInARow = 0;
    } catch (error) {
      if (github.connection.signal?.aborted) return finish('interrupted');
      if (isFailure(error, 'rate-limit')) return finish('rate-limit');
      if (error instanceof SettingsError) throw error;
      failures.push({ number, url, error: errorMessage(error) });
      if (isFailure(error, 'transient') || isFailure(error, 'token')) failuresInARow += 1;
    }
  }
  return finish(null);
}
