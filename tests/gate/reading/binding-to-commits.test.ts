import { describe, expect, test } from '@jest/globals';
import {
  AUTHOR,
  bodies,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  codexSummary,
  copilot,
  MAINTAINER,
  pullRequest,
} from '../support/index.js';

describe('which commit evidence is about', () => {
  test('a review of an earlier commit is no completion', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    coderabbit.claimsThreads(pr, 0);
    pr.push();
    expect(pr.result()).toBe('PENDING');
  });

  test('a review of an earlier commit that is posted late is no completion', () => {
    const pr = pullRequest();
    const commit = pr.head;
    pr.push();
    copilot.postsCleanReview(pr, { commit });
    expect(pr.result({ reviewers: 'copilot' })).toBe('PENDING');
  });

  test('a clean review that names no commit is no completion', () => {
    const pr = pullRequest();
    copilot.postsCleanReview(pr, { commit: null });
    expect(pr.result({ reviewers: 'copilot' })).toBe('PENDING');
  });

  test('a clean comment that names no commit is no completion', () => {
    const pr = pullRequest();
    pr.comment(CODEX, "Codex Review: Didn't find any major issues.");
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('a clean comment that names no commit does not end the work', () => {
    const pr = pullRequest();
    codex.postsCleanComment(pr);
    pr.react(CODEX, 'EYES');
    pr.comment(CODEX, "Codex Review: Didn't find any major issues.");
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('a thumbs-up alone is no completion', () => {
    const pr = pullRequest();
    pr.react(CODEX, 'THUMBS_UP');
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('a green vendor check alone is no completion', () => {
    const pr = pullRequest();
    coderabbit.completesCheck(pr);
    pr.status(CODERABBIT, 'CodeRabbit', 'success', 'Review completed');
    expect(pr.result()).toBe('PENDING');
  });

  test('an empty review is no completion', () => {
    const pr = pullRequest();
    pr.review(CODERABBIT);
    expect(pr.result()).toBe('PENDING');
  });

  test('the first digits of the head bind to it', () => {
    const pr = pullRequest();
    codex.postsCleanComment(pr);
    expect(pr.result({ reviewers: 'codex' })).toBe('CLEAN');
  });

  test('fewer than seven digits bind to nothing', () => {
    const pr = pullRequest();
    pr.comment(CODEX, codexSummary(pr.head.slice(0, 6), 'completed'));
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  /** Another commit whose sha starts with the same ten digits. */
  const forgeSha = (sha) => sha.slice(0, 10).padEnd(40, '0');

  test('digits that also fit an earlier commit bind to nothing', () => {
    const pr = pullRequest();
    pr.state.commits.unshift({ ...pr.state.commits[0], sha: forgeSha(pr.head) });
    codex.postsCleanComment(pr);
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('digits that also fit a commit that was pushed away bind to nothing', () => {
    const pr = pullRequest();
    pr.event('force-push', { before: forgeSha(pr.head) });
    codex.postsCleanComment(pr);
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('digits that also fit a commit that was reviewed bind to nothing', () => {
    const pr = pullRequest();
    pr.review(MAINTAINER, '', { commit: forgeSha(pr.head) });
    codex.postsCleanComment(pr);
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('a pending review is no completion', () => {
    const pr = pullRequest();
    copilot.postsCleanReview(pr, { state: 'PENDING' });
    expect(pr.result({ reviewers: 'copilot' })).toBe('PENDING');
  });

  test('a dismissed review is no completion', () => {
    const pr = pullRequest();
    copilot.postsCleanReview(pr, { state: 'DISMISSED' });
    expect(pr.result({ reviewers: 'copilot' })).toBe('PENDING');
  });

  test("a dismissed review's findings stand", () => {
    const pr = pullRequest();
    const review = coderabbit.raisesInBody(pr);
    review.state = 'DISMISSED';
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a thread that was never submitted does not hold', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    const thread = pr.thread(CODERABBIT, 'A draft.');
    thread.comments[0].isPending = true;
    const emptied = pr.thread(CODERABBIT, 'Gone.');
    emptied.comments = [];
    expect(pr.result()).toBe('CLEAN');
  });

  test('a comment is not voided by a review that has the same number', () => {
    const pr = pullRequest();
    const review = pr.review(CODERABBIT, '', { state: 'DISMISSED' });
    const summary = coderabbit.postsCleanSummary(pr);
    review.id = summary.id;
    expect(pr.result()).toBe('CLEAN');
  });

  test('an approval that a rebase moved to the head is no completion', () => {
    const pr = pullRequest();
    const approval = pr.approve(CODERABBIT);
    approval.commit = pr.forcePush();
    coderabbit.completesCheck(pr);
    expect(pr.result()).toBe('PENDING');
  });

  test('an approval in the same second as a rebase is no completion', () => {
    const pr = pullRequest();
    const approval = pr.approve(CODERABBIT);
    approval.commit = pr.inTheSameSecond().forcePush();
    expect(pr.result()).toBe('PENDING');
  });

  test('an approval after the rebase is a completion', () => {
    const pr = pullRequest();
    pr.forcePush();
    pr.approve(CODERABBIT);
    coderabbit.completesCheck(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('an approval is not voided by other events', () => {
    const pr = pullRequest();
    pr.approve(CODERABBIT);
    coderabbit.completesCheck(pr);
    pr.event('reopened');
    expect(pr.result()).toBe('CLEAN');
  });

  test('a commented review survives a force-push back to its commit', () => {
    const pr = pullRequest();
    copilot.postsCleanReview(pr);
    pr.event('force-push', { before: 'a'.repeat(40) });
    expect(pr.result({ reviewers: 'copilot' })).toBe('CLEAN');
  });

  test('an approval does not survive a force-push away and back', () => {
    const pr = pullRequest();
    pr.approve(CODERABBIT);
    pr.event('force-push', { before: pr.head });
    pr.event('force-push', { before: 'a'.repeat(40) });
    expect(pr.result()).toBe('PENDING');
  });

  test('the proof names the reviewer, the commit and the post', () => {
    const pr = pullRequest();
    copilot.postsCleanReview(pr);
    const { url } = copilot.postsCleanReview(pr);
    expect(pr.judge({ reviewers: 'copilot' }).verdict).toEqual({
      word: 'CLEAN',
      proofs: [{ by: 'reviewer', reviewer: 'copilot', commit: pr.head, url }],
    });
  });

  /** The new head gets the first digits of the present one, which a force-push drops without a trace. */
  function pushForgedHead(pr) {
    const forged = forgeSha(pr.head);
    pr.push();
    pr.forcePush();
    pr.state.pull.head = forged;
    pr.state.commits[0].sha = forged;
  }

  test('a later head that shares its first digits with a reviewed commit is not reviewed', () => {
    const pr = pullRequest();
    codex.postsCleanComment(pr);
    pushForgedHead(pr);
    expect(pr.result({ reviewers: 'codex' })).toBe('PENDING');
  });

  test('a later head that shares its first digits with a vouched commit is not vouched for', () => {
    const pr = pullRequest();
    pr.comment(MAINTAINER, `/interlock reviewed ${pr.head.slice(0, 7)} read it`);
    pushForgedHead(pr);
    pr.state.pull.headSeenAt = null;
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test('the first digits bind in the second of the force-push', () => {
    const pr = pullRequest();
    pr.forcePush();
    codex.postsCleanComment(pr.inTheSameSecond());
    expect(pr.result({ reviewers: 'codex' })).toBe('CLEAN');
  });

  test('the first digits still bind after a force-push back to their commit', () => {
    const pr = pullRequest();
    codex.postsCleanComment(pr);
    pr.event('force-push');
    expect(pr.result({ reviewers: 'codex' })).toBe('CLEAN');
  });

  test('a later clean comment that names no commit undoes nothing', () => {
    const pr = pullRequest();
    codex.postsCleanComment(pr);
    pr.comment(CODEX, "Codex Review: Didn't find any major issues.");
    expect(pr.result({ reviewers: 'codex' })).toBe('CLEAN');
  });

  test('a clean comment that names no commit lifts no unread file', () => {
    const pr = pullRequest();
    copilot.readsFiles(pr, { read: 1, outOf: 3 });
    copilot.postsCleanReview(pr, { commit: null });
    expect(pr.result({ reviewers: 'copilot' })).toBe('NITPICKS count=2');
  });

  test('the evidence lists each revision once, oldest first', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    coderabbit.postsReview(pr);
    coderabbit.startsReview(pr);
    pr.status(CODERABBIT, 'CodeRabbit', 'pending');
    coderabbit.startsCheck(pr);
    coderabbit.postsCleanSummary(pr);
    const [{ statements: evidence }] = pr.judge().readings;
    expect(
      evidence
        .filter(({ signal }) => signal.is !== 'nothing')
        .map(({ source, signal, isOverwritten }) => [source.surface, signal.is, isOverwritten]),
    ).toEqual([
      ['comment', 'refused', true],
      ['review', 'finished', false],
      ['comment', 'working', true],
      ['status', 'working', false],
      ['check', 'working', false],
      ['comment', 'finished', false],
    ]);
  });
});

test("the last write follows the reviewer's words about the head, and nobody else's", () => {
  const pr = pullRequest();
  const readLastWrite = () => pr.judge({ reviewers: 'coderabbit, codex' }).lastWrite;
  const digests = new Set([readLastWrite().digest]);

  coderabbit.claimsThreads(pr, 1);
  expect(readLastWrite().at).toBe(Date.parse(pr.now));
  digests.add(readLastWrite().digest);

  const thread = pr.thread(CODERABBIT, bodies.coderabbit.inline());
  expect(readLastWrite().at).toBe(Date.parse(pr.now));
  digests.add(readLastWrite().digest);

  thread.comments[0].id = '1';
  const last = readLastWrite();
  expect(last.at).toBe(Date.parse(pr.now));
  digests.add(last.digest);
  expect(digests.size).toBe(4);

  pr.reply(thread, CODERABBIT);
  expect(readLastWrite()).toEqual(last);
  pr.thread(AUTHOR, 'A note.');
  expect(readLastWrite()).toEqual(last);
  pr.comment(CODEX, bodies.codex.clean({ head: 'a'.repeat(40) }));
  expect(readLastWrite()).toEqual(last);
});
