import { describe, expect, test } from '@jest/globals';
import { deriveFindingId } from '../../../src/core/gate/facts/ids.js';
import {
  bodies,
  BUGBOT,
  bugbot,
  CODERABBIT,
  coderabbit,
  codex,
  copilot,
  details,
  LINTER,
  listDispositions,
  listOpenFindings,
  listRejections,
  MAINTAINER,
  pullRequest,
  pushFix,
  section,
} from '../support/index.js';

const BY_CODEX = { reviewers: 'codex' };

function reviewedByCodex() {
  const pr = pullRequest();
  codex.postsCleanComment(pr);
  return pr;
}

describe('another bot whose format is known', () => {
  test.each([
    { kind: 'body', raise: coderabbit.raisesInBody, remedy: 'decide' },
    { kind: 'miscount', raise: (pr) => coderabbit.claimsThreads(pr, 1), remedy: 'read' },
    {
      kind: 'unknown-section',
      raise: (pr) => coderabbit.postsReview(pr, section.unknown()),
      remedy: 'read',
    },
    {
      kind: 'body',
      raise: (pr) => coderabbit.postsCleanSummary(pr, section.overviewFinding('Guard the total')),
      remedy: 'decide',
    },
    { kind: 'other-review', raise: (pr) => pr.review(CODERABBIT, 'All done.'), remedy: 'read' },
  ])('its $kind holds at this head only', ({ kind, raise, remedy }) => {
    const pr = reviewedByCodex();
    raise(pr);
    expect(listOpenFindings(pr, BY_CODEX)).toMatchObject([
      { kind, remedy, hold: 'OTHERBOT', reviewer: 'coderabbitai[bot]' },
    ]);
    expect(listDispositions(pr, { ...BY_CODEX, 'ignore-bots': '@coderabbit[bot]' })).toEqual([
      { state: 'allowed', setting: 'ignore-bots' },
    ]);
    pushFix(pr);
    codex.postsCleanComment(pr);
    expect(pr.judge(BY_CODEX)).toMatchObject({ result: 'CLEAN', findings: [] });
  });

  test.each([
    { kind: 'risk', raise: (pr) => coderabbit.postsCleanSummary(pr, section.mergeRisk('High')) },
    {
      kind: 'premerge',
      raise: (pr) => coderabbit.postsCleanSummary(pr, section.failedChecks(['Title', '❌ Error'])),
    },
    { kind: 'unread-file', raise: (pr) => coderabbit.skipsFile(pr, 'src/cart.ts') },
    { kind: 'unread-file', raise: (pr) => copilot.readsFiles(pr, { read: 1, outOf: 2 }) },
  ])('its $kind is listed', ({ kind, raise }) => {
    const pr = reviewedByCodex();
    raise(pr);
    expect(pr.judge(BY_CODEX)).toMatchObject({
      result: 'CLEAN',
      findings: [{ kind, disposition: { state: 'noted', cause: 'not-required' } }],
    });
  });

  test('its nitpicks are below block-on', () => {
    const pr = reviewedByCodex();
    coderabbit.raisesInBody(pr);
    expect(pr.result({ ...BY_CODEX, 'block-on': 'low' })).toBe('CLEAN');
  });

  test('its check run holds nothing', () => {
    const pr = reviewedByCodex();
    pr.comment(BUGBOT, 'Hello.');
    bugbot.completesCheck(pr, 'found 2 potential issues');
    expect(pr.result(BY_CODEX)).toBe('CLEAN');
  });

  test("a dismissal of the whole review, under release 1's id, covers its body and not its threads", () => {
    const pr = reviewedByCodex();
    const review = coderabbit.postsReview(pr, section.finding(), section.unknown());
    pr.thread(CODERABBIT, bodies.coderabbit.inline());
    coderabbit.raisesInBody(pr, { title: 'Name the rate' });
    const id = deriveFindingId('other-review', review.id, review.body);
    pr.comment(MAINTAINER, `/interlock dismiss ${id} I read it.`);
    expect(listOpenFindings(pr, BY_CODEX).map(({ title }) => title)).toEqual([
      'Round the total to whole cents',
      'Name the rate',
    ]);
    expect(listRejections(pr, BY_CODEX)).toEqual([]);
  });
});

describe('another bot whose format is not known', () => {
  test.each([
    { text: 'See my comments.', result: 'CLEAN' },
    { text: 'Also see src/cart.ts:4.', result: 'OTHERBOT' },
    { text: details('Other issues (2)', 'Naming.'), result: 'OTHERBOT' },
    { text: '<blockquote>'.repeat(120), result: 'OTHERBOT' },
  ])('its review of $text, with its thread answered, is $result', ({ text, result }) => {
    const pr = reviewedByCodex();
    pr.review(LINTER, text);
    pr.answer(pr.thread(LINTER, 'Too long.'));
    expect(pr.result(BY_CODEX)).toBe(result);
  });

  test('its review clears with the last of its threads', () => {
    const pr = reviewedByCodex();
    pr.review(LINTER, 'See my comments.');
    pr.answer(pr.thread(LINTER, 'Too long.'));
    const last = pr.thread(LINTER, 'Too wide.');
    expect(
      listOpenFindings(pr, BY_CODEX)
        .map(({ remedy }) => remedy)
        .sort(),
    ).toEqual(['answer', 'none']);
    pr.answer(last);
    expect(listDispositions(pr, BY_CODEX)).toContainEqual({
      state: 'addressed',
      cause: 'findings-cleared',
    });
  });

  test("another review's threads do not clear it", () => {
    const pr = reviewedByCodex();
    pr.review(LINTER, '');
    pr.answer(pr.thread(LINTER, 'Too long.'));
    pr.review(LINTER, 'Still not good.');
    expect(listOpenFindings(pr, BY_CODEX)).toMatchObject([
      { kind: 'other-review', quote: 'Still not good.' },
    ]);
  });

  test('a reply clears its silently resolved thread, and the hold says so', () => {
    const pr = reviewedByCodex();
    const thread = pr.resolve(pr.thread(LINTER, 'Too long.'));
    expect(listOpenFindings(pr, BY_CODEX)).toMatchObject([{ remedy: 'reply' }]);
    pr.reply(thread, MAINTAINER);
    expect(pr.result(BY_CODEX)).toBe('CLEAN');
  });
});
