import { expect, test } from '@jest/globals';
import { COSTLY_SHAPES } from './support/costly.js';
import { readFixtureFile } from './support/fixtures.js';
import { openPullRequest } from './support/pull-request.js';

test('a revision past a limit may have held findings, so rewriting it lifts nothing', () => {
  const pr = openPullRequest('coderabbit');
  const summary = pr.post('comment', COSTLY_SHAPES['sparse tables'](2000));
  pr.edit(summary, pr.fillInShas(readFixtureFile('coderabbit', 'comment-clean.md')));
  expect(pr.result()).toMatch(/^ERROR reason=limit/);
});
