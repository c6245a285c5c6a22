// From a target to published verdicts.
import type { Outcome } from '../core/gate/judge.js';
import type { CommitEvaluation } from '../core/gate/waiting/state.js';
import { listOpenPulls } from '../github/read/pulls.js';
import { PublishFailure } from '../github/write/publish.js';
import type { Job, PullTarget, RunResult, Target } from './job.js';
import { gateGroup } from './merge-group.js';
import { publishFailure } from './outage.js';
import { watchPull, type RunOutput } from './watch.js';

const toRunResult = ({ worst }: CommitEvaluation): RunResult => ({
  outcome: worst.judgement,
  snapshot: worst.snapshot,
});

/** A later step may merge on the output, and the head that it would merge has not been judged. */
function withoutPass(outcome: Outcome): Outcome {
  if (outcome.verdict.word !== 'CLEAN') return outcome;
  const reviewers = outcome.statuses.filter(({ role }) => role === 'reviewer');
  return { ...outcome, verdict: { word: 'PENDING', reviewers, fallbacks: [] } };
}

async function gatePull(target: PullTarget, job: Job): Promise<RunResult[]> {
  const { evaluator, publisher } = job;
  const { number, sha } = target;
  let shown: CommitEvaluation | undefined;
  const output: RunOutput = {
    show: async (evaluation, stage, github) => {
      shown = evaluation;
      return (await publisher.show(evaluation, stage, github)) ? 'wrote' : 'unchanged';
    },
    claimRequest: (claim, github) => publisher.claimRequest(claim, github),
    showOutage: async (failure) => {
      evaluator.log(`${failure.message} Trying again.`);
      await publishFailure(failure, { number, sha, onlyOverPass: true }, job);
    },
  };
  try {
    const { why, evaluation } = await watchPull(evaluator, target, output, target.listed);
    const result = toRunResult(evaluation);
    if (why === 'moved')
      return [{ ...result, outcome: withoutPass(result.outcome), hasHeadMoved: true }];
    return why === 'closed' ? [] : [result];
  } catch (error) {
    if (error instanceof PublishFailure && shown)
      return [{ ...toRunResult(shown), unpublished: error.failure }];
    const { latest } = evaluator;
    const isClosed = latest?.pull.number === number && latest.pull.state !== 'OPEN';
    return [await publishFailure(error, { number, sha, onlyOverPass: isClosed }, job)];
  }
}

/** A pull request that shared the old head still shows this one's verdict, and gets no event of its own. */
async function releaseOldHead({ number, before }: PullTarget, job: Job): Promise<void> {
  const { openPulls: listed, latest } = job.evaluator;
  if (latest?.pull.head === before) return;
  const stayed = listed.find((pull) => pull.head === before && pull.number !== number);
  if (stayed)
    await gatePull({ kind: 'pull', number: stayed.number, sha: stayed.head, waits: false }, job);
}

async function gateListed(
  target: Target & { kind: 'commit' | 'all' },
  job: Job,
): Promise<RunResult[]> {
  const listed = await listOpenPulls(job.evaluator.github);
  const pulls = listed.filter(({ head }) => target.kind === 'all' || head === target.sha);
  const results: RunResult[] = [];
  // A look covers every pull request that shares the head.
  for (const { number, head } of new Map(pulls.map((pull) => [pull.head, pull])).values()) {
    results.push(
      ...(await gatePull(
        { waits: false, ...target, kind: 'pull', number, sha: head, listed },
        job,
      )),
    );
  }
  return results;
}

/** One result for each commit that the target names. Rejects only when the run is cancelled. */
export async function runGate(target: Target, job: Job): Promise<RunResult[]> {
  if (target.kind === 'none') return [];
  if (target.kind === 'pull') {
    const results = await gatePull(target, job);
    await releaseOldHead(target, job);
    return results;
  }
  try {
    return target.kind === 'group' ? [await gateGroup(target, job)] : await gateListed(target, job);
  } catch (error) {
    const sha = target.kind === 'all' ? undefined : target.sha;
    return [await publishFailure(error, { sha, onlyOverPass: target.kind !== 'group' }, job)];
  }
}
