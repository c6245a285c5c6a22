// The waiting loop's effects. core/gate/waiting/next-step.ts decides which comes next.
import { salvageSettings } from '../core/config/salvage.js';
import type { ReviewerStatus } from '../core/gate/completion/status.js';
import { findRecheck, planNextStep } from '../core/gate/waiting/next-step.js';
import {
  type CommitEvaluation,
  findRunDeadline,
  findTiming,
  type Stage,
  startWatch,
  type Step,
  type WatchEvent,
  type WatchOptions,
  type WatchResult,
  type WatchState,
} from '../core/gate/waiting/state.js';
import type { GitHub } from '../github/client.js';
import { GitHubFailure, isMissingPull } from '../github/failure.js';
import { ChangeDetector, isAnyResolved } from '../github/read/changes.js';
import { askForReview, type RequestClaim } from './asking.js';
import type { Evaluator } from './evaluator.js';

/** Where a run shows how things stand. The Action publishes; the CLI prints. */
export interface RunOutput {
  show(evaluation: CommitEvaluation, stage: Stage, github: GitHub): Promise<'wrote' | 'unchanged'>;
  /** Of several overlapping runs, says yes to one. */
  claimRequest(claim: RequestClaim, github: GitHub): Promise<boolean>;
  /** A read failed, and the run will try again. */
  showOutage(failure: GitHubFailure): Promise<void>;
}

type Action = Exclude<Step, { do: 'finish' | 'give-up' }>;

const WOKEN: WatchEvent = { type: 'woken' };

class Watch {
  readonly #evaluator: Evaluator;
  readonly #output: RunOutput;
  readonly #changes = new ChangeDetector();
  /** By the runner's clock. */
  readonly #startedAt: number;
  #state: WatchState;
  #failure: GitHubFailure | undefined;

  constructor(evaluator: Evaluator, options: WatchOptions, output: RunOutput) {
    this.#evaluator = evaluator;
    this.#output = output;
    this.#startedAt = evaluator.github.connection.clock.now();
    this.#state = startWatch(options, salvageSettings(evaluator.inputs, null), this.#now());
  }

  async run(): Promise<WatchResult> {
    let event = WOKEN;
    for (;;) {
      // Only an answer shows how far off the runner's clock was at the start.
      const startedAt = this.#startedAt + this.#evaluator.github.clock.offsetMs;
      const { state, step } = planNextStep({ ...this.#state, startedAt }, event, this.#now());
      this.#state = state;
      this.#evaluator.debug(`#${state.options.number}: ${event.type}, so ${step.do}`);
      if (step.do === 'finish') return step.result;
      if (step.do === 'give-up') throw this.#failure ?? new Error('The run gave up for no reason.');
      try {
        event = await this.#perform(step);
      } catch (error) {
        if (!(error instanceof GitHubFailure)) throw error;
        this.#failure = error;
        if (error.isRetryable) event = { type: 'failed', retryAfterMs: error.retryAfterMs ?? 0 };
        else if (isMissingPull(error)) event = { type: 'not-found' };
        else throw error;
      }
    }
  }

  async #perform(step: Action): Promise<WatchEvent> {
    switch (step.do) {
      case 'read':
        await this.#sleepUntil(step.at);
        return { type: 'evaluated', evaluation: await this.#evaluate() };
      case 'show': {
        const outcome = await this.#output.show(step.evaluation, step.stage, this.#github());
        return { type: 'shown', stage: step.stage, wrote: outcome === 'wrote' };
      }
      case 'ask':
        for (const reviewer of step.reviewers) await this.#ask(reviewer, step.evaluation);
        return WOKEN;
      case 'take-baseline':
        await this.#changes.hasChanged(this.#github(), step.evaluation.worst);
        return WOKEN;
      case 'poll':
        await this.#pollUntil(step.until, async () => {
          // The read that follows makes a last probe needless.
          if (this.#now() >= step.until) return false;
          return this.#changes.hasChanged(this.#github(), step.evaluation.worst);
        });
        return WOKEN;
      case 'watch-threads': {
        const isResolved = () => isAnyResolved(this.#github(), step.threadIds);
        return (await this.#pollUntil(step.until, isResolved))
          ? WOKEN
          : { type: 'nothing-changed' };
      }
      case 'retry-after-outage':
        if (this.#failure) await this.#output.showOutage(this.#failure);
        await this.#sleepUntil(step.at);
        return WOKEN;
    }
  }

  #evaluate(): Promise<CommitEvaluation> {
    return this.#evaluator.evaluateCommit(this.#state.options.number, {
      github: this.#github(),
      timing: findTiming(this.#state, this.#now()),
    });
  }

  #ask(reviewer: ReviewerStatus, evaluation: CommitEvaluation): Promise<void> {
    return askForReview(reviewer, {
      evaluation,
      recheck: findRecheck(this.#state, evaluation),
      evaluator: this.#evaluator,
      claim: (claim) => this.#output.claimRequest(claim, this.#github()),
    });
  }

  /** Returns whether `hasHappened` said yes in time. */
  async #pollUntil(until: number, hasHappened: () => Promise<boolean>): Promise<boolean> {
    while (this.#now() < until) {
      await this.#sleepUntil(Math.min(until, this.#now() + this.#state.intervalMs));
      if (await hasHappened()) return true;
    }
    return false;
  }

  /** A client that retries for no longer than the run has left. */
  #github(): GitHub {
    return this.#evaluator.github.withRetryBudget(findRunDeadline(this.#state) - this.#now());
  }

  #now(): number {
    return this.#evaluator.github.clock.now();
  }

  async #sleepUntil(time: number): Promise<void> {
    const { clock, signal } = this.#evaluator.github.connection;
    // A timer may fire a millisecond early, which would cost another read.
    if (time > this.#now()) await clock.sleep(Math.ceil(time - this.#now()) + 1, signal);
  }
}

export function watchPull(
  evaluator: Evaluator,
  options: WatchOptions,
  output: RunOutput,
): Promise<WatchResult> {
  return new Watch(evaluator, options, output).run();
}
