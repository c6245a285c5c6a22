import { describe, expect, test } from '@jest/globals';
import {
  ACTIONS,
  AUTHOR,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  codexSummary,
  COPILOT,
  copilot,
  letTimeRunOut,
  pullRequest,
} from '../support/index.js';

describe('fallback', () => {
  test('counts after a refusal', () => {
    const pr = pullRequest();
    pr.approve();
    coderabbit.refuses(pr);
    expect(pr.result({ fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('counts after a timeout', () => {
    const pr = pullRequest();
    pr.approve();
    letTimeRunOut(pr);
    expect(pr.result({ fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('keeps counting after a new request', () => {
    const pr = pullRequest();
    pr.approve();
    coderabbit.refuses(pr);
    pr.comment(AUTHOR, '@coderabbitai review');
    expect(pr.result({ fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('keeps counting after the refusal is overwritten', () => {
    const pr = pullRequest();
    pr.approve();
    coderabbit.refuses(pr);
    coderabbit.startsReview(pr);
    expect(pr.result({ fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('keeps counting when a request follows the timeout', () => {
    const pr = pullRequest();
    pr.approve();
    letTimeRunOut(pr);
    pr.inTheSameSecond().comment(AUTHOR, '@coderabbitai review');
    expect(pr.result({ fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('keeps counting when a review starts after the timeout', () => {
    const pr = pullRequest();
    pr.approve();
    pr.publishResult('ERROR');
    letTimeRunOut(pr);
    coderabbit.startsReview(pr);
    expect(pr.result({ fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('keeps counting where only an earlier result recalls the lapse', () => {
    const pr = pullRequest();
    pr.approve();
    pr.publishResult('CLEAN', ['coderabbit']);
    pr.publishResult();
    expect(pr.result({ fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('is not named once the reviewer finishes after all', () => {
    const pr = pullRequest();
    pr.approve();
    coderabbit.refuses(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result({ fallback: 'maintainer' })).toBe('CLEAN');
  });

  test('a fallback does not jump the queue', () => {
    const pr = pullRequest();
    pr.approve();
    pr.publishResult();
    pr.wait(899);
    expect(pr.result({ fallback: 'maintainer' })).toBe('PENDING');
  });

  test('a fallback does not count for a refusal of an earlier commit', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.push();
    pr.approve();
    expect(pr.result({ fallback: 'maintainer' })).toBe('PENDING');
  });

  test('a fallback does not count for a skip that has lapsed', () => {
    const pr = pullRequest();
    pr.approve();
    pr.review(COPILOT, "Copilot wasn't able to review any files in this pull request.");
    pr.event('ready');
    expect(pr.result({ fallback: 'maintainer', reviewers: 'copilot' })).toBe('PENDING');
  });

  test("a fallback does not count for another reviewer's lapse", () => {
    const pr = pullRequest();
    pr.approve();
    pr.publishResult('TIMEOUT', ['copilot']);
    expect(pr.result({ fallback: 'maintainer' })).toBe('PENDING');
  });

  test('a fallback does not count while a finished reviewer runs again', () => {
    const pr = pullRequest();
    pr.approve();
    pr.publishResult();
    coderabbit.postsCleanSummary(pr);
    pr.wait(3600);
    coderabbit.startsReview(pr);
    expect(pr.result({ fallback: 'maintainer' })).toBe('PENDING');
  });

  test('a fallback does not count while a reviewer that overwrote its completion runs again', () => {
    const pr = pullRequest();
    pr.approve();
    const summary = pr.comment(CODEX, codexSummary(pr.head, 'completed'));
    pr.publishResult('CLEAN');
    pr.publishResult();
    pr.wait(3600);
    pr.edit(summary, codexSummary(pr.head, 'running'));
    expect(pr.result({ fallback: 'maintainer', reviewers: 'codex' })).toBe('PENDING');
  });

  test('a fallback does not stand in for a reviewer that is still due', () => {
    const pr = pullRequest();
    pr.approve();
    coderabbit.refuses(pr);
    expect(pr.result({ fallback: 'maintainer', reviewers: 'coderabbit, copilot' })).toBe('PENDING');
  });

  test('a fallback clears no finding', () => {
    const pr = pullRequest();
    pr.approve();
    coderabbit.raisesInBody(pr);
    pr.push();
    pr.approve();
    coderabbit.refuses(pr);
    expect(pr.result({ fallback: 'maintainer' })).toBe('NITPICKS count=1');
  });

  test("a fallback's own findings hold", () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    codex.opensThread(pr);
    expect(pr.result({ fallback: 'codex' })).toBe('SUGGESTIONS count=1');
  });

  test('stands in for one of two', () => {
    const pr = pullRequest();
    pr.approve();
    coderabbit.refuses(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result({ fallback: 'maintainer', reviewers: 'coderabbit, copilot' })).toBe(
      'CLEAN by=maintainer',
    );
  });

  test('stands in for either, where any will do', () => {
    const pr = pullRequest();
    pr.approve();
    coderabbit.refuses(pr);
    expect(
      pr.result({ fallback: 'maintainer', reviewers: 'coderabbit, copilot', require: 'any' }),
    ).toBe('CLEAN by=maintainer');
  });

  test('a later fallback counts as well', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    codex.postsCleanComment(pr);
    expect(pr.result({ fallback: 'copilot, codex' })).toBe('CLEAN by=codex');
  });

  test('the hold names the first that has not refused', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    codex.refuses(pr);
    expect(pr.result({ fallback: 'codex, maintainer' })).toBe(
      'NOT_REVIEWED reason=quota fallback=maintainer',
    );
  });

  test('a reviewer is not its own fallback', () => {
    const pr = pullRequest();
    letTimeRunOut(pr);
    expect(pr.result({ fallback: 'coderabbit' })).toBe('TIMEOUT');
  });

  test('the time spent as a draft lets no fallback in', () => {
    const pr = pullRequest();
    letTimeRunOut(pr);
    pr.state.pull.isDraft = true;
    expect(pr.judge().statuses).toMatchObject([{ fallbackApplies: false }]);
  });

  test('a refusal of a draft lets no fallback in', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.state.pull.isDraft = true;
    expect(pr.judge().statuses).toMatchObject([{ fallbackApplies: false }]);
  });

  test('an answer in an unknown layout lets no fallback in', () => {
    const pr = pullRequest();
    pr.review(CODERABBIT, 'All done.');
    letTimeRunOut(pr);
    expect(pr.judge().statuses).toMatchObject([{ fallbackApplies: false }]);
  });

  test('a completion lets no fallback in', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    letTimeRunOut(pr);
    expect(pr.judge().statuses).toMatchObject([{ fallbackApplies: false }]);
  });

  test('a timeout lets a fallback in', () => {
    const pr = pullRequest();
    letTimeRunOut(pr);
    expect(pr.judge().statuses).toMatchObject([{ fallbackApplies: true }]);
  });

  test('a fallback does not jump the queue where any reviewer will do', () => {
    const pr = pullRequest();
    pr.approve();
    expect(
      pr.result({ fallback: 'maintainer', reviewers: 'coderabbit, copilot', require: 'any' }),
    ).toBe('PENDING');
  });

  test('keeps counting through a request after a result that said so', () => {
    const pr = pullRequest();
    pr.approve();
    for (const verdict of ['TIMEOUT', 'NOT_REVIEWED']) pr.publishResult(verdict);
    pr.check(ACTIONS, 'Interlock');
    letTimeRunOut(pr);
    pr.comment(AUTHOR, '@coderabbitai review');
    expect(pr.result({ fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test("the verdict has the stand-in's proof before the others", () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    copilot.postsCleanReview(pr);
    pr.approve();
    expect(
      pr
        .judge({ reviewers: 'coderabbit, copilot', fallback: 'maintainer' })
        .verdict.proofs.map(({ reviewer }) => reviewer),
    ).toEqual(['maintainer', 'copilot']);
  });
});
