import { describe, expect, test } from '@jest/globals';
import {
  ACTIONS,
  BUGBOT,
  bugbot,
  coderabbit,
  dismissAll,
  judgeSnapshot,
  listDispositions,
  listOpenFindings,
  markAllFixed,
  numbered,
  pullRequest,
  pushFix,
  section,
} from './support/index.js';

const MAJOR = { bucket: '⚠️ Outside diff range comments', level: '🟠 Major' };

describe('a check run whose output was not read', () => {
  test("is no pass if it has a reviewer's name", () => {
    const pr = pullRequest();
    bugbot.completesCheck(pr);
    pr.check(BUGBOT, 'Cursor Bugbot', { lacksOutput: true });
    expect(pr.judge({ reviewers: 'bugbot' })).toMatchObject({
      result: 'ERROR reason=api',
      missing: { checkDetails: expect.arrayContaining([{ sha: pr.head, name: 'Cursor Bugbot' }]) },
    });
  });

  test('is not asked for otherwise', () => {
    const pr = pullRequest();
    bugbot.completesCheck(pr);
    pr.check(ACTIONS, 'Test', { lacksOutput: true });
    expect(pr.result({ reviewers: 'bugbot' })).toBe('CLEAN');
  });
});

test("an app that the token may not see is nobody's reviewer", () => {
  const pr = pullRequest();
  bugbot.completesCheck(pr).app = null;
  expect(pr.result({ reviewers: 'bugbot' })).toBe('PENDING');
});

test('a post that GitHub did not show holds until it is dismissed, for that head and that count', () => {
  const pr = pullRequest();
  coderabbit.postsCleanSummary(pr);
  pr.state.pull.unshownPosts = 1;
  expect(pr.judge()).toMatchObject({
    result: 'UNREAD format=unshown',
    findings: [{ title: 'GitHub did not show Interlock 1 post of this pull request' }],
  });
  dismissAll(pr);
  expect(pr.result()).toBe('CLEAN');
  pr.state.pull.unshownPosts = 2;
  expect(pr.result()).toBe('UNREAD format=unshown');
});

describe('patches', () => {
  test.each([
    {
      fault: 'GitHub no longer has the commit',
      act: ({ state }, old) => (state.patches[old] = null),
    },
    {
      fault: 'GitHub does not list the files',
      act: ({ state }) => (state.pull.hasUnlistedFiles = true),
    },
  ])('are not asked for where $fault, and the lines stay as they were named', ({ act }) => {
    const pr = pullRequest();
    const { commit } = coderabbit.raisesInBody(pr, MAJOR);
    pushFix(pr);
    coderabbit.raisesInBody(pr, MAJOR);
    act(pr, commit);
    expect(pr.judge()).toMatchObject({ result: 'NITPICKS count=1' });
    expect(pr.judge().missing.patches).toEqual({});
  });

  test('are not asked for to compare findings of one commit, or to refuse a fix of it', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    coderabbit.raisesInBody(pr);
    markAllFixed(pr);
    expect(judgeSnapshot({ ...pr.snapshot(), patches: {} }).missing.patches).toEqual({});
  });

  describe('as release 1 saved them, with no list of files,', () => {
    function judgeAsSaved(pr, inputs = {}) {
      const snapshot = pr.snapshot();
      for (const patch of Object.values(snapshot.patches)) delete patch.changed;
      return judgeSnapshot(snapshot, inputs).result;
    }

    test('still lapse a finding and follow a repeat', () => {
      const pr = pullRequest();
      coderabbit.raisesInBody(pr);
      pr.push();
      coderabbit.raisesInBody(pr);
      markAllFixed(pr);
      expect(judgeAsSaved(pr)).toBe('NITPICKS count=1');
      pushFix(pr);
      coderabbit.postsCleanSummary(pr);
      expect(judgeAsSaved(pr)).toBe('CLEAN');
    });

    test('still carry a review over', () => {
      const pr = pullRequest();
      coderabbit.postsCleanSummary(pr);
      pr.push();
      expect(judgeAsSaved(pr, { 'carry-over': 'true' })).toBe('CLEAN');
    });
  });
});

describe('among several changed files', () => {
  const BASE = { 'src/api.ts': numbered(), 'src/cart.ts': numbered() };
  const CHANGED = numbered({ 1: 'const total = sum(prices);' });
  const openPull = () =>
    pullRequest({ base: BASE, files: { 'src/api.ts': CHANGED, 'src/cart.ts': CHANGED } });

  test.each([
    { path: 'src/api.ts', text: numbered({ 50: 'mended' }), result: 'NITPICKS count=1' },
    {
      path: 'src/cart.ts',
      text: numbered({ 1: 'const total = sum(prices);', 50: 'mended' }),
      result: 'CLEAN',
    },
  ])('a fix in $path of a finding in src/cart.ts is $result', ({ path, text, result }) => {
    const pr = openPull();
    coderabbit.raisesInBody(pr, MAJOR);
    markAllFixed(pr);
    pr.push({ [path]: text });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe(result);
  });

  test('a file that joins or leaves the pull request differs', () => {
    const pr = openPull();
    coderabbit.postsReview(
      pr,
      ...['src/cart.ts', 'src/tax.ts'].map((path) => section.finding({ path, lines: '50-50' })),
    );
    markAllFixed(pr);
    pr.push({ 'src/cart.ts': numbered(), 'src/tax.ts': 'rate\n' });
    expect(listDispositions(pr)).toMatchObject([{ state: 'fixed' }, { state: 'fixed' }]);
  });

  test('one that already had the same lines does not take a finding over', () => {
    const pr = openPull();
    coderabbit.raisesInBody(pr, MAJOR);
    pr.push({ 'src/cart.ts': numbered() });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a copy does not take a finding from a file that is still there', () => {
    const pr = openPull();
    coderabbit.raisesInBody(pr, MAJOR);
    dismissAll(pr);
    pr.push({ 'src/copy.ts': CHANGED });
    coderabbit.raisesInBody(pr, MAJOR);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a finding far from any added line follows two renames', () => {
    const pr = openPull();
    pr.rename('src/cart.ts', 'src/basket.ts');
    coderabbit.raisesInBody(pr, { ...MAJOR, path: 'src/basket.ts', lines: '40-40' });
    pr.rename('src/basket.ts', 'src/trolley.ts');
    expect(listOpenFindings(pr)).toMatchObject([{ path: 'src/trolley.ts', lines: [40, 40] }]);
    pr.push({ 'src/trolley.ts': null, 'src/cart.ts': CHANGED });
    expect(listOpenFindings(pr)).toMatchObject([{ path: 'src/cart.ts' }]);
  });

  test('a new file does not keep such a finding from lapsing', () => {
    const pr = openPull();
    coderabbit.raisesInBody(pr, { ...MAJOR, lines: '40-40' });
    pr.push({ 'src/cart.ts': numbered({ 40: 'mended' }), 'src/tax.ts': 'rate\n' });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });
});
