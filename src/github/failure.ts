import { z } from 'zod/mini';
import { clip, messageOf } from '../lib/text/words.js';

/** `transient` and `rate-limit` may pass by themselves; the rest need a person. */
export type FailureKind =
  'transient' | 'rate-limit' | 'token' | 'permission' | 'not-found' | 'rejected';

export class GitHubFailure extends Error {
  readonly kind: FailureKind;
  /** How long GitHub asked us to stay away, in milliseconds. */
  readonly retryAfter: number | undefined;

  constructor(kind: FailureKind, message: string, retryAfter?: number) {
    super(message);
    this.kind = kind;
    this.retryAfter = retryAfter;
  }

  get mayPass(): boolean {
    return this.kind === 'transient' || this.kind === 'rate-limit';
  }
}

export const failed = (error: unknown, kind: FailureKind): error is GitHubFailure =>
  error instanceof GitHubFailure && error.kind === kind;

const Answer = z.object({
  status: z.number(),
  headers: z.record(z.string(), z.unknown()),
  data: z.optional(z.unknown()),
});
type Answer = z.infer<typeof Answer>;

const GraphQLErrors = z.object({
  errors: z.nullish(
    z.array(
      z.object({
        type: z.nullish(z.string()),
        message: z.string(),
        path: z.nullish(z.array(z.unknown())),
      }),
    ),
  ),
});

// GitHub's advice for a secondary limit that comes without Retry-After.
const SECONDARY_LIMIT_PAUSE = 60_000;

function pauseAskedFor({ headers }: Answer, now: number): number | undefined {
  const retryAfter = headers['retry-after'];
  if (typeof retryAfter === 'string') {
    const pause = /^[\d.]+$/.test(retryAfter)
      ? Number(retryAfter) * 1000
      : Date.parse(retryAfter) - now;
    if (!Number.isNaN(pause)) return Math.max(0, pause);
  }
  const reset = Number(headers['x-ratelimit-reset']) * 1000;
  if (headers['x-ratelimit-remaining'] === '0' && reset) return Math.max(0, reset - now) + 1000;
  return undefined;
}

function classify(
  answer: Answer,
  types: string[],
  message: string,
  context: Context,
): GitHubFailure {
  const { status } = answer;
  const pause = pauseAskedFor(answer, context.now);
  const refused =
    status === 403 || types.includes('FORBIDDEN') || types.includes('INSUFFICIENT_SCOPES');
  const limited =
    status === 429 ||
    types.some((type) => type.startsWith('RATE_LIMIT')) ||
    /rate limit|abuse detection/i.test(message) ||
    (status === 403 && pause !== undefined);
  if (limited) {
    const secondary = /secondary|abuse/i.test(message) && status !== 200;
    const wait = pause ?? (secondary ? SECONDARY_LIMIT_PAUSE : undefined);
    return new GitHubFailure('rate-limit', `GitHub's rate limit was reached: ${message}`, wait);
  }
  if (status === 401) {
    return new GitHubFailure(
      'token',
      `GitHub rejected the token (${message}). Supply one that is valid and has not expired.`,
    );
  }
  if (refused) {
    return new GitHubFailure(
      'permission',
      `The token needs the permission ${context.permission} (${message}).`,
    );
  }
  if (status === 404 || status === 410 || types.includes('NOT_FOUND')) {
    return new GitHubFailure(
      'not-found',
      `GitHub found nothing there, or the token cannot see it: ${message}`,
    );
  }
  if (status >= 400 && status < 500 && status !== 408) {
    return new GitHubFailure('rejected', `GitHub refused the request (${status}): ${message}`);
  }
  return new GitHubFailure('transient', `GitHub failed to answer (${status}): ${message}`, pause);
}

interface Context {
  now: number;
  /** What to grant if GitHub says that the token may not do this. */
  permission: string;
}

/** GraphQL reports rate limits and partial data inside an HTTP 200. */
export function failureInside(answer: Answer, context: Context): GitHubFailure | undefined {
  const errors = GraphQLErrors.safeParse(answer.data).data?.errors?.filter(
    // A workflow's token may not see teams. Their absence hides no reviewer, since none is a team.
    ({ type, path }) => !(type === 'FORBIDDEN' && path?.at(-1) === 'requestedReviewer'),
  );
  if (!errors?.length) return undefined;
  const message = clip([...new Set(errors.map((error) => error.message))].join('; '), 300);
  return classify(
    answer,
    errors.map((error) => error.type ?? ''),
    message,
    context,
  );
}

/** Names whatever a request threw. */
export function failureOf(error: unknown, context: Context): GitHubFailure {
  if (error instanceof GitHubFailure) return error;
  const message = clip(messageOf(error), 300);
  const answer = z.object({ response: Answer }).safeParse(error).data?.response;
  if (!answer) return new GitHubFailure('transient', `GitHub could not be reached: ${message}`);
  return failureInside(answer, context) ?? classify(answer, [], message, context);
}
