// Each saving of a sweep, with the sequence in which it could leave a wrong result standing.
import { describe, expect, test } from '@jest/globals';
import { coderabbit, codex } from '../support/bodies.js';
import { events } from '../support/events.js';
import {
  ACTIONS,
  CODERABBIT,
  CODEX,
  faults,
  MAINTAINER,
  OUTSIDER,
  TOKEN,
} from '../support/github/index.js';
import {
  clear,
  refuseReview,
  reviewClean,
  reviewWithFindings,
  startReview,
} from '../support/scenes.js';
import { clock, github, look, MINUTE, newBill, pull, repo, run, shown } from './harness.js';

const SAMPLE = 20;

/** With a constant for chance, the sample is the twenty that were updated last. */
const sweep = (inputs = {}) => run(events.schedule(repo), inputs, { random: () => 0 });

function openReviewed(count) {
  const pulls = Array.from({ length: count }, () => repo.openPull());
  pulls.forEach(reviewClean);
  return pulls;
}

const listRead = () => [
  ...new Set(github.requests.flatMap(({ body }) => body.variables?.number ?? [])),
];

/** Leaves `pull` judged, and outside the sample of the next sweep. */
async function sweepOnce(inputs = {}) {
  openReviewed(SAMPLE);
  await sweep(inputs);
  await clock.sleep(MINUTE);
  newBill();
}

test('an unchanged pull request is skipped, twenty are read anyway, and nothing is written', async () => {
  reviewClean(pull);
  await sweepOnce();
  await sweep();
  expect(listRead()).toHaveLength(SAMPLE);
  expect(listRead()).not.toContain(pull.number);
  expect(github.bill).toMatchObject({ writes: 0, quota: SAMPLE + 1 });
});

describe('a pass is withdrawn although no event came', () => {
  test.each([
    ['a thread is reopened', (thread) => thread.unresolve()],
    ['someone else resolves it afresh', (thread) => thread.resolve(OUTSIDER)],
    ['the review is dismissed', (thread) => (thread.comments[0].review.state = 'DISMISSED')],
    [
      "the review's body is edited",
      (thread) => thread.comments[0].review.edit(coderabbit.review(pull, { actionable: 2 })),
    ],
    ["the reviewer's check starts again", () => pull.checkRun(CODERABBIT, { name: 'CodeRabbit' })],
    [
      "the reviewer's status starts again",
      () => pull.status(CODERABBIT, 'CodeRabbit', 'pending', 'Review in progress'),
    ],
    ['it becomes a draft', () => (pull.isDraft = true)],
    ['the base changes', () => pull.changeBase('release')],
    ['the settings change', () => repo.push({ '.github/interlock.yml': 'deciders: admins\n' })],
  ])('when %s', async (_, change) => {
    const [thread] = reviewWithFindings(pull);
    clear(thread);
    await sweepOnce();
    expect(shown()).toBe('pass');
    change(thread);
    await sweep();
    expect(shown()).toBe('hold');
  });
});

test("a bot's reaction is a change", async () => {
  const inputs = { reviewers: 'coderabbit, codex', require: 'any' };
  pull.comment(CODEX, codex.clean(pull));
  await sweepOnce(inputs);
  pull.react(CODEX, 'EYES');
  await sweep(inputs);
  expect(listRead()).toContain(pull.number);
});

test('a status that someone else forged is written over', async () => {
  reviewWithFindings(pull);
  await sweepOnce();
  pull.status(MAINTAINER, 'Interlock', 'success');
  await sweep();
  expect(repo.checks.required(pull.head).status).toMatchObject({ state: 'failure' });
});

test('a verdict that time can change is never skipped', async () => {
  startReview(pull);
  await sweepOnce();
  await clock.sleep(20 * MINUTE);
  await sweep();
  expect(repo.checks.required(pull.head).status?.description).toMatch(/^TIMEOUT/);
});

test('pull requests that share a head are never skipped', async () => {
  reviewClean(pull);
  await sweepOnce();
  reviewWithFindings(repo.openPull({ head: pull.head }));
  await sweep();
  expect(shown()).toBe('hold');
});

test('an error is mended by the next sweep', async () => {
  reviewClean(pull);
  await sweepOnce();
  github.fail('POST /graphql', faults.limitInside('RATE_LIMITED', 3600));
  expect([(await look()).result, shown()]).toEqual(['ERROR reason=rate-limit', 'hold']);
  await sweep();
  expect(shown()).toBe('pass');
});

describe('the edit of an inline comment, which no digest shows,', () => {
  async function addressInPlace() {
    const [thread] = reviewWithFindings(pull);
    thread.resolve();
    await sweepOnce();
    const [finding] = thread.comments;
    finding.edit(`${finding.body}\n\n✅ Addressed in commit ${pull.head.slice(0, 7)}`);
  }

  test('is found once the pull request is drawn', async () => {
    await addressInPlace();
    await sweep();
    expect(shown()).toBe('hold');
    let draws = 0;
    await run(events.schedule(repo), {}, { random: () => 1 / ++draws });
    expect(shown()).toBe('pass');
  });

  test('is found by a manual run, which reads everything', async () => {
    await addressInPlace();
    await run(events.dispatch(repo));
    expect([shown(), listRead().length]).toEqual(['pass', SAMPLE + 1]);
  });
});

test('chatter renews the digest once, and changes nothing that people see', async () => {
  reviewClean(pull);
  await sweepOnce();
  pull.comment(OUTSIDER, 'Nice.');
  await sweep();
  const writes = github.sent(({ isWrite }) => isWrite);
  expect(writes.map(({ body }) => Object.keys(body))).toEqual([['external_id']]);
  newBill();
  await sweep();
  expect(github.bill.writes).toBe(0);
});

describe('with little quota', () => {
  test.each(['graphql', 'rest'] as const)('a tenth of the %s allowance is left', async (kind) => {
    const pulls = [pull, ...openReviewed(15)];
    reviewClean(pull);
    github.quota[kind].remaining = 125;
    await sweep();
    expect(github.quota[kind].remaining).toBeGreaterThanOrEqual(100);
    expect(new Set(pulls.map(({ head }) => shown(head)))).toEqual(new Set(['pass', 'absent']));
  });

  test('a changed pass is read first', async () => {
    reviewClean(pull);
    await look();
    reviewWithFindings(pull);
    openReviewed(15);
    github.quota.graphql.remaining = 112;
    await sweep();
    expect(shown()).toBe('hold');
  });

  test('with none, every pass is left alone', async () => {
    reviewClean(pull);
    await look();
    newBill();
    github.quota.graphql.exhaust();
    await sweep();
    expect([shown(), github.bill.writes]).toEqual(['pass', 0]);
  });
});

test('a pass whose confirming read fails is taken back', async () => {
  reviewClean(pull);
  github.after('POST /statuses', () => github.fail('POST /graphql', faults.status(500), Infinity));
  await sweep({ timeout: 0 });
  expect(shown()).toBe('hold');
});

test('after a quota refusal, only the one that has waited longest is asked again', async () => {
  github.tokens.set(TOKEN, { viewer: ACTIONS });
  const pulls = [pull, repo.openPull(), repo.openPull()];
  [pulls[1], pulls[0], pulls[2]].forEach(refuseReview);
  const countRequests = () =>
    pulls.map(({ comments }) => comments.filter(({ author }) => author === ACTIONS).length);
  await sweep({ 'request-review': true });
  expect(countRequests()).toEqual([0, 0, 0]);
  await clock.sleep(13 * MINUTE);
  await sweep({ 'request-review': true });
  expect(countRequests()).toEqual([0, 1, 0]);
});

test("a sweep's own comment does not make the next one read the pull request", async () => {
  github.tokens.set(TOKEN, { viewer: ACTIONS });
  reviewWithFindings(pull);
  await clock.sleep(MINUTE);
  await sweep({ comment: true });
  expect(pull.comments.filter(({ author }) => author === ACTIONS)).toHaveLength(1);
  newBill();
  await sweep({ comment: true });
  expect(github.bill.writes).toBe(0);
});

test('a sweep does not stop to watch for a second review', async () => {
  reviewClean(pull);
  repo.catchUp();
  pull.comment(MAINTAINER, '@coderabbitai full review');
  await sweep();
  expect(clock.elapsed).toBeLessThan(MINUTE);
});

test('a sweep that reads nothing says so in its own words', async () => {
  pull.close();
  const { log } = await sweep();
  expect(log).toContain('The sweep read 0');
  expect(log).not.toContain('concerns no open pull request');
});

test('time alone does not change the report on a draft', async () => {
  pull.convertToDraft();
  await sweep();
  await clock.sleep(60 * MINUTE);
  newBill();
  await sweep();
  expect(github.bill.writes).toBe(0);
});
