import { describe, expect, test } from '@jest/globals';
import {
  bodies,
  bugbot,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  copilot,
  dismissAll,
  pullRequest,
} from '../support/index.js';

describe('work in progress', () => {
  test('a running check overrides an older completion', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    coderabbit.startsCheck(pr);
    expect(pr.result()).toBe('PENDING');
  });

  test('a pending status overrides an older completion', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    pr.status(CODERABBIT, 'CodeRabbit', 'pending');
    expect(pr.result()).toBe('PENDING');
  });

  test('an in-progress banner overrides an older completion', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    coderabbit.startsReview(pr);
    expect(pr.result()).toBe('PENDING');
  });

  test('work that starts in the same second overrides a completion', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    coderabbit.startsCheck(pr.inTheSameSecond());
    expect(pr.result()).toBe('PENDING');
  });

  test("Codex's eyes override an older completion", () => {
    const pr = pullRequest();
    codex.postsCleanComment(pr);
    pr.react(CODEX, 'EYES');
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('the latest sign of work is the one that counts', () => {
    const pr = pullRequest();
    coderabbit.startsCheck(pr);
    coderabbit.postsReview(pr);
    coderabbit.startsReview(pr);
    expect(pr.result()).toBe('PENDING');
  });

  test('work overrides an older refusal', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    coderabbit.startsCheck(pr);
    expect(pr.result()).toBe('PENDING');
  });

  test('a later completion ends the work', () => {
    const pr = pullRequest();
    coderabbit.startsCheck(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a later refusal ends the work', () => {
    const pr = pullRequest();
    coderabbit.startsCheck(pr);
    coderabbit.refuses(pr);
    expect(pr.result()).toBe('NOT_REVIEWED reason=quota');
  });

  test('a later unknown layout ends the work', () => {
    const pr = pullRequest();
    coderabbit.startsCheck(pr);
    pr.review(CODERABBIT, 'All done.');
    expect(pr.result()).toBe('UNREAD format=layout');
  });

  test('work on an earlier commit is none on the head', () => {
    const pr = pullRequest();
    const old = { base: pr.base, head: pr.head };
    pr.push();
    coderabbit.postsReview(pr);
    coderabbit.postsSummary(pr, bodies.coderabbit.inProgress(old));
    expect(pr.result()).toBe('CLEAN');
  });

  test('an abandoned check run gives way to its successor', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    coderabbit.startsCheck(pr);
    coderabbit.completesCheck(pr);
    pr.state.checkRuns.reverse();
    expect(pr.result()).toBe('CLEAN');
  });

  test("an earlier check run's claim stands beside its successor", () => {
    const pr = pullRequest();
    bugbot.completesCheck(pr, 'found 1 potential issue');
    bugbot.completesCheck(pr);
    expect(pr.result({ reviewers: 'bugbot' })).toBe('MISCOUNT claimed=1 counted=0');
  });

  test('a check run speaks as of its end', () => {
    const pr = pullRequest();
    const run = bugbot.completesCheck(pr);
    run.completedAt = pr.wait(60).now;
    expect(pr.judge({ reviewers: 'bugbot' }).statuses[0].progress).toMatchObject({
      state: 'finished',
      at: Date.parse(run.completedAt),
    });
  });

  test('a completion that the reviewer has overwritten is gone', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    coderabbit.postsSummary(pr, bodies.coderabbit.walkthrough());
    expect(pr.result()).toBe('PENDING');
  });
});

describe('a change of the base branch', () => {
  test('a new base voids an earlier completion', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.event('base-change');
    expect(pr.result()).toBe('PENDING');
  });

  test('a check run from before the pull request was opened is no completion', () => {
    const pr = pullRequest();
    bugbot.completesCheck(pr);
    pr.wait(1);
    pr.state.pull.createdAt = pr.now;
    expect(pr.result({ reviewers: 'bugbot' })).toBe('PENDING');
  });

  test('a check run from the second in which it was opened is one', () => {
    const pr = pullRequest();
    bugbot.completesCheck(pr);
    pr.state.pull.createdAt = pr.now;
    expect(pr.result({ reviewers: 'bugbot' })).toBe('CLEAN');
  });

  test('a new base voids a completion of the same second', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.inTheSameSecond().event('base-change');
    expect(pr.result()).toBe('PENDING');
  });

  test('editing an old review does not renew it after a new base', () => {
    const pr = pullRequest();
    const review = copilot.postsCleanReview(pr);
    pr.event('base-change');
    pr.edit(review, bodies.copilot.clean());
    expect(pr.result({ reviewers: 'copilot' })).toBe('PENDING');
  });

  test('a new base voids a dismissed unknown layout', () => {
    const pr = pullRequest();
    copilot.postsUnknownLayout(pr);
    dismissAll(pr, { reviewers: 'copilot' });
    pr.event('base-change');
    expect(pr.result({ reviewers: 'copilot' })).toBe('PENDING');
  });

  test('a new base clears no finding', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.event('base-change');
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a later completion counts', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.event('base-change');
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a spent quota is still spent', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.event('base-change');
    expect(pr.result()).toBe('NOT_REVIEWED reason=quota');
  });

  test('a full review is asked for until there has been one', () => {
    const pr = pullRequest();
    const needsFull = () => pr.judge().statuses[0].fullReviewCause === 'base-changed';
    pr.review(CODERABBIT, '', { state: 'DISMISSED' });
    expect(needsFull()).toBe(false);
    coderabbit.postsReview(pr);
    pr.event('base-change');
    coderabbit.startsReview(pr);
    expect(needsFull()).toBe(true);
    coderabbit.postsCleanSummary(pr);
    pr.push();
    coderabbit.startsReview(pr);
    expect(needsFull()).toBe(false);
  });
});
