import { describe, expect, test } from '@jest/globals';
import { MAINTAINER } from '../support/snapshots.js';
import { findFixture, HEAD } from './support/fixtures.js';
import { fold, joinParagraphs } from './support/markdown.js';
import { judgePost, openPullRequest } from './support/pull-request.js';

const readFixture = (file) => findFixture('qodo', file).text;
const CLEAN = readFixture('comment-clean.md');
const FINDINGS = readFixture('comment-findings.md');
const THREAD = readFixture('thread-action-required.md');

test.each([
  ['an answer that quotes a review', `You asked about this:\n\n${CLEAN}`, 'PENDING'],
  ['a review that names no commit', CLEAN.replace(/<!--.*-->/, ''), 'UNREAD format=layout'],
  [
    'a commit named only in a fold',
    CLEAN.replace(/<!--.*-->/, fold('More', '$&')),
    'UNREAD format=layout',
  ],
  [
    'a finding under a new heading',
    joinParagraphs(CLEAN, '### More', fold('1. It leaks')),
    'NITPICKS count=1',
  ],
  [
    'a group that lists too few',
    joinParagraphs(CLEAN, fold('View low (2)', fold('1. It leaks'))),
    'NITPICKS count=2',
  ],
  [
    'loose text that looks like work',
    joinParagraphs(CLEAN, '❌ src/cart.ts:4 leaks'),
    'UNREAD format=section',
  ],
  ['a new decoration', joinParagraphs(CLEAN, fold('Tip of the day', 'Rest.')), 'CLEAN'],
])('%s', (_, body, expected) => {
  expect(judgePost('qodo', 'comment', body)).toBe(expected);
});

test('findings outlive a rewriting for a push that leaves their lines alone', () => {
  const pr = openPullRequest('qodo');
  const comment = pr.post('comment', FINDINGS);
  pr.push();
  pr.edit(comment, readFixture('comment-restarted.md'));
  expect(pr.result()).toBe('PENDING');
  pr.edit(comment, CLEAN.replace(HEAD, pr.head));
  expect(pr.result()).toBe('NITPICKS count=2');
});

describe('a listed finding that has a thread', () => {
  function review({ thread = THREAD, path = 'src/cart.ts' } = {}) {
    const pr = openPullRequest('qodo');
    const comment = pr.post('comment', FINDINGS);
    return { pr, comment, thread: pr.thread(pr.reviewerAccount, thread, { path, line: 5 }) };
  }

  function answer(pr, thread) {
    pr.reply(thread, MAINTAINER, 'Refunds are positive.');
    pr.resolve(thread, MAINTAINER);
  }

  test('counts once, and is cleared there', () => {
    const { pr, thread } = review();
    expect(pr.judge().findings.map(({ kind }) => kind)).toEqual(['thread', 'body']);
    answer(pr, thread);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test.each([
    ['in another file', { path: 'src/tax.ts' }],
    ['that is less severe', { thread: THREAD.replace('Action required', 'Informational') }],
  ])('is not a thread %s', (_, difference) => {
    const { pr, thread } = review(difference);
    answer(pr, thread);
    expect(pr.result()).toBe('NITPICKS count=2');
  });

  test('holds again after a reply, if it is listed for a later commit', () => {
    const { pr, comment, thread } = review();
    pr.push();
    pr.edit(comment, FINDINGS.replace(HEAD, pr.head));
    expect(pr.judge().findings.map(({ kind }) => kind)).toEqual(['thread', 'body']);
    answer(pr, thread);
    expect(pr.result()).toBe('NITPICKS count=2');
  });
});

test.each([
  ['### Sorry, something went wrong', 'NOT_REVIEWED reason=failed'],
  ['### Code Review by Qodo\n\n### Sorry, something went wrong', 'NOT_REVIEWED reason=failed'],
  ['> ### Sorry, something went wrong', 'PENDING'],
])('the notice %j is %s', (body, result) => {
  expect(judgePost('qodo', 'comment', body)).toBe(result);
});
