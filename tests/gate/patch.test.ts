import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseChangedLines, hasChangedNear } from '../../src/core/snapshot/patch.js';
import { numbered, patchBetween } from '../support/snapshots.js';

const file = (changes = {}) => numbered(changes, 200);
const changes = (base, text) => parseChangedLines(patchBetween(base, text));
const [BASE, TOP] = [file(), numbered({}, 100).replaceAll('line', 'upstream')];

/** The first and last line of `before` at which a nitpick would lapse, for each unbroken stretch. */
function findLapsingLines(before, after, { base = BASE, laterBase = base } = {}) {
  const [was, is] = [changes(base, before), changes(laterBase, after)];
  const stretches = [];
  for (let line = 1; line <= 220; line++) {
    if (!hasChangedNear(was, is, [line - 10, line + 10])) continue;
    if (stretches.at(-1)?.[1] === line - 1) stretches.at(-1)[1] = line;
    else stretches.push([line, line]);
  }
  return stretches;
}

describe('reading a patch', () => {
  test('each change has its line in the base and in the commit, across hunks', () => {
    const patch = [
      '@@ -1,3 +1,4 @@ function total()',
      ' a',
      '-b',
      '+B',
      '+C',
      '',
      '@@ -40,2 +41,2 @@',
      ' x',
      '--- y',
      '\\ No newline at end of file',
      '+Y',
    ].join('\n');
    expect(parseChangedLines(patch).map(({ added, base, line }) => [added, base, line])).toEqual([
      [false, 2, 2],
      [true, 3, 2],
      [true, 3, 3],
      [false, 41, 42],
      [true, 42, 42],
    ]);
  });
  test.each([
    ['a patch that is cut short is not known', '@@ -1,3 +1,3 @@\n a\n-b'],
    ['text that is no patch is not known', 'Binary files differ'],
  ])('%s', (_, patch) => {
    expect(parseChangedLines(patch)).toBeNull();
  });
});

describe('where a finding lapses', () => {
  const OWN = { 20: 'first\nhunk', 100: 'second', 180: 'third' };
  const block = (name) => `\nfunction ${name}() {\n}`;

  test.each([
    ['nowhere, under the same patch', OWN, OWN, []],
    ['10 lines around a line that changed again', OWN, { ...OWN, 100: 'mended' }, [[91, 111]]],
    ['10 lines around a new hunk', OWN, { ...OWN, 60: 'new' }, [[51, 71]]],
    ['10 lines on either side of an insertion', OWN, { ...OWN, 60: 'line 60\nnew' }, [[52, 71]]],
    ['10 lines around a hunk that was taken back', OWN, { 20: OWN[20], 180: 'third' }, [[91, 111]]],
    [
      'by the old numbers, however much was added above',
      OWN,
      { ...OWN, 5: `line 5${'\nnew'.repeat(50)}`, 150: 'new' },
      [
        [1, 15],
        [141, 161],
      ],
    ],
    [
      'only at the one of several like changes that went',
      { 20: 'same', 100: 'same' },
      { 100: 'same' },
      [[10, 30]],
    ],
    [
      'only at the one of several like lines that came',
      { 100: 'line 100\n}' },
      { 20: 'line 20\n}', 100: 'line 100\n}' },
      [[11, 30]],
    ],
  ])('%s', (_, before, after, expected) => {
    expect(findLapsingLines(file(before), file(after))).toEqual(expected);
  });

  test('inside a new file, around the line that changed', () => {
    expect(findLapsingLines(BASE, file({ 100: 'mended' }), { base: '' })).toEqual([[90, 110]]);
  });
  test('a base that moved lapses nothing', () => {
    const upstream = { 18: 'upstream', 150: 'up\nstream' };
    expect(
      findLapsingLines(file(OWN), TOP + file({ ...OWN, ...upstream }), {
        laterBase: TOP + file(upstream),
      }),
    ).toEqual([]);
  });
  test('a base that moved does not misplace a change', () => {
    expect(
      findLapsingLines(file({ 150: 'own' }), TOP + file({ 50: 'new', 150: 'own' }), {
        laterBase: TOP + BASE,
      }),
    ).toEqual([[40, 60]]);
  });
  test.each([
    ['', ''],
    [' that moved', TOP],
  ])('a block that went from a base%s is not taken for its like', (_, top) => {
    const [kept, gone] = [
      { 100: `line 100\n${block('kept')}` },
      { 20: `line 20\n${block('gone')}`, 180: `line 180\n${block('also')}` },
    ];
    const stretches = findLapsingLines(file({ ...gone, ...kept }), top + file(kept), {
      laterBase: top + BASE,
    });
    expect(stretches.map(([first, last]) => Math.round((first + last) / 20) * 10)).toEqual([
      20, 190,
    ]);
  });
  test('a finding with a range lapses 10 lines beyond either end', () => {
    const near = (line) => hasChangedNear([], changes(BASE, file({ [line]: 'new' })), [40, 80]);
    expect([39, 40, 60, 80, 81].map(near)).toEqual([false, true, true, true, false]);
  });

  test('one changed line lapses what is within 10 lines of it and nothing else, wherever the base went', () => {
    const line = fc.integer({ min: 1, max: 200 });
    fc.assert(
      fc.property(
        fc.uniqueArray(line, { minLength: 1, maxLength: 6 }),
        line,
        line,
        fc.constantFrom('', TOP),
        (lines, touched, found, top) => {
          const own = Object.fromEntries(lines.map((number) => [number, `own ${number}`]));
          const after = changes(top + BASE, top + file({ ...own, [touched]: 'new' }));
          // A run of changed lines is one edit to a diff, which blurs its edge by its length.
          fc.pre(!lines.some((number) => Math.abs(number - touched) === 1));
          expect(hasChangedNear(changes(BASE, file(own)), after, [found - 10, found + 10])).toBe(
            Math.abs(found - touched) <= 10,
          );
        },
      ),
      { seed: 7, numRuns: 200 },
    );
  });
});
