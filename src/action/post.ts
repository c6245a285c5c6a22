// A pass is confirmed by one more look. If the run is cancelled or killed in between, the pass is taken back.
import { warning } from '@actions/core';
import { z } from 'zod';
import { createErrorOutcome } from '../core/gate/outcome.js';
import { GitHub } from '../github/client.js';
import type { Clock } from '../lib/system/clock.js';
import { escapeLog } from '../lib/text/escape.js';
import { parseJson } from '../lib/text/json.js';
import { errorMessage } from '../lib/text/words.js';
import { CheckPublisher, type UnconfirmedPass } from '../run/check-publisher.js';
import { type Environment, readConnection } from './environment.js';

// The runner waits 7.5 seconds between its first signal and its second.
const TIME_ALLOWED_MS = 6000;

/** Returns whether it succeeded. */
export async function withdrawUnconfirmed(
  pass: UnconfirmedPass,
  environment: Environment,
  clock: Clock,
): Promise<boolean> {
  const message = 'The run was stopped before it had confirmed its pass.';
  const outcome = createErrorOutcome('api', message, { head: pass.sha });
  try {
    const github = new GitHub(
      { ...readConnection(environment, clock), signal: AbortSignal.timeout(TIME_ALLOWED_MS) },
      0,
    );
    await new CheckPublisher().withdraw(github, pass, outcome, { onlyOverPass: true });
    return true;
  } catch (error) {
    warning(escapeLog(`An unconfirmed pass could not be withdrawn. ${errorMessage(error)}`));
    return false;
  }
}

export async function runPostStep(environment: Environment, clock: Clock): Promise<void> {
  const pass = parseJson(
    environment.STATE_unconfirmed,
    z.object({ sha: z.string(), checkName: z.string() }),
  );
  if (pass) await withdrawUnconfirmed(pass, environment, clock);
}
