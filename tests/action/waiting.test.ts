import { describe, expect, test } from '@jest/globals';
import { coderabbit, codex, copilot } from '../support/bodies.js';
import { events } from '../support/events.js';
import { ACTIONS, CODERABBIT, CODEX, COPILOT, MAINTAINER } from '../support/github/index.js';
import {
  clear,
  crowd,
  refuseReview,
  reviewClean,
  reviewWithFindings,
  startReview,
} from '../support/scenes.js';
import {
  clock,
  github,
  history,
  look,
  MINUTE,
  newBill,
  pull,
  repo,
  run,
  SECOND,
  shown,
  wait,
} from './harness.js';

const SLOW = { interval: 60 };

describe('a waiting run', () => {
  test.each([
    ['coderabbit', () => reviewClean(pull)],
    ['copilot', () => pull.review(COPILOT, copilot.clean())],
    ['codex', () => pull.comment(CODEX, codex.clean(pull))],
  ])(
    'shows pending, and passes within interval + settle + 1 s of %s',
    async (reviewers, finish) => {
      clock.after(33 * SECOND, finish);
      expect(await wait({ reviewers })).toMatchObject({ code: 0, result: 'CLEAN' });
      expect([history(), shown()]).toEqual([['pending', 'success'], 'pass']);
      expect(clock.elapsed).toBeLessThanOrEqual((33 + 21) * SECOND);
    },
  );

  test.each([0, 150])('notices a summary edited in place, behind %i comments', async (comments) => {
    startReview(pull);
    for (let count = 0; count < comments; count++) pull.comment(MAINTAINER, 'Chat.');
    clock.after(25 * SECOND, () => reviewClean(pull));
    expect((await wait()).result).toBe('CLEAN');
    expect(clock.elapsed).toBeLessThanOrEqual((25 + 21) * SECOND);
  });

  test('times out, and a late review lifts the red', async () => {
    expect(await wait({ timeout: 45 })).toMatchObject({ code: 0, result: 'TIMEOUT' });
    expect([history(), Math.round(clock.elapsed / SECOND)]).toEqual([['pending', 'failure'], 45]);
    expect((await look()).result).toBe('TIMEOUT');
    reviewClean(pull);
    expect([(await look()).result, shown()]).toEqual(['CLEAN', 'pass']);
  });

  test('does not wait with timeout 0, and a later look says when time is up', async () => {
    expect([(await wait({ timeout: 0 })).result, clock.elapsed]).toEqual(['PENDING', 0]);
    await clock.sleep(14 * MINUTE);
    expect((await look({ timeout: 0 })).result).toBe('PENDING');
    await clock.sleep(MINUTE);
    expect((await look({ timeout: 0 })).result).toBe('TIMEOUT');
  });

  test('takes its timeout from the default branch’s settings, never the pull request’s', async () => {
    repo.push({ '.github/interlock.yml': 'timeout: 30s\n' });
    pull.push({ '.github/interlock.yml': 'timeout: 1s\nexempt-paths: "**"\n' });
    expect([(await wait()).result, Math.round(clock.elapsed / SECOND)]).toEqual(['TIMEOUT', 30]);
  });

  test('stops when the head moves, and writes nothing to the new one', async () => {
    const old = pull.head;
    clock.after(15 * SECOND, () => [pull.push(), reviewClean(pull)]);
    expect(await wait()).toMatchObject({ code: 0, log: expect.stringContaining('head moved') });
    expect([history(old), shown()]).toEqual([['pending'], 'absent']);
    expect(clock.elapsed).toBeLessThan(30 * SECOND);
  });

  test('never outputs CLEAN once it has seen the head move', async () => {
    reviewClean(pull);
    github.after('POST /statuses', () => pull.push());
    expect(await wait()).toMatchObject({ code: 0, result: 'PENDING' });
    expect(shown()).toBe('absent');
  });

  test.each([
    ['is closed', () => pull.close(), undefined],
    ['becomes a draft', () => pull.convertToDraft(), 'ERROR reason=draft'],
  ])('stops when the pull request %s', async (_, change, result) => {
    clock.after(15 * SECOND, change);
    expect(await wait()).toMatchObject({ code: 0, result });
    expect([shown(), clock.elapsed < MINUTE]).toEqual(['hold', true]);
  });

  test('leaves a hold when cancelled, which a later look times out', async () => {
    const cancel = new AbortController();
    clock.after(15 * SECOND, () => cancel.abort());
    expect((await wait({}, { signal: cancel.signal })).code).toBe(1);
    expect([history(), clock.elapsed]).toEqual([['pending'], 15 * SECOND]);
    await clock.sleep(15 * MINUTE);
    expect((await run(events.schedule(repo))).result).toBe('TIMEOUT');
  });

  test('does not fight a run that keeps writing something else', async () => {
    const overwrite = () => pull.status(ACTIONS, 'Interlock', 'pending', 'Another view');
    github.after('POST /statuses', overwrite, 100);
    await wait({ timeout: 60 });
    expect(github.bill.writes).toBeLessThan(20);
  });

  test('needs all reviewers, or any', async () => {
    const reviewers = 'coderabbit, copilot';
    reviewClean(pull);
    expect((await wait({ reviewers, require: 'any' })).result).toBe('CLEAN');
    expect([(await wait({ reviewers, timeout: 30 })).result, shown()]).toEqual(['TIMEOUT', 'hold']);
  });
});

describe('settling', () => {
  test('catches findings that follow the marker', async () => {
    repo.catchUp();
    reviewClean(pull);
    clock.after(5 * SECOND, () => reviewWithFindings(pull));
    expect((await look()).result).toBe('SUGGESTIONS count=1');
    expect(history()).not.toContain('success');
  });

  test('catches threads that follow their review', async () => {
    repo.catchUp();
    const review = pull.review(CODERABBIT, coderabbit.review(pull, { actionable: 1 }));
    clock.after(5 * SECOND, () => review.thread(coderabbit.inline()));
    expect((await look()).result).toBe('SUGGESTIONS count=1');
  });

  test('gives a refusal time to turn into a review', async () => {
    repo.catchUp();
    refuseReview(pull);
    clock.after(5 * SECOND, () => startReview(pull)).after(40 * SECOND, () => reviewClean(pull));
    expect([(await wait()).result, history().includes('failure')]).toEqual(['CLEAN', false]);
  });

  test('does not delay withdrawing a pass', async () => {
    reviewClean(pull);
    await look();
    reviewWithFindings(pull);
    let soon;
    clock.after(1, () => (soon = shown()));
    await look();
    expect(soon).toBe('hold');
  });

  test('does not wait on old evidence', async () => {
    reviewClean(pull);
    expect([(await wait()).result, clock.elapsed]).toEqual(['CLEAN', 0]);
  });
});

describe('after a person’s reply', () => {
  const reply = () => {
    const [thread] = reviewWithFindings(pull);
    repo.catchUp();
    return thread.reply(MAINTAINER, 'Intended.');
  };

  test.each([
    ['directly', (thread) => events.reviewComment(thread)],
    ['through the relay', () => events.workflowRun(pull, 'pull_request_review_comment')],
  ])('a run started %s sees the resolve that follows', async (_, eventOf) => {
    const thread = reply();
    clock.after(25 * SECOND, () => thread.resolve());
    expect([(await run(eventOf(thread))).result, shown()]).toEqual(['CLEAN', 'pass']);
  });

  test.each([
    [900, 60],
    [20, 20],
  ])('with timeout %i, a run gives up after %i s', async (timeout, seconds) => {
    const { result } = await run(events.reviewComment(reply()), { timeout });
    expect([result, Math.round(clock.elapsed / SECOND)]).toEqual(['SUGGESTIONS count=1', seconds]);
  });
});

describe('the bill', () => {
  test('for a reviewed pull request is 6 requests and 8 of quota, then 3 and no write', async () => {
    reviewClean(pull);
    await wait();
    expect(github.bill.requests).toBeLessThanOrEqual(6);
    expect(github.bill.quota).toBeLessThanOrEqual(8);
    newBill();
    await run(events.checkSuite(pull));
    expect(github.bill.requests).toBeLessThanOrEqual(3);
    expect(github.bill.writes).toBe(0);
  });

  test.each([
    ['pending', () => undefined],
    ['red', () => reviewWithFindings(pull)],
    ['cleared', () => clear(reviewWithFindings(pull)[0])],
  ])('has no write when a %s verdict stands', async (_, arrange) => {
    arrange();
    await look();
    await clock.sleep(MINUTE);
    newBill();
    await look();
    expect([github.bill.writes, github.bill.requests <= 3]).toEqual([0, true]);
  });

  test('for 15 idle minutes is 20 of quota', async () => {
    expect([(await wait(SLOW)).result, Math.round(clock.elapsed / MINUTE)]).toEqual([
      'TIMEOUT',
      15,
    ]);
    expect(github.bill.quota).toBeLessThanOrEqual(20);
  });

  test('for 1,000 threads, 300 reviews and 300 comments is 40 requests and 80 of quota', async () => {
    crowd(pull, { threads: 1000, reviews: 300, comments: 300 });
    expect((await wait()).result).toBe('CLEAN');
    expect(github.bill.requests).toBeLessThanOrEqual(40);
    expect(github.bill.quota).toBeLessThanOrEqual(80);
  });
});

test('a pending report that is written over a newer pass is replaced after the next poll', async () => {
  clock.after(25 * SECOND, () => {
    startReview(pull);
    github.before('PATCH /check-runs', async () => {
      reviewClean(pull);
      await look({ settle: 0 });
    });
  });
  expect([(await wait({ settle: 0 })).result, shown()]).toEqual(['CLEAN', 'pass']);
  expect(repo.checks.required(pull.head).run?.title).toMatch(/nothing is open/);
  expect(clock.elapsed).toBeLessThan(MINUTE);
});
