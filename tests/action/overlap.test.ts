// Runs overlap and there is no lock. The scheduler picks the order of every request and change.
import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { events } from '../support/events.js';
import { ACTIONS, GATE_PERMISSIONS } from '../support/github/index.js';
import { runInProcess } from '../support/in-process.js';
import { clear, reviewWithFindings } from '../support/scenes.js';
import { createWorld } from '../support/world.js';

const CHANGES = {
  finding: (pull) => reviewWithFindings(pull),
  clear: (pull) => pull.threads.filter((thread) => !thread.isResolved).forEach(clear),
  unresolve: (pull) => pull.threads[0].unresolve(),
  draft: (pull) => (pull.isDraft ? pull.markReady() : pull.convertToDraft()),
  nothing: () => undefined,
};

const deservesPass = (pull) => !pull.isDraft && pull.threads.every((thread) => thread.isResolved);

async function interleave(scheduler, changes, isPublished) {
  const { github, repo, pull } = await createWorld();
  const start = (token) => {
    github.tokens.set(token, { viewer: ACTIONS, permissions: GATE_PERMISSIONS });
    const inputs = { 'github-token': token, settle: 0, timeout: 0 };
    return runInProcess(github, { event: events.pullRequest(pull), inputs });
  };
  clear(reviewWithFindings(pull)[0]);
  if (isPublished) await start('first');

  github.before(
    /./,
    ({ label, token }) => scheduler.schedule(Promise.resolve(), `${token} ${label}`),
    Infinity,
  );
  // As on GitHub, each change starts a run.
  let unfinished = changes.length;
  const runs = changes.map(async (name, index) => {
    await scheduler.schedule(Promise.resolve(), name);
    CHANGES[name](pull);
    return start(`run-${index}`).finally(() => unfinished--);
  });
  // A step is taken only once every run is waiting for its turn, so that a seed fixes the order.
  while (unfinished > 0) {
    if (scheduler.count() >= unfinished) await scheduler.waitNext(1);
    await setImmediate();
  }
  const codes = (await Promise.all(runs)).map(({ code }) => code);
  await github.close();
  expect(codes).not.toContain(1);
  expect(repo.checks.required(pull.head).state).toBe(deservesPass(pull) ? 'pass' : 'hold');
}

// Set OVERLAP_RUNS for a longer search.
test('once all runs have ended, what is published matches the pull request', async () => {
  const changes = fc.array(fc.constantFrom(...Object.keys(CHANGES)), {
    minLength: 2,
    maxLength: 4,
  });
  await fc.assert(fc.asyncProperty(fc.scheduler(), changes, fc.boolean(), interleave), {
    seed: 3,
    numRuns: Number(process.env.OVERLAP_RUNS ?? 20),
  });
}, 600_000);
