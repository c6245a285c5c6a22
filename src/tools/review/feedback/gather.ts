import pLimit from 'p-limit';
import type { GitHub } from '../../../github/client.js';
import { git } from '../../../lib/system/git.js';
import type { Repository } from '../checkout/repository.js';
import { readRecent, readReception } from '../github/reception.js';
import { clustersOf, tally, type Cluster } from './advice.js';
import { readRuns } from './runs.js';
import { signalsIn, type Miscalibration, type Revert } from './signals.js';
import { total, type Statistics } from './statistics.js';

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
  runs: Statistics & { count: number };
}

async function revertsIn({ root }: Repository): Promise<Revert[]> {
  const log = await git(root, [
    'log',
    '--all',
    '-z',
    '--no-show-signature',
    '--format=%cI %B',
    '--grep=This reverts commit',
  ]);
  return log.split('\0').flatMap((entry) => {
    const [, at, of] = /^(\S+) .*This reverts commit ([0-9a-f]{40,64})/s.exec(entry) ?? [];
    return at && of ? { at, of } : [];
  });
}

/** Without a checkout there are no recorded runs, and only reverts made by pull request are seen. */
export async function gatherFeedback(
  github: GitHub,
  repository: Repository | null,
  { limit, accounts }: { limit: number; accounts: readonly string[] },
): Promise<Feedback> {
  const recent = await readRecent(github, limit);
  const fewAtOnce = pLimit(4);
  const received = await Promise.all(
    recent.map((pull) => fewAtOnce(() => readReception(github, pull, accounts))),
  );
  const { reviewed, instances, miscalibrations } = signalsIn(
    received,
    repository ? await revertsIn(repository) : [],
  );
  const runs = (repository ? await readRuns(repository.storage) : []).flatMap(
    ({ statistics }) => statistics ?? [],
  );
  return {
    version: 1,
    read: recent.length,
    reviewed,
    comments: instances.length,
    signals: tally(instances),
    clusters: clustersOf(instances, reviewed),
    miscalibrations,
    runs: { count: runs.length, ...total(runs) },
  };
}
