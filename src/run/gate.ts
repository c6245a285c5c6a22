import { LAG_PAUSES_MS } from '../core/gate/waiting/lag.js';
import { ignoreGitHubFailure } from '../github/failure.js';
import { fetchOpenPulls } from '../github/read/pulls.js';
import type { Job, PullTarget, RunResult, Target } from './job.js';
import { gateGroup } from './merge-group.js';
import { publishFailure } from './outage.js';
import { gatePull } from './pull.js';
import { sweep } from './sweep.js';

// From a target to published verdicts.

type CommitTarget = Target & { kind: 'commit' };

/** A run that waits follows a push, which a replica may not list yet. */
async function findPulls({ sha, waits }: CommitTarget, { evaluator }: Job): Promise<number[]> {
  const { openPulls, github } = evaluator;
  let numbers = await openPulls.findAt(github, sha);
  for (const pauseMs of waits ? LAG_PAUSES_MS : []) {
    if (numbers.length > 0) break;
    await github.clock.sleep(pauseMs, github.connection.signal);
    openPulls.setRecent(await fetchOpenPulls(github));
    numbers = await openPulls.findAt(github, sha);
  }
  return numbers;
}

/** A look covers every pull request that shares the head, so the first that still has it will do. */
async function gateCommit(target: CommitTarget, job: Job, except?: number): Promise<RunResult[]> {
  for (const number of await findPulls(target, job)) {
    if (number === except) continue;
    const result = await gatePull({ ...target, kind: 'pull', number, onlyAt: target.sha }, job);
    if (result) return [result];
  }
  return [];
}

/** A pull request that shared the old head still shows this one's verdict, and gets no event of its own. */
async function releaseOldHead({ number, before }: PullTarget, job: Job): Promise<void> {
  const { latest } = job.evaluator;
  if (before === undefined || !latest || latest.pull.head === before) return;
  const target: CommitTarget = { kind: 'commit', sha: before, waits: false, followsReply: false };
  // The next sweep makes up for a failure here.
  await gateCommit(target, job, number).catch(ignoreGitHubFailure);
}

/** One result for each commit that the target names. Rejects only when the run is cancelled. */
export async function runGate(target: Target, job: Job): Promise<RunResult[]> {
  if (target.kind === 'none') return [];
  if (target.kind === 'pull') {
    const result = await gatePull(target, job);
    await releaseOldHead(target, job);
    return result ? [result] : [];
  }
  try {
    if (target.kind === 'group') return [await gateGroup(target, job)];
    return await (target.kind === 'all' ? sweep(target, job) : gateCommit(target, job));
  } catch (error) {
    const sha = target.kind === 'all' ? undefined : target.sha;
    return [await publishFailure(error, { sha, onlyOverPass: target.kind !== 'group' }, job)];
  }
}
