import { describe, expect, test } from '@jest/globals';
import {
  AUTHOR,
  bot,
  CODERABBIT,
  coderabbit,
  codex,
  COPILOT,
  copilot,
  judgeSnapshot,
  letTimeRunOut,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
  pushLines,
  section,
  withoutFacts,
} from './support/index.js';
import { readNextAction, takeNextAction } from './support/next-action.js';

const PASSED = { verdict: { word: 'CLEAN' }, rejected: [] };

describe('the printed action clears', () => {
  test('a draft', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.state.pull.isDraft = true;
    expect(pr.result()).toBe('ERROR reason=draft');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a body past a limit', () => {
    const pr = pullRequest();
    pr.review(CODERABBIT, '<blockquote>'.repeat(120));
    expect(pr.result()).toBe('ERROR reason=limit');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a refusal', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    expect(pr.result()).toBe('NOT_REVIEWED reason=quota');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test("Copilot's refusal", () => {
    const inputs = { reviewers: 'copilot' };
    const pr = pullRequest();
    copilot.refuses(pr);
    expect(pr.result(inputs)).toBe('NOT_REVIEWED reason=quota');
    takeNextAction(pr, inputs);
    expect(pr.judge(inputs)).toMatchObject(PASSED);
  });

  test('a refusal, through the maintainer', () => {
    const inputs = { reviewers: 'codex', fallback: 'maintainer' };
    const pr = pullRequest();
    codex.refuses(pr);
    expect(pr.result(inputs)).toBe('NOT_REVIEWED reason=quota fallback=maintainer');
    takeNextAction(pr, inputs);
    expect(pr.judge(inputs)).toMatchObject(PASSED);
  });

  test('a refusal, through another reviewer', () => {
    const inputs = { reviewers: 'copilot', fallback: 'codex' };
    const pr = pullRequest();
    copilot.refuses(pr);
    expect(pr.result(inputs)).toBe('NOT_REVIEWED reason=quota fallback=codex');
    takeNextAction(pr, inputs);
    expect(pr.judge(inputs)).toMatchObject(PASSED);
  });

  test('a refusal, through a stand-in that answered in an unknown layout', () => {
    const inputs = { fallback: 'copilot' };
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.review(COPILOT, 'A new layout.');
    expect(pr.result(inputs)).toBe('NOT_REVIEWED reason=quota fallback=copilot');
    takeNextAction(pr, inputs);
    expect(pr.judge(inputs)).toMatchObject(PASSED);
  });

  test('a review that has not started', () => {
    const pr = pullRequest();
    expect(pr.result()).toBe('PENDING');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a review that is running', () => {
    const pr = pullRequest();
    coderabbit.startsReview(pr);
    expect(pr.result()).toBe('PENDING');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a review that a new base voided', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.event('base-change');
    expect(pr.result()).toBe('PENDING');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test("a maintainer's missing review", () => {
    const inputs = { reviewers: 'maintainer' };
    const pr = pullRequest();
    expect(pr.result(inputs)).toBe('PENDING');
    takeNextAction(pr, inputs);
    expect(pr.judge(inputs)).toMatchObject(PASSED);
  });

  test('a timeout', () => {
    const pr = pullRequest();
    letTimeRunOut(pr);
    expect(pr.result()).toBe('TIMEOUT');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a review that never ends', () => {
    const pr = pullRequest();
    coderabbit.startsCheck(pr);
    letTimeRunOut(pr);
    expect(pr.result()).toBe('TIMEOUT');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a timeout, through the maintainer', () => {
    const inputs = { fallback: 'maintainer' };
    const pr = pullRequest();
    letTimeRunOut(pr);
    expect(pr.result(inputs)).toBe('TIMEOUT fallback=maintainer');
    takeNextAction(pr, inputs);
    expect(pr.judge(inputs)).toMatchObject(PASSED);
  });

  test('open threads', () => {
    const pr = pullRequest();
    coderabbit.opensThread(pr);
    coderabbit.opensThread(pr);
    expect(pr.result()).toBe('SUGGESTIONS count=2');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a request for changes', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 0, { state: 'CHANGES_REQUESTED' });
    expect(pr.result()).toBe('SUGGESTIONS count=0 changes=requested');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a miscount', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 1);
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('findings in a body', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    coderabbit.postsReview(pr, section.reviewInfo(section.filesSkipped('src/cart.ts')));
    expect(pr.result()).toBe('NITPICKS count=2');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('an unread file, through a dismissal', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.reviewInfo(section.filesSkipped('src/cart.ts')));
    expect(pr.result()).toBe('NITPICKS count=1');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('an unread file, through a full review', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.reviewInfo(section.filesSkipped('src/cart.ts')));
    expect(pr.result()).toBe('NITPICKS count=1');
    takeNextAction(pr, {}, { prefer: 'sentence' });
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('files that Copilot left unread, through a new review', () => {
    const inputs = { reviewers: 'copilot' };
    const pr = pullRequest();
    copilot.readsFiles(pr, { read: 1, outOf: 3 });
    expect(pr.result(inputs)).toBe('NITPICKS count=2');
    takeNextAction(pr, inputs, { prefer: 'sentence' });
    expect(pr.judge(inputs)).toMatchObject(PASSED);
  });

  test('a failed check', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.failedChecks(['Title', '❌ Error']));
    expect(pr.result()).toBe('PREMERGE count=1');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a risk', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.mergeRisk('High'));
    expect(pr.result()).toBe('RISK');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a risk whose thread was resolved in silence', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread);
    coderabbit.postsCleanSummary(pr, section.mergeRisk('High'));
    expect(pr.result()).toBe('RISK');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a change of configuration', () => {
    const pr = pullRequest();
    pr.push({ '.coderabbit.yml': 'a\n' });
    coderabbit.postsReview(pr, section.reviewInfo(section.filesFiltered('a.ts')));
    expect(pr.result()).toBe('RISK');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('an unknown layout', () => {
    const inputs = { reviewers: 'copilot' };
    const pr = pullRequest();
    copilot.postsUnknownLayout(pr);
    expect(pr.result(inputs)).toBe('UNREAD format=layout');
    takeNextAction(pr, inputs);
    expect(pr.judge(inputs)).toMatchObject(PASSED);
  });

  test('an unknown section', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.unknown());
    expect(pr.result()).toBe('UNREAD format=section');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('text that was edited away', () => {
    const pr = pullRequest();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.edit(summary, 'Fine.', AUTHOR);
    summary.history[1].body = null;
    expect(pr.result()).toBe('UNREAD format=edited');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a deleted comment', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    pr.event('comment-deleted', { subject: CODERABBIT });
    expect(pr.result()).toBe('UNREAD format=deleted');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a silent resolve', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread, OUTSIDER);
    expect(pr.result()).toBe('UNREPLIED count=1');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('another bot', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(bot('linter'), 'See below.');
    pr.thread(bot('linter'), 'Too long.');
    expect(pr.result()).toBe('OTHERBOT');
    takeNextAction(pr);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a fact that was not read, through a recheck', () => {
    const pr = pullRequest();
    coderabbit.startsReview(pr);
    coderabbit.postsCleanSummary(pr);
    const outcome = judgeSnapshot(withoutFacts(pr.snapshot()));
    expect(outcome.result).toBe('ERROR reason=api');
    pr.comment(MAINTAINER, /^Comment `(.+?)`/.exec(readNextAction(outcome).text)[1]);
    expect(pr.judge()).toMatchObject(PASSED);
  });

  test('a finding in a body, through a fix', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    expect(readNextAction(pr.judge()).text).toMatch(/^Fix the lines and push/);
    pushLines(pr, { 1: 'using handle = open();' });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });
});

test('the printed command clears nothing as it stands', () => {
  const pr = pullRequest();
  coderabbit.raisesInBody(pr);
  pr.comment(MAINTAINER, readNextAction(pr.judge()).command);
  expect(pr.result()).toBe('NITPICKS count=1');
});
