import { ignoreGitHubFailure } from '../github/failure.js';
import type { Job, PullTarget, RunResult, Target } from './job.js';
import { gateGroup } from './merge-group.js';
import { publishFailure } from './outage.js';
import { gatePull } from './pull.js';
import { sweep } from './sweep.js';

// From a target to published verdicts.

type CommitTarget = Target & { kind: 'commit' };

/** A look covers every pull request that shares the head, so the first that still has it will do. */
async function gateCommit(target: CommitTarget, job: Job, except?: number): Promise<RunResult[]> {
  const { openPulls, github } = job.evaluator;
  for (const number of await openPulls.findAt(github, target.sha)) {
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
