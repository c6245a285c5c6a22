import OpenAI, { APIConnectionError, APIError } from 'openai';
import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';
import { z } from 'zod';
import { systemClock, type Clock } from '../../../lib/system/clock.js';
import { parseRetryAfter } from '../../../lib/text/retry-after.js';
import { clip, errorMessage } from '../../../lib/text/words.js';
import { ReviewError } from '../terms/errors.js';

/** Node fires a longer timer at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;
/** How much of a server's or a model's own words a failure repeats. */
export const MAX_DETAIL_CHARACTERS = 160;

const BACKOFF_MS = [500, 1000, 2000];
const ADVICE_BY_STATUS: Record<number, string> = {
  401: '; check the model key',
  404: '; check the model URL and name',
};
const NAMES_FORMAT = /response.?format|json.?(schema|mode)|grammar|structured/i;
const NAMES_TOOLS = /\btools?\b|tool.?(choice|call|use)|function.?call/i;

export type ChatRequest = ChatCompletionCreateParamsNonStreaming;

const ToolCall = z.object({
  id: z.string(),
  function: z.object({ name: z.string(), arguments: z.string() }),
});
const Choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.string().nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(ToolCall).nullish(),
  }),
});
const Count = z.number().nonnegative();
const Completion = z.object({
  choices: z.tuple([Choice], z.unknown()),
  usage: z.object({ prompt_tokens: Count, completion_tokens: Count }).nullish().catch(null),
});
export type Completion = z.infer<typeof Completion>;

/** Why an agent has no answer, worded to follow its name. */
export class AgentFailure extends Error {}

function parseModelUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new ReviewError(
      'The model URL must be an http or https address, such as http://localhost:8080/v1.',
    );
  }
  if (url.username || url.password) {
    throw new ReviewError(
      'The model URL must not hold a password. Put the key in INTERLOCK_MODEL_KEY.',
    );
  }
  return url;
}

const HttpError = z.object({
  status: z.number(),
  headers: z.instanceof(Headers).optional().catch(undefined),
});

/** A chat completions endpoint. It is reached only at the given address, with only the given key. */
export class Endpoint {
  readonly #client: OpenAI;
  readonly #key: string | undefined;
  readonly #clock: Clock;
  readonly #modelsWithoutFormat = new Set<string>();
  readonly #modelsWithoutTools = new Set<string>();

  constructor(address: string, key: string | undefined, clock = systemClock) {
    const url = parseModelUrl(address);
    if (key && /[^\x20-\x7e]/.test(key)) {
      throw new ReviewError(
        'The model key holds a line break or another character that a header cannot.',
      );
    }
    const headers: Record<string, string> = {
      accept: 'application/json',
      'content-type': 'application/json',
      'user-agent': 'interlock',
    };
    if (key) headers.authorization = `Bearer ${key}`;
    this.#key = key;
    this.#clock = clock;
    // Every option that the package would take from an OPENAI_* variable is set here. It also adds
    // headers from one, so the headers that it builds are replaced.
    this.#client = new OpenAI({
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

  /** Retries a 429, a 5xx and a lost connection, but never sleeps past `deadline`. */
  async complete(request: ChatRequest, signal: AbortSignal, deadline: number): Promise<Completion> {
    let failures = 0;
    for (;;) {
      const sent = this.#omitUnsupported(request);
      try {
        return await this.#send(sent, signal);
      } catch (error) {
        if (error instanceof AgentFailure || signal.aborted) throw error;
        if (this.#recordUnsupported(error, sent)) continue;
        const pauseMs = this.#choosePause(error, failures);
        if (pauseMs === null || this.#clock.now() + pauseMs >= deadline) {
          throw this.#toAgentFailure(error);
        }
        failures++;
        await this.#clock.sleep(pauseMs, signal);
      }
    }
  }

  async #send(request: ChatRequest, signal: AbortSignal): Promise<Completion> {
    const response = await this.#client.chat.completions.create(request, { signal });
    const completion = Completion.safeParse(response);
    if (completion.success) return completion.data;
    throw new AgentFailure('got something other than a chat completion from the model URL');
  }

  #omitUnsupported(request: ChatRequest): ChatRequest {
    const sent = { ...request };
    if (this.#modelsWithoutFormat.has(request.model)) delete sent.response_format;
    if (this.#modelsWithoutTools.has(request.model)) delete sent.tools;
    return sent;
  }

  /** Many local servers lack structured output or tools. The prompt alone can ask for the JSON. */
  #recordUnsupported(error: unknown, sent: ChatRequest): boolean {
    const isBadRequest =
      error instanceof APIError && (error.status === 400 || error.status === 422);
    if (!isBadRequest) return false;
    if (sent.response_format && NAMES_FORMAT.test(error.message)) {
      this.#modelsWithoutFormat.add(sent.model);
      return true;
    }
    if (sent.tools && NAMES_TOOLS.test(error.message)) {
      this.#modelsWithoutTools.add(sent.model);
      return true;
    }
    return false;
  }

  /** In milliseconds. Null where another try is of no use. */
  #choosePause(error: unknown, failures: number): number | null {
    const backoffMs = BACKOFF_MS[failures];
    const { status, headers } = HttpError.safeParse(error).data ?? {};
    const isRetryable = status === undefined || status === 408 || status === 429 || status >= 500;
    if (backoffMs === undefined || !isRetryable) return null;
    const retryAfterMs = parseRetryAfter(headers?.get('retry-after'), this.#clock.now());
    return Math.max(backoffMs, retryAfterMs ?? 0);
  }

  #toAgentFailure(error: unknown): AgentFailure {
    let cause = error;
    while (cause instanceof Error && cause.cause) {
      cause = cause.cause;
    }
    let message = errorMessage(cause);
    // Some servers repeat the key that they reject.
    if (this.#key) message = message.replaceAll(this.#key, '***');
    const detail = clip(message, MAX_DETAIL_CHARACTERS);

    if (error instanceof APIConnectionError) {
      return new AgentFailure(`could not reach the model (${detail})`);
    }
    const status = HttpError.safeParse(error).data?.status;
    if (!status) return new AgentFailure(`failed (${detail})`);
    return new AgentFailure(`failed (HTTP ${detail})${ADVICE_BY_STATUS[status] ?? ''}`);
  }
}
