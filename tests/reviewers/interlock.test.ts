// What `interlock review` writes must read back as it was meant.
import { expect, test } from '@jest/globals';
import * as format from '../../src/core/reviewers/vendors/interlock/format.js';
import { describeThread } from './support/describe.js';
import { EARLIER, HEAD } from './support/fixtures.js';
import { describeNotes, judgePost, openPullRequest } from './support/pull-request.js';

const MARKER = { head: HEAD, digest: '0123456789abcdef', coverage: 'full', counts: null };
const marker = (fields = {}) => format.writeMarker({ ...MARKER, ...fields });

test.each([{}, { counts: { inline: 12, listed: 34 } }, { head: 'f'.repeat(64) }])(
  'a marker with %j reads back',
  (fields) => {
    expect(format.readMarker(`Text\n${marker(fields)}\n`)).toEqual({ ...MARKER, ...fields });
  },
);

test.each([
  [`Quoted: ${marker()}`, null],
  [`${marker()} quoted`, null],
  [marker().replace('v=1', 'v=12'), { unreadable: 'newer' }],
  [marker({ head: 'main' }), { unreadable: 'damaged' }],
  [`${marker()} -->`, { unreadable: 'damaged' }],
  [`<!-- interlock-review v=1 ${marker()}`, { unreadable: 'damaged' }],
])('%s is no marker of this version', (line, expected) => {
  expect(format.readMarker(line)).toEqual(expected);
});

test.each([
  ['COMMENTED', 'PENDING'],
  ['APPROVED', 'CLEAN'],
])('a review of an earlier commit whose marker names the head: %s is %s', (state, expected) => {
  const pr = openPullRequest('interlock');
  pr.review(pr.reviewerAccount, marker({ head: pr.head }), { state, commit: pr.earlier });
  expect(pr.result()).toBe(expected);
});

test('an approval that has moved to the head belongs to the commit in its marker', () => {
  expect(judgePost('interlock', 'approval', marker({ head: EARLIER }))).toBe('PENDING');
});

test('a label reads back, and only at the start of a text', () => {
  const label = { id: 'pr12-f34', severity: 'high', category: 'BUG' };
  expect(format.writeLabel(label)).toBe('**High · BUG** (pr12-f34)');
  expect(format.readLabel(` ${format.writeLabel(label)}: It leaks.`)).toEqual({
    ...label,
    rest: 'It leaks.',
  });
  expect(format.readLabel(`See ${format.writeLabel(label)}`)).toBeNull();
});

test('escaped words read back', () => {
  expect(format.fromMarkdown('\\*a\\b\\  @\u200bx &lt;&gt;&amp;')).toBe('*a\\b\\  @x <>&');
  expect(format.fromMarkdown('&amp;lt;')).toBe('&lt;');
});

test('a listed finding holds even without a label', () => {
  const body = `\n### Findings without a thread\n\n- It leaks - badly\n- Two\n  Confirmed: yes\n\n${marker()}`;
  expect(describeNotes('interlock', 'review', body)).toMatchObject([
    { finding: 'It leaks - badly' },
    { finding: "Interlock confirmed another reviewer's comment" },
  ]);
});

test.each([
  ['Fixed: in the last commit.', true],
  ['Withdrawn: it is checked above.', true],
  ['Upheld: it is not Fixed:', undefined],
  ['', undefined],
])('the reply %j settles its thread: %s', (body, settled) => {
  const { reviewer } = openPullRequest('interlock');
  const reading = describeThread(reviewer, body);
  expect([reading.settled, typeof reading.title]).toEqual([settled, 'string']);
});
