import { expect, test } from '@jest/globals';
import { parseBody } from '../../src/core/markup/parse.js';
import { bugbot } from '../../src/core/reviewers/vendors/bugbot.js';
import { describeThread } from './support/describe.js';
import { EARLIER } from './support/fixtures.js';
import { judgeBesideCleanCheck, judgePost, openPullRequest } from './support/pull-request.js';
import { findReviewer, readPost } from './support/read.js';

test.each([
  [{ summary: 'Bugbot completed review - no issues found!' }, 'UNREAD format=check'],
  [{ summary: 'Step Result: Bugbot completed review - no issues found!' }, 'UNREAD format=check'],
  [{ summary: 'Result: Bugbot gave up - no issues found!' }, 'UNREAD format=check'],
  [
    { summary: 'Result: Bugbot completed review with no issues left to read' },
    'UNREAD format=check',
  ],
  [{ summary: 'Result: Bugbot completed review and found no bugs!' }, 'CLEAN'],
  [{ title: "Bugbot couldn't run" }, 'NOT_REVIEWED reason=failed'],
  [{ title: 'Cancelled' }, 'NOT_REVIEWED reason=failed'],
  [{ title: 'Not cancelled', summary: 'Why Bugbot is paused' }, 'UNREAD format=check'],
])('the check %j is %s', (check, expected) => {
  expect(judgePost('bugbot', 'check', check)).toBe(expected);
});

test.each([
  ['review', 'Bugbot reviewed your changes and found several problems.', 'UNREAD format=section'],
  [
    'review',
    'I saw that Bugbot reviewed your changes and found no issues!',
    'UNREAD format=section',
  ],
  ['review', 'It leaks. Stale Bugbot comment', 'UNREAD format=section'],
  ['review', '![Fix](s)', 'CLEAN'],
  ['review', `It leaks. Reviewed by Cursor Bugbot for commit ${EARLIER}`, 'UNREAD format=section'],
  ['review', '<!-- more_start -->\nIt leaks.\n<!-- more_end -->', 'UNREAD format=section'],
  ['approval', '<!-- BUGBOT_REVIEW -->\nIt leaks.', 'UNREAD format=section'],
])('beside a clean check, the %s %j is %s', (surface, body, expected) => {
  expect(judgeBesideCleanCheck('bugbot', surface, body)).toBe(expected);
});

test('a review belongs to the commit in its footer', () => {
  const body = `Bugbot reviewed your changes and found 1 potential bug.\n\nReviewed by Cursor Bugbot for commit ${EARLIER}.`;
  expect(readPost('bugbot', 'review', body)).toMatchObject([{ commit: EARLIER }]);
});

test.each([
  '### It leaks\n\nClose it.\n\n**Low Severity**',
  '### It leaks\n\nNot Low Severity',
  '### It leaks\n\nLow Severity at best',
])('a severity elsewhere than under the title is none (%#)', (body) => {
  expect(describeThread(bugbot, body)).toEqual({ title: 'It leaks' });
});

test('a check that cannot be read is shown in full', () => {
  const pr = openPullRequest('bugbot');
  pr.post('check', { title: 'Done', summary: 'It leaks.' });
  expect(pr.judge().findings[0].quote).toContain('Done\nIt leaks.');
});

test('an older thread has its severity in a marker', () => {
  const thread = parseBody('### It leaks\n\n<!-- **Low Severity** -->\n\nClose it.');
  expect(findReviewer('bugbot').readThread(thread)).toEqual({ title: 'It leaks', severity: 'low' });
});

test('a notice that its trial ends is understood, and says nothing', () => {
  const body = '**Bugbot free trial expires on May 1**\nLearn more in the Cursor dashboard.';
  expect(readPost('bugbot', 'review', body)).toMatchObject([
    { signal: { is: 'nothing' }, notes: [], isKnownLayout: true },
  ]);
});

test.each([
  ['has its marker and no result', '<!-- BUGBOT_REVIEW -->'],
  ['has text that is not explained', 'It leaks.'],
])('a review that %s is not understood', (_, body) => {
  expect(readPost('bugbot', 'review', body)).toMatchObject([{ isKnownLayout: false }]);
});
