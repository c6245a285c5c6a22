import { describe, expect, test } from '@jest/globals';
import {
  ACTIONS,
  AUTHOR,
  bodies,
  CODERABBIT,
  coderabbit,
  copilot,
  dismissAll,
  listOpenFindings,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
} from '../support/index.js';

describe('bodies that a person edited', () => {
  /** Deletes the first revision's text from the edit history, as GitHub lets a writer do. */
  function purgeFirstRevision(post) {
    post.history.at(-1).body = null;
  }

  test('a ticked box changes nothing', () => {
    const pr = pullRequest();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.edit(summary, `${bodies.coderabbit.clean(pr)}\n\n- [x] Docstrings`, AUTHOR);
    expect(pr.result()).toBe('CLEAN');
  });

  test('line ends in the history need not match', () => {
    const pr = pullRequest();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.edit(summary, 'One\nTwo', AUTHOR);
    summary.history[0].body = 'One\r\nTwo\r\n';
    expect(pr.result()).toBe('CLEAN');
  });

  test('a person cannot edit a completion in', () => {
    const pr = pullRequest();
    const summary = coderabbit.startsReview(pr);
    pr.edit(summary, bodies.coderabbit.clean(pr), MAINTAINER);
    expect(pr.result()).toBe('PENDING');
  });

  test('a person cannot edit a finding out', () => {
    const pr = pullRequest();
    const review = coderabbit.raisesInBody(pr);
    pr.edit(review, bodies.coderabbit.review(pr), MAINTAINER);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('another bot cannot edit a finding out', () => {
    const pr = pullRequest();
    const review = coderabbit.raisesInBody(pr);
    pr.edit(review, bodies.coderabbit.review(pr), ACTIONS);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a deleted account cannot have edited a finding out', () => {
    const pr = pullRequest();
    const review = coderabbit.raisesInBody(pr);
    pr.edit(review, bodies.coderabbit.review(pr), null);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test("a person's edit does not renew a completion after a new base", () => {
    const pr = pullRequest();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.event('base-change');
    pr.edit(summary, `${summary.body} `, AUTHOR);
    expect(pr.result()).toBe('PENDING');
  });

  test("the reviewer's latest revision is the one that is read", () => {
    const pr = pullRequest();
    coderabbit.startsReview(pr);
    const summary = coderabbit.postsCleanSummary(pr);
    pr.edit(summary, 'Gone.', AUTHOR);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a purged revision is unread, never clean', () => {
    const pr = pullRequest();
    const summary = coderabbit.startsReview(pr);
    pr.edit(summary, bodies.coderabbit.clean(pr), AUTHOR);
    purgeFirstRevision(summary);
    expect(pr.result()).toBe('UNREAD format=edited');
  });

  test('a purged review is unread, never clean', () => {
    const pr = pullRequest();
    const review = copilot.recommendsChanges(pr);
    pr.edit(review, bodies.copilot.clean(), AUTHOR);
    purgeFirstRevision(review);
    expect(pr.result({ reviewers: 'copilot' })).toBe('UNREAD format=edited');
  });

  test("a history that does not end in today's body is not relied on", () => {
    const pr = pullRequest();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.edit(summary, 'Edited.', AUTHOR);
    summary.history[0].body = 'Changed one line';
    expect(pr.result()).toBe('UNREAD format=edited');
  });

  test("a history with none of the reviewer's revisions is unread", () => {
    const pr = pullRequest();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.edit(summary, 'Edited.', AUTHOR);
    summary.history.pop();
    expect(pr.result()).toBe('UNREAD format=edited');
  });

  test('a summary from before the head whose history is empty is unread, not awaited', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.push();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.edit(summary, 'Edited.', AUTHOR);
    summary.history = [];
    expect(pr.result()).toBe('UNREAD format=edited');
  });

  test('dismissing text that was lost before the head supplies no completion', () => {
    const pr = pullRequest();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.push();
    pr.edit(summary, bodies.coderabbit.clean(pr), AUTHOR);
    purgeFirstRevision(summary);
    dismissAll(pr);
    expect(pr.result()).toBe('PENDING');
  });

  test('a push does not lift the hold on text that was edited away', () => {
    const pr = pullRequest();
    const review = coderabbit.raisesInBody(pr);
    pr.edit(review, 'Fine.', AUTHOR);
    purgeFirstRevision(review);
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('UNREAD format=edited');
  });

  test('dismissing text that was edited away lasts', () => {
    const pr = pullRequest();
    const comment = pr.comment(CODERABBIT, 'Hello.');
    pr.edit(comment, 'Fine.', AUTHOR);
    purgeFirstRevision(comment);
    dismissAll(pr);
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test("a person cannot edit a thread's severity down", () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.edit(thread.comments[0], bodies.coderabbit.inline({ severity: 'Minor' }), AUTHOR);
    expect(pr.result({ 'block-on': 'high' })).toBe('SUGGESTIONS count=1');
  });

  test('a thread whose text is gone has no severity, and holds', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.edit(
      thread.comments[0],
      bodies.coderabbit.inline({ severity: 'Minor', title: 'Now' }),
      AUTHOR,
    );
    purgeFirstRevision(thread.comments[0]);
    expect(listOpenFindings(pr, { 'block-on': 'high' })).toMatchObject([
      { severity: null, title: 'Now' },
    ]);
  });

  test('the hold says what happened, and shows the text as it is now', () => {
    const pr = pullRequest();
    const review = coderabbit.postsReview(pr);
    pr.edit(review, 'Fine.', AUTHOR);
    purgeFirstRevision(review);
    expect(listOpenFindings(pr)).toMatchObject([
      { title: "Someone edited this review, and the reviewer's own text is gone", quote: 'Fine.' },
    ]);
  });

  test('a body whose history is empty is unread', () => {
    const pr = pullRequest();
    const review = coderabbit.postsReview(pr);
    pr.edit(review, 'Fine.', AUTHOR);
    review.history = [];
    expect(pr.result()).toBe('UNREAD format=edited');
  });
});

describe('a comment that was deleted', () => {
  test('deleting a summary does not take its holds away', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    pr.event('comment-deleted', { by: MAINTAINER, subject: CODERABBIT });
    expect(pr.result()).toBe('UNREAD format=deleted');
  });

  test('neither a review nor a chat makes up for a deleted summary', () => {
    const pr = pullRequest();
    pr.inTheSameSecond().event('comment-deleted', { by: MAINTAINER, subject: CODERABBIT });
    coderabbit.postsReview(pr);
    pr.comment(CODERABBIT, 'Review triggered.');
    expect(pr.result()).toBe('UNREAD format=deleted');
  });

  test('a summary of an earlier commit does not make up for a deleted one', () => {
    const pr = pullRequest();
    const old = bodies.coderabbit.clean(pr);
    pr.push();
    coderabbit.postsReview(pr);
    pr.event('comment-deleted', { by: MAINTAINER, subject: CODERABBIT });
    pr.comment(CODERABBIT, old);
    expect(pr.result()).toBe('UNREAD format=deleted');
  });

  test('a second deletion needs its own dismissal', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    pr.event('comment-deleted', { by: MAINTAINER, subject: CODERABBIT });
    dismissAll(pr);
    pr.event('comment-deleted', { by: MAINTAINER, subject: CODERABBIT });
    expect(pr.result()).toBe('UNREAD format=deleted');
  });

  test('a new summary makes up for it', () => {
    const pr = pullRequest();
    pr.event('comment-deleted', { by: MAINTAINER, subject: CODERABBIT });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('the reviewer may delete its own', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    pr.event('comment-deleted', { by: CODERABBIT, subject: CODERABBIT });
    expect(pr.result()).toBe('CLEAN');
  });

  test("a person's comment may be deleted", () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    pr.event('comment-deleted', { by: MAINTAINER, subject: OUTSIDER });
    pr.event('review-request', { subject: CODERABBIT });
    expect(pr.result()).toBe('CLEAN');
  });

  test('it belongs to its commit', () => {
    const pr = pullRequest();
    pr.event('comment-deleted', { by: MAINTAINER, subject: CODERABBIT });
    pr.push();
    coderabbit.postsReview(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a summary from before a deletion does not make up for it', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.event('comment-deleted', { by: MAINTAINER, subject: CODERABBIT });
    expect(pr.result()).toBe('UNREAD format=deleted');
  });

  test('the hold names who deleted it', () => {
    const pr = pullRequest();
    pr.event('comment-deleted', { by: MAINTAINER, subject: CODERABBIT });
    expect(listOpenFindings(pr)).toMatchObject([
      { kind: 'unknown-section', title: 'maintainer deleted a comment by CodeRabbit' },
    ]);
  });
});
