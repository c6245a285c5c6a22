import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { bot } from '../support/snapshots.js';
import { readingOf, threadReading } from './describe.js';
import { EARLIER, fold, HEAD, stage, textOf } from './fixtures.js';

const PATTERNS = {
  clean: '^all clear',
  count: 'found (\\S+) problems',
  working: '^looking',
  refusing: 'out of credits',
};
const WHERE = {
  review: { 'account-id': 42 },
  comment: { 'account-id': 42, commit: 'commit[ /]([0-9a-f]{7,40})' },
  'check-run': { 'app-id': 43, name: 'House review' },
  status: { 'account-id': 42, name: 'house/review' },
};

const declare = (writes, more = {}) =>
  stage(
    'house',
    stringify({
      'declared-reviewers': { house: { writes, ...WHERE[writes], ...PATTERNS, ...more } },
    }),
  );

function say({ post }, writes, text, by = undefined) {
  if (writes === 'check-run') return post('check', { summary: text }, by);
  if (writes === 'status') return post('status', { state: 'success', description: text }, by);
  return post(writes, writes === 'comment' ? `${text}\n\nAt commit \`${HEAD}\`` : text, by);
}

async function resultOf(writes, text, more = {}) {
  const scene = await declare(writes, more);
  say(scene, writes, text);
  return scene.result();
}

describe.each(Object.keys(WHERE))('a reviewer that writes a %s', (writes) => {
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
  ])('%j is %s', async (text, expected) => {
    expect(await resultOf(writes, text)).toBe(expected);
  });

  test('a pattern that matches nothing is not a pass', async () => {
    expect(await resultOf(writes, 'Finished without a word of its usual ones')).toBe(
      'UNREAD format=layout',
    );
    expect(await resultOf(writes, 'All clear.', { only: '^House review' })).toBe('PENDING');
    expect(await resultOf(writes, 'All clear, by House', { only: 'house' })).toBe('CLEAN');
  });

  test('its proof is bound to the head and to its own identity', async () => {
    const scene = await declare(writes);
    say(scene, writes, 'All clear.', bot('house', 7));
    expect(await scene.result()).toBe('PENDING');
    say(scene, writes, 'All clear.');
    scene.pull.push();
    expect(await scene.result()).toBe('PENDING');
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
])('where it writes a %s, the %s %j is %s', async (writes, surface, content, expected) => {
  const { post, result } = await declare(writes);
  post(surface, content);
  expect(await result()).toBe(expected);
});

test('a refusal is quoted by its first line, or else by its marker', async () => {
  const scene = await declare('review');
  for (const [body, because] of [
    ['Sorry.\n\nOut of credits.', 'Sorry.'],
    ['<!-- out of credits -->', 'out of credits'],
  ])
    expect(await readingOf(scene, scene.post('review', body))).toMatchObject([{ because }]);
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
  ])('%j', async (more, message) => {
    expect(() => declare('comment', more)).toThrow(message);
  });
});

test.each([
  [{ working: '.' }, /house\.working`: .* hold for ever/],
  [{ count: 'found \\d+' }, /exactly one capturing group/],
  [{ commit: '(a)(b)' }, /exactly one capturing group/],
  [{ clean: '(?<!not )clear' }, /house\.clean`: .*no look-around/],
  [{ clean: 'a.{900}b' }, /too large/],
])('%j is refused with its cause', async (more, message) => {
  expect(() => declare('comment', more)).toThrow(message);
});

test('`only` and `commit` may match anything, since they pass nothing', async () => {
  expect(await resultOf('review', 'All clear', { only: '.', commit: '(x|0)' })).toBe('CLEAN');
});

test('a hostile pattern cannot hang the run', async () => {
  const hostile = { clean: '^(k+)+b$', count: '^(?:k|kk)+(\\d)$', refusing: '(?:k*)*k*k*cc' };
  expect(await resultOf('review', `${'k'.repeat(5000)}!`, hostile)).toBe('UNREAD format=layout');
});

test.each([
  ['[High] It leaks.', 'high'],
  ['![P3](s) Major: It leaks.', 'low'],
  ['It is not P1: it leaks.', undefined],
])('the thread %j is %s', async (body, severity) => {
  expect(threadReading((await declare('review')).reviewer, body).severity).toBe(severity);
});

test('its request is recognised as it is written, and only as a whole word', async () => {
  const { request } = (await declare('review', { request: '/review (all)' })).reviewer;
  expect(request).toMatchObject({ by: 'comment', command: '/review (all)' });
  const texts = [
    '/review (all)',
    'Please /REVIEW (all)!',
    '/review all',
    'a/review (all)',
    '/review (all)x',
  ];
  expect(texts.map((text) => request.recognise.test(text))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
  expect((await declare('review')).reviewer.request).toBeUndefined();
});

test('the worked example in the docs is the one that is tested', () => {
  const page = readFileSync(new URL('../../docs/reviewers.md', import.meta.url), 'utf8');
  expect(page).toContain(textOf('cubic', 'interlock.yml'));
});

test('it is heard only where it is declared to write', async () => {
  const more = { 'app-id': 43, name: 'House review' };
  expect((await declare('review', more)).reviewer).not.toHaveProperty('check');
  expect((await declare('review', more)).reviewer).not.toHaveProperty('statusContext');
  expect((await declare('check-run')).reviewer.account).toBeNull();
});
