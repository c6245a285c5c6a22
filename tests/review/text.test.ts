import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { groupByDirectory } from '../../src/tools/review/diff/groups.js';
import { followLine } from '../../src/tools/review/diff/lines.js';
import { splitDiff } from '../../src/tools/review/diff/parts.js';
import { parseNames, parsePatch } from '../../src/tools/review/diff/patch.js';
import { isTooling } from '../../src/tools/review/diff/paths.js';
import { chooseBoards, parseOffer } from '../../src/tools/review/evidence/boards.js';
import { parseHardwareRows } from '../../src/tools/review/evidence/hardware-rows.js';
import { digestValue } from '../../src/tools/review/ledger/digest.js';
import { addDraft } from '../../src/tools/review/ledger/entries.js';
import { formatComment, formatProse } from '../../src/tools/review/post/comment.js';
import { checkLength } from '../../src/tools/review/post/length.js';
import { finding } from './support/samples.js';

describe('a diff', () => {
  const patch = [
    ...[
      'diff --git a/a b/a',
      '--- a/a',
      '+++ b/a',
      '@@ -1,4 +1,5 @@',
      ' one',
      '+++ added',
      '+@@ also',
      ' two',
      '-three',
      ' four',
    ],
    ...[
      '\\ No newline at end of file',
      'diff --git a/l b/l',
      '@@ -1 +0,0 @@',
      '-file',
      'diff --git a/l b/l',
      '@@ -0,0 +1 @@',
      '+link',
    ],
  ].join('\n');
  const [hunks, ...others] = parsePatch(patch);

  test('is read by its structure, whatever its lines look like', () => {
    expect(hunks[0].map(({ kind, line }) => kind + line).join()).toBe(' 1,+2,+3, 4,-5, 5');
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
      hunks: text && [[{ kind: '+', line: 1, text }]],
    });
    const many = Array.from({ length: 62 }, (_, index) => file(`z/${index}`, 'x'.repeat(900)));
    const odd = [
      file('huge.sql', null),
      file('hidden.js', '\0'.repeat(9)),
      file('yarn.lock', 'x'.repeat(2000)),
    ];
    const { parts, lost, skipped } = splitDiff([...odd, ...many], { partSize: 1000, exclude: [] });
    expect([parts.length, lost.map(({ what }) => what), skipped]).toEqual([
      60,
      ['huge.sql', 'hidden.js', 'z/60', 'z/61'],
      [{ path: 'yarn.lock', why: 'large lockfile' }],
    ]);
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

describe('what a model wrote', () => {
  test('stays text: no markup, link, mention or command', () => {
    const pieces = [
      '`',
      '``',
      '\\',
      ' ',
      '\n',
      '\u0001',
      '@codex',
      '/interlock ',
      '<img src=x>',
      '![a](http://example.com)',
      '<!--',
      '**',
      'a',
    ];
    const markdown = new MarkdownIt({ html: true, linkify: true });
    const isInert = (parts) => {
      const html = markdown.render(`Label: ${formatProse(parts.join(''))}`).trim();
      return !/<(?!\/?(p|code)>)|@\w|\/interlock|\n/.test(html);
    };
    expect(
      fc.check(fc.property(fc.array(fc.constantFrom(...pieces)), isInert), {
        seed: 1,
        numRuns: 1000,
      }).counterexample,
    ).toBeNull();
    expect(formatProse('Call `a<b>()` or\n`c`, not *this*')).toBe(
      'Call `a<b>()` or `c`, not \\*this\\*',
    );
  });

  test.each([
    ['five lines', { suggestion: 'a\n'.repeat(5) }, true],
    ['six lines', { suggestion: 'a\n'.repeat(6) }, false],
    ['a range', { end_line: 4 }, false],
    ['a mention', { suggestion: '// @codex review' }, false],
    ['a command', { suggestion: 'a\n/approve' }, false],
  ])('is a suggestion for %s: %s', (_, more, isSuggestion) => {
    const body = formatComment('pr1-f1', finding(more));
    expect([body.includes('```suggestion'), /@\w|^\/\w/m.test(body)]).toEqual([
      isSuggestion,
      false,
    ]);
  });

  test('says how many instances a batch covers', () => {
    const places = [...'abcdefg'].map((file) => ({ file, line: 1 }));
    expect(
      formatComment(
        'pr1-f1',
        finding({ batched: true, batch_files: [...'zabcdefg'], also_affects: places }),
      ),
    ).toContain(
      '8 instances in 8 files. Also at `a:1`, `b:1`, `c:1`, `d:1`, `e:1`, 2 more places.',
    );
  });

  test('is measured in words and lines', () => {
    const texts = [
      'a '.repeat(80),
      'a '.repeat(81),
      'a'.repeat(300),
      'a'.repeat(301),
      `a\n\n\`\`\`text\n${'a '.repeat(99)}\n\`\`\``,
    ];
    expect(texts.map((text) => checkLength(text, 80) !== null)).toEqual([
      false,
      true,
      false,
      true,
      false,
    ]);
  });
});

describe('hardware rows', () => {
  const HEAD = 'a'.repeat(40);
  const row = { board: 'pico', verdict: 'pass', testedHead: HEAD };
  const read = (value) =>
    parseHardwareRows(typeof value === 'string' ? value : JSON.stringify(value), 'rows.json', HEAD);

  test('have an unknown regression unless they say otherwise', () => {
    expect(read({ version: 1, rows: [{ ...row, verdict: 'FAIL ' }] })).toEqual([
      { ...row, verdict: 'fail', regression: 'unknown', report: null },
    ]);
  });

  test.each([
    ['[{', /not JSON/],
    [{ boards: [] }, /list of hardware rows/],
    [{ version: 2, rows: [] }, /version 2/],
    [[row, { ...row, verdict: 'ok' }], /row 2, verdict/],
    [[{ ...row, regression: 'verified' }], /only a board that failed/],
    [[{ ...row, testedHead: HEAD.slice(0, 7) }], /full id/],
  ])('are refused, case %#', (value, message) => expect(() => read(value)).toThrow(message));

  test('are for boards that were chosen outright', () => {
    const offer = parseOffer('{"full": true, "boards": ["pico", "nano"]}');
    expect([
      parseOffer('all\r\npico\r\nnano\r\n'),
      chooseBoards(['all'], offer),
      chooseBoards(['none'], offer),
    ]).toEqual([offer, ['pico', 'nano'], []]);
    expect(() => chooseBoards(['pica'], offer)).toThrow('Did you mean "pico"?');
    expect(() => chooseBoards(['none', 'pico'], offer)).toThrow('cannot be listed');
  });
});

describe('the ledger', () => {
  const entry = { head: 'a', mode: 'full', state: 'pending', reason: null, findings: [], body: '' };

  test('digests key-sorted JSON', () =>
    expect(digestValue({ b: 2, a: 1 })).toBe('43258cff783fe703'));

  test.each([
    [[entry], entry, /unsettled/],
    [[{ ...entry, state: 'posted' }], entry, /needs a --reason/],
    [[], { ...entry, body: 'See /home/author/shop/a.js' }, /absolute path/],
  ])('refuses to save, case %#', (reviews, added, message) => {
    expect(() => addDraft({ pr: 1, reviews }, added, ['/home/author'])).toThrow(message);
  });
});
