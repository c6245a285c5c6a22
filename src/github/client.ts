import { getOctokit } from '@actions/github';
import { z } from 'zod/mini';
import type { Clock } from '../lib/system/clock.js';
import { examine, type Schema } from '../lib/text/validation.js';
import { failureInside, failureOf, GitHubFailure } from './failure.js';
import { transport } from './transport.js';

const REQUEST_DEADLINE = 15_000;
const BACKOFF = [250, 500, 1000, 2000, 4000, 8000];
// A run whose time is up must still get its last read and write past a passing hiccup.
const GRACE = 2500;
const READ_PERMISSIONS =
  '`contents: read`, `pull-requests: read`, `checks: read` and `statuses: read`';

export interface Connection {
  token: string;
  apiUrl: string;
  graphqlUrl: string;
  isEnterpriseServer?: boolean;
  owner: string;
  repo: string;
  clock: Clock;
  signal?: AbortSignal;
}

type Octokit = ReturnType<typeof getOctokit>;
type Parameters = Record<string, unknown>;

export interface WriteOptions<T> {
  /** Named in the error when GitHub refuses, such as "`checks: write`". */
  permission: string;
  /** Finds the result of a write whose answer was lost. Without it, such a write is never resent. */
  readBack?: () => Promise<T | undefined>;
}

function validated<T>(schema: Schema<T>, data: unknown): T {
  const result = examine(schema, data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const detail = `${issue?.path.join('.') || 'the answer'}: ${issue?.message ?? 'invalid'}`;
  throw new GitHubFailure('transient', `GitHub's answer was incomplete (${detail}).`);
}

const dataOf = <T>(schema: Schema<T>, answer: unknown): T =>
  validated(schema, validated(z.object({ data: z.unknown() }), answer).data);

/** One repository on GitHub. Every answer is validated, and every failure is a GitHubFailure. */
export class GitHub {
  readonly connection: Connection;
  /** No retry sleeps past this time. */
  deadline: number;
  /** What is left of the hourly quota that the latest request drew on. */
  remainingQuota: number | undefined;
  readonly #octokit: Octokit;
  /** Spaces writes out. Its queue slows every request, so it takes over only once GitHub has asked for that. */
  #paced: Octokit | undefined;

  constructor(connection: Connection, patience = 60_000) {
    this.connection = connection;
    this.deadline = connection.clock.now() + patience;
    this.#octokit = getOctokit(connection.token, this.#options);
  }

  /** A GraphQL query, which may use `$owner` and `$repo`. Partial data is a failure. */
  query<T>(document: string, variables: Parameters, schema: Schema<T>): Promise<T> {
    return this.#retrying(async () =>
      dataOf(schema, await this.#graphql(document, variables, READ_PERMISSIONS)),
    );
  }

  /** A REST read of a path below the repository, such as `/pulls/{number}`. */
  get<T>(path: string, parameters: Parameters, schema: Schema<T>): Promise<T> {
    return this.#retrying(async () =>
      validated(schema, (await this.#rest(`GET ${path}`, parameters, READ_PERMISSIONS)).data),
    );
  }

  /** A conditional read, which costs no quota and gives undefined while `etag` is current. */
  getIfChanged<T>(
    path: string,
    parameters: Parameters,
    schema: Schema<T>,
    etag: string | undefined,
  ): Promise<{ data: T; etag: string | undefined } | undefined> {
    const headers = etag ? { 'if-none-match': etag } : {};
    return this.#retrying(async () => {
      const answer = await this.#rest(`GET ${path}`, { ...parameters, headers }, READ_PERMISSIONS);
      return answer.status === 304
        ? undefined
        : { data: validated(schema, answer.data), etag: answer.headers.etag };
    });
  }

  /** A REST write, such as `POST /statuses/{sha}`. */
  write<T>(
    route: string,
    parameters: Parameters,
    schema: Schema<T>,
    options: WriteOptions<T>,
  ): Promise<T> {
    return this.#once(options, async () =>
      validated(schema, (await this.#rest(route, parameters, options.permission)).data),
    );
  }

  mutate<T>(
    document: string,
    variables: Parameters,
    schema: Schema<T>,
    options: WriteOptions<T>,
  ): Promise<T> {
    return this.#once(options, async () =>
      dataOf(schema, await this.#graphql(document, variables, options.permission)),
    );
  }

  get #options() {
    return { baseUrl: this.connection.apiUrl, request: { fetch: transport } };
  }

  async #slowDown(): Promise<void> {
    const { throttling } = await import('@octokit/plugin-throttling');
    // The plugin overlooks several kinds of limit, so #retrying waits for them all.
    const throttle = { onRateLimit: () => false, onSecondaryRateLimit: () => false };
    this.#paced ??= getOctokit(this.connection.token, { ...this.#options, throttle }, throttling);
  }

  async #graphql(query: string, variables: Parameters, permission: string): Promise<unknown> {
    const { graphqlUrl, owner, repo, clock } = this.connection;
    const parameters = { query, variables: { owner, repo, ...variables } };
    const answer = await this.#send(`POST ${graphqlUrl}`, parameters, permission);
    const failure = failureInside(answer, { now: clock.now(), permission });
    if (failure) throw failure;
    return answer.data;
  }

  #rest(route: string, parameters: Parameters, permission: string) {
    const { owner, repo } = this.connection;
    return this.#send(
      route.replace(' ', ' /repos/{owner}/{repo}'),
      { owner, repo, ...parameters },
      permission,
    );
  }

  async #send(
    route: string,
    parameters: Parameters,
    permission: string,
  ): Promise<{ status: number; headers: { etag?: string }; data: unknown }> {
    const { clock, signal: cancelled } = this.connection;
    cancelled?.throwIfAborted();
    const abandon = new AbortController();
    const stop = () => {
      abandon.abort();
    };
    const timer = setTimeout(stop, REQUEST_DEADLINE);
    cancelled?.addEventListener('abort', stop);
    try {
      const octokit = (/^(?!GET )\w+ \//.test(route) && this.#paced) || this.#octokit;
      const answer = await octokit.request(route, {
        ...parameters,
        request: { signal: abandon.signal },
      });
      const remaining = answer.headers['x-ratelimit-remaining'];
      if (remaining !== undefined) this.remainingQuota = Number(remaining);
      return answer;
    } catch (error) {
      cancelled?.throwIfAborted();
      if (z.object({ status: z.literal(304) }).safeParse(error).success)
        return { status: 304, headers: {}, data: undefined };
      if (abandon.signal.aborted)
        throw new GitHubFailure(
          'transient',
          `GitHub did not answer within ${REQUEST_DEADLINE / 1000} seconds.`,
        );
      throw failureOf(error, { now: clock.now(), permission });
    } finally {
      clearTimeout(timer);
      cancelled?.removeEventListener('abort', stop);
    }
  }

  /** Sends a write until it is known to have landed, and never twice without looking. */
  #once<T>({ readBack }: WriteOptions<T>, send: () => Promise<T>): Promise<T> {
    return this.#retrying(
      async (previous) =>
        (previous?.kind === 'transient' ? await readBack?.() : undefined) ?? send(),
      (failure) => failure.kind === 'rate-limit' || readBack !== undefined,
    );
  }

  async #retrying<T>(
    attempt: (previous?: GitHubFailure) => Promise<T>,
    isSafe: (failure: GitHubFailure) => boolean = () => true,
  ): Promise<T> {
    const { clock, signal } = this.connection;
    const graceEnds = clock.now() + GRACE;
    let previous: GitHubFailure | undefined;
    for (let tries = 0; ; tries++) {
      try {
        return await attempt(previous);
      } catch (error) {
        const backoff = BACKOFF[tries];
        if (!(error instanceof GitHubFailure && error.mayPass && isSafe(error)) || !backoff)
          throw error;
        const pause = Math.max(backoff, error.retryAfter ?? 0);
        if (clock.now() + pause > Math.max(this.deadline, graceEnds)) throw error;
        // Once an outcome is unknown it stays so, whatever later attempts say.
        if (previous?.kind !== 'transient') previous = error;
        if (error.kind === 'rate-limit') await this.#slowDown();
        await clock.sleep(pause, signal);
      }
    }
  }
}
