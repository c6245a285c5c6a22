// Gives a name to whatever can go wrong with a request.
import { z } from 'zod';
import { parseRetryAfter } from '../lib/text/retry-after.js';
import { clip, errorMessage } from '../lib/text/words.js';

/** `transient` and `rate-limit` may go away by themselves. The rest need a person. */
export type FailureKind =
  'transient' | 'rate-limit' | 'token' | 'permission' | 'not-found' | 'rejected';

export class GitHubFailure extends Error {
  readonly kind: FailureKind;
  /** How long GitHub asked us to stay away. */
  readonly retryAfterMs: number | undefined;

  constructor(kind: FailureKind, message: string, retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }

  get isRetryable(): boolean {
    return this.kind === 'transient' || this.kind === 'rate-limit';
  }
}

/** Smaller pages may get an answer. */
export class TooHeavy extends GitHubFailure {
  constructor(message: string, retryAfterMs?: number) {
    super('transient', message, retryAfterMs);
  }
}

/** The pull request changed between two requests of one read, which must begin again. */
export class StaleRead extends GitHubFailure {
  constructor(message: string) {
    super('transient', message);
  }
}

/** For `catch`, around a read of a post or a thread that was there a moment ago. */
export function rethrowDeletionAsStale(error: unknown): never {
  if (!isFailure(error, 'not-found')) throw error;
  throw new StaleRead('A comment was deleted while the pull request was being read.');
}

export const isFailure = (error: unknown, kind: FailureKind): error is GitHubFailure =>
  error instanceof GitHubFailure && error.kind === kind;

/** There is no such pull request, as after GitHub has hidden its author as a spammer. */
export const isMissingPull = (error: unknown): boolean =>
  isFailure(error, 'not-found') && error.message.includes('resolve to a PullRequest');

/** For `catch`, where a read is optional. A fault of our own still surfaces. */
export function ignoreGitHubFailure(error: unknown): undefined {
  if (!(error instanceof GitHubFailure)) throw error;
}

const Response = z.object({
  status: z.number(),
  headers: z.record(z.string(), z.coerce.string()),
  data: z.unknown().optional(),
});
export type Response = z.infer<typeof Response>;

/** The response behind an error that Octokit threw, if GitHub answered at all. */
export const findResponse = (error: unknown): Response | undefined =>
  z.object({ response: Response }).safeParse(error).data?.response;

const GraphQLError = z.object({
  type: z.string().nullish(),
  message: z.string(),
  path: z.array(z.unknown()).nullish(),
});
type GraphQLError = z.infer<typeof GraphQLError>;
const GraphQLErrors = z.object({ errors: z.array(GraphQLError).nullish() });

const MAX_MESSAGE_LENGTH = 300;
// GitHub's advice for a secondary limit that comes without Retry-After.
const SECONDARY_LIMIT_PAUSE_MS = 60_000;

// How a query arrives that took GitHub more than its ten seconds.
const TIMED_OUT_STATUSES = [502, 504];
const TOO_HEAVY = ['RESOURCE_LIMITS_EXCEEDED', 'MAX_NODE_LIMIT_EXCEEDED'];

function findRequestedPause({ headers }: Response, now: number): number | undefined {
  const retryAfterMs = parseRetryAfter(headers['retry-after'], now);
  if (retryAfterMs !== undefined) return retryAfterMs;
  const resetAt = Number(headers['x-ratelimit-reset']) * 1000;
  if (headers['x-ratelimit-remaining'] === '0' && resetAt) return Math.max(0, resetAt - now) + 1000;
  return undefined;
}

function classify(
  response: Response,
  errorTypes: readonly string[],
  message: string,
  now: number,
): GitHubFailure {
  const { status } = response;
  const pauseMs = findRequestedPause(response, now);
  const isRateLimited =
    status === 429 ||
    errorTypes.some((type) => type.startsWith('RATE_LIMIT')) ||
    /rate limit|abuse detection/i.test(message) ||
    (status === 403 && pauseMs !== undefined);
  if (isRateLimited) {
    const isSecondary = /secondary|abuse/i.test(message) && status !== 200;
    const waitMs = pauseMs ?? (isSecondary ? SECONDARY_LIMIT_PAUSE_MS : undefined);
    return new GitHubFailure('rate-limit', `GitHub's rate limit was reached: ${message}`, waitMs);
  }
  if (status === 401) {
    return new GitHubFailure(
      'token',
      `GitHub rejected the token (${message}). Supply one that is valid and has not expired.`,
    );
  }
  if (
    status === 403 ||
    errorTypes.includes('FORBIDDEN') ||
    errorTypes.includes('INSUFFICIENT_SCOPES')
  ) {
    return new GitHubFailure('permission', message);
  }
  if (status === 404 || status === 410 || errorTypes.includes('NOT_FOUND')) {
    return new GitHubFailure(
      'not-found',
      `GitHub found nothing there, or the token cannot see it: ${message}`,
    );
  }
  if (status >= 400 && status < 500 && status !== 408) {
    return new GitHubFailure('rejected', `GitHub refused the request (${status}): ${message}`);
  }
  const failed = `GitHub failed to answer (${status}): ${message}`;
  const isTooHeavy =
    TIMED_OUT_STATUSES.includes(status) || errorTypes.some((type) => TOO_HEAVY.includes(type));
  return isTooHeavy
    ? new TooHeavy(failed, pauseMs)
    : new GitHubFailure('transient', failed, pauseMs);
}

// A workflow's token may not see a team or a private App. No reviewer is a team, and REST names an App.
const HIDDEN_FIELDS: readonly unknown[] = ['requestedReviewer', 'app'];

const isHarmless = ({ type, path }: GraphQLError): boolean =>
  type === 'FORBIDDEN' && HIDDEN_FIELDS.includes(path?.at(-1));

/** GitHub refuses every field in the same words, so the field is named. */
function describeError({ type, message, path }: GraphQLError): string {
  const field = path?.filter((part) => typeof part === 'string' && part !== 'nodes').join('.');
  return type === 'FORBIDDEN' && field ? `${message}, at ${field}` : message;
}

/** GraphQL reports rate limits and partial data inside an HTTP 200. */
export function findGraphQLFailure(response: Response, now: number): GitHubFailure | undefined {
  const reported = GraphQLErrors.safeParse(response.data).data?.errors ?? [];
  const errors = reported.filter((error) => !isHarmless(error));
  if (errors.length === 0) return undefined;
  const messages = new Set(errors.map(describeError));
  const types = errors.map(({ type }) => type ?? '');
  return classify(response, types, clip([...messages].join('; '), MAX_MESSAGE_LENGTH), now);
}

/** `fetch` buries what happened, such as a proxy's refusal, under "fetch failed". */
function findRootCause(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error
    ? findRootCause(error.cause)
    : error;
}

/** Names whatever a request threw. */
export function toFailure(error: unknown, now: number): GitHubFailure {
  if (error instanceof GitHubFailure) return error;
  const message = clip(errorMessage(findRootCause(error)), MAX_MESSAGE_LENGTH);
  const response = findResponse(error);
  if (!response) return new GitHubFailure('transient', `GitHub could not be reached: ${message}`);
  return findGraphQLFailure(response, now) ?? classify(response, [], message, now);
}
