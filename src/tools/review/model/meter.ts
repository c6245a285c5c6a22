import { AgentFailure, type Completion } from './completion.js';
import type { ChatRequest } from './dialect.js';

const CHARACTERS_PER_TOKEN = 4;

export interface TokenCount {
  prompt: number;
  completion: number;
  total: number;
  calls: number;
  /** The server did not always count, so part of the figure comes from the length of the text. */
  estimated: boolean;
}

export function createTokenCount(): TokenCount {
  return { prompt: 0, completion: 0, total: 0, calls: 0, estimated: false };
}

function estimateTokens(value: unknown): number {
  return Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
}

/** Counts tokens, and stops the run at its budget. */
export class TokenMeter {
  readonly tokens = createTokenCount();
  readonly #budget: number;
  /** What the requests under way are expected to cost, so that parallel agents cannot all overdraw. */
  #reserved = 0;
  isSpent = false;

  constructor(budget = Infinity) {
    this.#budget = budget;
  }

  async spend(request: ChatRequest, send: () => Promise<Completion>): Promise<Completion> {
    const expected = estimateTokens(request.messages);
    if (this.isSpent || this.tokens.total + this.#reserved + expected > this.#budget) this.#stop();
    this.#reserved += expected;
    try {
      const completion = await send();
      this.#count(completion, expected);
      if (this.tokens.total > this.#budget) this.#stop();
      return completion;
    } finally {
      this.#reserved -= expected;
    }
  }

  #count({ usage, choices }: Completion, expectedPromptTokens: number): void {
    const { tokens } = this;
    if (usage?.prompt_tokens) {
      tokens.prompt += usage.prompt_tokens;
      tokens.completion += usage.completion_tokens;
    } else {
      tokens.prompt += expectedPromptTokens;
      tokens.completion += estimateTokens(choices[0].message);
      tokens.estimated = true;
    }
    tokens.total = tokens.prompt + tokens.completion;
    tokens.calls++;
  }

  #stop(): never {
    this.isSpent = true;
    throw new AgentFailure(`was stopped by the token budget of ${this.#budget}`);
  }
}
