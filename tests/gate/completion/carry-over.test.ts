import { describe, expect, test } from '@jest/globals';
import {
  AUTHOR,
  bot,
  bugbot,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  codexSummary,
  copilot,
  dismissAll,
  numbered,
  pullRequest,
  section,
} from '../support/index.js';

describe('carry-over', () => {
  const CHANGE = { files: { 'src/cart.ts': numbered({ 30: 'total' }) } };

  /** Moves CHANGE one line down, onto a base that has gained a header. It changes `lines` as well. */
  function rebase(pr, lines = {}) {
    return pr.forcePush(
      { 'src/cart.ts': `header\n${numbered({ 30: 'total', ...lines })}` },
      { onto: { 'src/cart.ts': `header\n${numbered()}` } },
    );
  }

  test('a rebase keeps no review unless carry-over is on', () => {
    const pr = pullRequest(CHANGE);
    coderabbit.postsCleanSummary(pr);
    rebase(pr);
    expect(pr.result({ 'carry-over': 'false' })).toBe('PENDING');
  });

  test('a rebase that changes the patch keeps no review', () => {
    const pr = pullRequest(CHANGE);
    coderabbit.postsCleanSummary(pr);
    rebase(pr, { 31: 'line 31 ' });
    expect(pr.result({ 'carry-over': 'true' })).toBe('PENDING');
  });

  test('a patch that cannot be compared keeps no review', () => {
    const pr = pullRequest(CHANGE);
    coderabbit.postsCleanSummary(pr);
    for (const sha of [pr.head, rebase(pr)]) pr.state.patches[sha] = { digest: null, files: {} };
    expect(pr.result({ 'carry-over': 'true' })).toBe('PENDING');
  });

  test('a commit that GitHub no longer has keeps no review', () => {
    const pr = pullRequest(CHANGE);
    coderabbit.postsCleanSummary(pr);
    pr.state.patches[pr.head] = null;
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true' })).toBe('PENDING');
  });

  test('a review is not carried over a new base branch', () => {
    const pr = pullRequest(CHANGE);
    coderabbit.postsCleanSummary(pr);
    pr.event('base-change');
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true' })).toBe('PENDING');
  });

  test('an approval that a rebase moved is not carried', () => {
    const pr = pullRequest(CHANGE);
    const approval = pr.approve(CODERABBIT);
    approval.commit = rebase(pr, { 50: 'new' });
    rebase(pr, { 50: 'new' });
    pr.state.events.reverse();
    expect(pr.result({ 'carry-over': 'true' })).toBe('PENDING');
  });

  test('a refusal is not carried', () => {
    const pr = pullRequest(CHANGE);
    coderabbit.refuses(pr);
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true' })).toBe('PENDING');
  });

  test('work on the new head overrides a carried review', () => {
    const pr = pullRequest(CHANGE);
    coderabbit.postsCleanSummary(pr);
    rebase(pr);
    coderabbit.startsCheck(pr);
    expect(pr.result({ 'carry-over': 'true' })).toBe('PENDING');
  });

  test('a carried review carries its risk', () => {
    const pr = pullRequest(CHANGE);
    coderabbit.postsCleanSummary(pr, section.mergeRisk('High'));
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true' })).toBe('RISK');
  });

  test("a carried review carries another bot's review", () => {
    const pr = pullRequest(CHANGE);
    coderabbit.postsCleanSummary(pr);
    pr.review(bot('linter'), 'Too long.');
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true' })).toBe('OTHERBOT');
  });

  test('a review is kept across a rebase', () => {
    const pr = pullRequest(CHANGE);
    pr.forcePush({ 'a.ts': 'a\n' });
    pr.forcePush({ 'a.ts': null });
    coderabbit.postsCleanSummary(pr);
    rebase(pr);
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true' })).toBe('CLEAN');
  });

  test('a review is kept across commits that leave the patch alone', () => {
    const pr = pullRequest(CHANGE);
    pr.push({ 'a.ts': 'a\n' });
    coderabbit.postsCleanSummary(pr);
    pr.push();
    pr.push();
    expect(pr.result({ 'carry-over': 'true' })).toBe('CLEAN');
  });

  test('a review is kept where only the review recalls its commit', () => {
    const pr = pullRequest(CHANGE);
    copilot.postsCleanReview(pr);
    pr.review(AUTHOR, '', { commit: null });
    pr.push({ 'a.ts': 'a\n' });
    pr.forcePush({ 'a.ts': null });
    expect(pr.result({ 'carry-over': 'true', reviewers: 'copilot' })).toBe('CLEAN');
  });

  test('work on the old head does not hold the new one', () => {
    const pr = pullRequest(CHANGE);
    coderabbit.postsReview(pr);
    coderabbit.startsReview(pr);
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true' })).toBe('CLEAN');
  });

  test('a check run is kept', () => {
    const pr = pullRequest(CHANGE);
    bugbot.completesCheck(pr);
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true', reviewers: 'bugbot' })).toBe('CLEAN');
  });

  test("a maintainer's approval is kept", () => {
    const pr = pullRequest(CHANGE);
    pr.approve();
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true', reviewers: 'maintainer' })).toBe(
      'CLEAN by=maintainer',
    );
  });

  test('a dismissal is kept, also where the reviewer repeats itself', () => {
    const pr = pullRequest(CHANGE);
    copilot.recommendsChanges(pr);
    dismissAll(pr, { reviewers: 'copilot' });
    rebase(pr);
    pr.push();
    copilot.recommendsChanges(pr);
    expect(pr.result({ 'carry-over': 'true', reviewers: 'copilot' })).toBe('CLEAN');
  });

  test('a carried thread still meets its count', () => {
    const pr = pullRequest(CHANGE);
    const thread = codex.opensThread(pr);
    pr.answer(thread);
    pr.comment(CODEX, codexSummary(pr.head, 'completed', true));
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true', reviewers: 'codex' })).toBe('CLEAN');
  });

  test('the walk back ends after twenty commits', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    for (let pushes = 0; pushes < 20; pushes++) pr.push();
    expect(pr.result({ 'carry-over': 'true' })).toBe('CLEAN');
    pr.push();
    expect(pr.result({ 'carry-over': 'true' })).toBe('PENDING');
  });

  test('the first digits of the old head still name it', () => {
    const pr = pullRequest(CHANGE);
    codex.postsCleanComment(pr);
    rebase(pr);
    expect(pr.result({ 'carry-over': 'true', reviewers: 'codex' })).toBe('CLEAN');
  });
});
