import { expect, test } from '@jest/globals';
import { fold, joinParagraphs } from './support/markdown.js';
import { judgePost } from './support/pull-request.js';
import { readNotes, readPost } from './support/read.js';

const GREAT = "Hey - I've reviewed your changes and they look great!";
const ASSESSMENT = '### Sourcery assessment';

test.each([
  [[GREAT], 'CLEAN'],
  [[`${GREAT} But it leaks.`], 'UNREAD format=layout'],
  [[`You said: ${GREAT}`], 'UNREAD format=layout'],
  [['No need to be Sorry.'], 'UNREAD format=layout'],
  [[GREAT, 'But it leaks.'], 'UNREAD format=section'],
  [[GREAT, 'It leaks. Help me be more useful'], 'UNREAD format=section'],
  [[GREAT, 'Blocking issues: the leak'], 'UNREAD format=section'],
  [[GREAT, '- It leaks.\n\n```\nclose()\n```'], 'NITPICKS count=1'],
  [[GREAT, '```\nclose()\n```'], 'UNREAD format=section'],
  [[GREAT, ASSESSMENT], 'RISK'],
  [[GREAT, `${ASSESSMENT} of bugs`, '**Approved.**'], 'UNREAD format=section'],
  [[GREAT, '### Bugs in the Sourcery assessment', '**Approved.**'], 'UNREAD format=section'],
  [[fold('Prompt for AI agents')], 'PENDING'],
  [[GREAT, ASSESSMENT, 'Approved. Or not.'], 'RISK'],
  [[GREAT, ASSESSMENT, '**Approved.**', 'Blocking findings: `a.ts:3`'], 'UNREAD format=section'],
  [["Hey there - I've left some high level feedback:"], 'NITPICKS count=1'],
  [["Hey - I've found 1 issue"], 'MISCOUNT claimed=1 counted=0'],
  [[ASSESSMENT, '**Approved.**', fold('Doubts')], 'UNREAD format=layout'],
])('the review %j is %s', (parts, expected) => {
  expect(judgePost('sourcery', 'review', joinParagraphs(...parts))).toBe(expected);
});

test.each([
  [
    'Sorry, we cannot review this\n\nWe cannot fetch diffs exceeding 20000 lines',
    { reason: 'too-large' },
  ],
  [
    'Sorry, your budget is spent.\n\nRequest another review in 1 day and 2 hours.',
    { reason: 'quota', waitMs: 93_600_000 },
  ],
])('the cause of the refusal %j', (body, cause) => {
  expect(readPost('sourcery', 'review', body)[0].signal).toMatchObject(cause);
});

test('a security issue that the greeting counts is a thread, and no finding of the body', () => {
  const body =
    "Hey - I've found 1 security issue\n\n**Security issues**:\n- It leaks.\n- It races.";
  expect(readNotes('finding', 'sourcery', 'review', body)).toMatchObject([{ title: 'It races.' }]);
});
