import { findPublishedName } from '../core/config/settings.js';
import { compareWorstFirst, type Outcome } from '../core/gate/outcome.js';
import { combineEvaluations } from '../core/gate/waiting/shared-head.js';
import type { CommitEvaluation, PullEvaluation } from '../core/gate/waiting/state.js';
import { findUnchangedVerdict } from '../core/report/digest.js';
import { buildPublication } from '../core/report/publication.js';
import { findPublished, listStampedPulls } from '../core/snapshot/stamp.js';
import { GitHubFailure } from '../github/failure.js';
import { type GroupAddress, listGroupsWithPull, listPullsInGroup } from '../github/read/queue.js';
import { CommitWriter, PublishFailure } from '../github/write/publish.js';
import type { Job, RunResult } from './job.js';

// A merge group passes only if its own pull request and every entry ahead of it does.

const MAX_REWRITES = 4;
const NOT_LISTED =
  'The merge queue does not list this group. Add the pull request to the queue again.';

async function evaluateGroup(
  group: GroupAddress,
  { evaluator }: Job,
): Promise<{ own: PullEvaluation; worst: PullEvaluation }> {
  const ahead = await listPullsInGroup(evaluator.github, group);
  const last = ahead.pop();
  // An empty list is not a clean one.
  if (!last) throw new GitHubFailure('not-found', NOT_LISTED);

  const own = await evaluator.evaluatePull(last.pull.number);
  const setup = { ...own.snapshot, settings: own.settings };
  let worst = own;
  for (const outline of ahead) {
    if (findUnchangedVerdict(outline, setup) === 'CLEAN') continue;
    const evaluation = await evaluator.evaluatePull(outline.pull.number);
    const isHeld = evaluation.judgement.verdict.word !== 'CLEAN';
    if (isHeld && compareWorstFirst(evaluation.judgement, worst.judgement) < 0) worst = evaluation;
  }
  return { own, worst };
}

/** Returns whether it changed what people see. */
async function publishOnGroup(
  sha: string,
  { judgement, settings }: PullEvaluation,
  { evaluator: { github }, publisher }: Job,
): Promise<boolean> {
  const checkName = findPublishedName(settings);
  const published = await new CommitWriter(github, checkName, sha).read();
  // A hold is a failure, which frees the queue, and never pending.
  const wanted = buildPublication(
    { ...judgement, shared: 'queue' },
    { isOpenEnded: false, isTrial: settings.trial },
  );
  return publisher.write(github, { sha, checkName }, published, wanted);
}

/** The head's result must go on speaking for every pull request that it names. */
async function evaluateHead(own: PullEvaluation, { evaluator }: Job): Promise<CommitEvaluation> {
  const { pull, checkRuns } = own.snapshot;
  const isShared = listStampedPulls(checkRuns).some((number) => number !== pull.number);
  return isShared ? evaluator.evaluateCommit(pull.number) : combineEvaluations(own, []);
}

/** Judges a group and publishes on its commit. */
export async function gateGroup(group: GroupAddress, job: Job): Promise<RunResult> {
  for (let rewrites = 0; ; rewrites++) {
    const { own, worst } = await evaluateGroup(group, job);
    const outcome: Outcome = { ...worst.judgement, shared: 'queue', head: group.sha };
    const result = { outcome, snapshot: worst.snapshot };
    const isPass = outcome.verdict.word === 'CLEAN';
    if (rewrites >= MAX_REWRITES && isPass) return result;
    try {
      // Runs overlap and there is no lock, so a new pass is looked at once more.
      if ((await publishOnGroup(group.sha, worst, job)) && isPass) continue;
      // The groups behind will go by what the head shows.
      await job.publisher.refreshHead(await evaluateHead(own, job), job.evaluator.github);
      return result;
    } catch (error) {
      if (error instanceof PublishFailure) return { ...result, unpublished: error.failure };
      throw error;
    }
  }
}

/** GitHub checks a group once. So a queued pull request's verdict is carried to each group that would merge it. */
export async function updateGroups(queued: PullEvaluation, job: Job): Promise<void> {
  const { snapshot, settings, judgement } = queued;
  const { number, baseBranch } = snapshot.pull;
  if (baseBranch === undefined || settings.trial) return;

  for (const group of await listGroupsWithPull(job.evaluator.github, baseBranch, number)) {
    const shown = { checkRuns: [], statuses: group.statuses, self: snapshot.self };
    const { status } = findPublished(shown, settings['check-name']);
    const isHeld = status?.state === 'failure';
    if (judgement.verdict.word !== 'CLEAN') {
      // Beside someone else's red status, our check run may still be green.
      if (!isHeld || !status.isOwn) await publishOnGroup(group.sha, queued, job);
    } else if (isHeld) {
      const { outcome } = await gateGroup(group, job);
      // Whatever still holds this group holds those behind it.
      if (outcome.verdict.word !== 'CLEAN') return;
    }
  }
}
