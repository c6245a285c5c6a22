// What `interlock review` writes must read back as it was meant.
import { expect, test } from '@jest/globals';
import * as format from '../../src/core/reviewers/vendors/interlock/format.js';
import { threadReading } from './describe.js';
import { EARLIER, HEAD, notesOf, resultOf, stage } from './fixtures.js';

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

test('a marker and the commit of its review must agree, unless an approval has moved', async () => {
  for (const [state, expected] of [
    ['COMMENTED', 'PENDING'],
    ['APPROVED', 'CLEAN'],
  ]) {
    const { pull, own, earlier, addressed, result } = await stage('interlock');
    pull.review(own, addressed(marker()), { state, commit: earlier });
    expect(await result()).toBe(expected);
  }
  expect(await resultOf('interlock', 'approval', marker({ head: EARLIER }))).toBe('PENDING');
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
});

test('a listed finding holds even without a label', async () => {
  const body = `\n### Findings without a thread\n\n- It leaks - badly\n- Two\n  Confirmed: yes\n\n${marker()}`;
  expect(await notesOf('interlock', 'review', body)).toMatchObject([
    { finding: 'It leaks - badly' },
    { finding: "Interlock confirmed another reviewer's comment" },
  ]);
});

test.each([
  ['Fixed: in the last commit.', true],
  ['Withdrawn: it is checked above.', true],
  ['Upheld: it is not Fixed:', undefined],
  ['', undefined],
])('the reply %j settles its thread: %s', async (body, settled) => {
  const { reviewer } = await stage('interlock');
  const reading = threadReading(reviewer, body);
  expect([reading.settled, typeof reading.title]).toEqual([settled, 'string']);
});
