import { describe, expect, test } from '@jest/globals';
import { judge } from '../../../src/core/gate/judge.js';
import {
  AUTHOR,
  BUGBOT,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  COPILOT,
  copilot,
  dismissAll,
  LINTER,
  listOpenFindings,
  MAINTAINER,
  pullRequest,
  section,
} from '../support/index.js';

describe('other bots', () => {
  test("another bot's review with text holds", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(LINTER, 'Two lines are long.');
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's approval holds if its text looks like work", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(LINTER, 'Fine, but slow.', { state: 'APPROVED' });
    expect(pr.result()).toBe('CLEAN');
    pr.review(LINTER, 'Fine, but see src/cart.ts:4.', { state: 'APPROVED' });
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's review that names no commit holds if it is newer than the head", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(LINTER, 'Too long.', { commit: null });
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's thread outlives a push", () => {
    const pr = pullRequest();
    pr.thread(LINTER, 'Too long.');
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's thread resolved in silence holds", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    const thread = pr.thread(LINTER, 'Too long.');
    pr.resolve(thread);
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's review needs nothing once its threads are answered", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    const thread = copilot.opensThread(pr);
    expect(pr.result()).toBe('OTHERBOT');
    pr.answer(thread);
    expect(pr.result()).toBe('CLEAN');
  });

  test("another bot's clean count does not hide a finding in its body", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    copilot.recommendsApproval(pr, section.unknown());
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's unknown layout holds beside its clean review", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    copilot.postsCleanReview(pr);
    copilot.postsUnknownLayout(pr);
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's review that is too deep to read holds", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    copilot.recommendsApproval(pr, '<blockquote>'.repeat(120));
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's review emptied by a person holds", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    const review = pr.review(LINTER, 'Too long.');
    pr.edit(review, '', AUTHOR);
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's review that gives no verdict holds", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(BUGBOT, 'Looks safe, mostly.');
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's review whose text is gone holds, and is shown as it is now", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    const review = pr.review(LINTER, 'Too long.');
    pr.edit(review, 'Fine.', AUTHOR);
    review.history[1].body = null;
    expect(listOpenFindings(pr)).toMatchObject([
      { kind: 'other-review', reviewer: 'linter[bot]', quote: 'Fine.' },
    ]);
  });

  test("dismissing another bot's review does not cover what it writes there later", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    const review = pr.review(LINTER, 'Too long.');
    dismissAll(pr);
    pr.edit(review, 'A secret is in the diff.');
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's clean review is no completion", () => {
    const pr = pullRequest();
    copilot.postsCleanReview(pr);
    expect(pr.result()).toBe('PENDING');
  });

  test('an answered thread passes', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    const thread = pr.thread(LINTER, 'Too long.');
    pr.answer(thread);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a positively clean review passes', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a known refusal passes', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    copilot.refuses(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a comment passes', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.comment(LINTER, 'Coverage fell by 2%.');
    expect(pr.result()).toBe('CLEAN');
  });

  test('an approval with no text passes', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(LINTER, ' \n', { state: 'APPROVED' });
    expect(pr.result()).toBe('CLEAN');
  });

  test('a review that was never submitted passes', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(LINTER, 'Too long.', { state: 'PENDING' });
    expect(pr.result()).toBe('CLEAN');
  });

  test('a review of an earlier commit passes', () => {
    const pr = pullRequest();
    pr.review(LINTER, 'Too long.');
    pr.review(LINTER, 'Too long.', { commit: null });
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a section that is declared harmless passes', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    copilot.recommendsApproval(pr, section.unknown());
    expect(pr.result({ 'harmless-sections': 'Worth a second thought' })).toBe('CLEAN');
  });

  test('files that its filters exclude pass', () => {
    const pr = pullRequest();
    copilot.postsCleanReview(pr);
    coderabbit.postsReview(pr, section.reviewInfo(section.filesFiltered('a.lock')));
    expect(pr.result({ reviewers: 'copilot' })).toBe('CLEAN');
  });

  test("people's threads pass", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.thread(MAINTAINER, 'Rename this.');
    pr.thread(null, 'And this.');
    expect(pr.result()).toBe('CLEAN');
  });

  test("a clean review passes beside an earlier commit's findings", () => {
    const pr = pullRequest();
    const thread = copilot.opensThread(pr);
    pr.answer(thread);
    pr.push();
    coderabbit.postsCleanSummary(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test("another bot's review of the same second as the head holds", () => {
    const pr = pullRequest();
    pr.inTheSameSecond().review(LINTER, 'Too long.', { commit: null });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('OTHERBOT');
  });

  test("another bot's review that gives no verdict holds beside its clean comment", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(CODEX, 'Security review: nothing to report.');
    codex.postsCleanComment(pr);
    expect(pr.result()).toBe('OTHERBOT');
  });

  test('an approval in a known layout passes', () => {
    const pr = pullRequest();
    copilot.postsCleanReview(pr);
    pr.review(CODERABBIT, section.reviewInfo(section.filesRead('a.ts')), { state: 'APPROVED' });
    expect(pr.result({ reviewers: 'copilot' })).toBe('CLEAN');
  });

  test("another bot's count of zero is not clean in a review that cannot be read", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    copilot.postsCleanReview(pr);
    const { settings } = pr.judge();
    const unsure = (reader) => ({
      ...reader,
      read: (output) =>
        reader.read(output).map((said) => ({ ...said, signal: { is: 'unreadable' } })),
    });
    const readers = settings.readers.map((reader) =>
      reader.name === 'copilot' ? unsure(reader) : reader,
    );
    expect(judge(pr.snapshot(), { ...settings, readers }).verdict.word).toBe('OTHERBOT');
  });
});

describe('ignore-bots', () => {
  test('by its login', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(LINTER, 'See below.');
    pr.thread(LINTER, 'Too long.');
    expect(pr.result({ 'ignore-bots': 'other, Linter[bot]' })).toBe('CLEAN');
  });

  test('without the suffix', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(LINTER, 'See below.');
    pr.thread(LINTER, 'Too long.');
    expect(pr.result({ 'ignore-bots': 'linter' })).toBe('CLEAN');
  });

  test('by the name that GitHub shows for Copilot', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(COPILOT, 'See below.');
    pr.thread(COPILOT, 'Too long.');
    expect(pr.result({ 'ignore-bots': 'other, @Copilot[bot]' })).toBe('CLEAN');
  });

  test('ignoring one bot does not silence another', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(LINTER, 'See below.');
    pr.thread(LINTER, 'Too long.');
    expect(pr.result({ 'ignore-bots': 'lint, copilot' })).toBe('OTHERBOT');
  });

  test('ignore-bots never silences a configured reviewer', () => {
    const pr = pullRequest();
    coderabbit.opensThread(pr);
    expect(pr.result({ 'ignore-bots': 'coderabbitai[bot], coderabbit' })).toBe(
      'SUGGESTIONS count=1',
    );
  });

  test('what it lets through is listed with the setting, and a decision is kept', () => {
    const pr = pullRequest();
    const thread = pr.thread(LINTER, 'Too long.');
    pr.answer(thread);
    pr.thread(LINTER, 'Too wide.', { line: 2 });
    const { findings } = pr.judge({ 'ignore-bots': 'linter' });
    expect(findings.map(({ disposition }) => disposition)).toMatchObject([
      { state: 'resolved' },
      { state: 'allowed', setting: 'ignore-bots' },
    ]);
  });
});
