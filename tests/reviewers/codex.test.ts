import { describe, expect, test } from '@jest/globals';
import { codex } from '../../src/core/reviewers/vendors/codex/index.js';
import { describeThread } from './support/describe.js';
import { EARLIER, HEAD, readFixtureFile } from './support/fixtures.js';
import { fold, joinParagraphs } from './support/markdown.js';
import { describeNotes, describePost, judgePost, openPullRequest } from './support/pull-request.js';
import { readPost } from './support/read.js';

const SUMMARY_MARKER = '<!-- codex-pull-request-review-summary -->';
const CLEAN_SENTENCE = "Codex Review: Didn't find any major issues.";
const REVIEWED_HEAD = `**Reviewed commit:** \`${HEAD.slice(0, 10)}\``;
const FINDING = '**![P1 Badge](s) Close the handle**';

/** One run in the state line: of the head, with no findings unless `fields` say so. */
function run(status, fields = {}) {
  const noFindings = { has_any_findings: false, has_unresolved_findings: false };
  return { commit_sha: HEAD, status, ...noFindings, ...fields };
}

function summaryWithState(codeReview, securityReview = undefined) {
  const state = JSON.stringify({ code_review: codeReview, security_review: securityReview });
  return `${SUMMARY_MARKER}\n<!-- codex-review-state:v1 ${state} -->\n`;
}

function judgeComment(...paragraphs) {
  return judgePost('codex', 'comment', joinParagraphs(...paragraphs));
}

describe('a thumbs-up', () => {
  const table = readFixtureFile('codex', 'comment-table-completed.md');

  test.each([
    ['beside a completed summary that names the head', table, 'CLEAN'],
    ['alone', 'Hello.', 'PENDING'],
    ['beside a summary of an earlier commit', table.replace('aaaaa', 'bbbbb'), 'PENDING'],
    [
      'beside a summary whose commit is no sha',
      table.replace('`aaaaa12`', 'not aaaaa12'),
      'PENDING',
    ],
    ['beside a security review', table.replace('Code Review', 'Security Review'), 'PENDING'],
    [
      'beside a status that it has never used',
      table.replace('Completed', 'Not Completed'),
      'PENDING',
    ],
    ['beside a summary with no table', SUMMARY_MARKER, 'PENDING'],
  ])('%s', (_, summary, expected) => {
    const pr = openPullRequest('codex');
    pr.post('comment', summary);
    pr.react(pr.reviewerAccount, 'THUMBS_UP');
    expect(pr.result()).toBe(expected);
  });

  test.each([
    ['in the second in which the head arrived', -1, 'CLEAN'],
    ['a second before the head arrived', -2, 'PENDING'],
  ])('given %s', (_, seconds, expected) => {
    const pr = openPullRequest('codex');
    pr.wait(seconds).react(pr.reviewerAccount, 'THUMBS_UP').wait(5);
    pr.post('comment', table);
    expect(pr.result()).toBe(expected);
  });

  test('is not stood in for by eyes, which mean work in progress', () => {
    const pr = openPullRequest('codex');
    pr.react(pr.reviewerAccount, 'EYES');
    pr.post('comment', table);
    expect(pr.result()).toBe('PENDING');
    pr.postFixture('comment-clean.md');
    expect(pr.result()).toBe('CLEAN');
    pr.react(pr.reviewerAccount, 'EYES');
    expect(pr.result()).toBe('PENDING');
  });

  test('is not stood in for by any other reaction', () => {
    const pr = openPullRequest('codex');
    pr.postFixture('comment-table-completed.md');
    pr.react(pr.reviewerAccount, 'HEART');
    expect(pr.result()).toBe('PENDING');
  });
});

test.each([
  ['null flags', summaryWithState(run('completed', { has_any_findings: null })), 'CLEAN'],
  ['no commit', summaryWithState(run('completed', { commit_sha: null })), 'PENDING'],
  ['an earlier commit', summaryWithState(run('completed', { commit_sha: EARLIER })), 'PENDING'],
  [
    'unresolved findings',
    summaryWithState(run('completed', { has_unresolved_findings: true })),
    'MISCOUNT claimed=1 counted=0',
  ],
  ['a running security review', summaryWithState(run('completed'), run('running')), 'PENDING'],
  ['a failed security review', summaryWithState(run(null), run('failed')), 'PENDING'],
  ['a status that it has never used', summaryWithState(run('done')), 'UNREAD format=state'],
  ['broken JSON', `${SUMMARY_MARKER}\n<!-- codex-review-state:v1 { -->`, 'UNREAD format=state'],
  [
    'a count of findings that it does not list',
    `${summaryWithState(run('completed'))}### Blocking findings (2)`,
    'NITPICKS count=2',
  ],
  [
    'the link of a task reply below it',
    `${summaryWithState(run('completed'))}Done.\n\n[View task →](u)`,
    'PENDING',
  ],
  [
    'another marker around it',
    summaryWithState(run('completed')).replace('codex-review-state', 'old-codex-review-state'),
    'PENDING',
  ],
])('a state line with %s', (_, body, expected) => {
  expect(judgeComment(body)).toBe(expected);
});

test.each([
  ['no commit', [CLEAN_SENTENCE], 'PENDING'],
  ['the commit in a quote', [CLEAN_SENTENCE, `> ${REVIEWED_HEAD}`], 'PENDING'],
  ['the commit in a list', [CLEAN_SENTENCE, `- ${REVIEWED_HEAD}`], 'PENDING'],
  ['words before it', [`You wrote: ${CLEAN_SENTENCE}`, REVIEWED_HEAD], 'PENDING'],
  ['a quote around it', [`> ${CLEAN_SENTENCE}`, REVIEWED_HEAD], 'UNREAD format=layout'],
  [
    'a doubt after it',
    [CLEAN_SENTENCE, 'But the lock is released twice.', REVIEWED_HEAD],
    'UNREAD format=section',
  ],
  ['a finding after it', [CLEAN_SENTENCE, FINDING, REVIEWED_HEAD], 'NITPICKS count=1'],
  ['other words', ['Codex Review: Found two problems.', REVIEWED_HEAD], 'UNREAD format=layout'],
])('a clean comment with %s', (_, parts, expected) => {
  expect(judgeComment(...parts)).toBe(expected);
});

test.each([
  ['Codex usage limits have been reached for this account.', 'NOT_REVIEWED reason=quota'],
  ['The account paying for this security review has reached its limit.', 'PENDING'],
  ['You have reached your Codex usage limits for security reviews.', 'PENDING'],
  ['To use Codex here, connect an account.', 'NOT_REVIEWED reason=skipped'],
  ['Provided git ref 1234567 does not exist', 'NOT_REVIEWED reason=failed'],
  ['⚠️ **Failed**', 'NOT_REVIEWED reason=failed'],
  ['Something went wrong.', 'NOT_REVIEWED reason=failed'],
  ['Codex couldn’t finish.', 'NOT_REVIEWED reason=failed'],
  ['I fixed the case in which Something went wrong.', 'PENDING'],
])('the comment %j is %s', (body, expected) => {
  expect(judgeComment(body)).toBe(expected);
});

test.each([
  'Codex Review',
  '### Codex Review notes',
  '### My Codex Review',
  fold('Doubts'),
  'A security review is due.',
])('a review that opens with %j is in no known layout', (body) => {
  expect(judgePost('codex', 'review', body)).toBe('UNREAD format=layout');
});

test.each([
  '### Feedback',
  'Failed.',
  'Security review completed.',
  `See https://x.test/blob/${HEAD}/a.ts`,
])('a finding stands below %j', (opening) => {
  const body = `${opening}\n\n${FINDING}\n- ![P2 Badge](s) A detail`;
  expect(describeNotes('codex', 'review', body)).toEqual([
    { finding: 'Close the handle', severity: 'high', claimed: true, quote: 'A detail' },
  ]);
});

test('a permalink binds a comment that names no other commit', () => {
  const statements = describePost(
    'codex',
    'comment',
    `### Codex Review\n\nhttp://x.test/blob/${EARLIER}/a.ts\n${FINDING}`,
  );
  expect(statements).toMatchObject([{ commit: 'earlier', notes: [{ at: 'a.ts' }] }]);
});

test('a thread with no badge has no severity', () => {
  expect(describeThread(codex, 'Close the handle.')).toEqual({ title: 'Close the handle.' });
});

test('a task reply is known by its last line', () => {
  const body = [summaryWithState(run('completed')), 'One.', 'Two.', '[View task →](u)'];
  expect(judgeComment(...body)).toBe('PENDING');
});

test.each([
  [[CLEAN_SENTENCE, `See [this](https://x.test/blob/${HEAD}/a.ts).`], 'PENDING'],
  [
    [CLEAN_SENTENCE, REVIEWED_HEAD, `[It leaks](https://x.test/blob/${HEAD}/a.ts)`],
    'UNREAD format=section',
  ],
  [[CLEAN_SENTENCE, REVIEWED_HEAD, 'https://x.test/report'], 'UNREAD format=section'],
  [[CLEAN_SENTENCE, REVIEWED_HEAD, 'It leaks. Reviewed commit: none'], 'UNREAD format=section'],
])('only a bare permalink is passed over, or names a commit (%#)', (parts, expected) => {
  expect(judgeComment(...parts)).toBe(expected);
});

test.each([
  ['No security issues were found.', 0],
  ['It is untrue that No security issues were found.', 1],
])('a security review that says %j claims %i', (text, count) => {
  const statements = describePost('codex', 'review', `### Codex Security Review\n${text}`);
  expect(statements).toMatchObject([{ claim: { count } }]);
});

test.each([
  ['Completed', true],
  ['Cancelled', false],
])('whether a table that says %j waits for the thumbs-up', (status, awaitsReaction) => {
  const table = `| Review | Status | Commit |\n| - | - | - |\n| Code Review | ${status} | aaaaa12 |`;
  const body = `<!-- codex-pull-request-review-summary -->\n\n${table}`;
  expect(readPost('codex', 'comment', body)).toMatchObject([{ awaitsReaction }]);
});
