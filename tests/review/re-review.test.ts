import { describe, expect, test } from '@jest/globals';
import { chooseMode, isLockfileUpdate } from '../../src/tools/review/pull/preflight.js';
import { applyRecheck, reconcileFindings } from '../../src/tools/review/rules/standing.js';
import { finding } from './support/samples.js';

describe('re-reviews', () => {
  const last = { head: 'old', mergeBase: 'base', baseBranch: 'main' };
  const now = { ...last, head: 'new', descends: true };

  test.each([
    ['a first review', undefined, now, false, 'full'],
    ['the same head', last, { ...now, head: 'old' }, false, 'same'],
    ['the same head, forced', last, { ...now, head: 'old' }, true, 'full'],
    [
      'the same head on another base',
      last,
      { ...now, head: 'old', baseBranch: 'release' },
      false,
      'full',
    ],
    ['a push', last, now, false, 'incremental'],
    ['a force-push', last, { ...now, descends: false }, false, 'full'],
    ['a new merge base', last, { ...now, mergeBase: 'later' }, false, 'full'],
  ])('the mode for %s', (_, previous, position, isForced, mode) =>
    expect(chooseMode(previous, position, isForced)).toBe(mode),
  );

  test.each([
    ['dependabot[bot]', ['yarn.lock', 'api/go.sum'], true],
    ['dependabot[bot]', ['yarn.lock', 'package.json'], false],
    ['dependabot', ['yarn.lock'], false],
  ])('%s changing %j stops: %s', (author, paths, stops) => {
    expect(
      isLockfileUpdate(
        author,
        paths.map((path) => ({ path })),
      ),
    ).toBe(stops);
  });

  test.each([
    ['upheld', { status: 'not_fixed' }, { state: 'upheld' }],
    ['disputed', { status: 'partially_fixed' }, { state: 'disputed' }],
    ['disputed', { status: 'fixed' }, { state: 'fixed' }],
    ['fixed', { status: 'not_fixed' }, { state: 'open' }],
    ['open', { status: 'na' }, { state: 'na' }],
    ['open', { status: 'not_fixed', severity: 'nit' }, { severity: 'high' }],
    [
      'open',
      { status: 'not_fixed', severity: 'low', new_facts: 'It is test code now.' },
      { severity: 'low' },
    ],
  ])('%s, rechecked as %j', (state, recheck, expected) => {
    expect(applyRecheck({ state, severity: 'high' }, recheck, 'head')).toMatchObject(expected);
  });

  test.each([
    ['open', 'G3', 'critical'],
    ['withdrawn', 'G11', 'high'],
    ['dropped', 'G11', 'high'],
    ['fixed', undefined, 'high'],
  ])('a new report of a finding that is %s', (state, by, severity) => {
    const old = { ...finding(), state, alsoAffects: [] };
    const { fresh, earlier, rejected } = reconcileFindings(
      [{ ...old, severity: 'critical' }],
      [old],
    );
    expect(rejected[0]?.by).toEqual(by);
    expect(fresh.length).toEqual(by ? 0 : 1);
    expect(earlier[0].severity).toEqual(severity);
  });
});
