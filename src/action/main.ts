import { setSecret } from '@actions/core';
import { INPUT_ONLY, SECRETS } from '../core/config/schema.js';
import type { Clock } from '../lib/system/clock.js';
import { type Environment, readInputs } from './environment.js';
import { runGateMode } from './gate-mode.js';

/** Returns the exit code. */
export async function main(
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
  random = Math.random,
): Promise<number> {
  const inputs = readInputs(environment);
  for (const key of SECRETS) {
    const secret = inputs[key];
    if (secret !== undefined) setSecret(secret);
  }

  // A mode that does not exist goes to the gate, which reports it.
  const mode = INPUT_ONLY.mode.safeParse(inputs.mode).data;
  if (mode === 'review') {
    const { runReviewMode } = await import('./review-mode.js');
    return runReviewMode(inputs, environment, clock, signal);
  }
  if (mode === 'publish') {
    const { runPublishMode } = await import('./publish-mode.js');
    return runPublishMode(inputs, environment, clock, signal);
  }
  return runGateMode(inputs, environment, clock, signal, random);
}
