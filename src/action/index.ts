import { saveState } from '@actions/core';
import { systemClock } from '../lib/system/clock.js';
import { main } from './main.js';
import { post } from './post.js';

async function step(): Promise<void> {
  // The runner starts this file twice, and hands the second time what the first one saved.
  if (process.env.STATE_started) return post(process.env, systemClock);
  saveState('started', 'true');
  const cancellation = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      cancellation.abort();
    });
  }
  // Node exits once nothing is left to wait for, even if `main` never settled. That is no success.
  process.exitCode = 1;
  process.exitCode = await main(process.env, systemClock, cancellation.signal);
}

void step();
