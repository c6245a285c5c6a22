import { describe, expect, test } from '@jest/globals';
import { findActiveReviewers } from '../../../src/core/gate/activity.js';
import {
  ACTIONS,
  AUTHOR,
  bodies,
  bot,
  BUGBOT,
  bugbot,
  cleanInterlockReview,
  CODERABBIT,
  coderabbit,
  codex,
  copilot,
  pullRequest,
  user,
} from '../support/index.js';

describe('who a reviewer is', () => {
  test("a person with the reviewer's login proves nothing", () => {
    const pr = pullRequest();
    pr.comment(user('coderabbitai', CODERABBIT.id), bodies.coderabbit.clean(pr));
    expect(pr.result()).toBe('PENDING');
  });

  test("a bot with the reviewer's login and another id proves nothing", () => {
    const pr = pullRequest();
    pr.comment(bot('coderabbitai', 5), bodies.coderabbit.clean(pr));
    expect(pr.result()).toBe('PENDING');
  });

  test('a deleted account proves nothing', () => {
    const pr = pullRequest();
    pr.comment(null, bodies.coderabbit.clean(pr));
    expect(pr.result()).toBe('PENDING');
  });

  test('a renamed reviewer is known by its id', () => {
    const pr = pullRequest();
    pr.comment(bot('rabbit', CODERABBIT.id), bodies.coderabbit.clean(pr));
    expect(pr.result()).toBe('CLEAN');
  });

  test('on an Enterprise Server the exact login stands in for the id', () => {
    const pr = pullRequest();
    pr.state.isEnterpriseServer = true;
    pr.comment(bot('CodeRabbitAI', 5), bodies.coderabbit.clean(pr));
    expect(pr.result()).toBe('CLEAN');
  });

  test("on an Enterprise Server github.com's id proves nothing", () => {
    const pr = pullRequest();
    pr.state.isEnterpriseServer = true;
    pr.comment(bot('coderabbitai-2', CODERABBIT.id), bodies.coderabbit.clean(pr));
    expect(pr.result()).toBe('PENDING');
  });

  test('on an Enterprise Server a person with the login proves nothing', () => {
    const pr = pullRequest();
    pr.state.isEnterpriseServer = true;
    pr.comment(user('coderabbitai'), bodies.coderabbit.clean(pr));
    expect(pr.result()).toBe('PENDING');
  });

  test("another app's check run of the same name proves nothing", () => {
    const pr = pullRequest();
    bugbot.completesCheck(pr, undefined, bot('cursor', 5, 6));
    const checkRun = bugbot.completesCheck(pr);
    checkRun.app = null;
    expect(pr.result({ reviewers: 'bugbot' })).toBe('PENDING');
  });

  test("another check run of the reviewer's app proves nothing", () => {
    const pr = pullRequest();
    const checkRun = bugbot.completesCheck(pr);
    checkRun.name = 'Cursor Autofix';
    expect(pr.result({ reviewers: 'bugbot' })).toBe('PENDING');
  });

  test("the reviewer's own check run is proof where it states the result", () => {
    const pr = pullRequest();
    bugbot.completesCheck(pr);
    expect(pr.result({ reviewers: 'bugbot' })).toBe('CLEAN');
  });

  test('on an Enterprise Server an app is known by its slug', () => {
    const pr = pullRequest();
    pr.state.isEnterpriseServer = true;
    bugbot.completesCheck(pr, undefined, bot('cursor', 5, 6));
    expect(pr.result({ reviewers: 'bugbot' })).toBe('CLEAN');
  });

  test('a status counts only from the reviewer and in its context', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.status(ACTIONS, 'CodeRabbit', 'pending');
    pr.status(CODERABBIT, 'Other', 'pending');
    expect(pr.result()).toBe('CLEAN');
  });

  test("a person's reaction is no sign of work", () => {
    const pr = pullRequest();
    codex.postsCleanComment(pr);
    pr.react(AUTHOR, 'EYES');
    expect(pr.result({ reviewers: 'codex' })).toBe('CLEAN');
  });

  test('a declared reviewer keeps its id on an Enterprise Server', () => {
    for (const [id, result] of [
      [77, 'CLEAN'],
      [78, 'PENDING'],
    ]) {
      const pr = pullRequest();
      pr.state.isEnterpriseServer = true;
      pr.state.settingsFile =
        'reviewers: [house]\ndeclared-reviewers:\n  house: { account-id: 77, writes: review, clean: All is well here }';
      pr.review(bot('house', id), 'All is well here');
      expect(pr.result()).toBe(result);
    }
  });

  test('an app whose id is not known goes by its slug', () => {
    const pr = pullRequest();
    pr.check(bot('other'), 'Sourcery review', {
      conclusion: 'skipped',
      summary: 'Rate limit reached',
    });
    expect(pr.result({ reviewers: 'sourcery' })).toBe('PENDING');
  });

  test('the account for `interlock review` goes by its login', () => {
    const pr = pullRequest();
    pr.review(ACTIONS, cleanInterlockReview(pr));
    expect(pr.result({ reviewers: 'interlock' })).toBe('CLEAN');
  });
});

describe('who has been at work', () => {
  const listActive = (pr) => findActiveReviewers(pr.snapshot(), pr.judge().settings);

  test('nobody', () => {
    expect(listActive(pullRequest())).toEqual([]);
  });

  test('a reviewer that has answered', () => {
    const pr = pullRequest();
    copilot.refuses(pr);
    copilot.postsCleanReview(pr);
    expect(listActive(pr)).toEqual([{ name: 'copilot', onlyRefused: false }]);
  });

  test('a reviewer that only declined', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.review(CODERABBIT);
    expect(listActive(pr)).toEqual([{ name: 'coderabbit', onlyRefused: true }]);
  });

  test('a reviewer with only a check run', () => {
    const pr = pullRequest();
    bugbot.completesCheck(pr);
    expect(listActive(pr)).toEqual([{ name: 'bugbot', onlyRefused: false }]);
  });

  test('a reviewer with only a review that says nothing', () => {
    const pr = pullRequest();
    pr.review(BUGBOT);
    pr.approve();
    expect(listActive(pr)).toEqual([{ name: 'bugbot', onlyRefused: false }]);
  });

  test('a reviewer with only a comment that says nothing', () => {
    const pr = pullRequest();
    for (const by of [CODERABBIT, AUTHOR]) pr.comment(by, 'Hello.');
    expect(listActive(pr)).toEqual([{ name: 'coderabbit', onlyRefused: false }]);
  });

  test('not an account that does other work', () => {
    const pr = pullRequest();
    for (const by of [ACTIONS, BUGBOT, bot('claude', 209825114)]) pr.comment(by, 'Hello.');
    pr.review(ACTIONS);
    expect(listActive(pr)).toEqual([]);
  });
});
