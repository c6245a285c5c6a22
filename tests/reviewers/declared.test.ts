import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { bot } from '../support/snapshots.js';
import { describeThread } from './support/describe.js';
import { EARLIER, HEAD, readFixtureFile } from './support/fixtures.js';
import { fold } from './support/markdown.js';
import { openPullRequest } from './support/pull-request.js';

const PATTERNS = {
  clean: '^all clear',
  count: 'found (\\S+) problems',
  working: '^looking',
  refusing: 'out of credits',
};
const IDENTITIES = {
  review: { 'account-id': 42 },
  comment: { 'account-id': 42, commit: 'commit[ /]([0-9a-f]{7,40})' },
  'check-run': { 'app-id': 43, name: 'House review' },
  status: { 'account-id': 42, name: 'house/review' },
};

/** A pull request whose reviewer, "house", is declared with PATTERNS and these `changes`. */
function declareReviewer(writes, changes = {}) {
  const house = { writes, ...IDENTITIES[writes], ...PATTERNS, ...changes };
  return openPullRequest('house', stringify({ 'declared-reviewers': { house } }));
}

/** Posts `text` about the head, where a reviewer that `writes` there would. */
function postResult(pr, writes, text, by = undefined) {
  switch (writes) {
    case 'check-run':
      return pr.post('check', { summary: text }, by);
    case 'status':
      return pr.post('status', { state: 'success', description: text }, by);
    case 'comment':
      return pr.post('comment', `${text}\n\nAt commit \`${HEAD}\``, by);
    default:
      return pr.post('review', text, by);
  }
}

function judgeResult(writes, text, changes = {}) {
  const pr = declareReviewer(writes, changes);
  postResult(pr, writes, text);
  return pr.result();
}

describe.each(Object.keys(IDENTITIES))('a reviewer that writes a %s', (writes) => {
  test.each([
    ['All clear.', 'CLEAN'],
    ['Found 0 problems', 'CLEAN'],
    ['Found 12 problems', 'MISCOUNT claimed=12 counted=0'],
    ['Found 2 problems, and then found 0 problems', 'MISCOUNT claimed=2 counted=0'],
    ['All clear, but found 3 problems', 'MISCOUNT claimed=3 counted=0'],
    ['Looking. Found 0 problems so far', 'PENDING'],
    ['All clear: out of credits', 'NOT_REVIEWED reason=quota'],
    ['Found 0x0 problems and found 0 problems', 'UNREAD format=layout'],
    ['`All clear`', 'UNREAD format=layout'],
  ])('%j is %s', (text, expected) => {
    expect(judgeResult(writes, text)).toBe(expected);
  });

  test('a pattern that matches nothing is not a pass', () => {
    expect(judgeResult(writes, 'Finished without a word of its usual ones')).toBe(
      'UNREAD format=layout',
    );
    expect(judgeResult(writes, 'All clear.', { only: '^House review' })).toBe('PENDING');
    expect(judgeResult(writes, 'All clear, by House', { only: 'house' })).toBe('CLEAN');
  });

  test('its proof is bound to the head and to its own identity', () => {
    const pr = declareReviewer(writes);
    postResult(pr, writes, 'All clear.', bot('house', 7));
    expect(pr.result()).toBe('PENDING');
    postResult(pr, writes, 'All clear.');
    pr.push();
    expect(pr.result()).toBe('PENDING');
  });
});

test.each([
  ['check-run', 'check', { isCompleted: false, title: 'All clear' }, 'PENDING'],
  ['check-run', 'check', { conclusion: 'success' }, 'PENDING'],
  ['check-run', 'check', { title: 'Review', text: 'All clear' }, 'CLEAN'],
  ['check-run', 'check', { title: 'All clear', text: '<details>' }, 'UNREAD format=layout'],
  ['status', 'status', { state: 'pending', description: 'All clear' }, 'PENDING'],
  ['status', 'review', 'All clear', 'PENDING'],
  ['status', 'comment', 'Out of credits', 'NOT_REVIEWED reason=quota'],
  ['review', 'review', 'Hello\nAll clear', 'CLEAN'],
  ['review', 'review', '<!-- a -->\n<!-- all clear -->', 'CLEAN'],
  ['review', 'review', '## Found 0 problems (1)', 'CLEAN'],
  ['review', 'review', fold('All clear (3)'), 'CLEAN'],
  ['review', 'review', fold('A finding', 'All clear is printed too early'), 'UNREAD format=layout'],
  [
    'review',
    'review',
    'Found 0 problems\n\n'.repeat(20) + 'Found 1 problems',
    'UNREAD format=layout',
  ],
  ['comment', 'comment', 'All clear', 'PENDING'],
  ['comment', 'comment', `All clear at commit ${EARLIER}`, 'PENDING'],
  ['comment', 'comment', `All clear at commit ${HEAD}, after commit ${EARLIER}`, 'PENDING'],
  ['comment', 'comment', `All clear\n\n\`\`\`\ncommit ${HEAD}\n\`\`\``, 'PENDING'],
  ['comment', 'comment', `All clear [here](/commit/${HEAD})`, 'CLEAN'],
])('where it writes a %s, the %s %j is %s', (writes, surface, content, expected) => {
  const pr = declareReviewer(writes);
  pr.post(surface, content);
  expect(pr.result()).toBe(expected);
});

test.each([
  ['its first line', 'Sorry.\n\nOut of credits.', 'Sorry.'],
  ['its marker, if it has no line', '<!-- out of credits -->', 'out of credits'],
])('a refusal is quoted by %s', (_, body, because) => {
  const pr = declareReviewer('review');
  const review = pr.post('review', body);
  expect(pr.describeStatements(review)).toMatchObject([{ because }]);
});

describe('a declaration that could pass on silence is a configuration error', () => {
  test.each([
    [{ clean: '.*' }, /house\.clean`: .* pass on silence/],
    [{ clean: '(all clear)?' }, /pass on silence/],
    [{ clean: '^$' }, /pass on silence/],
    [{ clean: '\\A\\z' }, /pass on silence/],
    [{ clean: '^ $' }, /pass on silence/],
    [{ clean: '\\n' }, /pass on silence/],
    [{ clean: '^[a-z]$' }, /pass on silence/],
    [{ count: '^(\\d+)$' }, /pass on silence/],
    [{ count: '\\w+ (\\d+)$' }, /pass on silence/],
    [{ clean: '[a-z]{5}' }, /pass on silence/],
    [{ count: '(\\d+)' }, /house\.count`: .* pass on silence/],
    [{ clean: undefined, count: undefined }, /a pass needs a positive statement/],
    [{ commit: undefined }, /Nothing else binds a comment/],
    [{ 'account-id': undefined }, /A name alone proves nothing/],
  ])('%j', (changes, message) => {
    expect(() => declareReviewer('comment', changes)).toThrow(message);
  });
});

test.each([
  [{ working: '.' }, /house\.working`: .* hold for ever/],
  [{ count: 'found \\d+' }, /exactly one capturing group/],
  [{ commit: '(a)(b)' }, /exactly one capturing group/],
  [{ clean: '(?<!not )clear' }, /house\.clean`: .*no look-around/],
  [{ clean: 'a.{900}b' }, /too large/],
])('%j is refused with its cause', (changes, message) => {
  expect(() => declareReviewer('comment', changes)).toThrow(message);
});

test('`only` and `commit` may match anything, since they pass nothing', () => {
  expect(judgeResult('review', 'All clear', { only: '.', commit: '(x|0)' })).toBe('CLEAN');
});

test('a hostile pattern cannot hang the run', () => {
  const hostile = { clean: '^(k+)+b$', count: '^(?:k|kk)+(\\d)$', refusing: '(?:k*)*k*k*cc' };
  expect(judgeResult('review', `${'k'.repeat(5000)}!`, hostile)).toBe('UNREAD format=layout');
});

test.each([
  ['[High] It leaks.', 'high'],
  ['![P3](s) Major: It leaks.', 'low'],
  ['It is not P1: it leaks.', undefined],
])('the thread %j is %s', (body, severity) => {
  expect(describeThread(declareReviewer('review').reviewer, body).severity).toBe(severity);
});

test('its request is recognised as it is written, and only as a whole word', () => {
  const { request } = declareReviewer('review', { request: '/review (all)' }).reviewer;
  expect(request).toMatchObject({ by: 'comment', command: '/review (all)' });
  expect('/review (all)').toMatch(request.recognise);
  expect('Please /REVIEW (all)!').toMatch(request.recognise);
  expect('/review all').not.toMatch(request.recognise);
  expect('a/review (all)').not.toMatch(request.recognise);
  expect('/review (all)x').not.toMatch(request.recognise);
  expect(declareReviewer('review').reviewer.request).toBeUndefined();
});

test('the worked example in the docs is the one that is tested', () => {
  const page = readFileSync(new URL('../../docs/reviewers.md', import.meta.url), 'utf8');
  expect(page).toContain(readFixtureFile('lintly', 'interlock.yml'));
});

test('it is heard only where it is declared to write', () => {
  const changes = { 'app-id': 43, name: 'House review' };
  expect(declareReviewer('review', changes).reviewer).not.toHaveProperty('check');
  expect(declareReviewer('review', changes).reviewer).not.toHaveProperty('statusContext');
  expect(declareReviewer('check-run').reviewer.account).toBeNull();
});
