import { describe, expect, test } from '@jest/globals';
import { writeRequestComment } from '../../../src/core/gate/reading/requests.js';
import {
  ACTIONS,
  AUTHOR,
  CODERABBIT,
  coderabbit,
  codex,
  letTimeRunOut,
  MAINTAINER,
  pullRequest,
  pushFix,
} from '../support/index.js';

const INPUTS = { fallback: 'maintainer' };
const STOOD_IN = 'CLEAN by=maintainer';
const askAgain = (pr) => pr.comment(MAINTAINER, '@coderabbitai review');

describe("what Interlock's earlier result recalls of a failure that the reviewer has overwritten", () => {
  test.each([
    { verdict: 'NOT_REVIEWED', lapsed: ['coderabbit'], pulls: [7], result: STOOD_IN },
    { verdict: 'TIMEOUT', lapsed: ['coderabbit'], pulls: [7], result: STOOD_IN },
    { verdict: 'TIMEOUT', lapsed: ['coderabbit'], pulls: [], result: STOOD_IN },
    { verdict: 'TIMEOUT', lapsed: ['coderabbit'], pulls: [3, 7], result: 'PENDING' },
    { verdict: 'NOT_REVIEWED', lapsed: ['codex'], pulls: [7], result: 'PENDING' },
    { verdict: 'PENDING', lapsed: ['coderabbit'], pulls: [7], result: 'PENDING' },
    { verdict: 'CLEAN', lapsed: ['coderabbit'], pulls: [7], result: 'PENDING' },
  ])(
    '$verdict for $lapsed on $pulls, then an approval and a request: $result',
    ({ verdict, lapsed, pulls, result }) => {
      const pr = pullRequest();
      pr.publishResult(verdict, lapsed, pulls);
      pr.approve();
      askAgain(pr);
      expect(pr.result(INPUTS)).toBe(result);
    },
  );

  test.each([
    { verdict: 'CLEAN', result: STOOD_IN },
    { verdict: 'NOT_REVIEWED', result: 'PENDING' },
    { verdict: '', result: 'PENDING' },
  ])('an approval, then "$verdict" in the same second: $result', ({ verdict, result }) => {
    const pr = pullRequest();
    pr.approve();
    pr.inTheSameSecond().publishResult(verdict, ['coderabbit']);
    expect(pr.result(INPUTS)).toBe(result);
  });

  test.each([
    { seconds: 0, result: STOOD_IN },
    { seconds: 1, result: 'PENDING' },
  ])('a result from $seconds s before the commit came back: $result', ({ seconds, result }) => {
    const pr = pullRequest();
    pr.publishResult('TIMEOUT', ['coderabbit']);
    pr.wait(seconds - 1)
      .event('force-push')
      .approve();
    askAgain(pr);
    expect(pr.result(INPUTS)).toBe(result);
  });
});

describe('a fallback that finished before the reviewer was asked again', () => {
  test.each([
    { seconds: 899, result: 'PENDING' },
    { seconds: 900, result: STOOD_IN },
  ])('$seconds s into its time: $result', ({ seconds, result }) => {
    const pr = pullRequest();
    pr.approve();
    pr.publishResult();
    askAgain(pr.wait(seconds - 1));
    expect(pr.result(INPUTS)).toBe(result);
  });

  test.each([
    { refusal: 'of an earlier commit', act: (pr) => [coderabbit.refuses(pr), pushFix(pr)] },
    {
      refusal: 'that has ended',
      act: (pr) => [coderabbit.skips(pr), pr.event('automatic-base-change')],
    },
  ])('has not counted for a refusal $refusal', ({ act }) => {
    const pr = pullRequest();
    act(pr);
    pr.approve();
    askAgain(pr);
    expect(pr.result(INPUTS)).toBe('PENDING');
  });

  test('counts from when the first of several finished', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.approve();
    askAgain(pr);
    codex.postsCleanComment(pr);
    expect(pr.result({ fallback: 'maintainer, codex' })).toBe(STOOD_IN);
  });
});

test('a maintainer who still has time lets no fallback in', () => {
  const pr = pullRequest();
  codex.postsCleanComment(pr);
  expect(pr.result({ reviewers: 'maintainer', fallback: 'codex' })).toBe('PENDING');
});

test('a run with no time to wait goes by the deadline of a single look', () => {
  const pr = pullRequest();
  letTimeRunOut(pr);
  expect(pr.judge({ timeout: '0' }, { waitedOut: [] }).result).toBe('TIMEOUT');
});

test("only Interlock's own requests after this head's quota refusal count as asking again", () => {
  const pr = pullRequest();
  const request = () => writeRequestComment('@coderabbitai review', pr.head);
  coderabbit.refuses(pr);
  pushFix(pr);
  coderabbit.skips(pr);
  pr.comment(ACTIONS, request());
  coderabbit.refuses(pr);
  pr.comment(AUTHOR, request());
  pr.comment(ACTIONS, '@coderabbitai review');
  coderabbit.refuses(pr);
  expect(pr.judge().statuses[0].quotaWait.retries).toBe(0);
});

test('the latest request counts, whether in a comment or under Reviewers', () => {
  const pr = pullRequest();
  pr.event('review-request', { subject: CODERABBIT });
  const { at } = askAgain(pr);
  expect(pr.judge().statuses[0].askedAt).toBe(Date.parse(at));
});

describe('an approval that a rebase left behind', () => {
  const CARRYING = { reviewers: 'maintainer', 'carry-over': 'true' };

  test('is carried from the commit that the rebase replaced', () => {
    const pr = pullRequest();
    pr.approve();
    pr.forcePush();
    expect(pr.result(CARRYING)).toBe(STOOD_IN);
  });

  test('is not carried from a commit that a rebase may have moved it to', () => {
    const pr = pullRequest();
    const approval = pr.approve();
    approval.commit = pr.forcePush({ 'src/tax.ts': 'rate\n' });
    pr.push();
    expect(pr.result(CARRYING)).toBe('PENDING');
  });

  test('does not count once its commit is the head again', () => {
    const pr = pullRequest();
    const { commit } = pr.approve();
    pr.inTheSameSecond().wait(-1).forcePush();
    pr.returnTo(commit);
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });
});
