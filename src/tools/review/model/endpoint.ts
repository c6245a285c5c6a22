import OpenAI, { APIConnectionError, APIError } from 'openai';
import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';
import { z } from 'zod';
import { systemClock, type Clock } from '../../../lib/system/clock.js';
import { clip, errorMessage } from '../../../lib/text/words.js';
import { Refusal } from '../coverage.js';

const BACKOFF = [500, 1000, 2000];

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

function addressOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new Refusal(
      'The model URL must be an http or https address, such as http://localhost:8080/v1.',
    );
  if (url.username || url.password)
    throw new Refusal(
      'The model URL must not hold a password. Put the key in INTERLOCK_MODEL_KEY.',
    );
  return url;
}

const Failed = z.object({
  status: z.number(),
  headers: z.instanceof(Headers).optional().catch(undefined),
});

/** A chat completions endpoint. It is reached only at the given address, with only the given key. */
export class Endpoint {
  readonly #client: OpenAI;
  readonly #key: string | undefined;
  readonly #clock: Clock;
  /** Features that a model's server has refused, as `model feature`. */
  readonly #unsupported = new Set<string>();

  constructor(address: string, key: string | undefined, clock = systemClock) {
    const url = addressOf(address);
    if (key && /[^\x20-\x7e]/.test(key))
      throw new Refusal(
        'The model key holds a line break or another character that a header cannot.',
      );
    const headers = {
      accept: 'application/json',
      'content-type': 'application/json',
      'user-agent': 'interlock',
      ...(key && { authorization: `Bearer ${key}` }),
    };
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
      timeout: 2 ** 31 - 1,
      fetch: (input, init) => fetch(input, { ...init, headers, redirect: 'manual' }),
    });
  }

  /** Retries a 429, a 5xx and a lost connection, but never sleeps past `deadline`. */
  async complete(request: ChatRequest, signal: AbortSignal, deadline: number): Promise<Completion> {
    for (let failures = 0; ;) {
      const sent = this.#supported(request);
      try {
        const answer = Completion.safeParse(
          await this.#client.chat.completions.create(sent, { signal }),
        );
        if (answer.success) return answer.data;
        throw new AgentFailure('got something other than a chat completion from the model URL');
      } catch (error) {
        if (error instanceof AgentFailure || signal.aborted) throw error;
        if (this.#learnFrom(error, sent)) continue;
        const pause = this.#pauseAfter(error, failures++);
        if (pause === null || this.#clock.now() + pause >= deadline) throw this.#failure(error);
        await this.#clock.sleep(pause, signal);
      }
    }
  }

  #supported(request: ChatRequest): ChatRequest {
    const sent = { ...request };
    if (this.#unsupported.has(`${request.model} format`)) delete sent.response_format;
    if (this.#unsupported.has(`${request.model} tools`)) delete sent.tools;
    return sent;
  }

  /** Many local servers lack structured output or tools. The prompt alone can ask for the JSON. */
  #learnFrom(error: unknown, sent: ChatRequest): boolean {
    if (!(error instanceof APIError) || (error.status !== 400 && error.status !== 422))
      return false;
    const { message } = error;
    const feature =
      (sent.response_format &&
        /response.?format|json.?(schema|mode)|grammar|structured/i.test(message) &&
        'format') ||
      (sent.tools && /\btools?\b|tool.?(choice|call|use)|function.?call/i.test(message) && 'tools');
    if (feature) this.#unsupported.add(`${sent.model} ${feature}`);
    return Boolean(feature);
  }

  #pauseAfter(error: unknown, failures: number): number | null {
    const backoff = BACKOFF[failures];
    const { status, headers } = Failed.safeParse(error).data ?? {};
    const mayPass = status === undefined || status === 408 || status === 429 || status >= 500;
    if (!backoff || !mayPass) return null;
    const asked = headers?.get('retry-after') ?? '';
    const pause = /^[\d.]+$/.test(asked)
      ? Number(asked) * 1000
      : Date.parse(asked) - this.#clock.now();
    return pause > backoff ? pause : backoff;
  }

  #failure(error: unknown): AgentFailure {
    let cause = error;
    while (cause instanceof Error && cause.cause) cause = cause.cause;
    const said = errorMessage(cause);
    // Some servers repeat the key that they reject.
    const detail = clip(this.#key ? said.replaceAll(this.#key, '***') : said, 160);
    if (error instanceof APIConnectionError)
      return new AgentFailure(`could not reach the model (${detail})`);
    const status = Failed.safeParse(error).data?.status;
    const hint =
      { 401: '; check the model key', 404: '; check the model URL and name' }[status ?? 0] ?? '';
    return new AgentFailure(`failed (${status ? 'HTTP ' : ''}${detail})${hint}`);
  }
}
