// Goes through an organization's repositories, one at a time and within the token's quota.
import type { GitHub } from '../github/client.js';
import { GitHubFailure, isFailure } from '../github/failure.js';
import { listRepositories } from '../github/read/repositories.js';
import { errorMessage } from '../lib/text/words.js';

/** The token's other uses share its quota, so this much of each allowance is left to them. */
const RESERVED_SHARE = 0.1;
/** After so many repositories in a row, the fault is GitHub's or the token's. */
const MAX_OUTAGES_IN_A_ROW = 3;
const RESET_MARGIN_MS = 1000;

export type FleetStop = 'interrupted' | 'rate-limit' | 'errors';

/** `repository` is OWNER/NAME. */
export type FleetRow<T> =
  | { repository: string; state: 'read'; value: T }
  | { repository: string; state: 'failed'; error: string }
  | { repository: string; state: 'not-reached' };

export interface Fleet<T> {
  organization: string;
  /** One for each repository, by name. Archived and empty ones are left out. */
  rows: FleetRow<T>[];
  /** Why it ended before the last repository. */
  stopped: FleetStop | null;
}

export interface FleetOptions {
  /** When the quota runs short, wait for the next hour's instead of stopping. */
  waitsForQuota: boolean;
  onProgress: (status: string) => void;
}

/** `onProgress` adds the repository's name and place to what it is told. */
export type Visit<T> = (github: GitHub, onProgress: (status: string) => void) => Promise<T>;

/** How long until both allowances are above their reserve. */
function findQuotaWaitMs({ quota, clock }: GitHub): number {
  let waitMs = 0;
  for (const { limit, remaining, resetsAt } of Object.values(quota)) {
    if (remaining > limit * RESERVED_SHARE || resetsAt <= clock.now()) continue;
    waitMs = Math.max(waitMs, resetsAt - clock.now() + RESET_MARGIN_MS);
  }
  return waitMs;
}

/** Gives false where the quota is short and the caller does not wait. A long visit may call it between steps. */
export async function awaitQuota(github: GitHub, options: FleetOptions): Promise<boolean> {
  const waitMs = findQuotaWaitMs(github);
  if (waitMs === 0) return true;
  if (!options.waitsForQuota) return false;
  options.onProgress(`Waiting ${Math.ceil(waitMs / 60_000)} min for GitHub's quota to reset`);
  await github.clock.sleep(waitMs, github.connection.signal);
  return true;
}

async function visitWithinQuota<T>(
  github: GitHub,
  visit: Visit<T>,
  options: FleetOptions,
): Promise<T> {
  if (!(await awaitQuota(github, options))) {
    throw new GitHubFailure('rate-limit', 'Only the reserve is left of the quota.');
  }
  try {
    return await visit(github, options.onProgress);
  } catch (error) {
    // Another use of the token can spend the reserve too.
    const mayResume = isFailure(error, 'rate-limit') && findQuotaWaitMs(github) > 0;
    if (!mayResume || !(await awaitQuota(github, options))) throw error;
    return visit(github, options.onProgress);
  }
}

/** Visits each repository of the client's owner. Whatever one visit throws is that repository's row. */
export async function visitRepositories<T>(
  github: GitHub,
  visit: Visit<T>,
  options: FleetOptions,
): Promise<Fleet<T>> {
  const { owner } = github.repository;
  options.onProgress(`Listing the repositories of ${owner}`);
  const names = await listRepositories(github);

  const rows: FleetRow<T>[] = [];
  let stopped: FleetStop | null = null;
  let outagesInARow = 0;
  for (const [index, name] of names.entries()) {
    const repository = `${owner}/${name}`;
    if (outagesInARow >= MAX_OUTAGES_IN_A_ROW) stopped = 'errors';
    if (stopped) {
      rows.push({ repository, state: 'not-reached' });
      continue;
    }
    const place = `${repository} (${index + 1} of ${names.length})`;
    options.onProgress(place);
    const onProgress = (status: string) => {
      options.onProgress(`${place}: ${status}`);
    };
    try {
      const client = github.withRepository({ owner, repo: name });
      const value = await visitWithinQuota(client, visit, { ...options, onProgress });
      rows.push({ repository, state: 'read', value });
      outagesInARow = 0;
    } catch (error) {
      if (github.connection.signal?.aborted) stopped = 'interrupted';
      else if (isFailure(error, 'rate-limit')) stopped = 'rate-limit';
      if (stopped) rows.push({ repository, state: 'not-reached' });
      else rows.push({ repository, state: 'failed', error: errorMessage(error) });
      const isOutage = isFailure(error, 'transient') || isFailure(error, 'token');
      outagesInARow = isOutage ? outagesInARow + 1 : 0;
    }
  }
  return { organization: owner, rows, stopped };
}

const STOP_ADVICE: Record<FleetStop, string> = {
  interrupted: 'It was interrupted.',
  'rate-limit':
    "The token's quota ran short. Add --wait-for-quota to go on each time that it resets.",
  errors: 'GitHub kept failing, or rejects the token. Run the command again once it answers.',
};

/** The report's last line, where some repositories were not reached. */
export function describeStop({ rows, stopped }: Fleet<unknown>): string | undefined {
  if (!stopped) return undefined;
  const count = rows.filter(({ state }) => state === 'not-reached').length;
  return `Not reached: ${count} of ${rows.length} repositories. ${STOP_ADVICE[stopped]}`;
}
