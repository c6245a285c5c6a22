import { expect, test } from '@jest/globals';
import { groupFindings } from '../../src/core/report/grouping.js';

const TITLE = 'Close the file handle after an error';
const ALIKE = 'The file handle stays open after an error';
const at = (first, title = TITLE, more = {}) => ({
  title,
  path: 'a.ts',
  lines: first && [first, first],
  severity: null,
  ...more,
});
const inFiles = (count) =>
  Array.from({ length: count }, (_, index) => at(1, TITLE, { path: `${index}.ts` }));
const placeless = (quote) => at(null, 'Text outside any section', { path: null, quote });

test.each([
  [
    'the same text anywhere in a file',
    [at(1), at(90, `${TITLE.toUpperCase()}!`, { quote: 'Other words.' })],
    [[0, 1]],
  ],
  ['similar wording 5 lines on', [at(15, ALIKE), at(10)], [[0, 1]]],
  [
    'similar wording 5 lines past the end of a range',
    [at(1, TITLE, { lines: [1, 30] }), at(35, ALIKE)],
    [[0, 1]],
  ],
  ['similar wording near one of the repeats', [at(10), at(12, ALIKE), at(80, ALIKE)], [[0, 1, 2]]],
  ['three words of five in common', [at(1, 'a b c d e'), at(1, 'a b c x y')], [[0, 1]]],
  ['not similar wording 6 lines on', [at(10), at(16, ALIKE)], [[0], [1]]],
  ['not similar wording with no lines', [at(null), at(1, ALIKE)], [[0], [1]]],
  ['not other wording on the same line', [at(1), at(1, 'Rename the total')], [[0], [1]]],
  ['not titles that differ and have no word', [at(1, '🔒'), at(1, '🔑')], [[0], [1]]],
  ['not one complaint in 3 files', inFiles(3), [[0], [1], [2]]],
  [
    'one complaint in 4 files, in the order given',
    [at(1, 'Rename the total'), ...inFiles(4)],
    [[0], [1, 2, 3, 4]],
  ],
  [
    'the same text with no place',
    [placeless('Mind the lock.'), placeless('Mind the lock.')],
    [[0, 1]],
  ],
  [
    'no unread text hides behind another of the same title',
    [placeless('Mind the lock.'), placeless('And the leak.')],
    [[0], [1]],
  ],
  ['nothing', [], []],
])('%s', (_, findings, expected) => {
  expect(
    groupFindings(findings).map(({ members }) => members.map((member) => findings.indexOf(member))),
  ).toEqual(expected);
});

test('the most severe member leads, and each file is named once', () => {
  const findings = [
    ...inFiles(4),
    at(9, TITLE, { path: '0.ts', severity: 'high' }),
    at(1, TITLE, { path: '3.ts', severity: 'low' }),
  ];
  expect(groupFindings([...findings, placeless('')])).toEqual([
    {
      members: [findings[4], ...findings.toSpliced(4, 1)],
      severity: 'high',
      paths: ['0.ts', '1.ts', '2.ts', '3.ts'],
    },
    { members: [placeless('')], severity: null, paths: [] },
  ]);
});

test('a finding meets its neighbour however many others the file has', () => {
  const others = Array.from({ length: 30 }, (_, index) => at(index + 1, `word${index}`));
  expect(groupFindings([at(100), ...others, at(101, ALIKE)])).toHaveLength(31);
});
