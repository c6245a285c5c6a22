import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { coderabbit } from '../support/bodies.js';
import {
  ACTIONS,
  AUTHOR,
  bot,
  CODERABBIT,
  MAINTAINER,
  pullRequest,
  user,
} from '../support/snapshots.js';

const INTERLOCK = { reviewers: 'interlock' };
const fixture = (name, { head }) =>
  readFileSync(new URL(`../../__fixtures__/interlock/${name}.md`, import.meta.url), 'utf8').replace(
    '1'.repeat(40),
    head,
  );

describe('the gate, on a review by Interlock', () => {
  test.each([
    ['a clean review', 'clean', (body) => body, /^CLEAN/],
    ['one from Windows', 'clean', (body) => body.replaceAll('\n', '\r\n'), /^CLEAN/],
    ['a finding in the body', 'body-finding', (body) => body, /^NITPICKS count=1/],
    [
      'a listed finding that is missing',
      'clean',
      (body) => body.replace('listed=0', 'listed=1'),
      /^NITPICKS count=1/,
    ],
    [
      'a comment that is missing',
      'clean',
      (body) => body.replace('inline=0', 'inline=1'),
      /^MISCOUNT/,
    ],
    ['lost coverage', 'coverage-lost', (body) => body, /^NOT_REVIEWED reason=failed/],
    ['answers alone', 'clean', (body) => body.replace('=full', '=none'), /^PENDING/],
    [
      'a marker for another commit',
      'clean',
      (body) => body.replace(/head=\w+/, `head=${'2'.repeat(40)}`),
      /^PENDING/,
    ],
    ['a marker that is only quoted', 'clean', (body) => `\`\`\`\n${body}\`\`\``, /^PENDING/],
    [
      'a marker from a newer version',
      'clean',
      (body) => body.replace('v=1', 'v=2'),
      /^UNREAD format=marker/,
    ],
  ])('%s', async (_, name, alter, result) => {
    const pull = pullRequest();
    pull.review(ACTIONS, alter(fixture(name, pull)));
    expect(await pull.result(INTERLOCK)).toMatch(result);
  });

  test.each([
    [bot('other'), {}, false],
    [user('github-actions'), {}, false],
    [MAINTAINER, {}, false],
    [MAINTAINER, { 'review-account': 'Maintainer' }, true],
    [bot('maintainer'), { 'review-account': 'maintainer' }, false],
    [bot('other'), { 'review-account': 'other[bot]' }, true],
  ])('counts only the configured account, case %#', async (account, inputs, passes) => {
    const pull = pullRequest();
    pull.review(account, fixture('clean', pull));
    expect((await pull.result({ ...INTERLOCK, ...inputs })).startsWith('CLEAN')).toBe(passes);
  });

  test('takes no pending review, and no marker that someone else edited in', async () => {
    const pull = pullRequest();
    pull.review(ACTIONS, fixture('clean', pull), { state: 'PENDING' });
    pull.edit(pull.review(ACTIONS, fixture('coverage-lost', pull)), fixture('clean', pull), AUTHOR);
    expect(await pull.result(INTERLOCK)).toMatch(/^NOT_REVIEWED/);
  });

  test('reads the severity and the place of each finding', async () => {
    const pull = pullRequest();
    pull.review(ACTIONS, fixture('body-finding', pull));
    pull.thread(ACTIONS, fixture('inline', pull));
    expect((await pull.judge(INTERLOCK)).findings).toMatchObject([
      { severity: 'medium', title: expect.stringMatching(/^Adding prices/) },
      {
        severity: 'low',
        path: 'src/cart.ts',
        lines: [40, 40],
        title: expect.stringMatching(/^An empty cart gives NaN/),
      },
    ]);
    expect(await pull.result({ ...INTERLOCK, 'block-on': 'high' })).toMatch(/^CLEAN/);
  });

  test('lets only a later finished review lift a request for changes', async () => {
    const pull = pullRequest();
    pull.review(ACTIONS, fixture('clean', pull), { state: 'CHANGES_REQUESTED' });
    pull.review(ACTIONS, fixture('coverage-lost', pull));
    expect(await pull.result(INTERLOCK)).toMatch(/^SUGGESTIONS/);
    pull.review(ACTIONS, fixture('clean', pull));
    expect(await pull.result(INTERLOCK)).toMatch(/^CLEAN/);
  });

  test('stands in for a vendor that refuses', async () => {
    const pull = pullRequest();
    pull.comment(CODERABBIT, coderabbit.rateLimited(pull));
    pull.review(ACTIONS, fixture('clean', pull));
    expect(await pull.result({ fallback: 'interlock' })).toMatch(/^CLEAN/);
  });
});
