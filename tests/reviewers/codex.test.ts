import { describe, expect, test } from '@jest/globals';
import { readingOf, threadReading } from './describe.js';
import { EARLIER, fold, HEAD, notesOf, resultOf, stage, textOf } from './fixtures.js';

const SUMMARY = '<!-- codex-pull-request-review-summary -->';
const CLEAN = "Codex Review: Didn't find any major issues.";
const REVIEWED = `**Reviewed commit:** \`${HEAD.slice(0, 10)}\``;
const FINDING = '**![P1 Badge](s) Close the handle**';

const part = (status, fields = {}) => ({
  commit_sha: HEAD,
  status,
  has_any_findings: false,
  has_unresolved_findings: false,
  ...fields,
});
const state = (code_review, security_review = undefined) =>
  `${SUMMARY}\n<!-- codex-review-state:v1 ${JSON.stringify({ code_review, security_review })} -->\n`;
const commentResult = (...parts) => resultOf('codex', 'comment', parts.join('\n\n'));

describe('a thumbs-up', () => {
  const table = textOf('codex', 'comment-table-completed.md');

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
    ['beside a summary with no table', SUMMARY, 'PENDING'],
  ])('%s', async (_, summary, expected) => {
    const { pull, own, post, result } = await stage('codex');
    post('comment', summary);
    pull.react(own, 'THUMBS_UP');
    expect(await result()).toBe(expected);
  });

  test('counts from the second in which the head arrived', async () => {
    for (const [seconds, expected] of [
      [-1, 'CLEAN'],
      [-2, 'PENDING'],
    ]) {
      const { pull, own, post, result } = await stage('codex');
      pull.wait(seconds).react(own, 'THUMBS_UP').wait(5);
      post('comment', table);
      expect(await result()).toBe(expected);
    }
  });

  test('is not stood in for by eyes, which mean work in progress', async () => {
    const { pull, own, post, result } = await stage('codex');
    pull.react(own, 'EYES');
    post('comment', table);
    expect(await result()).toBe('PENDING');
    post('comment-clean.md');
    expect(await result()).toBe('CLEAN');
    pull.react(own, 'EYES');
    expect(await result()).toBe('PENDING');
  });
});

test.each([
  ['null flags', state(part('completed', { has_any_findings: null })), 'CLEAN'],
  ['no commit', state(part('completed', { commit_sha: null })), 'PENDING'],
  ['an earlier commit', state(part('completed', { commit_sha: EARLIER })), 'PENDING'],
  [
    'unresolved findings',
    state(part('completed', { has_unresolved_findings: true })),
    'MISCOUNT claimed=1 counted=0',
  ],
  ['a running security review', state(part('completed'), part('running')), 'PENDING'],
  ['a failed security review', state(part(null), part('failed')), 'PENDING'],
  ['a status that it has never used', state(part('done')), 'UNREAD format=state'],
  ['broken JSON', `${SUMMARY}\n<!-- codex-review-state:v1 { -->`, 'UNREAD format=state'],
  [
    'a count of findings that it does not list',
    `${state(part('completed'))}### Blocking findings (2)`,
    'NITPICKS count=2',
  ],
  [
    'the link of a task reply below it',
    `${state(part('completed'))}Done.\n\n[View task →](u)`,
    'PENDING',
  ],
  [
    'another marker around it',
    state(part('completed')).replace('codex-review-state', 'old-codex-review-state'),
    'PENDING',
  ],
])('a state line with %s', async (_, body, expected) => {
  expect(await commentResult(body)).toBe(expected);
});

test.each([
  ['no commit', [CLEAN], 'PENDING'],
  ['the commit in a quote', [CLEAN, `> ${REVIEWED}`], 'PENDING'],
  ['the commit in a list', [CLEAN, `- ${REVIEWED}`], 'PENDING'],
  ['words before it', [`You wrote: ${CLEAN}`, REVIEWED], 'PENDING'],
  ['a quote around it', [`> ${CLEAN}`, REVIEWED], 'UNREAD format=layout'],
  [
    'a doubt after it',
    [CLEAN, 'But the lock is released twice.', REVIEWED],
    'UNREAD format=section',
  ],
  ['a finding after it', [CLEAN, FINDING, REVIEWED], 'NITPICKS count=1'],
  ['other words', ['Codex Review: Found two problems.', REVIEWED], 'UNREAD format=layout'],
])('a clean comment with %s', async (_, parts, expected) => {
  expect(await commentResult(...parts)).toBe(expected);
});

test.each([
  ['Codex usage limits have been reached for this account.', 'NOT_REVIEWED reason=quota'],
  [
    'The account paying for this security review has reached its limit.',
    'NOT_REVIEWED reason=quota',
  ],
  ['Provided git ref 1234567 does not exist', 'NOT_REVIEWED reason=failed'],
  ['⚠️ **Failed**', 'NOT_REVIEWED reason=failed'],
  ['Something went wrong.', 'NOT_REVIEWED reason=failed'],
  ['Codex couldn’t finish.', 'NOT_REVIEWED reason=failed'],
  ['I fixed the case in which Something went wrong.', 'PENDING'],
])('the comment %j is %s', async (body, expected) => {
  expect(await commentResult(body)).toBe(expected);
});

test.each([
  'Codex Review',
  '### Codex Review notes',
  '### My Codex Review',
  fold('Doubts'),
  'A security review is due.',
])('a review that opens with %j is in no known layout', async (body) => {
  expect(await resultOf('codex', 'review', body)).toBe('UNREAD format=layout');
});

test('a finding stands whatever is around it', async () => {
  for (const opening of [
    '### Feedback',
    'Failed.',
    'Security review completed.',
    `See https://x.test/blob/${HEAD}/a.ts`,
  ]) {
    const notes = await notesOf(
      'codex',
      'review',
      `${opening}\n\n${FINDING}\n- ![P2 Badge](s) A detail`,
    );
    expect(notes).toEqual([
      { finding: 'Close the handle', severity: 'high', claimed: true, quote: 'A detail' },
    ]);
  }
});

test('a permalink binds a comment that names no other commit', async () => {
  const scene = await stage('codex');
  const posted = scene.post(
    'comment',
    `### Codex Review\n\nhttp://x.test/blob/${EARLIER}/a.ts\n${FINDING}`,
  );
  expect(await readingOf(scene, posted)).toMatchObject([
    { commit: 'earlier', notes: [{ at: 'a.ts' }] },
  ]);
});

test('a thread with no badge has no severity', async () => {
  const { reviewer } = await stage('codex');
  expect(threadReading(reviewer, 'Close the handle.')).toEqual({ title: 'Close the handle.' });
});

test('no other reaction is a thumbs-up', async () => {
  const { pull, own, post, result } = await stage('codex');
  post('comment-table-completed.md');
  pull.react(own, 'HEART');
  expect(await result()).toBe('PENDING');
});

test('a task reply is known by its last line', async () => {
  const body = [state(part('completed')), 'One.', 'Two.', '[View task →](u)'];
  expect(await commentResult(...body)).toBe('PENDING');
});

test.each([
  [[CLEAN, `See [this](https://x.test/blob/${HEAD}/a.ts).`], 'PENDING'],
  [[CLEAN, REVIEWED, `[It leaks](https://x.test/blob/${HEAD}/a.ts)`], 'UNREAD format=section'],
  [[CLEAN, REVIEWED, 'https://x.test/report'], 'UNREAD format=section'],
  [[CLEAN, REVIEWED, 'It leaks. Reviewed commit: none'], 'UNREAD format=section'],
])('only a bare permalink is passed over, or names a commit (%#)', async (parts, expected) => {
  expect(await commentResult(...parts)).toBe(expected);
});

test.each([
  ['No security issues were found.', 0],
  ['It is untrue that No security issues were found.', 1],
])('a security review that says %j claims %i', async (text, count) => {
  const scene = await stage('codex');
  const posted = scene.post('review', `### Codex Security Review\n${text}`);
  expect(await readingOf(scene, posted)).toMatchObject([{ claim: { count } }]);
});
