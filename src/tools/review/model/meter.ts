import { AgentFailure, type ChatRequest, type Completion } from './endpoint.js';

export interface Tokens {
  prompt: number;
  completion: number;
  total: number;
  calls: number;
  /** The server did not always count, so part of the figure comes from the length of the text. */
  estimated: boolean;
}

const estimate = (value: unknown): number => Math.ceil(JSON.stringify(value).length / 4);

/** Counts tokens, and stops the run at its budget. */
export class Meter {
  readonly tokens: Tokens = { prompt: 0, completion: 0, total: 0, calls: 0, estimated: false };
  readonly #budget: number;
  /** What the requests under way are expected to cost, so that parallel agents cannot all overdraw. */
  #reserved = 0;
  isSpent = false;

  constructor(budget = Infinity) {
    this.#budget = budget;
  }

  async spend(request: ChatRequest, send: () => Promise<Completion>): Promise<Completion> {
    const { tokens } = this;
    const expected = estimate(request.messages);
    if (this.isSpent || tokens.total + this.#reserved + expected > this.#budget) this.#stop();
    this.#reserved += expected;
    const answer = await send().finally(() => (this.#reserved -= expected));
    const usage = answer.usage?.prompt_tokens ? answer.usage : null;
    tokens.prompt += usage?.prompt_tokens ?? expected;
    tokens.completion += usage?.completion_tokens ?? estimate(answer.choices[0].message);
    tokens.total = tokens.prompt + tokens.completion;
    tokens.calls++;
    tokens.estimated ||= !usage;
    if (tokens.total > this.#budget) this.#stop();
    return answer;
  }

  #stop(): never {
    this.isSpent = true;
    throw new AgentFailure(`was stopped by the token budget of ${this.#budget}`);
  }
}
