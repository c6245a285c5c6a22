import { expect, test } from '@jest/globals';
import { claude } from '../../src/core/reviewers/vendors/claude/index.js';
import { describeThread } from './support/describe.js';
import {
  describeNotes,
  judgeBesideCleanCheck,
  judgePost,
  openPullRequest,
} from './support/pull-request.js';

const TALLY_OF_ZERO = '<!-- bughunter-severity: {"normal":0} -->';

test.each([
  [TALLY_OF_ZERO, 'CLEAN'],
  [`${TALLY_OF_ZERO}\nA finding that quotes the tally.`, 'UNREAD format=check'],
  [`Quoted: ${TALLY_OF_ZERO}`, 'UNREAD format=check'],
  [`${TALLY_OF_ZERO} quoted`, 'UNREAD format=check'],
  ['<!-- bughunter-clean -->', 'UNREAD format=check'],
  ['<!-- bughunter-severity: {} -->', 'UNREAD format=check'],
  ['<!-- bughunter-severity: {"normal":1,"nit":-1} -->', 'UNREAD format=check'],
  ['<!-- bughunter-severity: {"normal":0,"blocker":2} -->', 'MISCOUNT claimed=2 counted=0'],
])('a check whose text is %j is %s', (text, expected) => {
  expect(judgePost('claude', 'check', { text })).toBe(expected);
});

test.each([
  ['review', 'Some bugs were found and not posted.', 'NITPICKS count=1'],
  ['review', '**Additional findings**', 'NITPICKS count=1'],
  ['review', 'There are no additional findings.', 'CLEAN'],
  ['comment', '### Additional findings\n- Free prose from a workflow', 'CLEAN'],
])('beside a clean check, the %s %j is %s', (surface, body, expected) => {
  expect(judgeBesideCleanCheck('claude', surface, body)).toBe(expected);
});

test('findings that were not posted have no severity unless they are optional', () => {
  const [note] = describeNotes('claude', 'review', '3 bugs were found and not posted.');
  expect([note.count, note.severity]).toEqual([3, undefined]);
});

test.each([
  ['check-clean.json', '<!-- other -->\n<!-- bhrv:1 -->', { count: 0 }],
  ['check-clean.json', '<!-- other -->', undefined],
  ['check-findings.json', '<!-- bhrv:1 -->', undefined],
  ['check-running.json', '<!-- bhrv:1 -->', undefined],
])('beside %s, the prose of a review marked %j claims %j', (check, marker, claim) => {
  const pr = openPullRequest('claude');
  pr.postFixture('check-findings.json');
  pr.postFixture(check);
  const [statement] = pr.describeStatements(pr.post('review', `Fine.\n\n${marker}`));
  expect(statement.claim).toEqual(claim);
});

test('an empty thread has no title', () => {
  expect(describeThread(claude, '')).toEqual({});
});

test('a check that cannot be read is shown in full', () => {
  const pr = openPullRequest('claude');
  pr.post('check', { title: 'Done', summary: 'It leaks.' });
  expect(pr.judge().findings[0].quote).toContain('Done\nIt leaks.');
});
