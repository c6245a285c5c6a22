import { expect, test } from '@jest/globals';
import { readHeading } from '../../src/core/markup/heading.js';

test.each([
  ['🧹 Nitpick comments (3)', 'nitpick comments', 3],
  ['Nitpick comments: 12', 'nitpick comments', 12],
  ['12 open issues', 'open issues', 12],
  ['❌ Failed checks (10 warnings, 2 errors)', 'failed checks', 10],
  ['Failed checks: 1 warning', 'failed checks', 1],
  ['  ℹ️ Review info ', 'review info', null],
  [':no_entry: Files ignored: 7', 'files ignored', 7],
  ['Changes:', 'changes', null],
  ['Changes :', 'changes', null],
  ['Full details: Title check', 'full details: title check', null],
  ['Open (0)', 'open', 0],
  ['Linter (1.98.0)', 'linter (1.98.0)', null],
  ['Step (2) of the plan', 'step (2) of the plan', null],
  ['Confidence Score: 4/5', 'confidence score: 4/5', null],
  ['Top 3 tips', 'top 3 tips', null],
  ['2026 12 25', '2026 12 25', null],
])('the heading "%s" is named "%s" and counts %s', (title, name, count) => {
  expect(readHeading(title)).toEqual({ name, count });
});
