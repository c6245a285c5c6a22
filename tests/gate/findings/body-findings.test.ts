import { describe, expect, test } from '@jest/globals';
import {
  bodies,
  CODERABBIT,
  coderabbit,
  copilot,
  details,
  dismissAll,
  listOpenFindings,
  listOpenIds,
  MAINTAINER,
  numbered,
  pullRequest,
  pushFix,
  pushLines,
  section,
} from '../support/index.js';

describe('a finding in a body', () => {
  test('an empty commit does not launder a body finding', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a change to another file does not launder a body finding', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.push({ 'src/tax.ts': 'rate\n' });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a change 11 lines away does not launder a body finding', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushLines(pr, { 12: 'far' });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a rebase does not launder a body finding', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.forcePush(
      { 'src/cart.ts': `header\n${numbered({ 1: 'const total = sum(prices);', 6: 'upstream' })}` },
      { onto: { 'src/cart.ts': `header\n${numbered({ 6: 'upstream' })}` } },
    );
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a change that was taken back does not launder a body finding', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFix(pr);
    pushLines(pr, {});
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a body finding stands where GitHub no longer has its commit', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.state.patches[pr.head] = null;
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test("a body finding stands where GitHub gives no patch for the head's file", () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.state.patches[pushFix(pr)] = { digest: null, files: { 'src/cart.ts': null } };
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('it lapses with a change 10 lines away', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushLines(pr, { 11: 'near' });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('it lapses when its file leaves the pull request', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.push({ 'src/cart.ts': numbered() });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('it lapses outside the diff as well', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr, { lines: '30-40' });
    pushLines(pr, { 45: 'closed' });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a body finding that is raised again stands, once', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFix(pr);
    coderabbit.raisesInBody(pr, { bucket: '♻️ Duplicate comments' });
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a body finding raised at the head stands whatever arrives late', () => {
    const pr = pullRequest();
    const old = { base: pr.base, head: pr.head };
    pushFix(pr);
    coderabbit.raisesInBody(pr);
    pr.review(CODERABBIT, `${bodies.coderabbit.review(old)}\n\n${section.finding()}`);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a body finding that is raised again is measured from there', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFix(pr);
    coderabbit.raisesInBody(pr);
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a body finding that the summary still lists stands', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFix(pr);
    coderabbit.postsCleanSummary(pr, section.overviewFinding('Close the handle'));
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('it lapses once the summary stops listing it', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    coderabbit.postsCleanSummary(pr, section.overviewFinding('Close the handle'));
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a body finding with no lines stands through any change', () => {
    const pr = pullRequest();
    copilot.recommendsApproval(pr, '- Critical issue: the total overflows.');
    pushFix(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('NITPICKS count=1');
  });

  test('a body finding that names no commit stands through any change', () => {
    const pr = pullRequest();
    pr.review(CODERABBIT, section.finding(), { commit: null });
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a rewritten summary does not launder its findings', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.overviewFinding('Close the handle'));
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a history that is ahead of the summary does not launder its findings', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.overviewFinding('Close the handle'));
    pr.push();
    const { body } = coderabbit.postsCleanSummary(pr);
    const summary = coderabbit.startsReview(pr);
    summary.body = body;
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a history that is behind the summary does not launder its findings', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.overviewFinding('Close the handle'));
    pr.push();
    const summary = coderabbit.postsCleanSummary(pr);
    summary.history.shift();
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a finding in a review with no place is not taken for one that has a place', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    coderabbit.postsReview(pr, details('Nitpick comments (1)', '`1-1`: **Close the handle**'));
    expect(pr.result()).toBe('NITPICKS count=2');
  });

  test('a body finding that repeats a thread holds by itself', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr, { title: 'Close the handle' });
    pr.answer(thread);
    coderabbit.raisesInBody(pr, { bucket: '♻️ Duplicate comments' });
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a dismissal lasts', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    dismissAll(pr);
    pr.forcePush();
    coderabbit.raisesInBody(pr, { lines: '11-13' });
    expect(pr.result()).toBe('CLEAN');
  });

  test('a fix lapses nothing until the reviewer has finished it', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    coderabbit.postsCleanSummary(pr);
    pushFix(pr);
    coderabbit.refuses(pr);
    pr.approve();
    expect(pr.result({ fallback: 'maintainer' })).toBe('NITPICKS count=1');
  });

  test("another reviewer's completion lapses nothing", () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFix(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'copilot, coderabbit', require: 'any' })).toBe(
      'NITPICKS count=1',
    );
  });

  test('a review from before the fix lapses nothing', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.push();
    coderabbit.postsCleanSummary(pr);
    pushFix(pr);
    coderabbit.refuses(pr);
    pr.approve();
    expect(pr.result({ fallback: 'maintainer' })).toBe('NITPICKS count=1');
  });

  test('a review from before the finding lapses nothing', () => {
    const pr = pullRequest();
    pushFix(pr);
    coderabbit.postsReview(pr);
    pushLines(pr, {});
    coderabbit.raisesInBody(pr);
    pushFix(pr);
    coderabbit.refuses(pr);
    pr.approve();
    expect(pr.result({ fallback: 'maintainer' })).toBe('NITPICKS count=1');
  });

  test('a lapsed finding comes back when its fix is taken out', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    pushLines(pr, {});
    coderabbit.refuses(pr);
    pr.approve();
    expect(pr.result({ fallback: 'maintainer' })).toBe('NITPICKS count=1');
  });

  test('a lapsed finding stays lapsed when a maintainer reviews the next push', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    pr.push();
    coderabbit.refuses(pr);
    pr.approve();
    expect(pr.result({ fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('it lapses when a dismissed layout is the completion', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFix(pr);
    pr.review(CODERABBIT, 'All done.');
    pr.comment(MAINTAINER, `/interlock dismiss ${listOpenIds(pr).at(-1)} read it`);
    expect(pr.result()).toBe('CLEAN by=dismissal');
  });

  test('it is shown as it was last raised, and says why it lapsed', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const { url } = coderabbit.raisesInBody(pr, { lines: '2-3' });
    expect(listOpenFindings(pr)).toMatchObject([
      {
        kind: 'body',
        path: 'src/cart.ts',
        lines: [2, 3],
        url,
        atHead: true,
        quote: 'It stays open after an error.',
      },
    ]);
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.judge().findings).toMatchObject([
      { atHead: false, disposition: { state: 'lapsed', cause: 'lines-changed' } },
    ]);
  });

  test("a summary's own finding does not hide behind another that has a place", () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    coderabbit.postsCleanSummary(pr, section.overviewFinding('Guard the total'));
    expect(pr.result()).toBe('NITPICKS count=2');
  });

  test("a summary's finding that has a place is no echo of itself", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.finding());
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a body finding that names a file and no lines stands through any change', () => {
    const pr = pullRequest();
    copilot.recommendsApproval(
      pr,
      '| File | Summary |\n| --- | --- |\n| src/cart.ts | It overflows. (Critical, 3 votes) |',
    );
    pushFix(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('NITPICKS count=1');
  });

  test('a body finding that names lines and no file stands through any change', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, details('Nitpick comments (1)', '`1-1`: **Close the handle**'));
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });
});
