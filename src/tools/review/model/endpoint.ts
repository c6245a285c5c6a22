import OpenAI, { APIConnectionError, APIError } from 'openai';
import { z } from 'zod';
import { type Clock, systemClock } from '../../../lib/system/clock.js';
import { parseRetryAfter } from '../../../lib/text/retry-after.js';
import { clip, errorMessage } from '../../../lib/text/words.js';
import { AgentFailure, Completion, ContextOverflow, MAX_DETAIL_CHARACTERS } from './completion.js';
import { buildHeaders, listSecrets, parseModelUrl } from './connection.js';
import {
  adaptRequest,
  canAvoid,
  type ChatRequest,
  describeLimitation,
  type Dialect,
} from './dialect.js';
import { isRateLimit, listComplaints, ServerError } from './server-errors.js';
import type { WriteTranscript } from './transcript.js';

/** Node fires a longer timer at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

const FIRST_PAUSE_MS = 500;
const MAX_PAUSE_MS = 15_000;
const MAX_RETRIES_AFTER_FAULT = 3;
const ADVICE_BY_STATUS: Record<number, string> = {
  401: '; check the model key',
  404: '; check the model URL and name',
};

export interface EndpointOptions {
  key?: string | undefined;
  headers?: Record<string, string>;
  transcript?: WriteTranscript | undefined;
  clock?: Clock;
}

/** Who asks, and for how long. */
export interface Caller {
  agent: string;
  signal: AbortSignal;
  deadline: number;
}

/** The package reads an error only from OpenAI's own kind of body, and drops any other. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    const error = new APIError(status, undefined, text, headers);
    error.cause = new ServerError(status, body ?? text, headers.get('retry-after'));
    return error;
  }
}

/** A gateway that has already sent status 200 reports a failure in the body. */
const LateError = z.object({ error: z.object({ code: z.int().min(400) }) });

function findRootCause(error: unknown): unknown {
  let cause = error;
  while (cause instanceof Error && cause.cause) {
    cause = cause.cause;
  }
  return cause;
}

/** A chat completions endpoint. It is reached only at the given address, with only the given key. */
export class Endpoint {
  readonly #client: OpenAI;
  readonly #secrets: string[];
  readonly #clock: Clock;
  readonly #transcript: WriteTranscript | undefined;
  readonly #dialectsByModel = new Map<string, Dialect>();

  constructor(address: string, options: EndpointOptions = {}) {
    const { key, headers: extraHeaders = {}, transcript, clock = systemClock } = options;
    const url = parseModelUrl(address);
    const headers = buildHeaders(key, extraHeaders);
    this.#secrets = listSecrets(key, extraHeaders);
    this.#clock = clock;
    this.#transcript = transcript;
    // Every option that the package would take from an OPENAI_* variable is set here. It also adds
    // headers from one, so the headers that it builds are replaced.
    this.#client = new Client({
      baseURL: url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, ''),
      defaultQuery: Object.fromEntries(url.searchParams),
      apiKey: 'unused',
      adminAPIKey: null,
      organization: null,
      project: null,
      webhookSecret: null,
      logLevel: 'off',
      // Its own retries cannot be interrupted, and the agent's time limit covers the whole exchange.
      maxRetries: 0,
      timeout: MAX_TIMER_MS,
      fetch: (input, init) => fetch(input, { ...init, headers, redirect: 'manual' }),
    });
  }

  /** Rides out a 429, and retries a 5xx and a lost connection, but never sleeps past the deadline. */
  async complete(request: ChatRequest, caller: Caller): Promise<Completion> {
    const dialect = this.#getDialect(request.model);
    let pauses = 0;
    let faults = 0;
    for (;;) {
      const sent = adaptRequest(request, dialect);
      try {
        return await this.#send(sent, caller);
      } catch (error) {
        if (error instanceof AgentFailure || caller.signal.aborted) throw error;
        const cause = findRootCause(error);
        const refusal = cause instanceof ServerError ? cause : null;
        const complaints = refusal ? listComplaints(refusal) : [];
        if (complaints.includes('too-long')) {
          throw new ContextOverflow(`did not fit the context (HTTP ${this.#describe(cause)})`);
        }
        const avoidable = complaints.find((complaint) => canAvoid(complaint, sent));
        if (avoidable) {
          dialect.add(avoidable);
          continue;
        }

        if (!refusal || !isRateLimit(refusal)) faults++;
        const pauseMs = this.#choosePause(refusal, pauses++);
        const isInTime = this.#clock.now() + pauseMs < caller.deadline;
        if (!isRetryable(refusal) || faults > MAX_RETRIES_AFTER_FAULT || !isInTime) {
          throw this.#toAgentFailure(error);
        }
        await this.#clock.sleep(pauseMs, caller.signal);
      }
    }
  }

  /** What the agents had to do without, because the server refused it. */
  listLimitations(): string[] {
    const dialects = [...this.#dialectsByModel];
    return dialects.flatMap(([model, dialect]) => describeLimitation(model, dialect) ?? []);
  }

  #getDialect(model: string): Dialect {
    const dialect = this.#dialectsByModel.get(model) ?? new Set();
    this.#dialectsByModel.set(model, dialect);
    return dialect;
  }

  async #send(request: ChatRequest, { agent, signal }: Caller): Promise<Completion> {
    let response: unknown;
    try {
      response = await this.#client.chat.completions.create(request, { signal });
    } catch (error) {
      this.#record({ agent, request, error: errorMessage(findRootCause(error)) });
      throw error;
    }
    this.#record({ agent, request, response });

    const completion = Completion.safeParse(response);
    if (completion.success) return completion.data;
    const status = LateError.safeParse(response).data?.error.code;
    if (status) throw new ServerError(status, response, null);
    throw new AgentFailure('got something other than a chat completion from the model URL');
  }

  #record(exchange: Record<string, unknown>): void {
    if (!this.#transcript) return;
    const at = new Date(this.#clock.now()).toISOString();
    const hideInText = (_key: string, value: unknown) =>
      typeof value === 'string' ? this.#hideSecrets(value) : value;
    this.#transcript(JSON.stringify({ at, ...exchange }, hideInText));
  }

  /** In milliseconds. */
  #choosePause(refusal: ServerError | null, earlierPauses: number): number {
    const backoffMs = Math.min(FIRST_PAUSE_MS * 2 ** earlierPauses, MAX_PAUSE_MS);
    return Math.max(backoffMs, parseRetryAfter(refusal?.retryAfter, this.#clock.now()) ?? 0);
  }

  /** Some servers repeat the key that they reject. */
  #hideSecrets(text: string): string {
    let hidden = text;
    for (const secret of this.#secrets) {
      hidden = hidden.replaceAll(secret, '***');
    }
    return hidden;
  }

  #describe(cause: unknown): string {
    return clip(this.#hideSecrets(errorMessage(cause)), MAX_DETAIL_CHARACTERS);
  }

  #toAgentFailure(error: unknown): AgentFailure {
    const cause = findRootCause(error);
    const detail = this.#describe(cause);
    if (error instanceof APIConnectionError) {
      return new AgentFailure(`could not reach the model (${detail})`);
    }
    if (!(cause instanceof ServerError)) return new AgentFailure(`failed (${detail})`);
    return new AgentFailure(`failed (HTTP ${detail})${ADVICE_BY_STATUS[cause.status] ?? ''}`);
  }
}

/** Null stands for a request that got no answer. */
function isRetryable(refusal: ServerError | null): boolean {
  return !refusal || isRateLimit(refusal) || refusal.status === 408 || refusal.status >= 500;
}
