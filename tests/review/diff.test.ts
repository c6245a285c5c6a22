import { describe, expect, test } from '@jest/globals';
import { groupByDirectory } from '../../src/tools/review/diff/groups.js';
import { followLine } from '../../src/tools/review/diff/lines.js';
import { splitDiff } from '../../src/tools/review/diff/parts.js';
import { parseNames, parsePatch } from '../../src/tools/review/diff/patch.js';
import { isTooling } from '../../src/tools/review/diff/paths.js';

describe('a diff', () => {
  const patch = [
    'diff --git a/a b/a',
    '--- a/a',
    '+++ b/a',
    '@@ -1,4 +1,5 @@ function count(a) {',
    ' one',
    '+++ added',
    '+@@ also',
    ' two',
    '-three',
    ' four',
    '\\ No newline at end of file',
    'diff --git a/l b/l',
    '@@ -1 +0,0 @@',
    '-file',
    'diff --git a/l b/l',
    '@@ -0,0 +1 @@',
    '+link',
  ].join('\n');
  const [hunks, ...others] = parsePatch(patch);

  test('is read by its structure, whatever its lines look like', () => {
    expect(hunks[0].functionLine).toBe('function count(a) {');
    expect(hunks[0].lines.map(({ kind, line }) => kind + line).join()).toBe(' 1,+2,+3, 4,-5, 5');
    expect(others).toMatchObject([{ length: 2 }]);
    expect(parseNames('R090\0old\0new\nname\0D\0gone\0')).toEqual([
      { status: 'renamed', previousPath: 'old', path: 'new\nname' },
      { status: 'deleted', previousPath: null, path: 'gone' },
    ]);
  });

  test('says where a line went', () =>
    expect([1, 2, 3, 4, 50].map((line) => followLine({ hunks }, line))).toEqual([1, 4, 5, 5, 51]));

  test('is grouped by ever shorter directories, up to six', () => {
    const seven = [...'abcdefg'];
    expect(
      groupByDirectory(['a/b/c', 'a/d/e', 'f']).groups.map(({ directory }) => directory),
    ).toEqual(['a/b', 'a/d', '.']);
    expect(groupByDirectory(seven.map((name) => `src/${name}/x`))).toMatchObject({
      groups: [{ directory: 'src' }],
      overCap: false,
    });
    expect(groupByDirectory(seven.map((name) => `${name}/x`))).toMatchObject({
      groups: [{ files: { length: 7 } }],
      overCap: true,
    });
  });

  test('loses no file without naming it', () => {
    const file = (path, text) => ({
      path,
      previousPath: null,
      status: 'added',
      hunks: text && [{ functionLine: '', lines: [{ kind: '+', line: 1, text }] }],
    });
    const many = Array.from({ length: 62 }, (_, index) => file(`z/${index}`, 'x'.repeat(900)));
    const odd = [
      file('huge.sql', null),
      file('hidden.js', '\0'.repeat(9)),
      file('yarn.lock', 'x'.repeat(2000)),
    ];
    const { parts, lost, skipped } = splitDiff([...odd, ...many], { partSize: 1000, exclude: [] });
    expect(parts).toHaveLength(60);
    expect(lost.map(({ what }) => what)).toEqual(['huge.sql', 'hidden.js', 'z/60', 'z/61']);
    expect(skipped).toEqual([{ path: 'yarn.lock', why: 'large lockfile' }]);
  });

  test('has tooling where code runs during a build', () => {
    const tooling = [
      'Makefile',
      'hw/board.mk',
      'web/package.json',
      '.github/workflows/ci.yml',
      'tools/flash.py',
      'test/hil/run.py',
      'ci.sh',
    ];
    expect([...tooling, 'src/tools.c', 'README.md'].filter(isTooling)).toEqual(tooling);
  });
});
