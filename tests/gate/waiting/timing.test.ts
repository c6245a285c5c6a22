import { describe, expect, test } from '@jest/globals';
import { NOTHING_SEEN, updateSettling } from '../../../src/core/gate/waiting/settling.js';
import { findTiming } from '../../../src/core/gate/waiting/state.js';
import { coderabbit, pullRequest } from '../support/index.js';
import {
  evaluate,
  MINUTE,
  SECOND,
  singleLook,
  START,
  waitingRun,
  waitUntil,
} from '../support/watch.js';

describe('settling', () => {
  const SETTLE = { settle: '10' };

  function reviewedAtStart() {
    const pr = waitUntil(pullRequest(), START);
    coderabbit.postsCleanSummary(pr.inTheSameSecond());
    return pr;
  }

  // A write's time is cut to the second, so it may be up to one second later than it says.
  test.each([
    { age: 0, until: START + 10 * SECOND },
    { age: 5, until: START + 11 * SECOND },
    { age: 10, until: START + 11 * SECOND },
    { age: 11, until: undefined },
  ])('evidence that is first seen at an age of $age s', ({ age, until }) => {
    const pr = reviewedAtStart();
    pr.wait(age);
    expect(updateSettling(NOTHING_SEEN, evaluate(pr, SETTLE)).until).toBe(until);
  });

  test('evidence that the run has seen stand for `settle` has settled', () => {
    const pr = reviewedAtStart();
    const first = updateSettling(NOTHING_SEEN, evaluate(pr, SETTLE));
    pr.wait(10);
    expect(updateSettling(first, evaluate(pr, SETTLE))).toEqual({ ...first, until: undefined });
  });

  test('a further write starts the wait again', () => {
    const pr = reviewedAtStart();
    const first = updateSettling(NOTHING_SEEN, evaluate(pr, SETTLE));
    pr.wait(9);
    coderabbit.postsReview(pr);
    expect(updateSettling(first, evaluate(pr, SETTLE)).until).toBe(START + 20 * SECOND);
  });

  test('a write to another pull request that shares the head is waited for as well', () => {
    const old = pullRequest();
    coderabbit.postsCleanSummary(old);
    waitUntil(old, START);
    const evaluation = {
      own: evaluate(old, SETTLE).own,
      worst: evaluate(reviewedAtStart(), SETTLE).own,
    };
    expect(updateSettling(NOTHING_SEEN, evaluation).until).toBe(START + 10 * SECOND);
  });

  test('a review that is still running has nothing to settle', () => {
    const pr = pullRequest();
    coderabbit.startsReview(pr);
    expect(updateSettling(NOTHING_SEEN, evaluate(pr, SETTLE)).until).toBeUndefined();
  });

  test('a reviewer that never stops writing is waited for twelve times', () => {
    const pr = pullRequest();
    let settling = NOTHING_SEEN;
    let waits = 0;
    for (let write = 0; write < 14; write++) {
      coderabbit.postsReview(pr);
      settling = updateSettling(settling, evaluate(pr, SETTLE));
      if (settling.until !== undefined) waits += 1;
    }
    expect(waits).toBe(12);
  });
});

describe('whose time is up', () => {
  test('a single look leaves that to the pull request', () => {
    expect(findTiming(singleLook(), START)).toBe('look');
  });

  test.each([
    { minute: 14, waitedOut: [] },
    { minute: 15, waitedOut: ['coderabbit'] },
    { minute: 31, waitedOut: ['coderabbit', 'codex'] },
  ])('at minute $minute, a waiting run has waited out $waitedOut', ({ minute, waitedOut }) => {
    const deadlines = { coderabbit: START + 15 * MINUTE, codex: START + 30 * MINUTE };
    expect(findTiming(waitingRun({ deadlines }), START + minute * MINUTE)).toEqual({ waitedOut });
  });
});
