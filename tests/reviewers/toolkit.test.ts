import { expect, test } from '@jest/globals';
import { parseBody } from '../../src/core/markup/parse.js';
import { listLines } from '../../src/core/markup/walk.js';
import { listFilePaths } from '../../src/core/reviewers/toolkit/files.js';
import { takeFirstSentence } from '../../src/core/reviewers/toolkit/labels.js';
import { readPlainThread } from '../../src/core/reviewers/toolkit/notes.js';
import {
  findLinkedThread,
  findPermalink,
  parsePlace,
} from '../../src/core/reviewers/toolkit/places.js';
import { refused } from '../../src/core/reviewers/toolkit/signals.js';
import { fold } from './support/markdown.js';
import { describeNotes } from './support/pull-request.js';

function parseLines(body) {
  return listLines(parseBody(body).root);
}

test.each([
  ['Close the handle. It leaks.', 'Close the handle.'],
  ['Use v1.2 of the lib, e.g.this one! Now.', 'Use v1.2 of the lib, e.g.this one!'],
  ['No. It is not closed. Close it.', 'No. It is not closed.'],
  ['No full stop', 'No full stop'],
  ['Short\nand then a second line.', 'Short\nand then a second line.'],
])('the first sentence of %j', (text, expected) => {
  expect(takeFirstSentence(text)).toBe(expected);
});

test.each([
  [' src/a b.ts:12 ', { path: 'src/a b.ts', lines: [12, 12] }],
  ['Makefile:12–14', { path: 'Makefile', lines: [12, 14] }],
  ['a.ts:12 leaks', undefined],
  ['See: a.ts:12', undefined],
  ['a.ts', undefined],
])('the place in %j', (text, expected) => {
  expect(parsePlace(text)).toEqual(expected);
});

test.each([
  [
    'https://x.test/o/r/blob/abcdef1/100%.md',
    { commit: 'abcdef1', place: { path: '100%.md', lines: null } },
  ],
  ['https://x.test/o/r/blob/main/a.ts#L1', undefined],
  ['See https://x.test/o/r/blob/abcdef1/a.ts', undefined],
  ['https://x.test/o/r/blob/abcdef1/a.ts leaks', undefined],
])('the permalink in %j', (text, expected) => {
  expect(findPermalink(parseLines(text))).toEqual(expected);
});

test.each([
  ['[a](/files#r12)', '12'],
  ['[a](#discussion_r12x)', undefined],
])('the thread that %j links', (text, expected) => {
  expect(findLinkedThread(parseLines(text))).toBe(expected);
});

test.each([
  ['', { title: 'A comment with no text', severity: null }],
  ['![P0](s)\n\nIt leaks.', { title: 'It leaks.', severity: 'critical' }],
  ['High time to close it.', { title: 'High time to close it.', severity: null }],
])('the plain thread %j', (body, expected) => {
  expect(readPlainThread(parseBody(body))).toEqual(expected);
});

test('a list of files gives their paths alone', () => {
  const body =
    'Files:\n\n* ![](s) `src/\u200ba: b.ts ` is new\n* b.ts (1 hunk)\n* c.ts is excluded by a rule\n* **d.ts**: too long';
  expect(listFilePaths(parseBody(body).root)).toEqual(['src/a: b.ts', 'b.ts', 'c.ts', 'd.ts']);
});

test.each([
  ['It exceeds 300 files, which is the limit', 'too-large'],
  ['Its lines exceed the diff limits', 'too-large'],
  ['The instructions are too large', 'too-large'],
  ['No user to bill', 'quota'],
  ['The limit was hit', 'quota'],
  ['Reviews are paused', 'paused'],
  ['It was not run', 'skipped'],
  ['Something broke', 'failed'],
])('the reason in "%s" is %s', (text, reason) => {
  expect(refused(text).reason).toBe(reason);
});

test('a reader may name the reason for words that give none', () => {
  expect(refused('Not today', 'skipped').reason).toBe('skipped');
  expect(refused('Out of credits', 'skipped').reason).toBe('quota');
});

test('a refusal is quoted on one short line', () => {
  expect(refused(' Out of\n\n credits ').detail).toBe('Out of credits');
  expect(refused('a'.repeat(1000)).detail).toHaveLength(300);
});

test('what nobody can read is shown in full', () => {
  const body = `**Actionable comments posted: 0**\n\nOne ![two](s)\n\nThree\n\n<details>Four\n\n${fold('Five')}</details>`;
  expect(describeNotes('coderabbit', 'review', body)).toMatchObject([
    { section: 'A section with no title', quote: 'Four\nFive' },
    { section: 'Text outside any section', quote: 'One two\nThree' },
  ]);
});
