// Rules as people mistype them. None may pass for a rule that simply never matches.
import { expect, test } from '@jest/globals';
import { loadSettings } from '../../src/core/config/settings.js';

const loadRule = (line) => loadSettings({ reviewers: 'codex' }, `rules:\n  - ${line}`).rules[0];

test.each([
  ['paths: payments\\**', /`rules.1.paths`.*Separate folders with "\/"/],
  ['paths: src\\payments\\card.ts', /Separate folders with "\/"/],
  ['paths: “payments/**”', /straight quotes/],
  ['paths: payments/** billing/**', /Separate globs with commas/],
  ['deciders: [@acme/payments]', /line 2: put quotes around a value that starts with @/],
  ['paths:\n      - !docs/**', /line 3: put quotes around a value that starts with !/],
  ['base: 2.10', /Put quotes around a number/],
])('%j is refused with the cause', (line, cause) => {
  expect(() => loadRule(line)).toThrow(cause);
});

test.each([
  ['paths: My Documents/**', 'My Documents/a.md'],
  ['paths: app/\\[id\\]/**', 'app/[id]/page.tsx'],
])('%j matches %s', (line, path) => {
  expect(loadRule(line).paths(path)).toBe(true);
});
