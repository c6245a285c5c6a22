import { describe, expect, test } from '@jest/globals';
import {
  bodies,
  CODERABBIT,
  coderabbit,
  CODEX,
  dismissAll,
  LINTER,
  listDispositions,
  listOpenFindings,
  listOpenIds,
  listRejections,
  MAINTAINER,
  markAllFixed,
  numbered,
  pullRequest,
  section,
} from '../support/index.js';

const MAJOR = { bucket: '⚠️ Outside diff range comments', level: '🟠 Major' };
const OWN = { 1: 'const total = sum(prices);', 30: 'const handle = open();' };
const openPull = () => pullRequest({ files: { 'src/cart.ts': numbered(OWN) } });
const pushCart = (pr, lines) => pr.push({ 'src/cart.ts': numbered({ ...OWN, ...lines }) });
const TWENTY_MORE_LINES = { 5: `line 5${'\nmore'.repeat(20)}` };

describe('how near a change must be for a finding to lapse', () => {
  test.each([
    { level: '🔴 Critical', changed: 27, result: 'NITPICKS count=1' },
    { level: '🔴 Critical', changed: 28, result: 'CLEAN' },
    { level: '🟠 Major', changed: 32, result: 'CLEAN' },
    { level: '🟠 Major', changed: 33, result: 'NITPICKS count=1' },
    { level: '🟡 Minor', changed: 39, result: 'NITPICKS count=1' },
    { level: '', changed: 39, result: 'NITPICKS count=1' },
    { level: '🔵 Low', changed: 40, result: 'CLEAN' },
    { level: '🔵 Trivial', changed: 20, result: 'CLEAN' },
    { level: '🔵 Trivial', changed: 19, result: 'NITPICKS count=1' },
  ])(
    '"$level" on line 30, with line $changed changed, is $result',
    ({ level, changed, result }) => {
      const pr = openPull();
      coderabbit.raisesInBody(pr, { ...MAJOR, level, lines: '30-30' });
      pushCart(pr, { [changed]: 'changed' });
      coderabbit.postsCleanSummary(pr);
      expect(pr.result()).toBe(result);
    },
  );

  test('a force-push back brings a lapsed finding back', () => {
    const pr = openPull();
    const { commit } = coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-30' });
    const ids = listOpenIds(pr);
    pushCart(pr, { 30: 'using handle = open();' });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
    pr.returnTo(commit);
    expect(listOpenIds(pr)).toEqual(ids);
  });

  test('nothing lapses where GitHub does not list the files', () => {
    const pr = openPull();
    coderabbit.raisesInBody(pr, { lines: '30-30' });
    coderabbit.skipsFile(pr, 'src/gone.ts');
    pushCart(pr, { 30: 'using handle = open();' });
    coderabbit.postsCleanSummary(pr);
    pr.state.pull.hasUnlistedFiles = true;
    pr.state.proposedSettingsFile = null;
    expect(pr.judge()).toMatchObject({ result: 'NITPICKS count=2' });
  });
});

describe('a rename', () => {
  const ADDED = { base: {}, files: { 'src/cart.ts': numbered(OWN) } };

  describe.each([
    { file: 'a file of the base', open: openPull },
    { file: 'a file that the pull request added', open: () => pullRequest(ADDED) },
  ])('of $file', ({ open }) => {
    test('a rename does not launder a body finding', () => {
      const pr = open();
      coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-31' });
      const [id] = listOpenIds(pr);
      pr.rename('src/cart.ts', 'src/basket.ts', numbered({ ...OWN, ...TWENTY_MORE_LINES }));
      coderabbit.postsCleanSummary(pr);
      expect(listOpenFindings(pr)).toMatchObject([{ id, path: 'src/basket.ts', lines: [50, 51] }]);
    });

    test('nor does a second one', () => {
      const pr = open();
      pr.rename('src/cart.ts', 'src/basket.ts');
      coderabbit.raisesInBody(pr, { ...MAJOR, path: 'src/basket.ts', lines: '30-30' });
      pr.rename('src/basket.ts', 'src/trolley.ts');
      coderabbit.postsCleanSummary(pr);
      expect(listOpenFindings(pr)).toMatchObject([{ path: 'src/trolley.ts', lines: [30, 30] }]);
    });

    test('a fix under the new name lapses it', () => {
      const pr = open();
      coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-30' });
      pr.rename('src/cart.ts', 'src/basket.ts', numbered({ ...OWN, 30: 'using handle = open();' }));
      coderabbit.postsCleanSummary(pr);
      expect(listDispositions(pr)).toEqual([{ state: 'lapsed', cause: 'lines-changed' }]);
    });

    test('its dismissal covers a repeat under the new name', () => {
      const pr = open();
      coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-30' });
      dismissAll(pr);
      pr.rename('src/cart.ts', 'src/basket.ts');
      coderabbit.raisesInBody(pr, { ...MAJOR, path: 'src/basket.ts', lines: '30-30' });
      expect(listDispositions(pr)).toMatchObject([{ state: 'dismissed' }]);
    });

    test('it is no fix', () => {
      const pr = open();
      coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-30' });
      pr.rename('src/cart.ts', 'src/basket.ts');
      coderabbit.postsCleanSummary(pr);
      markAllFixed(pr);
      expect(pr.result()).toBe('NITPICKS count=1');
    });
  });

  test('a rename back to the name in the base launders nothing', () => {
    const pr = openPull();
    pr.rename('src/cart.ts', 'src/basket.ts');
    coderabbit.raisesInBody(pr, { ...MAJOR, path: 'src/basket.ts', lines: '30-30' });
    pr.push({ 'src/basket.ts': null, 'src/cart.ts': numbered(OWN) });
    coderabbit.postsCleanSummary(pr);
    expect(listOpenFindings(pr)).toMatchObject([{ path: 'src/cart.ts' }]);
  });

  test.each([
    { kept: 11, result: 'NITPICKS count=1' },
    { kept: 10, result: 'CLEAN' },
  ])(
    'a new file with $kept of the 21 lines around it takes it over: $result',
    ({ kept, result }) => {
      const pr = pullRequest({ base: {}, files: { 'src/cart.ts': numbered() } });
      coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-30' });
      const isKept = (line) => line >= 25 && line < 25 + kept;
      const text = numbered().replace(/line (\d+)/g, (old, line) =>
        isKept(Number(line)) ? old : `new ${line}`,
      );
      pr.rename('src/cart.ts', 'src/basket.ts', text);
      coderabbit.postsCleanSummary(pr);
      expect(pr.result()).toBe(result);
    },
  );

  test('an unread file stays unread under its new name, until a review reads it there', () => {
    const pr = openPull();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    pr.rename('src/cart.ts', 'src/basket.ts');
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
    coderabbit.readsFiles(pr, 'src/basket.ts');
    expect(pr.result()).toBe('CLEAN');
  });
});

describe('twins and repeats', () => {
  test.each([
    { repeat: { lines: '40-42' }, result: 'CLEAN' },
    { repeat: { lines: '18-20' }, result: 'CLEAN' },
    { repeat: { lines: '41-42' }, result: 'NITPICKS count=1' },
    { repeat: { lines: '18-19' }, result: 'NITPICKS count=1' },
    { repeat: { path: 'src/tax.ts' }, result: 'NITPICKS count=1' },
    { repeat: { title: 'close the handle.' }, result: 'CLEAN' },
    { repeat: { title: 'Close the handle twice' }, result: 'NITPICKS count=1' },
    { repeat: { level: '🟡 Minor' }, result: 'CLEAN' },
    { repeat: { level: '🔴 Critical' }, result: 'NITPICKS count=1' },
  ])('after a dismissal on line 30, $repeat is $result', ({ repeat, result }) => {
    const pr = openPull();
    coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-30' });
    dismissAll(pr);
    pr.push();
    coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-30', ...repeat });
    expect(pr.result()).toBe(result);
  });

  test.each([
    { lines: '50-50', result: 'CLEAN' },
    { lines: '30-30', result: 'NITPICKS count=1' },
  ])('after 20 lines are added above it, a repeat on $lines is $result', ({ lines, result }) => {
    const pr = openPull();
    coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-30' });
    dismissAll(pr);
    pushCart(pr, TWENTY_MORE_LINES);
    coderabbit.raisesInBody(pr, { ...MAJOR, lines });
    expect(pr.result()).toBe(result);
  });

  test('a twin with the same title does not launder a body finding', () => {
    const pr = openPull();
    coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-30' });
    const [first] = listOpenIds(pr);
    pr.push();
    coderabbit.raisesInBody(pr, { ...MAJOR, lines: '55-55' });
    expect(new Set(listOpenIds(pr)).size).toBe(2);
    pushCart(pr, { 55: 'mended' });
    coderabbit.postsCleanSummary(pr);
    expect(listOpenIds(pr)).toEqual([first]);
  });

  test('twins that swap places in a later review keep their own ids', () => {
    const pr = openPull();
    const [top, bottom] = ['30-30', '38-38'].map((lines) => section.finding({ lines }));
    coderabbit.postsReview(pr, top, bottom);
    const listPlaces = () => listOpenFindings(pr).map(({ id, lines }) => [id, lines]);
    const before = listPlaces();
    pr.push();
    coderabbit.postsReview(pr, bottom, top);
    expect([before.length, listPlaces()]).toEqual([2, before]);
  });

  test('a dismissal under the id that a repeat would have had by itself still counts', () => {
    const alone = openPull();
    coderabbit.raisesInBody(alone, { path: 'src/basket.ts', lines: '30-30' });

    const pr = openPull();
    coderabbit.raisesInBody(pr, { lines: '30-30' });
    pr.rename('src/cart.ts', 'src/basket.ts');
    coderabbit.raisesInBody(pr, { path: 'src/basket.ts', lines: '30-30' });
    expect(listOpenIds(pr)).not.toEqual(listOpenIds(alone));
    pr.comment(MAINTAINER, `/interlock dismiss ${listOpenIds(alone)} The pool closes it.`);
    expect(pr.judge()).toMatchObject({ result: 'CLEAN', rejected: [] });
  });

  test('a more severe repeat needs a new decision, and takes one', () => {
    const pr = openPull();
    coderabbit.raisesInBody(pr, { ...MAJOR, level: '🟡 Minor' });
    dismissAll(pr);
    coderabbit.raisesInBody(pr, MAJOR);
    expect(listRejections(pr)).toEqual([
      `${listOpenIds(pr)} has since been raised as more severe. Decide again.`,
    ]);
    dismissAll(pr);
    expect(pr.result()).toBe('CLEAN');
  });
});

describe('a repeat in a new thread', () => {
  const TITLE = 'Close the handle';

  function openThread(pr, { line = 30, path = 'src/cart.ts', ...remark } = {}) {
    coderabbit.claimsThreads(pr, 1);
    return pr.thread(CODERABBIT, bodies.coderabbit.inline({ title: TITLE, ...remark }), {
      line,
      path,
    });
  }

  describe.each([
    { original: 'a thread', raise: openThread },
    {
      original: 'a body',
      raise: (pr) => coderabbit.raisesInBody(pr, { ...MAJOR, lines: '30-30' }),
    },
  ])('of a finding that was dismissed in $original', ({ raise }) => {
    test.each([
      { repeat: {}, result: 'CLEAN' },
      { repeat: { line: 40, severity: 'Minor' }, result: 'CLEAN' },
      { repeat: { line: 41 }, result: 'SUGGESTIONS count=1' },
      { repeat: { line: null }, result: 'SUGGESTIONS count=1' },
      { repeat: { path: 'src/tax.ts' }, result: 'SUGGESTIONS count=1' },
      { repeat: { title: 'Close the pool' }, result: 'SUGGESTIONS count=1' },
      { repeat: { severity: 'Critical' }, result: 'SUGGESTIONS count=1' },
    ])('$repeat is $result', ({ repeat, result }) => {
      const pr = openPull();
      raise(pr);
      dismissAll(pr);
      pr.push();
      openThread(pr, repeat);
      expect(pr.result()).toBe(result);
    });
  });

  test.each([
    { decision: 'a reply', decide: (pr, thread) => pr.answer(thread) },
    { decision: 'a fix', decide: (pr) => markAllFixed(pr) },
  ])('$decision covers no repeat', ({ decide }) => {
    const pr = openPull();
    const thread = openThread(pr);
    pushCart(pr, { 31: 'handle.close();' });
    decide(pr, thread);
    openThread(pr);
    expect(pr.result()).toBe('SUGGESTIONS count=1');
  });

  test('dismissing a repeat does not cover the finding that came first', () => {
    const pr = openPull();
    openThread(pr);
    const [first] = listOpenIds(pr);
    openThread(pr);
    const second = listOpenIds(pr).find((id) => id !== first);
    pr.comment(MAINTAINER, `/interlock dismiss ${second} It repeats the other.`);
    expect(listOpenIds(pr)).toEqual([first]);
  });

  test('two threads of one review are two findings', () => {
    const pr = openPull();
    openThread(pr);
    dismissAll(pr);
    pr.thread(CODERABBIT, bodies.coderabbit.inline({ title: TITLE }), { line: 31 });
    expect(pr.result()).toBe('SUGGESTIONS count=1');
  });

  test("another reviewer's thread is no repeat", () => {
    const pr = openPull();
    openThread(pr);
    dismissAll(pr);
    pr.review(CODEX, bodies.codex.findings(pr));
    pr.thread(CODEX, bodies.codex.inline({ title: TITLE }), { line: 30 });
    expect(pr.result({ reviewers: 'coderabbit, codex' })).toBe('SUGGESTIONS count=1');
  });

  test('a thread with no title repeats nothing', () => {
    const pr = openPull();
    coderabbit.postsCleanSummary(pr);
    pr.thread(LINTER, '');
    dismissAll(pr);
    pr.thread(LINTER, '');
    expect(pr.result()).toBe('OTHERBOT');
  });

  test('an outdated thread is compared by the lines that it was written on', () => {
    const pr = openPull();
    const thread = openThread(pr);
    dismissAll(pr);
    pushCart(pr, TWENTY_MORE_LINES);
    thread.line = null;
    openThread(pr, { line: 50 });
    expect(pr.result()).toBe('CLEAN');
  });

  test('a dismissal of a thread on a whole file covers another on that file', () => {
    const pr = openPull();
    openThread(pr, { line: null });
    dismissAll(pr);
    pr.rename('src/cart.ts', 'src/basket.ts');
    openThread(pr, { line: null, path: 'src/basket.ts' });
    expect(pr.result()).toBe('CLEAN');
  });
});
