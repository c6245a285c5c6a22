import { describe, expect, test } from '@jest/globals';
import {
  bodies,
  CODERABBIT,
  coderabbit,
  COPILOT,
  copilot,
  details,
  dismissAll,
  listOpenIds,
  MAINTAINER,
  pullRequest,
  section,
} from '../support/index.js';

describe('an assessment', () => {
  const previouslyMissed = (badge) =>
    details(
      'Previously missed (1)',
      details(
        `<img alt="${badge} severity" src="badge.svg"> Guard the empty cart`,
        '`src/cart.ts:1`\n\nIt divides by zero.',
      ),
    );

  test('clears with findings that are as severe as its level', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr, { severity: 'Minor' });
    pr.answer(thread);
    pr.answer(coderabbit.opensThread(pr, { severity: 'Major' }));
    coderabbit.postsCleanSummary(pr, section.mergeRisk('High'));
    expect(pr.result()).toBe('CLEAN');
  });

  test('clears with a dismissed finding in a body', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr, { level: '🟠 Major' });
    dismissAll(pr);
    coderabbit.postsCleanSummary(pr, section.mergeRisk('High'));
    expect(pr.result()).toBe('CLEAN');
  });

  test('with no level, clears with whatever came with it', () => {
    const pr = pullRequest();
    copilot.recommendsChanges(pr, 1);
    const thread = pr.thread(COPILOT, bodies.copilot.inline());
    pr.answer(thread);
    expect(pr.result({ reviewers: 'copilot' })).toBe('CLEAN');
  });

  test("with no level, clears with its review's findings in a body", () => {
    const pr = pullRequest();
    copilot.recommendsChanges(pr, 0, previouslyMissed('High'));
    pr.comment(
      MAINTAINER,
      `/interlock dismiss ${listOpenIds(pr, { reviewers: 'copilot' })[0]} not ours`,
    );
    expect(pr.result({ reviewers: 'copilot' })).toBe('CLEAN');
  });

  test('milder findings do not clear a higher risk', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr, { severity: 'Minor' });
    pr.answer(thread);
    coderabbit.postsCleanSummary(pr, section.mergeRisk('High'));
    expect(pr.result()).toBe('RISK');
  });

  test('findings with no severity do not clear a named risk', () => {
    const pr = pullRequest();
    const thread = pr.thread(CODERABBIT, 'A leak.');
    pr.answer(thread);
    coderabbit.postsCleanSummary(pr, section.mergeRisk('Low'));
    expect(pr.result()).toBe('RISK');
  });

  test("an earlier commit's findings do not clear a risk", () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr, { severity: 'Critical' });
    pr.answer(thread);
    coderabbit.raisesInBody(pr, { level: '🔴 Critical' });
    dismissAll(pr);
    pr.push();
    coderabbit.postsCleanSummary(pr, section.mergeRisk('High'));
    expect(pr.result()).toBe('RISK');
  });

  test("another review's findings do not clear a risk", () => {
    const pr = pullRequest();
    const thread = copilot.opensThread(pr);
    pr.answer(thread);
    copilot.recommendsApproval(pr, previouslyMissed('High'));
    dismissAll(pr, { reviewers: 'copilot' });
    copilot.recommendsChanges(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('RISK');
  });

  test('a risk that is repeated with no findings holds', () => {
    const pr = pullRequest();
    copilot.recommendsChanges(pr, 1);
    const thread = pr.thread(COPILOT, bodies.copilot.inline());
    pr.answer(thread);
    copilot.recommendsChanges(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('RISK');
  });

  test('a later green review does not lift a risk at the same head', () => {
    const pr = pullRequest();
    copilot.recommendsChanges(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('RISK');
  });

  test('a risk holds while one of its findings does', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr, { severity: 'Major' });
    pr.answer(thread);
    pr.resolve(coderabbit.opensThread(pr));
    coderabbit.postsCleanSummary(pr, section.mergeRisk('High'));
    expect(pr.result()).toBe('RISK');
  });

  test('dismissing a risk does not cover a higher one', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.mergeRisk('Low'));
    dismissAll(pr);
    coderabbit.postsCleanSummary(pr, section.mergeRisk('High'));
    expect(pr.result()).toBe('RISK');
  });

  test('is gone once the summary no longer gives it', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.mergeRisk('High'));
    coderabbit.postsCleanSummary(pr, section.mergeRisk('Minimal'));
    expect(pr.result()).toBe('CLEAN');
  });

  test('below the floor, does not hold', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.mergeRisk('Moderate'));
    expect(pr.result({ 'block-on': 'high' })).toBe('CLEAN');
  });

  test('a risk with no level and no findings holds under any floor', () => {
    const pr = pullRequest();
    copilot.recommendsChanges(pr);
    expect(pr.result({ reviewers: 'copilot', 'block-on': 'critical' })).toBe('RISK');
  });

  test('has the severity of its level, else of its worst finding', () => {
    const findRisk = (pr, inputs = {}) => {
      const { severity, disposition, clearsWithFindings } = pr
        .judge(inputs)
        .findings.find(({ kind }) => kind === 'risk');
      return { severity, state: disposition.state, clearsWithFindings };
    };

    const open = pullRequest();
    coderabbit.opensThread(open);
    coderabbit.postsCleanSummary(open, section.mergeRisk('Low'));
    expect(findRisk(open)).toEqual({ severity: 'low', state: 'open', clearsWithFindings: true });

    const answered = pullRequest();
    const thread = coderabbit.opensThread(answered);
    answered.answer(thread);
    coderabbit.postsCleanSummary(answered, section.mergeRisk('Low'));
    expect(findRisk(answered)).toEqual({ severity: 'low', state: 'addressed' });

    const high = pullRequest();
    copilot.recommendsChanges(high, 0, previouslyMissed('High'));
    expect(findRisk(high, { reviewers: 'copilot' })).toEqual({
      severity: 'high',
      state: 'open',
      clearsWithFindings: true,
    });

    const unrated = pullRequest();
    copilot.recommendsChanges(unrated, 1, previouslyMissed('Low'));
    unrated.thread(COPILOT, bodies.copilot.inline());
    expect(findRisk(unrated, { reviewers: 'copilot' })).toEqual({
      severity: null,
      state: 'open',
      clearsWithFindings: true,
    });

    const low = pullRequest();
    copilot.recommendsChanges(low, 0, previouslyMissed('Low'));
    expect(findRisk(low, { reviewers: 'copilot', 'block-on': 'high' })).toEqual({
      severity: 'low',
      state: 'addressed',
    });
  });

  test('clears with a finding that an earlier review raised as well', () => {
    const pr = pullRequest();
    copilot.recommendsApproval(pr, previouslyMissed('High'));
    dismissAll(pr, { reviewers: 'copilot' });
    copilot.recommendsChanges(pr, 0, previouslyMissed('High'));
    expect(pr.result({ reviewers: 'copilot' })).toBe('CLEAN');
  });
});

describe('a failed pre-merge check', () => {
  test('is judged afresh', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.failedChecks(['Docstrings', '⚠️ Warning']));
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('in a review, holds at its own commit only', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.failedChecks(['Title', '❌ Error']));
    expect(pr.result()).toBe('PREMERGE count=1');
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a failed check holds until the summary is rewritten', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.failedChecks(['Docstrings', '⚠️ Warning']));
    pr.push();
    coderabbit.postsReview(pr);
    expect(pr.result()).toBe('PREMERGE count=1');
  });

  test('its dismissal lasts while its name and result do', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.failedChecks(['Docstrings', '⚠️ Warning']));
    dismissAll(pr);
    pr.push();
    coderabbit.postsCleanSummary(pr, section.failedChecks(['Docstrings', '⚠️ Warning']));
    expect(pr.result()).toBe('CLEAN');
  });

  test('dismissing a warning does not cover an error', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.failedChecks(['Docstrings', '⚠️ Warning']));
    dismissAll(pr);
    coderabbit.postsCleanSummary(pr, section.failedChecks(['Docstrings', '❌ Error']));
    expect(pr.result()).toBe('PREMERGE count=1');
  });
});
