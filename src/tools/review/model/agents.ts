import { setMaxListeners } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import { errorMessage } from '../../../lib/text/words.js';
import { type AgentName, AGENTS } from '../prompts/index.js';
import type { CoverageLoss } from '../terms/coverage.js';
import { AgentFailure, type Completion, ContextOverflow } from './completion.js';
import type { ChatRequest } from './dialect.js';
import { type Caller, type Endpoint, MAX_TIMER_MS } from './endpoint.js';
import { TokenMeter } from './meter.js';
import type { AgentResult, AgentTask } from './task.js';
import type { Trees } from './tools.js';
import { Exchange } from './turns.js';

const MAX_FAILURES_WITHOUT_ANSWER = 3;
/** After this share of its time limit, an agent is asked for its answer. */
const LOOKUP_SHARE_OF_TIME = 0.7;

export interface ModelOptions {
  endpoint: Endpoint;
  strong: string;
  fast: string;
  /** Sent with every request. What the user did not choose is left to the server. */
  sampling: Pick<ChatRequest, 'max_tokens' | 'temperature' | 'reasoning_effort'>;
  tokenBudget: number | undefined;
  /** It replaces every agent's own limit. */
  timeLimitSeconds: number | undefined;
  concurrency: number;
  /** Cancels the run. */
  signal?: AbortSignal | undefined;
}

/** A task whose input can be divided, should it not fit the model's context. */
export interface DivisibleTask<Input, T> {
  createTask: (input: Input) => AgentTask<T> | Promise<AgentTask<T>>;
  /** Smaller inputs to try in its place. None, where it is as small as it gets. */
  divide: (input: Input) => Input[];
}

export interface PieceResult<Input, T> {
  input: Input;
  /** Null means "not known". */
  result: AgentResult<T> | null;
}

/** Runs agents against one commit. An agent either answers or is written down in `lost`. */
export class Agents {
  readonly lost: CoverageLoss[] = [];
  readonly meter: TokenMeter;
  readonly #options: ModelOptions;
  readonly #trees: Trees;
  readonly #limitConcurrency: LimitFunction;
  readonly #failuresByModel = new Map<string, number>();
  readonly #modelsThatAnswered = new Set<string>();
  readonly #agentsThatAnswered = new Set<AgentName>();

  constructor(options: ModelOptions, trees: Trees) {
    this.#options = options;
    this.#trees = trees;
    this.#limitConcurrency = pLimit(options.concurrency);
    this.meter = new TokenMeter(options.tokenBudget);
  }

  /** Null means "not known". */
  async ask<T>(task: AgentTask<T>): Promise<AgentResult<T> | null> {
    const outcome = await this.#run(task);
    if (!(outcome instanceof AgentFailure)) return outcome;
    this.#recordLoss(task, outcome);
    return null;
  }

  /** Gives one result, or one for each piece where the input had to be divided. */
  async askInPieces<Input, T>(
    input: Input,
    divisible: DivisibleTask<Input, T>,
  ): Promise<PieceResult<Input, T>[]> {
    const task = await divisible.createTask(input);
    const outcome = await this.#run(task);
    if (!(outcome instanceof AgentFailure)) return [{ input, result: outcome }];
    const [first, ...others] = outcome instanceof ContextOverflow ? divisible.divide(input) : [];
    if (first === undefined) {
      this.#recordLoss(task, outcome);
      return [{ input, result: null }];
    }

    const results = await this.askInPieces(first, divisible);
    // If no size has ever done for this agent, dividing the rest would only multiply the cost.
    if (!this.#agentsThatAnswered.has(task.agent)) {
      this.#recordLoss(task, outcome);
      return [...results, ...others.map((piece) => ({ input: piece, result: null }))];
    }
    const later = await Promise.all(others.map((piece) => this.askInPieces(piece, divisible)));
    return [...results, ...later.flat()];
  }

  /** In the order of the phases, so that a cause comes before its effects. */
  listLosses(): CoverageLoss[] {
    const order = Object.keys(AGENTS);
    return this.lost.toSorted((a, b) => order.indexOf(a.what) - order.indexOf(b.what));
  }

  listLimitations(): string[] {
    return this.#options.endpoint.listLimitations();
  }

  /** The time limit starts when the agent does, not while it queues. */
  #run<T>(task: AgentTask<T>): Promise<AgentResult<T> | AgentFailure> {
    return this.#limitConcurrency(() => this.#runNow(task));
  }

  async #runNow<T>(task: AgentTask<T>): Promise<AgentResult<T> | AgentFailure> {
    const { agent } = task;
    const model = this.#options[AGENTS[agent].tier];
    if (this.#isDead(model)) {
      return new AgentFailure('was not started, since the model has answered no request');
    }
    const seconds = this.#options.timeLimitSeconds ?? AGENTS[agent].seconds;
    const limitMs = seconds * 1000;
    const startedAt = Date.now();
    const timeout = AbortSignal.timeout(Math.ceil(Math.min(limitMs, MAX_TIMER_MS)));
    const cancelled = this.#options.signal;
    const signal = cancelled ? AbortSignal.any([timeout, cancelled]) : timeout;
    // The client leaves a listener behind for every request.
    setMaxListeners(0, signal);
    const caller = { agent, signal, deadline: startedAt + limitMs };
    const exchange = new Exchange(task, {
      trees: this.#trees,
      signal,
      isLate: () => Date.now() - startedAt > limitMs * LOOKUP_SHARE_OF_TIME,
      send: (request) => this.#send({ model, ...request, ...this.#options.sampling }, caller),
    });
    try {
      const result = await exchange.run();
      this.#agentsThatAnswered.add(agent);
      return result;
    } catch (error) {
      cancelled?.throwIfAborted();
      // A server that finds a request too long is there, and may take a shorter one.
      if (error instanceof ContextOverflow) return error;
      this.#failuresByModel.set(model, this.#countFailures(model) + 1);
      if (timeout.aborted) return new AgentFailure(`timed out after ${seconds} s`);
      if (error instanceof AgentFailure) return error;
      return new AgentFailure(`failed (${errorMessage(error)})`);
    }
  }

  async #send(request: ChatRequest, caller: Caller): Promise<Completion> {
    const { endpoint } = this.#options;
    const completion = await this.meter.spend(request, () => endpoint.complete(request, caller));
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

  /** One cause is named once for each agent, with all the files that it cost. */
  #recordLoss<T>({ agent, files = [] }: AgentTask<T>, { message }: AgentFailure): void {
    const same = this.lost.find(({ what, why }) => what === agent && why === message);
    if (same) {
      same.files = [...new Set([...same.files, ...files])];
    } else {
      this.lost.push({ what: agent, why: message, files: [...new Set(files)] });
    }
  }
}
