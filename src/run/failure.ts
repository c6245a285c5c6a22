import { SettingsError } from '../core/config/error.js';
import { createErrorOutcome, type Outcome } from '../core/gate/outcome.js';
import { GitHubFailure } from '../github/failure.js';
import { PastLimit } from '../github/read/snapshot.js';
import { errorMessage } from '../lib/text/words.js';

/** The run was told to stop, which is nobody's bug. */
export class Cancelled extends Error {
  constructor() {
    super('The run was cancelled.');
  }
}

function toInternalError(error: unknown, about: Partial<Pick<Outcome, 'head' | 'pull'>>): Outcome {
  const outcome = createErrorOutcome('internal', errorMessage(error), about);
  return error instanceof Error && error.stack ? { ...outcome, stack: error.stack } : outcome;
}

/** Whatever stopped a look is an ERROR, a fault of our own included. */
export function toErrorOutcome(
  error: unknown,
  about: Partial<Pick<Outcome, 'head' | 'pull'>> = {},
): Outcome {
  const message = errorMessage(error);
  if (error instanceof SettingsError) return createErrorOutcome('config', message, about);
  if (error instanceof Cancelled) return createErrorOutcome('api', message, about);
  if (error instanceof PastLimit)
    return createErrorOutcome('limit', message, { ...about, head: error.head });
  if (!(error instanceof GitHubFailure)) return toInternalError(error, about);
  if (error.kind === 'rate-limit') return createErrorOutcome('rate-limit', message, about);
  const isMisdirected =
    error.kind === 'not-found' && /resolve to a (?:PullRequest|Repository)/.test(message);
  const needsPerson = isMisdirected || error.kind === 'token' || error.kind === 'permission';
  return createErrorOutcome(needsPerson ? 'config' : 'api', message, about);
}
