import { describe, expect, test } from '@jest/globals';
import { parseProjectRules } from '../../src/tools/review/rules/project-rules.js';

describe("the project's settings", () => {
  const read = (text, path = 'REVIEW.md') => parseProjectRules([{ path, text }]);

  test.each([
    ['front matter', '---\nreview_policy:\n  auto_approve: false\n---\n# Rules'],
    [
      'a code block, from Windows',
      '\ufeff# Rules\r\n```yaml\r\nreview_policy:\r\n\tauto_approve: false\r\n```\r\nMore: text',
    ],
    ['lines that end in a bare CR', '# Rules\rreview_policy:\r  auto_approve: false\r'],
    ['one line', 'review_policy: { auto_approve: false }'],
    [
      'a section',
      '## Review Policy\n\nBe kind: always.\n- `auto_approve`: false  # never\n\n## Next\n- other_key: 1',
    ],
  ])('are read from %s', (_, text) => expect(read(text).policy).toEqual({ auto_approve: false }));

  test('name dimensions and boards', () => {
    expect(read('## Review dimensions\nThese:\n- timing\n- power use').dimensions).toEqual([
      'timing',
      'power use',
    ]);
    expect(
      read('review_hardware:\n  selector: tools/pick.py\n  blockers:\n  - pico').hardware,
    ).toEqual({ selector: 'tools/pick.py', blockers: ['pico'] });
  });

  test('count only at the root', () =>
    expect(read('review_policy: { auto_approve: false }', 'web/CLAUDE.md').policy).toEqual({}));

  test.each([
    ['review_policy:\n  auto_aprove: true', /REVIEW\.md.*Did you mean "auto_approve"/],
    [
      'review_policy:\n  security_findings: maybe',
      /review_policy\.security_findings.*request_changes/,
    ],
  ])('a slip in %j is named', (text, message) => expect(() => read(text)).toThrow(message));
});
