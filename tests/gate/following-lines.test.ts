import { describe, expect, test } from '@jest/globals';
import { buildPatch } from '../../src/core/snapshot/build-patch.js';
import { followLines, parseChangedLines } from '../../src/core/snapshot/patch.js';
import { numbered, patchBetween } from '../support/snapshots.js';

const BASE = numbered();
const UPSTREAM = 'upstream\n'.repeat(7);
const changes = (base, text) => parseChangedLines(patchBetween(base, text));
const findLine = (text, line) => text.split('\n').indexOf(line) + 1;

describe('following lines from one patch to the next', () => {
  const OWN = { 10: 'first', 20: 'line 20\nsecond\nthird', 40: 'fourth\nfifth' };
  const own = (more = {}) => numbered({ ...OWN, ...more });

  describe.each([
    { push: 'changes nothing', after: own() },
    { push: 'adds lines above', after: own({ 3: 'line 3\nnew\nnew' }) },
    { push: 'removes lines above', after: own().replace('line 3\nline 4\n', '') },
    { push: 'adds lines inside a block', after: own({ 20: 'line 20\nnew\nsecond\nnew\nthird' }) },
    { push: 'adds lines below', after: own({ 58: 'line 58\nnew' }) },
    { push: 'moves the base', after: UPSTREAM + own(), base: UPSTREAM + BASE },
  ])('over a push that $push', ({ after, base = BASE }) => {
    test.each([
      'line 7',
      'first',
      'line 11',
      'second',
      'third',
      'line 21',
      'fourth',
      'fifth',
      'line 50',
    ])('%s', (text) => {
      const [was, is] = [findLine(own(), text), findLine(after, text)];
      const followed = followLines(changes(BASE, own()), changes(base, after), [was, was + 2]);
      expect(followed).toEqual([is, is + 2]);
    });
  });

  test.each([
    { what: 'rewritten', after: own({ 3: 'line 3\nnew', 40: 'other\nlines' }), line: 44 },
    { what: 'taken back', after: own({ 40: 'line 40' }), line: 43 },
    {
      what: 'rewritten on a base that moved',
      after: UPSTREAM + own({ 40: 'other\nlines' }),
      base: UPSTREAM + BASE,
      line: 50,
    },
  ])('a line whose block was $what keeps its place in it', ({ after, base = BASE, line }) => {
    expect(followLines(changes(BASE, own()), changes(base, after), [43, 43])).toEqual([line, line]);
  });

  test('a line below a removal', () => {
    const before = BASE.replace('line 5\nline 6\n', '');
    expect(followLines(changes(BASE, before), [], [5, 5])).toEqual([7, 7]);
  });
});

describe('when two patches are identical', () => {
  const FILE = {
    filename: 'a.ts',
    status: 'modified',
    sha: 'b1',
    patch: '@@ -5,2 +5,3 @@ total()\n a\n+b\n c',
  };
  const digestOf = (...files) => buildPatch(files, []).digest;
  const withPatch = (from, to) => ({ ...FILE, patch: FILE.patch.replace(from, to) });

  test.each([
    { difference: 'its line numbers', other: withPatch('-5,2 +5,3', '-50,2 +52,3'), isSame: true },
    { difference: 'the rest of the file', other: { ...FILE, sha: 'b2' }, isSame: true },
    {
      difference: 'whether it is new or renamed',
      other: { ...FILE, status: 'added' },
      isSame: true,
    },
    { difference: "a hunk's heading", other: withPatch('total', 'refund'), isSame: false },
    { difference: 'its context', other: withPatch(' c', ' d'), isSame: false },
    { difference: 'its name', other: { ...FILE, filename: 'b.ts' }, isSame: false },
    { difference: 'its old name', other: { ...FILE, previous_filename: 'b.ts' }, isSame: false },
    { difference: 'being removed', other: { ...FILE, status: 'removed' }, isSame: false },
  ])('a file that differs in $difference: $isSame', ({ other, isSame }) => {
    expect(digestOf(other) === digestOf(FILE)).toBe(isSame);
  });

  test('text that looks like line numbers counts', () => {
    expect(digestOf(withPatch('+b', '+b @@ -1 +1 @@'))).not.toBe(
      digestOf(withPatch('+b', '+b @@ -2 +2 @@')),
    );
  });

  test('a file with no patch goes by its content', () => {
    const binary = { ...FILE, patch: undefined };
    expect(digestOf(binary)).not.toBe(digestOf({ ...binary, sha: 'b2' }));
    expect(buildPatch([binary], ['a.ts']).files).toEqual({ 'a.ts': null });
  });

  test('the order of the files does not count', () => {
    const other = { ...FILE, filename: 'b.ts' };
    expect(digestOf(FILE, other)).toBe(digestOf(other, FILE));
  });

  test('a renamed file is found under its old name', () => {
    const { files } = buildPatch(
      [
        { ...FILE, filename: 'x.ts', patch: '' },
        { ...FILE, previous_filename: 'old.ts' },
      ],
      ['old.ts'],
    );
    expect(files['old.ts']).toHaveLength(1);
  });

  test.each([
    { count: 299, digest: expect.any(String), absent: [] },
    { count: 300, digest: null, absent: null },
  ])(
    'of $count files, one that is not listed has the changes $absent',
    ({ count, digest, absent }) => {
      const files = Array.from({ length: count }, (_, index) => ({
        ...FILE,
        filename: `${index}.ts`,
      }));
      expect(buildPatch(files, ['z.ts'])).toMatchObject({ digest, files: { 'z.ts': absent } });
    },
  );
});
