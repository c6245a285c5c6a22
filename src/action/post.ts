// A pass is confirmed by one more look. If the run is cancelled or killed in between, the pass is taken back.
import { warning } from '@actions/core';
import { z } from 'zod/mini';
import { errorOutcome } from '../core/gate/judge.js';
import { GitHub } from '../github/client.js';
import { Board, type Unconfirmed } from '../run/board.js';
import type { Clock } from '../lib/system/clock.js';
import { logText } from '../lib/text/escape.js';
import { jsonIn } from '../lib/text/json.js';
import { messageOf } from '../lib/text/words.js';
import { connectionIn, type Environment } from './environment.js';

// The runner waits 7.5 seconds between its first signal and its second.
const TIME_ALLOWED = 6000;

/** Returns whether it succeeded. */
export async function withdrawUnconfirmed(
  pass: Unconfirmed,
  environment: Environment,
  clock: Clock,
): Promise<boolean> {
  const outcome = errorOutcome('api', 'The run was stopped before it had confirmed its pass.', {
    head: pass.sha,
  });
  try {
    const github = new GitHub(
      { ...connectionIn(environment, clock), signal: AbortSignal.timeout(TIME_ALLOWED) },
      0,
    );
    await new Board(github).withdraw(pass, outcome, true);
    return true;
  } catch (error) {
    warning(logText(`An unconfirmed pass could not be withdrawn. ${messageOf(error)}`));
    return false;
  }
}

export async function post(environment: Environment, clock: Clock): Promise<void> {
  const pass = jsonIn(
    environment.STATE_unconfirmed,
    z.object({ sha: z.string(), checkName: z.string() }),
  );
  if (pass) await withdrawUnconfirmed(pass, environment, clock);
}
