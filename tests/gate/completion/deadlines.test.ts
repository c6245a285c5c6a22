import { describe, expect, test } from '@jest/globals';
import {
  ACTIONS,
  AUTHOR,
  bot,
  coderabbit,
  letTimeRunOut,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
} from '../support/index.js';

describe('deadlines', () => {
  test("run from Interlock's first result", () => {
    const pr = pullRequest();
    pr.publishResult();
    pr.wait(500);
    pr.publishResult();
    // With the second that publishing took, 899 have now passed.
    pr.wait(398);
    expect(pr.result()).toBe('PENDING');
    pr.wait(1);
    expect(pr.result()).toBe('TIMEOUT');
  });

  test('run from its status, where it has no check run', () => {
    const pr = pullRequest();
    pr.status(ACTIONS, 'interlock', 'pending');
    pr.wait(899);
    expect(pr.result()).toBe('PENDING');
    pr.wait(1);
    expect(pr.result()).toBe('TIMEOUT');
  });

  test('last as long as `timeout`', () => {
    const pr = pullRequest();
    pr.publishResult();
    pr.wait(59);
    expect(pr.result({ timeout: '1m' })).toBe('PENDING');
    pr.wait(1);
    expect(pr.result({ timeout: '1m' })).toBe('TIMEOUT');
  });

  test('last the default time under a timeout of 0', () => {
    const pr = pullRequest();
    pr.publishResult();
    pr.wait(899);
    expect(pr.result({ timeout: '0' })).toBe('PENDING');
    pr.wait(1);
    expect(pr.result({ timeout: '0' })).toBe('TIMEOUT');
  });

  test('restart with a request', () => {
    const pr = pullRequest();
    pr.publishResult();
    pr.wait(500);
    pr.comment(AUTHOR, '@coderabbitai review');
    pr.wait(899);
    expect(pr.result()).toBe('PENDING');
    pr.wait(1);
    expect(pr.result()).toBe('TIMEOUT');
  });

  test('restart with a review', () => {
    const pr = pullRequest();
    pr.publishResult();
    pr.wait(500);
    coderabbit.startsReview(pr);
    pr.wait(899);
    expect(pr.result()).toBe('PENDING');
    pr.wait(1);
    expect(pr.result()).toBe('TIMEOUT');
  });

  test('restart with a check run that has ended since', () => {
    const pr = pullRequest();
    pr.publishResult();
    pr.wait(500);
    coderabbit.completesCheck(pr);
    pr.wait(899);
    expect(pr.result()).toBe('PENDING');
    pr.wait(1);
    expect(pr.result()).toBe('TIMEOUT');
  });

  test.each(['ready', 'reopened', 'base-change'])('restart with the event %s', (type) => {
    const pr = pullRequest();
    pr.publishResult();
    pr.wait(500);
    pr.event(type);
    pr.wait(899);
    expect(pr.result()).toBe('PENDING');
    pr.wait(1);
    expect(pr.result()).toBe('TIMEOUT');
  });

  test("do not restart with an outsider's request", () => {
    const pr = pullRequest();
    letTimeRunOut(pr);
    pr.comment(OUTSIDER, '@coderabbitai review');
    expect(pr.result()).toBe('TIMEOUT');
  });

  test("do not start with another app's check or status of the name", () => {
    const pr = pullRequest();
    pr.check(bot('other'), 'Interlock');
    pr.status(MAINTAINER, 'Interlock', 'pending');
    pr.wait(9000);
    expect(pr.result()).toBe('PENDING');
  });

  test('do not start with a workflow job of the name', () => {
    const pr = pullRequest();
    pr.check(ACTIONS, 'Interlock', { externalId: 'a-job' });
    pr.wait(9000);
    expect(pr.result()).toBe('PENDING');
  });

  test("a waiting run's TIMEOUT stands while nothing is new", () => {
    const pr = pullRequest();
    pr.publishResult();
    pr.publishResult('TIMEOUT', ['coderabbit']);
    expect(pr.result()).toBe('TIMEOUT');
  });

  test('a TIMEOUT from its first result stands too', () => {
    const pr = pullRequest();
    pr.publishResult('TIMEOUT', ['coderabbit']);
    expect(pr.result()).toBe('TIMEOUT');
  });

  test('a request lifts a standing TIMEOUT', () => {
    const pr = pullRequest();
    pr.publishResult('TIMEOUT', ['coderabbit']);
    pr.comment(AUTHOR, '@coderabbitai review');
    expect(pr.result()).toBe('PENDING');
  });

  test('a lapse that was no TIMEOUT is none now', () => {
    const pr = pullRequest();
    pr.publishResult('NOT_REVIEWED', ['coderabbit']);
    expect(pr.result()).toBe('PENDING');
  });

  test('the wait before the first result is no timeout', () => {
    const pr = pullRequest();
    pr.comment(AUTHOR, '@coderabbitai review');
    pr.wait(2000);
    pr.publishResult();
    pr.approve();
    expect(pr.result({ fallback: 'maintainer' })).toBe('PENDING');
  });

  test('restarts in time add up to no timeout', () => {
    const pr = pullRequest();
    pr.publishResult();
    pr.wait(800);
    coderabbit.completesCheck(pr);
    pr.wait(800);
    pr.comment(AUTHOR, '@coderabbitai review');
    pr.approve();
    expect(pr.result({ fallback: 'maintainer' })).toBe('PENDING');
  });

  test('a waiting run keeps its own time', () => {
    const old = pullRequest();
    letTimeRunOut(old);
    expect(old.judge({}, { waitedOut: [] }).result).toBe('PENDING');

    const fresh = pullRequest();
    expect(fresh.judge({}, { waitedOut: ['coderabbit'] }).result).toBe('TIMEOUT');
    fresh.approve();
    expect(fresh.judge({ fallback: 'maintainer' }, { waitedOut: ['coderabbit'] }).result).toBe(
      'CLEAN by=maintainer',
    );
  });

  test('requests from before the first result are no gap', () => {
    const pr = pullRequest();
    for (const gap of [0, 1000]) pr.wait(gap).comment(AUTHOR, '@coderabbitai review');
    pr.publishResult();
    pr.approve();
    expect(pr.result({ fallback: 'maintainer' })).toBe('PENDING');
  });

  test('a TIMEOUT that follows a request stands', () => {
    const pr = pullRequest();
    const run = pr.publishResult('TIMEOUT', ['coderabbit']);
    pr.comment(AUTHOR, '@coderabbitai review');
    pr.wait(5);
    run.completedAt = pr.now;
    expect(pr.result()).toBe('TIMEOUT');
  });
});
