// A pull request's verdict follows it into the merge queue.
import { expect, test } from '@jest/globals';
import { events } from '../support/events.js';
import { faults, OUTSIDER } from '../support/github/index.js';
import { clear, reviewClean, reviewWithFindings, startReview } from '../support/scenes.js';
import { clock, github, MINUTE, newBill, pull, repo, run, shown } from './harness.js';

const lookAt = (target) => run(events.checkSuite(target));
const checkGroup = (entry, inputs = {}) => run(events.mergeGroup(entry), inputs);
const listShown = (entries) => entries.map(({ commit }) => shown(commit.sha));

/** Three green pull requests, each in a green group. */
async function fillQueue() {
  const pulls = [pull, repo.openPull(), repo.openPull()];
  pulls.forEach(reviewClean);
  const entries = [];
  for (const each of pulls) {
    await lookAt(each);
    await clock.sleep(MINUTE);
    entries.push(each.enqueue());
    await checkGroup(entries.at(-1));
  }
  expect(listShown(entries)).toEqual(['pass', 'pass', 'pass']);
  return entries;
}

test.each([
  ['its own event', (late) => lookAt(late)],
  ['a sweep', () => run(events.schedule(repo))],
])('through %s, a late finding turns its group and those behind it red', async (_, notice) => {
  const entries = await fillQueue();
  reviewWithFindings(entries[1].pull);
  await notice(entries[1].pull);
  expect(listShown(entries)).toEqual(['pass', 'hold', 'hold']);
});

test('a run that waits for a second review turns the groups red before it waits', async () => {
  const entries = await fillQueue();
  startReview(pull);
  let whileWaiting;
  clock.after(MINUTE, () => (whileWaiting = listShown(entries)));
  await run(events.pullRequest(pull, 'review_requested'), { timeout: 90 });
  expect(whileWaiting).toEqual(['hold', 'hold', 'hold']);
});

test('clearing the finding lifts the groups, as far as the next that holds', async () => {
  const entries = await fillQueue();
  const [thread] = reviewWithFindings(pull);
  reviewWithFindings(entries[2].pull);
  await lookAt(pull);
  clear(thread);
  await lookAt(pull);
  expect(listShown(entries)).toEqual(['pass', 'pass', 'hold']);
});

test('a group reads only its own pull request while those ahead are unchanged', async () => {
  const entries = await fillQueue();
  newBill();
  await checkGroup(entries[2]);
  const read = github.requests.flatMap(({ body }) => body.variables?.number ?? []);
  expect([read, github.bill.writes]).toEqual([[entries[2].pull.number], 0]);
});

test.each([
  ['a finding', (ahead) => reviewWithFindings(ahead), 'SUGGESTIONS count=1 pr=1'],
  ['a review that starts again', (ahead) => startReview(ahead), 'PENDING pr=1'],
  ['nothing but chatter', (ahead) => ahead.comment(OUTSIDER, 'Nice.'), 'CLEAN'],
])('an entry ahead with %s is read again', async (_, change, verdict) => {
  const entries = await fillQueue();
  change(pull);
  expect((await checkGroup(entries[2])).result).toBe(verdict);
});

test('a group that finds its own pull request holding withdraws the pass on its head', async () => {
  const [first] = await fillQueue();
  reviewWithFindings(pull);
  await checkGroup(first);
  expect([shown(first.commit.sha), shown()]).toEqual(['hold', 'hold']);
});

test('a group gives its own pull request no new pass', async () => {
  reviewClean(pull);
  const entry = pull.enqueue();
  await checkGroup(entry);
  expect([shown(entry.commit.sha), shown()]).toEqual(['pass', 'absent']);
});

test('a queued pull request that cannot be read turns its groups red, until it can', async () => {
  const entries = await fillQueue();
  const { pull: unread } = entries[1];
  github.fail(({ body }) => body.variables?.number === unread.number, faults.status(503), Infinity);
  expect((await lookAt(unread)).result).toBe('ERROR reason=api');
  expect(listShown(entries)).toEqual(['pass', 'hold', 'hold']);
  github.recover();
  await lookAt(unread);
  expect(listShown(entries)).toEqual(['pass', 'pass', 'pass']);
});

test("someone else's red status does not leave our pass on a group", async () => {
  const [{ commit }] = await fillQueue();
  const status = { creator: OUTSIDER, context: 'Interlock', state: 'failure', description: '' };
  repo.checks.addStatus(commit.sha, status);
  reviewWithFindings(pull);
  await lookAt(pull);
  expect(shown(commit.sha)).toBe('hold');
});

/** Another green pull request on the head of `pull`. */
async function shareHead() {
  const sharer = repo.openPull();
  sharer.headCommit = pull.headCommit;
  reviewClean(sharer);
  await lookAt(sharer);
  expect(shown()).toBe('pass');
  return sharer;
}

test('a look at a pull request that shares its head reaches its groups', async () => {
  const entries = await fillQueue();
  const sharer = await shareHead();
  reviewWithFindings(pull);
  await lookAt(sharer);
  expect(listShown(entries)).toEqual(['hold', 'hold', 'hold']);
});

test('a group that withdraws the pass on a shared head says whose hold it is', async () => {
  const [first] = await fillQueue();
  await shareHead();
  reviewWithFindings(pull);
  await checkGroup(first);
  expect(repo.checks.statuses(pull.head, 'Interlock').at(-1)?.description).toContain('#1');
});

test('a pull request that GitHub has removed no longer holds the head that it shared', async () => {
  reviewClean(pull);
  const sharer = await shareHead();
  reviewWithFindings(sharer);
  await lookAt(sharer);
  repo.pulls.pop();
  expect([(await lookAt(pull)).result, shown()]).toEqual(['CLEAN', 'pass']);
});
