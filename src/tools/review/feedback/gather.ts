// Reads recent pull requests and this clone, and says how the reviews were received.
import pLimit from 'p-limit';
import type { GitHub } from '../../../github/client.js';
import { git } from '../../../lib/system/git.js';
import type { Repository } from '../checkout/repository.js';
import { readRecentPulls, readReception } from '../github/reception.js';
import { isPublished } from '../ledger/history.js';
import { createLedger } from '../ledger/schema.js';
import { syncLedger } from '../ledger/sync.js';
import { readRuns } from '../report/runs.js';
import { sumStatistics, type ReviewStatistics } from '../report/statistics.js';
import { findClusters, type Cluster } from './advice.js';
import {
  findMiscalibration,
  wasRevertedSoon,
  type Miscalibration,
  type RevertCommit,
} from './calibration.js';
import { countSignals, rateComments, type RatedComment } from './signals.js';

const MAX_PARALLEL_PULLS = 4;

export interface Feedback {
  version: 1;
  /** How many pull requests were read, and how many of them this reviewer had reviewed. */
  read: number;
  reviewed: number;
  comments: number;
  signals: Record<string, number>;
  clusters: Cluster[];
  miscalibrations: Miscalibration[];
  /** Summed over the runs that this clone recorded. */
  runs: ReviewStatistics & { count: number };
}

async function readRevertCommits({ root }: Repository): Promise<RevertCommit[]> {
  const options = ['--all', '-z', '--no-show-signature', '--format=%cI %B'];
  const log = await git(root, ['log', ...options, '--grep=This reverts commit']);
  const reverts = [];
  for (const entry of log.split('\0')) {
    const [, at, revertedSha] = /^(\S+) .*This reverts commit ([0-9a-f]{40,64})/s.exec(entry) ?? [];
    if (at && revertedSha) reverts.push({ at, revertedSha });
  }
  return reverts;
}

async function sumRecordedRuns(repository: Repository | null): Promise<Feedback['runs']> {
  const runs = repository ? await readRuns(repository.storage) : [];
  const statistics = runs.flatMap((run) => run.statistics ?? []);
  return { count: statistics.length, ...sumStatistics(statistics) };
}

/** Without a checkout there are no recorded runs, and only reverts made by pull request are seen. */
export async function gatherFeedback(
  github: GitHub,
  repository: Repository | null,
  { limit, accounts }: { limit: number; accounts: readonly string[] },
): Promise<Feedback> {
  const recent = await readRecentPulls(github, limit);
  const limitReads = pLimit(MAX_PARALLEL_PULLS);
  const reads = recent.map((pull) => limitReads(readReception, github, pull, accounts));
  const receptions = await Promise.all(reads);
  const reverts = repository ? await readRevertCommits(repository) : [];

  let reviewed = 0;
  const comments: RatedComment[] = [];
  const miscalibrations: Miscalibration[] = [];
  for (const reception of receptions) {
    const { pull } = reception;
    const ledger = syncLedger(createLedger('', pull.number), pull);
    if (!ledger.reviews.some(isPublished)) continue;
    reviewed++;
    comments.push(...rateComments(reception, ledger));
    const isReverted = wasRevertedSoon(reception.recent, recent, reverts);
    const miscalibration = findMiscalibration(pull, ledger, isReverted);
    if (miscalibration) miscalibrations.push(miscalibration);
  }

  return {
    version: 1,
    read: recent.length,
    reviewed,
    comments: comments.length,
    signals: countSignals(comments),
    clusters: findClusters(comments, reviewed),
    miscalibrations,
    runs: await sumRecordedRuns(repository),
  };
}
