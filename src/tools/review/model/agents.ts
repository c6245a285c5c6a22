import { setMaxListeners } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import { errorMessage } from '../../../lib/text/words.js';
import type { Tree } from '../checkout/tree.js';
import { AGENTS } from '../prompts/index.js';
import type { CoverageLoss } from '../terms/coverage.js';
import {
  AgentFailure,
  MAX_TIMER_MS,
  type ChatRequest,
  type Completion,
  type Endpoint,
} from './endpoint.js';
import { TokenMeter } from './meter.js';
import { runAgent, type AgentResult, type AgentTask } from './turns.js';

const MAX_FAILURES_WITHOUT_ANSWER = 3;

export interface ModelOptions {
  endpoint: Endpoint;
  strong: string;
  fast: string;
  tokenBudget: number | undefined;
  /** It replaces every agent's own limit. */
  timeLimitSeconds: number | undefined;
  concurrency: number;
  /** Cancels the run. */
  signal?: AbortSignal | undefined;
}

/** Runs agents against one commit. An agent either answers or is written down in `lost`. */
export class Agents {
  readonly lost: CoverageLoss[] = [];
  readonly meter: TokenMeter;
  readonly #options: ModelOptions;
  readonly #tree: Tree;
  readonly #limitConcurrency: LimitFunction;
  readonly #failuresByModel = new Map<string, number>();
  readonly #modelsThatAnswered = new Set<string>();

  constructor(options: ModelOptions, tree: Tree) {
    this.#options = options;
    this.#tree = tree;
    this.#limitConcurrency = pLimit(options.concurrency);
    this.meter = new TokenMeter(options.tokenBudget);
  }

  /** Null means "not known". The time limit starts when the agent does, not while it queues. */
  ask<T>(task: AgentTask<T>): Promise<AgentResult<T> | null> {
    return this.#limitConcurrency(() => this.#run(task));
  }

  /** In the order of the phases, so that a cause comes before its effects. */
  listLosses(): CoverageLoss[] {
    const order = Object.keys(AGENTS);
    return this.lost.toSorted((a, b) => order.indexOf(a.what) - order.indexOf(b.what));
  }

  async #run<T>(task: AgentTask<T>): Promise<AgentResult<T> | null> {
    const model = this.#options[AGENTS[task.agent].tier];
    if (this.#isDead(model)) {
      this.#recordLoss(task, 'was not started, since the model has answered no request');
      return null;
    }
    const seconds = this.#options.timeLimitSeconds ?? AGENTS[task.agent].seconds;
    const deadline = Date.now() + seconds * 1000;
    const timeout = AbortSignal.timeout(Math.ceil(Math.min(seconds * 1000, MAX_TIMER_MS)));
    const cancelled = this.#options.signal;
    const signal = cancelled ? AbortSignal.any([timeout, cancelled]) : timeout;
    // The client leaves a listener behind for every request.
    setMaxListeners(0, signal);
    try {
      return await runAgent(task, {
        model,
        tree: this.#tree,
        signal,
        send: (request) => this.#send(request, signal, deadline),
      });
    } catch (error) {
      cancelled?.throwIfAborted();
      this.#failuresByModel.set(model, this.#countFailures(model) + 1);
      this.#recordLoss(
        task,
        timeout.aborted ? `timed out after ${seconds} s` : describeAgentError(error),
      );
      return null;
    }
  }

  async #send(request: ChatRequest, signal: AbortSignal, deadline: number): Promise<Completion> {
    const { endpoint } = this.#options;
    const completion = await this.meter.spend(request, () =>
      endpoint.complete(request, signal, deadline),
    );
    this.#modelsThatAnswered.add(request.model);
    return completion;
  }

  #countFailures(model: string): number {
    return this.#failuresByModel.get(model) ?? 0;
  }

  #isDead(model: string): boolean {
    // A spent budget fails every agent too, and is then the cause to name.
    if (this.#modelsThatAnswered.has(model) || this.meter.isSpent) return false;
    return this.#countFailures(model) >= MAX_FAILURES_WITHOUT_ANSWER;
  }

  #recordLoss<T>({ agent, files }: AgentTask<T>, why: string): void {
    this.lost.push({ what: agent, why, files: [...new Set(files)] });
  }
}

function describeAgentError(error: unknown): string {
  return error instanceof AgentFailure ? error.message : `failed (${errorMessage(error)})`;
}
