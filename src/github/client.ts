// One repository on GitHub. Every answer is validated, and every failure is a GitHubFailure.
import { z } from 'zod';
import { GitHubClock } from './clock.js';
import {
  findGraphQLFailure,
  GitHubFailure,
  isFailure,
  type Response,
  TooHeavy,
} from './failure.js';
import { type Connection, createOctokit, isNotModified, type Octokit } from './octokit.js';
import { retry } from './retry.js';

export type { Connection };

const DEFAULT_RETRY_BUDGET_MS = 60_000;
const READ_PERMISSIONS =
  '`contents: read`, `pull-requests: read`, `checks: read` and `statuses: read`';

const MAX_PAGE_DIVISOR = 32;

/** Gives the size to ask for in place of `size`. It shrinks each time that GitHub finds a query too heavy. */
export type PageSize = (size: number) => number;

type Variables = Record<string, unknown>;

/** One of Octokit's REST methods, called with its parameters. */
export type RestCall = (
  rest: Octokit['rest'],
) => Promise<{ data: unknown; headers: { etag?: string } }>;

export interface WriteOptions<T> {
  /** Named in the error when GitHub refuses, such as "`checks: write`". */
  permission: string;
  /** Finds the result of a write whose answer was lost. Without it, such a write is never resent. */
  readBack?: () => Promise<T | undefined>;
}

export interface Allowance {
  limit: number;
  remaining: number;
  /** In milliseconds, on GitHub's clock. */
  resetsAt: number;
}

/** The two hourly allowances, each as of the latest answer that drew on it. */
export type Quota = Partial<Record<'rest' | 'graphql', Allowance>>;

/** What a client shares with those that are derived from it. */
interface Session {
  octokit: Octokit;
  quota: Quota;
  clock: GitHubClock;
  pageDivisor: number;
}

function openSession(connection: Connection): Session {
  const quota: Quota = {};
  const recordQuota = ({ headers }: Response) => {
    const remaining = headers['x-ratelimit-remaining'];
    if (remaining === undefined) return;
    const resource = headers['x-ratelimit-resource'] === 'graphql' ? 'graphql' : 'rest';
    quota[resource] = {
      limit: Number(headers['x-ratelimit-limit']),
      remaining: Number(remaining),
      resetsAt: Number(headers['x-ratelimit-reset']) * 1000,
    };
  };
  const clock = new GitHubClock(connection.clock);
  const octokit = createOctokit(connection, { githubClock: clock, onResponse: recordQuota });
  return { octokit, quota, clock, pageDivisor: 1 };
}

function validate<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const detail = `${issue?.path.join('.') || 'the answer'}: ${issue?.message ?? 'invalid'}`;
  throw new GitHubFailure('transient', `GitHub's answer was incomplete (${detail}).`);
}

/** Says what to grant, if GitHub refuses the token. */
async function namePermission<T>(permission: string, request: Promise<T>): Promise<T> {
  try {
    return await request;
  } catch (error) {
    if (!isFailure(error, 'permission')) throw error;
    const message = `The token needs the permission ${permission} (${error.message}).`;
    throw new GitHubFailure('permission', message);
  }
}

export class GitHub {
  readonly connection: Connection;
  /** The parameters that name this repository to a REST method. */
  readonly repository: { owner: string; repo: string };
  readonly #retryBudgetMs: number;
  readonly #session: Session;

  /** `retryBudgetMs` is how long each call goes on retrying. */
  constructor(
    connection: Connection,
    retryBudgetMs = DEFAULT_RETRY_BUDGET_MS,
    session = openSession(connection),
  ) {
    this.connection = connection;
    this.repository = { owner: connection.owner, repo: connection.repo };
    this.#retryBudgetMs = retryBudgetMs;
    this.#session = session;
  }

  withRetryBudget(retryBudgetMs: number): GitHub {
    return new GitHub(this.connection, retryBudgetMs, this.#session);
  }

  /** A client for another repository, which counts the same quota. */
  withRepository(repository: { owner: string; repo: string }): GitHub {
    return new GitHub({ ...this.connection, ...repository }, this.#retryBudgetMs, this.#session);
  }

  get quota(): Readonly<Quota> {
    return this.#session.quota;
  }

  /** For any time that is compared with one of GitHub's. */
  get clock(): GitHubClock {
    return this.#session.clock;
  }

  /** A GraphQL query, which may use `$owner` and `$repo`. Partial data is a failure. */
  query<T>(
    document: string | ((pageSize: PageSize) => string),
    variables: Variables,
    schema: z.ZodType<T>,
  ): Promise<T> {
    if (typeof document === 'string') {
      return this.#read(() => this.#sendGraphQL(document, variables, schema));
    }
    const session = this.#session;
    const pageSize: PageSize = (size) => Math.ceil(size / session.pageDivisor);
    return this.#read(async () => {
      try {
        return await this.#sendGraphQL(document(pageSize), variables, schema);
      } catch (error) {
        if (error instanceof TooHeavy && session.pageDivisor < MAX_PAGE_DIVISOR) {
          session.pageDivisor *= 2;
        }
        throw error;
      }
    });
  }

  read<T>(call: RestCall, schema: z.ZodType<T>): Promise<T> {
    return this.#read(() => this.#sendRest(call, schema));
  }

  /** A list through every page, as `octokit.paginate` gathers it. */
  readAll<T>(list: (octokit: Octokit) => Promise<unknown>, item: z.ZodType<T>): Promise<T[]> {
    return this.#read(async () => validate(z.array(item), await list(this.#session.octokit)));
  }

  /** For a call that sends `If-None-Match`. It costs no quota, and gives undefined, while the ETag is current. */
  async readIfChanged<T>(
    call: RestCall,
    schema: z.ZodType<T>,
  ): Promise<{ data: T; etag: string | undefined } | undefined> {
    try {
      return await this.#read(async () => {
        const { data, headers } = await call(this.#session.octokit.rest);
        return { data: validate(schema, data), etag: headers.etag };
      });
    } catch (error) {
      if (isNotModified(error)) return undefined;
      throw error;
    }
  }

  write<T>(call: RestCall, schema: z.ZodType<T>, options: WriteOptions<T>): Promise<T> {
    return this.#write(() => this.#sendRest(call, schema), options);
  }

  mutate<T>(
    document: string,
    variables: Variables,
    schema: z.ZodType<T>,
    options: WriteOptions<T>,
  ): Promise<T> {
    return this.#write(() => this.#sendGraphQL(document, variables, schema), options);
  }

  async #sendRest<T>(call: RestCall, schema: z.ZodType<T>): Promise<T> {
    const { data } = await call(this.#session.octokit.rest);
    return validate(schema, data);
  }

  // `octokit.graphql` would throw away the headers, and partial data that we can do without.
  async #sendGraphQL<T>(query: string, variables: Variables, schema: z.ZodType<T>): Promise<T> {
    const { graphqlUrl } = this.connection;
    const response = await this.#session.octokit.request(`POST ${graphqlUrl}`, {
      query,
      variables: { ...this.repository, ...variables },
    });
    const failure = findGraphQLFailure(response as Response, this.clock.now());
    if (failure) throw failure;
    const { data } = validate(z.object({ data: z.unknown() }), response.data);
    return validate(schema, data);
  }

  #read<T>(send: () => Promise<T>): Promise<T> {
    return this.#retry(
      () => namePermission(READ_PERMISSIONS, send()),
      () => true,
    );
  }

  /** Sends a write until it is known to have landed, and never twice without looking. */
  #write<T>(send: () => Promise<T>, { permission, readBack }: WriteOptions<T>): Promise<T> {
    const attempt = async (isOutcomeUnknown: boolean) => {
      const landed = isOutcomeUnknown ? await readBack?.() : undefined;
      return landed ?? namePermission(permission, send());
    };
    return this.#retry(attempt, ({ kind }) => kind === 'rate-limit' || readBack !== undefined);
  }

  #retry<T>(
    attempt: (isOutcomeUnknown: boolean) => Promise<T>,
    mayRetry: (failure: GitHubFailure) => boolean,
  ): Promise<T> {
    const { clock, signal } = this.connection;
    return retry(attempt, { clock, signal, budgetMs: this.#retryBudgetMs, mayRetry });
  }
}
