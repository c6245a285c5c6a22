import { expect, test } from '@jest/globals';
import { parseBody } from '../../src/core/markup/parse.js';
import { MAINTAINER } from '../support/snapshots.js';
import { EARLIER, findFixture, HEAD } from './support/fixtures.js';
import { joinParagraphs } from './support/markdown.js';
import { judgePost, openPullRequest } from './support/pull-request.js';

const marker = (sha) => `<!-- cubic:review-post:run_1:${sha}:0000 -->`;
const CLEAN = '**No issues found** across 2 files';

test.each([
  [['**1 existing issue remains and no new issues found** across 1 file'], 'CLEAN'],
  [['**0 issues found across 3 files (changes from recent commits).**'], 'CLEAN'],
  [['**No issues found** in the files that were read'], 'UNREAD format=layout'],
  [['It broke.', CLEAN], 'UNREAD format=layout'],
  [[CLEAN, '[Read this](https://example.com/)'], 'UNREAD format=section'],
  [[CLEAN, '**Requires human review**: It changes who may log in.'], 'RISK'],
])('a review of %j is %s', (paragraphs, expected) => {
  expect(judgePost('cubic', 'review', joinParagraphs(...paragraphs, marker(HEAD)))).toBe(expected);
});

test('only the last marker names the commit', () => {
  const body = joinParagraphs(CLEAN, marker(HEAD), marker(EARLIER));
  expect(judgePost('cubic', 'review', body)).toBe('PENDING');
});

test('an earlier review that is rewritten as addressed is no review of the head', () => {
  const pr = openPullRequest('cubic');
  const body = pr.fillInShas(findFixture('cubic', 'review-addressed.md').text);
  pr.review(pr.reviewerAccount, body, { commit: pr.earlier });
  expect(pr.result()).toBe('PENDING');
});

test('a review of recent commits does not make up for one against another base', () => {
  const pr = openPullRequest('cubic');
  pr.postFixture('review-clean.md');
  pr.event('base-change');
  pr.push();
  const result = '**0 issues found across 1 file (changes from recent commits).**';
  pr.post('review', joinParagraphs(result, marker(pr.head)));
  expect(pr.result()).toBe('NITPICKS count=1');
});

test.each([
  [{ conclusion: 'success', title: 'Monthly review limit reached' }, 'NOT_REVIEWED reason=quota'],
  [{ conclusion: 'success', summary: 'Done. 2 files skipped.' }, 'PENDING'],
  [{ conclusion: 'skipped' }, 'NOT_REVIEWED reason=skipped'],
  [{ conclusion: 'failure' }, 'NOT_REVIEWED reason=failed'],
])('the check run %j is %s', (check, expected) => {
  expect(judgePost('cubic', 'check', check)).toBe(expected);
});

test('a request is recognised by its first words, and answered again after a refusal', () => {
  const pr = openPullRequest('cubic');
  pr.postFixture('comment-allowance.md');
  pr.comment(MAINTAINER, '@cubic-dev-ai review');
  expect(pr.result()).toBe('PENDING');
});

test('"Addressed" settles a thread only in the finding itself', () => {
  const { reviewer } = openPullRequest('cubic');
  expect(reviewer.settlesThread(parseBody('✅ Addressed in abc1234'), 'reply')).toBe(false);
});
