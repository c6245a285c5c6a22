import { describe, expect, test } from '@jest/globals';
import {
  ACTIONS,
  cleanInterlockReview,
  CODERABBIT,
  coderabbit,
  MAINTAINER,
  pullRequest,
} from '../support/index.js';

describe('a request for changes', () => {
  test('a request for changes holds with no thread open', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 0, { state: 'CHANGES_REQUESTED' });
    expect(pr.result()).toBe('SUGGESTIONS count=0 changes=requested');
  });

  test('a request for changes outlives a push and later comments', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 0, { state: 'CHANGES_REQUESTED' });
    pr.push();
    coderabbit.claimsThreads(pr, 0);
    pr.review(CODERABBIT, '', { state: 'PENDING' });
    expect(pr.result()).toBe('SUGGESTIONS count=0 changes=requested');
  });

  test("a person's approval does not lift a bot's request for changes", () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 0, { state: 'CHANGES_REQUESTED' });
    pr.approve();
    expect(pr.result()).toBe('SUGGESTIONS count=0 changes=requested');
  });

  test('its own approval lifts it', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 0, { state: 'CHANGES_REQUESTED' });
    pr.approve(CODERABBIT);
    expect(pr.result()).toBe('CLEAN');
  });

  test('dismissing the review on GitHub lifts it', () => {
    const pr = pullRequest();
    const review = coderabbit.claimsThreads(pr, 0, { state: 'CHANGES_REQUESTED' });
    review.state = 'DISMISSED';
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test("a person's is not Interlock's business", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.review(MAINTAINER, 'No.', { state: 'CHANGES_REQUESTED' });
    expect(pr.result()).toBe('CLEAN');
  });

  test('the next review lifts it, where the reviewer never approves', () => {
    const pr = pullRequest();
    pr.review(ACTIONS, cleanInterlockReview(pr), { state: 'CHANGES_REQUESTED' });
    pr.review(ACTIONS, cleanInterlockReview(pr));
    expect(pr.result({ reviewers: 'interlock' })).toBe('CLEAN');
  });

  test('an empty review does not lift a request for changes', () => {
    const pr = pullRequest();
    pr.review(ACTIONS, cleanInterlockReview(pr), { state: 'CHANGES_REQUESTED' });
    pr.review(ACTIONS);
    expect(pr.result({ reviewers: 'interlock' })).toBe('SUGGESTIONS count=0 changes=requested');
  });
});
