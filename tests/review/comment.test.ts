import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { formatProse } from '../../src/core/posting/prose.js';
import { formatComment } from '../../src/tools/review/post/comment.js';
import { checkLength } from '../../src/tools/review/post/length.js';
import { finding } from './support/samples.js';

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
    expect(body.includes('```suggestion')).toEqual(isSuggestion);
    expect(/@\w|^\/\w/m.test(body)).toBe(false);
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

  test.each([
    ['80 words', 'a '.repeat(80), null],
    ['81 words', 'a '.repeat(81), '81 words, where 80 are allowed'],
    ['a line of 300 characters', 'a'.repeat(300), null],
    ['a line of 301', 'a'.repeat(301), 'a line of 301 characters, where 300 are allowed'],
    ['99 words of code', `a\n\n\`\`\`text\n${'a '.repeat(99)}\n\`\`\``, null],
  ])('is measured: %s', (_, text, excess) => expect(checkLength(text, 80)).toBe(excess));
});
