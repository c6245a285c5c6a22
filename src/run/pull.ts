import type { Outcome } from '../core/gate/outcome.js';
import type { CommitEvaluation, PullEvaluation, Stage } from '../core/gate/waiting/state.js';
import type { GitHub } from '../github/client.js';
import { GitHubFailure } from '../github/failure.js';
import { PublishFailure } from '../github/write/publish.js';
import type { RequestClaim } from './asking.js';
import { LacksSecrets } from './check-publisher.js';
import { toErrorOutcome } from './failure.js';
import type { Job, PullTarget, RunResult } from './job.js';
import { updateGroups } from './merge-group.js';
import { publishFailure } from './outage.js';
import { type RunOutput, watchPull } from './watch.js';

// One pull request, from its first read to its published verdict.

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

/** Shows a run's progress on the head, on the merge groups that hold it, and in the conversation. */
class PublishingOutput implements RunOutput {
  /** The latest that it was asked to show. */
  shown: CommitEvaluation | undefined;
  hasWritten = false;
  readonly #target: PullTarget;
  readonly #job: Job;
  /** By queued pull request, what has been carried to its merge groups. */
  readonly #groupsShow = new Map<number, 'pass' | 'hold'>();

  constructor(target: PullTarget, job: Job) {
    this.#target = target;
    this.#job = job;
  }

  async show(evaluation: CommitEvaluation, stage: Stage, github: GitHub) {
    this.shown = evaluation;
    const wrote = await this.#job.publisher.show(evaluation, stage, github);
    this.hasWritten ||= wrote;
    // A group gets a pass back only once the look that confirms it has changed nothing.
    for (const queued of evaluation.queued) {
      await this.#updateGroups(queued, stage === 'final' && !wrote);
    }
    // A verdict that was just written is looked at once more, and the comment can wait for that.
    if (stage === 'waiting' || (stage === 'final' && !wrote)) {
      const commented = await this.#job.conversation.update(evaluation, github);
      // The comment outdates the digest. One more look renews it, for the next sweep to skip by.
      if (commented && this.#target.isSwept) return 'wrote' as const;
    }
    return wrote ? ('wrote' as const) : ('unchanged' as const);
  }

  claimRequest(claim: RequestClaim, github: GitHub): Promise<boolean> {
    return this.#job.publisher.claimRequest(claim, github);
  }

  async showOutage(failure: GitHubFailure): Promise<void> {
    const { number, sha } = this.#target;
    this.#job.evaluator.log(`${failure.message} Trying again.`);
    await publishFailure(failure, { number, sha, onlyOverPass: true }, this.#job);
    this.#groupsShow.clear();
  }

  async #updateGroups(queued: PullEvaluation, isConfirmed: boolean): Promise<void> {
    const { number } = queued.snapshot.pull;
    const state = queued.judgement.verdict.word === 'CLEAN' ? 'pass' : 'hold';
    if (state === this.#groupsShow.get(number) || (state === 'pass' && !isConfirmed)) return;
    await updateGroups(queued, this.#job);
    this.#groupsShow.set(number, state);
  }
}

/** Undefined where there was nothing to judge. Rejects only when the run is cancelled. */
export async function gatePull(target: PullTarget, job: Job): Promise<RunResult | undefined> {
  const { number, sha } = target;
  const output = new PublishingOutput(target, job);
  try {
    const { why, evaluation } = await watchPull(job.evaluator, target, output);
    if (why === 'closed') return undefined;
    const result = toRunResult(evaluation);
    if (why === 'final') return result;
    return { ...result, outcome: withoutPass(result.outcome), hasHeadMoved: true };
  } catch (error) {
    const { shown, hasWritten } = output;
    if (error instanceof LacksSecrets && shown)
      return { ...toRunResult(shown), lacksSecrets: true };
    if (error instanceof PublishFailure && shown) {
      return { ...toRunResult(shown), unpublished: error.failure };
    }
    if (target.isSwept && error instanceof GitHubFailure && !hasWritten) {
      job.evaluator.log(`#${number} could not be read, and was left as it is. ${error.message}`);
      return { outcome: toErrorOutcome(error, { head: sha ?? null }), snapshot: undefined };
    }
    const { latest } = job.evaluator;
    const isClosed = latest?.pull.number === number && latest.pull.state !== 'OPEN';
    return publishFailure(error, { number, sha, onlyOverPass: isClosed }, job);
  }
}
