import { saveState } from '@actions/core';
import { systemClock } from '../lib/system/clock.js';
import { main } from './main.js';
import { runPostStep } from './post.js';

// The runner starts this file twice, and hands the second time what the first one saved.
if (process.env.STATE_started) {
  await runPostStep(process.env, systemClock);
} else {
  saveState('started', 'true');
  const cancellation = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      cancellation.abort();
    });
  }
  process.exitCode = await main(process.env, systemClock, cancellation.signal);
}

// A connection to a proxy that never answers would keep the process alive. The log is flushed first.
process.stdout.write('', () => process.exit());
