// Only a new pass lists every open pull request. A shared head must still be found.
import { expect, test } from '@jest/globals';
import { events } from '../support/events.js';
import { OUTSIDER } from '../support/github/index.js';
import { reviewClean, reviewWithFindings } from '../support/scenes.js';
import { clock, github, look, MINUTE, newBill, pull, repo, run, shown } from './harness.js';

/** Opens enough to push every earlier one off the page of those that were updated last. */
async function crowdOut() {
  repo.catchUp();
  await clock.sleep(MINUTE);
  for (let count = 0; count < 110; count++) repo.openPull();
  await clock.sleep(MINUTE);
}

const lookAt = (target, action = 'edited') =>
  run(events.pullRequest(target, action), { timeout: 0, settle: 0 });

const openTwin = () => repo.openPull({ head: pull.head });

test('a look that changes nothing makes one request', async () => {
  reviewClean(pull);
  await crowdOut();
  await look();
  newBill();
  expect([(await look()).result, github.bill.requests]).toEqual(['CLEAN', 1]);
});

test('a new pass finds an old pull request that shares the head', async () => {
  reviewWithFindings(pull);
  await crowdOut();
  const twin = openTwin();
  reviewClean(twin);
  expect([(await lookAt(twin)).result, shown()]).toEqual(['SUGGESTIONS count=1 pr=1', 'hold']);
});

test('a later look finds it through the result, and lists nothing', async () => {
  reviewWithFindings(pull);
  await crowdOut();
  const twin = openTwin();
  reviewClean(twin);
  await lookAt(twin);
  newBill();
  expect([(await lookAt(twin)).result, github.bill.requests]).toEqual([
    'SUGGESTIONS count=1 pr=1',
    2,
  ]);
});

test('closing the one that held frees the old one', async () => {
  reviewClean(pull);
  await look();
  await crowdOut();
  const twin = openTwin();
  reviewWithFindings(twin);
  await lookAt(twin);
  expect(shown()).toBe('hold');
  await lookAt(twin.close(), 'closed');
  expect(shown()).toBe('pass');
});

test('a push to the one that held frees the old one', async () => {
  reviewClean(pull);
  await look();
  await crowdOut();
  const twin = openTwin();
  reviewWithFindings(twin);
  await lookAt(twin);
  twin.push();
  const { name, payload } = events.pullRequest(twin);
  await run({ name, payload: { ...payload, before: pull.head } }, { timeout: 0 });
  expect([shown(), shown(twin.head)]).toEqual(['pass', 'hold']);
});

test("a check suite on an old fork's head finds it through the result", async () => {
  const fork = repo.openPull({ isFork: true, author: OUTSIDER });
  await lookAt(fork);
  reviewClean(fork);
  await crowdOut();
  expect([(await run(events.checkSuite(fork))).result, shown(fork.head)]).toEqual([
    'CLEAN',
    'pass',
  ]);
});
