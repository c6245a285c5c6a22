import { describe, expect, test } from '@jest/globals';
import {
  ACTIONS,
  ADMIN,
  AUTHOR,
  coderabbit,
  COPILOT,
  copilot,
  letTimeRunOut,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
} from '../support/index.js';

describe('require', () => {
  test('all: one completion of two is no pass', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result({ reviewers: 'coderabbit, copilot' })).toBe('PENDING');
  });

  test('all: one refusal holds', () => {
    const pr = pullRequest();
    copilot.refuses(pr);
    expect(pr.result({ reviewers: 'coderabbit, copilot' })).toBe('NOT_REVIEWED reason=quota');
  });

  test('all: an unknown layout does not hide a reviewer that is missing', () => {
    const pr = pullRequest();
    copilot.postsUnknownLayout(pr);
    expect(pr.result({ reviewers: 'coderabbit, copilot' })).toBe('PENDING');
  });

  test('all: a timeout waits for a reviewer that still has time', () => {
    const pr = pullRequest();
    letTimeRunOut(pr);
    pr.event('review-request', { subject: COPILOT });
    expect(pr.result({ reviewers: 'coderabbit, copilot' })).toBe('PENDING');
  });

  test('all: both finish', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'coderabbit, copilot' })).toBe('CLEAN');
  });

  test('any: one finishes', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'coderabbit, copilot', require: 'any' })).toBe('CLEAN');
  });

  test("any: the other reviewer's findings still hold", () => {
    const pr = pullRequest();
    coderabbit.opensThread(pr);
    pr.push();
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'coderabbit, copilot', require: 'any' })).toBe(
      'SUGGESTIONS count=1',
    );
  });

  test('any: a refusal waits for the other', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    expect(pr.result({ reviewers: 'coderabbit, copilot', require: 'any' })).toBe('PENDING');
  });

  test('any: all refuse', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    copilot.refuses(pr);
    expect(pr.result({ reviewers: 'coderabbit, copilot', require: 'any' })).toBe(
      'NOT_REVIEWED reason=quota',
    );
  });

  test('any: one refuses and the other times out', () => {
    const pr = pullRequest();
    letTimeRunOut(pr);
    copilot.refuses(pr);
    expect(pr.result({ reviewers: 'coderabbit, copilot', require: 'any' })).toBe(
      'NOT_REVIEWED reason=quota',
    );
  });

  test('any: an unknown layout is a way through', () => {
    const pr = pullRequest();
    copilot.postsUnknownLayout(pr);
    expect(pr.result({ reviewers: 'coderabbit, copilot', require: 'any' })).toBe(
      'UNREAD format=layout',
    );
  });

  test('the verdict has every proof, and a status for each reviewer', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    copilot.postsCleanReview(pr);
    const { verdict, statuses } = pr.judge({
      reviewers: 'coderabbit, copilot',
      fallback: 'maintainer, copilot',
    });
    expect(verdict.proofs.map(({ reviewer }) => reviewer)).toEqual(['coderabbit', 'copilot']);
    expect(statuses.map(({ title, role, progress }) => [title, role, progress.state])).toEqual([
      ['CodeRabbit', 'reviewer', 'finished'],
      ['Copilot', 'reviewer', 'finished'],
      ['a maintainer', 'fallback', 'absent'],
    ]);
  });
});

describe('the maintainer as a reviewer', () => {
  test('approves the head', () => {
    const pr = pullRequest();
    pr.approve();
    expect(pr.result({ reviewers: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('vouches for the head, even as its author', () => {
    const pr = pullRequest();
    pr.comment(AUTHOR, `/interlock reviewed ${pr.head.slice(0, 7)} read every line`);
    expect(pr.result({ reviewers: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test("keeps an approval through later comments and others' opinions", () => {
    const pr = pullRequest();
    pr.approve();
    pr.review(MAINTAINER, 'Thanks.');
    pr.review(MAINTAINER, '', { state: 'PENDING' });
    pr.review(ADMIN, '', { state: 'CHANGES_REQUESTED' });
    expect(pr.result({ reviewers: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test("the author's own approval is no review", () => {
    const pr = pullRequest();
    pr.approve(AUTHOR);
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test("an outsider's approval is no review", () => {
    const pr = pullRequest();
    pr.approve(OUTSIDER);
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test("a bot's approval is no maintainer's review", () => {
    const pr = pullRequest();
    pr.approve(ACTIONS);
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test("a maintainer's comment is no approval", () => {
    const pr = pullRequest();
    pr.review(MAINTAINER, 'Looks good.');
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test('an approval that was taken back is no review', () => {
    const pr = pullRequest();
    pr.approve();
    pr.review(MAINTAINER, '', { state: 'CHANGES_REQUESTED' });
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test("a maintainer's approval of an earlier commit is no review", () => {
    const pr = pullRequest();
    pr.approve();
    pr.push();
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test("a maintainer's approval that names no commit is no review", () => {
    const pr = pullRequest();
    const approval = pr.approve();
    approval.commit = null;
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test("a maintainer's approval that a rebase moved is no review", () => {
    const pr = pullRequest();
    const approval = pr.approve();
    approval.commit = pr.forcePush();
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test("a new base voids a maintainer's word", () => {
    const pr = pullRequest();
    pr.comment(MAINTAINER, `/interlock reviewed ${pr.head.slice(0, 7)} read every line`);
    pr.approve();
    pr.inTheSameSecond().event('base-change');
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test('an outsider cannot vouch for a commit', () => {
    const pr = pullRequest();
    pr.comment(OUTSIDER, `/interlock reviewed ${pr.head.slice(0, 7)} read every line`);
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test('vouching needs a reason', () => {
    const pr = pullRequest();
    pr.comment(MAINTAINER, `/interlock reviewed ${pr.head.slice(0, 7)} `);
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test('vouching covers one commit', () => {
    const pr = pullRequest();
    pr.comment(MAINTAINER, `/interlock reviewed ${pr.head.slice(0, 7)} read every line`);
    pr.push();
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });

  test('vouching counts only where the settings name the maintainer', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.comment(MAINTAINER, `/interlock reviewed ${pr.head.slice(0, 7)} read every line`);
    expect(pr.result()).toBe('NOT_REVIEWED reason=quota');
  });

  test('the proof keeps who, what and why', () => {
    const pr = pullRequest();
    const proofs = () => pr.judge({ reviewers: 'maintainer' }).verdict.proofs;
    const proof = (by, reason) => [
      { by: 'maintainer', reviewer: 'maintainer', commit: pr.head, decision: { by, reason } },
    ];
    const approval = pr.approve();
    pr.comment(ADMIN, `/interlock reviewed ${pr.head.slice(0, 7)} read every line`);
    expect(proofs()).toMatchObject(proof('maintainer', 'approved the pull request'));
    approval.state = 'DISMISSED';
    expect(proofs()).toMatchObject(proof('admin', 'read every line'));
  });

  test('another command vouches for nothing', () => {
    const pr = pullRequest();
    pr.comment(MAINTAINER, `/interlock dismiss ${pr.head} read it`);
    expect(pr.result({ reviewers: 'maintainer' })).toBe('PENDING');
  });
});
