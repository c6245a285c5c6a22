import { describe, expect, test } from '@jest/globals';
import {
  coderabbit,
  CODEX,
  codex,
  COPILOT,
  copilot,
  dismissAll,
  MAINTAINER,
  pullRequest,
  pushFix,
} from '../support/index.js';

const changeBase = (pr) => pr.event('base-change');
const askCopilot = (pr) => pr.event('review-request', { subject: COPILOT });
const askCodex = (pr) => pr.comment(MAINTAINER, '@codex review');
const endCheck = (pr) =>
  Object.assign(pr.state.checkRuns.at(-1), {
    isCompleted: true,
    conclusion: 'success',
    title: 'Finished',
    completedAt: pr.wait(1).now,
  });

describe.each([
  {
    reviewers: 'coderabbit',
    sign: 'its banner',
    start: coderabbit.startsReview,
    finish: coderabbit.postsCleanSummary,
  },
  {
    reviewers: 'coderabbit',
    sign: 'its check run',
    start: coderabbit.startsCheck,
    finish: (pr) => [coderabbit.postsReview(pr), endCheck(pr)],
  },
  {
    reviewers: 'coderabbit',
    sign: 'a check run that ends first',
    start: coderabbit.startsCheck,
    finish: (pr) => [endCheck(pr), coderabbit.postsReview(pr)],
  },
  { reviewers: 'copilot', sign: 'a request', start: askCopilot, finish: copilot.postsCleanReview },
  { reviewers: 'codex', sign: 'a request', start: askCodex, finish: codex.postsCleanComment },
])('a review by $reviewers whose start shows in $sign', ({ reviewers, start, finish }) => {
  const CARRYING = { reviewers, 'carry-over': 'true' };

  function tell(...steps) {
    const pr = pullRequest();
    for (const step of steps) step(pr);
    return pr;
  }

  test('a review that began before the base changed is no completion', () => {
    const { result, statuses } = tell(start, changeBase, finish).judge({ reviewers });
    expect([result, statuses[0].fullReviewCause]).toEqual(['PENDING', 'base-changed']);
  });

  test('nor is one that began in the same second', () => {
    const pr = tell(start);
    finish(changeBase(pr.inTheSameSecond()));
    expect(pr.result({ reviewers })).toBe('PENDING');
  });

  test('an empty commit does not carry a review that began before the base changed', () => {
    const pr = tell(start, changeBase, finish);
    pr.push();
    expect(pr.result(CARRYING)).toBe('PENDING');
  });

  test('one that began after it counts, and is carried', () => {
    const pr = tell(changeBase, start, finish);
    expect(pr.result({ reviewers })).toBe('CLEAN');
    pr.push();
    expect(pr.result(CARRYING)).toBe('CLEAN');
  });

  test('a second one, begun afresh, counts', () => {
    expect(tell(start, changeBase, finish, start, finish).result({ reviewers })).toBe('CLEAN');
  });

  test("GitHub's own move of a stack voids nothing", () => {
    const pr = tell(start, (moved) => moved.event('automatic-base-change'), finish);
    expect(pr.result({ reviewers })).toBe('CLEAN');
  });
});

describe('a review whose start does not show', () => {
  test.each([
    { earlier: 'a review', end: copilot.postsCleanReview },
    { earlier: 'a refusal', end: copilot.refuses },
  ])('is not taken for the answer to a request that $earlier had answered', ({ end }) => {
    const pr = pullRequest();
    askCopilot(pr);
    end(pr);
    changeBase(pr.inTheSameSecond());
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('CLEAN');
  });

  test('a review from before the request is no answer to it', () => {
    const pr = pullRequest();
    copilot.postsCleanReview(pr);
    askCopilot(pr);
    changeBase(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('PENDING');
  });

  test('is not taken for part of a check run that had ended', () => {
    const pr = pullRequest();
    coderabbit.completesCheck(pr);
    changeBase(pr.inTheSameSecond());
    coderabbit.postsReview(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a request to someone else is no start, on this commit or a carried one', () => {
    const pr = pullRequest();
    pr.event('review-request', { subject: MAINTAINER });
    pr.comment(MAINTAINER, '@coderabbitai review');
    pr.comment(CODEX, 'Ask me with "@codex review".');
    changeBase(pr);
    codex.postsCleanComment(pr);
    pr.push();
    expect(pr.result({ reviewers: 'codex', 'carry-over': 'true' })).toBe('CLEAN');
  });
});

test('a request during a check run does not make its review a new one', () => {
  const pr = pullRequest();
  coderabbit.startsCheck(pr);
  changeBase(pr);
  pr.comment(MAINTAINER, '@coderabbitai review');
  coderabbit.postsReview(pr);
  endCheck(pr.inTheSameSecond());
  expect(pr.result()).toBe('PENDING');
});

test('an unknown layout that began before the base changed supplies no completion', () => {
  const pr = pullRequest();
  askCopilot(pr);
  changeBase(pr);
  copilot.postsUnknownLayout(pr);
  dismissAll(pr, { reviewers: 'copilot' });
  expect(pr.result({ reviewers: 'copilot' })).toBe('PENDING');
});

test.each([
  { began: 'before', steps: [coderabbit.startsCheck, changeBase], result: 'NITPICKS count=1' },
  { began: 'after', steps: [changeBase, coderabbit.startsCheck], result: 'CLEAN' },
])(
  'an incremental review that builds on one begun $began the base changed is $result',
  ({ steps, result }) => {
    const pr = pullRequest();
    const first = pr.head;
    for (const step of [...steps, coderabbit.postsReview, endCheck]) step(pr);
    pushFix(pr);
    coderabbit.reviewsSince(pr, first);
    expect(pr.result()).toBe(result);
  },
);
