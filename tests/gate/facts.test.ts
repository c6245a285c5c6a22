import { describe, expect, test } from '@jest/globals';
import { isComplete } from '../../src/core/gate/facts/facts.js';
import { Snapshot } from '../../src/core/snapshot/schema.js';
import {
  ADMIN,
  AUTHOR,
  bodies,
  bot,
  bugbot,
  CODERABBIT,
  coderabbit,
  copilot,
  judgeSnapshot,
  MAINTAINER,
  numbered,
  OUTSIDER,
  pullRequest,
  pushLines,
  section,
  user,
  withoutFacts,
} from './support/index.js';

test('the builder gives valid and complete snapshots through a whole story', () => {
  const pr = pullRequest();
  pr.publishResult();
  expect(pr.result()).toBe('PENDING');
  const summary = pr.comment(CODERABBIT, bodies.coderabbit.walkthrough());
  pr.review(CODERABBIT, bodies.coderabbit.review(pr, { actionable: 1, nitpicks: [{}] }));
  const thread = pr.thread(CODERABBIT, bodies.coderabbit.inline());
  expect(pr.result()).toBe('SUGGESTIONS count=1');
  pr.answer(thread, AUTHOR);
  expect(pr.result()).toBe('NITPICKS count=1');
  pr.forcePush({ 'src/cart.ts': numbered({ 1: 'const total = cents(prices);' }) });
  pr.edit(summary, bodies.coderabbit.clean(pr));
  pr.status(CODERABBIT, 'CodeRabbit', 'success', 'Review completed');
  pr.react(AUTHOR, 'EYES');
  const { result, missing } = pr.judge();
  expect(result).toBe('CLEAN');
  expect(isComplete(missing)).toBe(true);
  expect(Snapshot.parse(pr.snapshot())).toEqual(pr.snapshot());
});

describe('facts that cost a request', () => {
  const NONE = {
    permissions: [],
    teams: [],
    histories: [],
    recentHistories: [],
    patches: {},
    checkRuns: [],
    checkDetails: [],
    renames: false,
    proposedSettings: false,
    carryOver: false,
  };

  /** Judges the pull request as it is first read, with none of those facts. */
  function judgeFirstRead(pr, inputs = {}) {
    const { result, missing } = judgeSnapshot(withoutFacts(pr.snapshot()), inputs);
    return { result, missing, isComplete: isComplete(missing) };
  }

  test('a small, reviewed pull request needs none', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.comment(OUTSIDER, 'Thanks for fixing /interlock support.');
    pr.state.files[0].isRenamed = true;
    expect(judgeFirstRead(pr, { 'block-on': 'low' })).toEqual({
      result: 'CLEAN',
      missing: NONE,
      isComplete: true,
    });
  });

  test('a permission that was not read makes no decider', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread, null);
    pr.reply(thread, user('Maintainer'));
    pr.approve();
    expect(judgeFirstRead(pr)).toEqual({
      result: 'UNREPLIED count=1',
      missing: { ...NONE, permissions: ['maintainer'] },
      isComplete: false,
    });
  });

  test('a login that every object has is looked up like any other', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread, null);
    pr.reply(thread, user('constructor'));
    expect(judgeFirstRead(pr)).toEqual({
      result: 'UNREPLIED count=1',
      missing: { ...NONE, permissions: ['constructor'] },
      isComplete: false,
    });
  });

  test('a review that says its author can push saves the look-up', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.answer(thread);
    const approval = pr.approve();
    approval.authorCanPush = true;
    expect(judgeFirstRead(pr)).toEqual({ result: 'CLEAN', missing: NONE, isComplete: true });
  });

  test('a bot that can push does not make a writer of its namesake', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread, null);
    pr.reply(thread, MAINTAINER);
    const approval = pr.approve(bot('maintainer'));
    approval.authorCanPush = true;
    expect(judgeFirstRead(pr)).toEqual({
      result: 'UNREPLIED count=1',
      missing: { ...NONE, permissions: ['maintainer'] },
      isComplete: false,
    });
  });

  test('a review that says its author cannot push makes no decider', () => {
    const pr = pullRequest();
    pr.approve(OUTSIDER);
    expect(judgeFirstRead(pr, { reviewers: 'maintainer' })).toEqual({
      result: 'PENDING',
      missing: { ...NONE, permissions: ['outsider'] },
      isComplete: false,
    });
  });

  test('being able to push does not make an admin', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread, null);
    pr.reply(thread, ADMIN);
    const approval = pr.approve(ADMIN);
    approval.authorCanPush = true;
    expect(judgeFirstRead(pr, { deciders: 'admins' })).toEqual({
      result: 'UNREPLIED count=1',
      missing: { ...NONE, permissions: ['admin'] },
      isComplete: false,
    });
  });

  test('a permission that was not read brings no timeout forward', () => {
    const pr = pullRequest();
    pr.publishResult();
    pr.wait(900);
    pr.comment(MAINTAINER, '@coderabbitai review');
    expect(judgeFirstRead(pr)).toEqual({
      result: 'PENDING',
      missing: { ...NONE, permissions: ['maintainer'] },
      isComplete: false,
    });
  });

  test('a permission that was not read does not hold a clean pull request', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.comment(OUTSIDER, '/interlock dismiss f-00000000 not ours');
    expect(judgeFirstRead(pr)).toEqual({
      result: 'CLEAN',
      missing: { ...NONE, permissions: ['outsider'] },
      isComplete: false,
    });
  });

  test("a summary's history that was not read is no pass", () => {
    const pr = pullRequest();
    coderabbit.startsReview(pr);
    const summary = coderabbit.postsCleanSummary(pr);
    expect(judgeFirstRead(pr)).toEqual({
      result: 'ERROR reason=api',
      missing: { ...NONE, histories: [summary.url] },
      isComplete: false,
    });
  });

  test("another bot's summary needs no history", () => {
    const pr = pullRequest();
    coderabbit.startsReview(pr);
    coderabbit.postsCleanSummary(pr);
    const thread = pr.thread(CODERABBIT, 'A leak.');
    pr.answer(thread);
    copilot.postsCleanReview(pr);
    expect(judgeFirstRead(pr, { reviewers: 'copilot', deciders: 'maintainer' })).toEqual({
      result: 'CLEAN',
      missing: NONE,
      isComplete: true,
    });
  });

  test('an edited review whose history was not read is no pass', () => {
    const pr = pullRequest();
    const review = coderabbit.postsReview(pr);
    pr.edit(review, 'Fine.', AUTHOR);
    expect(judgeFirstRead(pr)).toEqual({
      result: 'UNREAD format=edited',
      missing: { ...NONE, recentHistories: [review.url] },
      isComplete: false,
    });
  });

  test('a patch that was not read lapses no finding', () => {
    const pr = pullRequest();
    const { commit } = coderabbit.raisesInBody(pr);
    pushLines(pr, { 2: 'handle.close();' });
    coderabbit.postsCleanSummary(pr);
    expect(judgeFirstRead(pr)).toEqual({
      result: 'NITPICKS count=1',
      missing: { ...NONE, patches: { [commit]: ['src/cart.ts'], [pr.head]: ['src/cart.ts'] } },
      isComplete: false,
    });
  });

  test('no patch is wanted while the reviewer has not finished a later commit', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    coderabbit.postsCleanSummary(pr);
    pr.push();
    expect(judgeFirstRead(pr)).toEqual({ result: 'PENDING', missing: NONE, isComplete: true });
  });

  test('a patch that was not read carries no review over', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    const old = pr.head;
    pr.push();
    expect(judgeFirstRead(pr, { 'carry-over': 'true' })).toEqual({
      result: 'PENDING',
      missing: { ...NONE, patches: { [old]: [], [pr.head]: [] }, carryOver: true },
      isComplete: false,
    });
  });

  test('a patch that was not read does not drop a carried risk', () => {
    const pr = pullRequest();
    const { commit } = copilot.recommendsChanges(pr);
    pr.push();
    copilot.postsCleanReview(pr);
    expect(judgeFirstRead(pr, { reviewers: 'copilot', 'carry-over': 'true' })).toEqual({
      result: 'ERROR reason=api',
      missing: { ...NONE, patches: { [commit]: [], [pr.head]: [] }, carryOver: true },
      isComplete: false,
    });
  });

  test('a rename that was not looked up hides no change of configuration', () => {
    const pr = pullRequest();
    pr.state.files[0].isRenamed = true;
    coderabbit.postsReview(pr, section.reviewInfo(section.filesFiltered('a.lock')));
    expect(judgeFirstRead(pr)).toEqual({
      result: 'ERROR reason=api',
      missing: { ...NONE, renames: true },
      isComplete: false,
    });
  });

  test("an earlier commit's check runs that were not read are no pass", () => {
    const pr = pullRequest();
    const old = pr.head;
    pr.push();
    bugbot.completesCheck(pr);
    pr.state.earlierCheckRuns = {};
    expect(pr.judge({ reviewers: 'bugbot', 'carry-over': 'true' })).toMatchObject({
      result: 'ERROR reason=api',
      missing: { checkRuns: [old] },
    });
    expect(pr.judge({ reviewers: 'codex', 'carry-over': 'true' }).missing).toEqual(NONE);
  });
});
