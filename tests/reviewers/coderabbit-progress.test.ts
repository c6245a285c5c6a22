import { describe, expect, test } from '@jest/globals';
import { parseBody } from '../../src/core/markup/parse.js';
import { EARLIER, HEAD, readFixtureFile } from './support/fixtures.js';
import { fold, joinParagraphs, region } from './support/markdown.js';
import { openPullRequest } from './support/pull-request.js';
import { findReviewer, readPost } from './support/read.js';

const REPLY = '<!-- This is an auto-generated reply by CodeRabbit -->';
const SUMMARY = '<!-- This is an auto-generated comment: summarize by coderabbit.ai -->';
const NOTE = '> Note: CodeRabbit is incremental. It skips already reviewed commits unless paused.';

function banner(name, ...lines) {
  const marker = `auto-generated comment: ${name} by coderabbit.ai -->`;
  return joinParagraphs(SUMMARY, `<!-- This is an ${marker}`, ...lines, `<!-- end of ${marker}`);
}

function answer(title, text) {
  return joinParagraphs(REPLY, fold(title, text, NOTE));
}

describe('an approval counts only beside the finished run, with no refusal standing', () => {
  test.each([
    [[], 'PENDING'],
    [['check-finished.json'], 'CLEAN'],
    [['status-completed.json'], 'CLEAN'],
    [['status-approved.json'], 'PENDING'],
    [['check-rate-limited.json'], 'NOT_REVIEWED reason=quota'],
    [['check-rate-limited.json', 'check-finished.json'], 'CLEAN'],
    [['check-finished.json', 'check-rate-limited.json'], 'NOT_REVIEWED reason=quota'],
    [['comment-rate-limited.md', 'check-finished.json'], 'NOT_REVIEWED reason=quota'],
    [['comment-action-not-completed.md', 'check-finished.json'], 'CLEAN'],
  ])('after %j it is %s', (files, result) => {
    const pr = openPullRequest('coderabbit');
    for (const file of files) {
      pr.postFixture(file);
    }
    pr.post('approval', '');
    expect(pr.result()).toBe(result);
  });

  test("an earlier commit's approval is none", () => {
    const pr = openPullRequest('coderabbit');
    pr.post('approval', '');
    pr.push();
    pr.postFixture('check-finished.json');
    expect(pr.result()).toBe('PENDING');
  });
});

test.each([
  ['Action not completed', 'Already reviewed the last commit.', 'refused', true],
  ['Action performed', 'Review finished.', 'nothing', true],
  ['Actions performed', 'Review triggered.', 'nothing', undefined],
  ['Action not completed', 'Pull request base or head changed.', 'nothing', undefined],
  ['Action failed', 'Something broke.', 'refused', undefined],
])('the answer %j, %j', (title, text, is, wantsFullReview) => {
  const [statement] = readPost('coderabbit', 'comment', answer(title, text));
  expect([statement.signal.is, statement.wantsFullReview]).toEqual([is, wantsFullReview]);
  expect(statement.signal.reason).not.toBe('paused');
});

test('a banner that gave up an unnamed commit does not refuse the head', () => {
  const body = banner('failure', 'Review failed', 'The base or head changed.');
  expect(readPost('coderabbit', 'comment', body)[0].signal.is).toBe('nothing');
});

test.each([
  ['**Next review available in:** **40 minutes**', 2400],
  ['Please wait **4 minutes and 8 seconds** before asking.', 248],
  ['It counts the past 7 days. The next one will be available in 1 hour, 1 minute.', 3660],
  ['You have had 5 reviews in 1 hour.', undefined],
])('the wait in %j is %s seconds', (text, seconds) => {
  const body = banner('rate limited', 'Review limit reached', 'Buy more.', text);
  expect(readPost('coderabbit', 'comment', body)[0].signal.waitMs).toBe(seconds && seconds * 1000);
});

test.each([
  ['comment', banner('skip review', 'Review skipped', 'It was due to path filters'), true],
  ['comment', banner('skip review', 'Review skipped', 'Auto reviews are disabled.'), undefined],
  [
    'comment',
    answer('Action not completed', 'Path filters excluded 1 file. Your limit is reached.'),
    undefined,
  ],
  ['check', { conclusion: 'skipped', title: 'Path filters excluded 7 files' }, true],
])('whether the refusal in the %s %j is for path filters', (surface, content, isFiltered) => {
  const [{ signal }] = readPost('coderabbit', surface, content);
  expect([signal.is, signal.isFiltered]).toEqual(['refused', isFiltered]);
});

describe('where a review began', () => {
  const info = (end) =>
    fold(
      'Review info',
      fold('Commits', `Reviewing files that changed between ccccc12 and ${end}.`),
    );
  const coverage = `<!-- final_review_risk_coverage:{"coveredCommitId":"${HEAD}","kind":"reviewed"} -->`;

  test.each([
    ['review', joinParagraphs('**Actionable comments posted: 0**', info(HEAD)), 'ccccc12'],
    ['comment', joinParagraphs(SUMMARY, region('recent_review', info(HEAD))), 'ccccc12'],
    [
      'comment',
      joinParagraphs(SUMMARY, coverage, region('recent_review', info(EARLIER))),
      undefined,
    ],
  ])('is the start of a range that ends at its commit (%s, %#)', (surface, body, rangeStart) => {
    expect(readPost('coderabbit', surface, body)[0].rangeStart).toBe(rangeStart);
  });
});

test.each([
  ['coderabbit', 'comment-action-performed.md', true],
  ['coderabbit', 'comment-clean.md', false],
  ['codex', 'comment-task-reply.md', true],
  ['codex', 'comment-state-clean.md', false],
])("whether %s's %s is a reply", (vendor, file, isReply) => {
  expect(findReviewer(vendor).isReply(parseBody(readFixtureFile(vendor, file)))).toBe(isReply);
});

test('a notice that its own configuration does not parse holds nothing', () => {
  const pr = openPullRequest('coderabbit');
  const notice = region(
    'configuration_parsing_error',
    fold('Parsing errors (1)', 'A key is repeated.'),
  );
  pr.post('comment', joinParagraphs(readFixtureFile('coderabbit', 'comment-clean.md'), notice));
  expect(pr.result()).toBe('CLEAN');
});

test('an approval after a change of base does not renew the run before it', () => {
  const pr = openPullRequest('coderabbit');
  pr.postFixture('check-finished.json');
  pr.event('base-change');
  pr.post('approval', '');
  expect(pr.result()).toBe('PENDING');
});

test.each([
  ['Rate limit exceeded.', 'NOT_REVIEWED reason=quota'],
  ['Something broke.', 'NOT_REVIEWED reason=failed'],
])('an approval does not overtake the answer %j, given after the check run', (text, result) => {
  const pr = openPullRequest('coderabbit');
  pr.postFixture('check-finished.json');
  pr.post('comment', answer('Action failed', text));
  pr.post('approval', '');
  expect(pr.result()).toBe(result);
});
