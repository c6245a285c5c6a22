import { describe, expect, test } from '@jest/globals';
import { combineEvaluations, isNewPass } from '../../../src/core/gate/waiting/shared-head.js';
import { formatResultLine } from '../../../src/core/report/result.js';
import { ACTIONS, coderabbit, pullRequest } from '../support/index.js';
import { evaluate } from '../support/watch.js';

const STORIES = { clean: coderabbit.postsCleanSummary, held: coderabbit.opensThread };

function evaluatePull(number, story, fields = {}) {
  const pr = pullRequest();
  STORIES[story](pr);
  Object.assign(pr.state.pull, { number }, fields);
  return evaluate(pr).own;
}

describe('pull requests that share a head', () => {
  test.each([
    {
      own: 'clean',
      other: 'held',
      fields: {},
      result: 'SUGGESTIONS count=1 pr=3',
      sharers: [3, 7],
    },
    {
      own: 'held',
      other: 'clean',
      fields: {},
      result: 'SUGGESTIONS count=1 pr=7',
      sharers: [7, 3],
    },
    { own: 'held', other: 'held', fields: {}, result: 'SUGGESTIONS count=1 pr=3', sharers: [3, 7] },
    {
      own: 'held',
      other: 'held',
      fields: { isDraft: true },
      result: 'SUGGESTIONS count=1',
      sharers: [7],
    },
    { own: 'clean', other: 'held', fields: { state: 'CLOSED' }, result: 'CLEAN', sharers: [7] },
    {
      own: 'clean',
      other: 'held',
      fields: { head: 'f'.repeat(40) },
      result: 'CLEAN',
      sharers: [7],
    },
  ])(
    'a $own one beside a $other one with $fields is $result',
    ({ own, other, fields, result, sharers }) => {
      const combined = combineEvaluations(evaluatePull(7, own), [evaluatePull(3, other, fields)]);
      expect([formatResultLine(combined.worst.judgement), combined.sharers]).toEqual([
        `RESULT=${result}`,
        sharers,
      ]);
    },
  );

  test("a draft's commit shows the other one's hold, and alone its own", () => {
    const draft = evaluatePull(7, 'clean', { isDraft: true });
    const describeWith = (others) =>
      formatResultLine(combineEvaluations(draft, others).worst.judgement);
    expect(describeWith([evaluatePull(3, 'held')])).toBe('RESULT=SUGGESTIONS count=1 pr=3');
    expect(describeWith([])).toBe('RESULT=ERROR reason=draft');
  });
});

describe('whether a pass is new, and so worth listing every pull request for', () => {
  test.each([
    { story: 'held', runs: [], isNew: false },
    { story: 'clean', runs: [], isNew: true },
    { story: 'clean', runs: [], state: 'MERGED', isNew: false },
    { story: 'clean', runs: ['CLEAN'], status: 'success', isNew: false },
    { story: 'clean', runs: ['PENDING', 'RISK', 'CLEAN'], status: 'success', isNew: false },
    { story: 'clean', runs: ['CLEAN', 'RISK'], status: 'success', isNew: true },
    { story: 'clean', runs: ['CLEAN'], status: 'failure', isNew: true },
    { story: 'clean', runs: ['CLEAN'], isNew: true },
  ])(
    '$story, after $runs and the status $status: $isNew',
    ({ story, runs, status, state = 'OPEN', isNew }) => {
      const pr = pullRequest();
      STORIES[story](pr);
      for (const verdict of runs) pr.publishResult(verdict);
      if (status) pr.status(ACTIONS, 'Interlock', status);
      pr.state.pull.state = state;
      expect(isNewPass(evaluate(pr))).toBe(isNew);
    },
  );

  test('a trial has no status', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.publishResult('CLEAN').name = 'Interlock (trial)';
    expect(isNewPass(evaluate(pr, { trial: 'true' }))).toBe(false);
  });
});
