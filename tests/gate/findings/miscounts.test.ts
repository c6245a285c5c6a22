import { describe, expect, test } from '@jest/globals';
import {
  AUTHOR,
  bodies,
  BUGBOT,
  bugbot,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  codexSummary,
  COPILOT,
  copilot,
  details,
  dismissAll,
  listOpenFindings,
  pullRequest,
  section,
} from '../support/index.js';

describe('counting', () => {
  const addAnsweredThread = (pr) => pr.answer(pr.thread(CODERABBIT, bodies.coderabbit.inline()));

  const openIssues = (...items) =>
    details(`Open (${items.length})`, items.map((item) => `- ${item}`).join('\n'));
  const linkThread = (thread) => `[Round the total](${thread.comments[0].url})`;

  test('cleared threads count', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 2);
    addAnsweredThread(pr);
    addAnsweredThread(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('more threads than claimed is no miscount', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 1);
    addAnsweredThread(pr);
    addAnsweredThread(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a deleted thread shows as a miscount', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 2);
    addAnsweredThread(pr);
    expect(pr.result()).toBe('MISCOUNT claimed=2 counted=1');
  });

  test("another review's threads do not make up a count", () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 1);
    addAnsweredThread(pr);
    addAnsweredThread(pr);
    coderabbit.claimsThreads(pr, 1);
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
  });

  test("an earlier commit's threads do not make up a count", () => {
    const pr = pullRequest();
    pr.review(CODERABBIT);
    addAnsweredThread(pr);
    pr.push();
    coderabbit.claimsThreads(pr, 1);
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
  });

  test("a person's threads do not make up a count", () => {
    const pr = pullRequest();
    const review = coderabbit.claimsThreads(pr, 1);
    pr.thread(AUTHOR, 'A note.', { review: review });
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
  });

  test('nitpicks do not make up a count', () => {
    const pr = pullRequest();
    pr.review(CODERABBIT, bodies.coderabbit.review(pr, { actionable: 1, nitpicks: [{}] }));
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
  });

  test('comments that failed to post are counted', () => {
    const pr = pullRequest();
    pr.review(
      CODERABBIT,
      `${bodies.coderabbit.review(pr, { actionable: 1 })}\n\n${section.finding({ bucket: 'Comments failed to post' })}`,
    );
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a batch with no count of its own adds to the review that has one', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 2);
    addAnsweredThread(pr);
    pr.review(CODERABBIT);
    addAnsweredThread(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a batch is counted for one review only', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 1);
    pr.review(CODERABBIT);
    addAnsweredThread(pr);
    coderabbit.claimsThreads(pr, 1);
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
  });

  test('a review takes no more of a batch than it lacks', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 2);
    addAnsweredThread(pr);
    coderabbit.claimsThreads(pr, 1);
    pr.review(CODERABBIT);
    addAnsweredThread(pr);
    addAnsweredThread(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a later clean review does not lift a miscount at the same head', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 1);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
  });

  test('Codex saying that there are findings claims one', () => {
    const pr = pullRequest();
    pr.review(CODEX, bodies.codex.findings(pr));
    expect(pr.result({ reviewers: 'codex' })).toBe('MISCOUNT claimed=1 counted=0');
  });

  test("Codex's state line claims one as well", () => {
    const pr = pullRequest();
    const thread = codex.opensThread(pr);
    pr.answer(thread);
    pr.push();
    pr.comment(CODEX, codexSummary(pr.head, 'completed', true));
    expect(pr.result({ reviewers: 'codex' })).toBe('MISCOUNT claimed=1 counted=0');
  });

  test("a check run's count is met by the threads at the head", () => {
    const pr = pullRequest();
    const thread = pr.thread(BUGBOT, 'A leak.');
    pr.answer(thread);
    bugbot.completesCheck(pr, 'found 1 potential issue');
    expect(pr.result({ reviewers: 'bugbot' })).toBe('CLEAN');
  });

  test("a check run's count uses each thread once", () => {
    const pr = pullRequest();
    const thread = pr.thread(BUGBOT, 'A leak.');
    pr.answer(thread);
    bugbot.completesCheck(pr, 'found 2 potential issues');
    expect(pr.result({ reviewers: 'bugbot' })).toBe('MISCOUNT claimed=2 counted=1');
  });

  test("older threads count where the vendor's count includes them", () => {
    const pr = pullRequest();
    const thread = copilot.opensThread(pr);
    pr.answer(thread);
    const old = thread;
    pr.push();
    copilot.recommendsChanges(pr, 1, openIssues(linkThread(old)));
    expect(pr.result({ reviewers: 'copilot' })).toBe('CLEAN');
  });

  test('an older thread does not stand for one that is marked new', () => {
    const pr = pullRequest();
    const thread = copilot.opensThread(pr);
    pr.answer(thread);
    const old = thread;
    pr.answer(copilot.opensThread(pr));
    pr.push();
    copilot.recommendsChanges(
      pr,
      2,
      openIssues(linkThread(old), '[Guard the empty cart](#discussion_r1) · New'),
    );
    expect(pr.result({ reviewers: 'copilot' })).toBe('MISCOUNT claimed=2 counted=1');
  });

  test('a thread from after a review is not among its older ones', () => {
    const pr = pullRequest();
    copilot.recommendsChanges(pr, 1, openIssues('[Gone](#discussion_r1)'));
    const thread = copilot.opensThread(pr);
    pr.answer(thread);
    expect(pr.result({ reviewers: 'copilot' })).toBe('MISCOUNT claimed=1 counted=0');
  });

  test("a review's own thread is not also among its older ones", () => {
    const pr = pullRequest();
    copilot.recommendsChanges(
      pr,
      2,
      openIssues('[Gone](#discussion_r1)', '[Here](#discussion_r2)'),
    );
    pr.answer(pr.inTheSameSecond().thread(COPILOT, bodies.copilot.inline()));
    expect(pr.result({ reviewers: 'copilot' })).toBe('MISCOUNT claimed=2 counted=1');
  });

  test('a miscount that two posts repeat is one item', () => {
    const pr = pullRequest();
    pr.review(CODEX, bodies.codex.findings(pr));
    pr.comment(CODEX, codexSummary(pr.head, 'completed', true));
    expect(listOpenFindings(pr, { reviewers: 'codex' })).toMatchObject([
      { kind: 'miscount', title: 'Codex claims 1 finding, and 0 could be found' },
    ]);
  });

  test('dismissing a miscount does not cover a thread deleted later', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 2);
    addAnsweredThread(pr);
    dismissAll(pr);
    pr.state.threads = [];
    expect(pr.result()).toBe('MISCOUNT claimed=2 counted=0');
  });

  test('comments that failed to post in another review do not make up a count', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.finding({ bucket: 'Comments failed to post' }));
    coderabbit.claimsThreads(pr, 1);
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
  });

  test('an earlier finding in a body is no older thread', () => {
    const pr = pullRequest();
    copilot.recommendsChanges(pr, 1, openIssues('Guard the total'));
    pr.push();
    copilot.recommendsChanges(pr, 1, openIssues('[Gone](#discussion_r1)'));
    expect(pr.result({ reviewers: 'copilot' })).toBe('MISCOUNT claimed=1 counted=0');
  });

  test('a finding that one review has counted is not lent to another', () => {
    const pr = pullRequest();
    const failed = section.finding({ bucket: 'Comments failed to post' });
    coderabbit.postsReview(pr, failed);
    pr.review(CODERABBIT, failed);
    coderabbit.claimsThreads(pr, 1);
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
  });
});
