import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { DomUtils, parseDocument } from 'htmlparser2';
import {
  cleanCase,
  makeFolder,
  makeNumberedLines,
  positiveCase,
  Repository,
  score,
  scoreAsJson,
  writeJsonLines,
} from './support.js';

const at = (line, more = {}) => ({ path: 'src/cart.ts', line, severity: 'high', ...more });
const resultWith = (id, ...findings) => ({ id, findings });

describe('--block-on', () => {
  test.each([
    ['Major', 'high', 1],
    ['Major', 'critical', 0],
    ['minor', 'high', 0],
    ['minor', 'medium', 1],
    ['P2', 'Minor', 1],
    ['nitpick', 'low', 0],
    ['Trivial', 'nit', 1],
    [null, 'critical', 1],
    ['warning', 'critical', 1],
  ])('a finding of severity %j at %s: %d', async (severity, level, rate) => {
    const results = ['p', 'c'].map((id) => resultWith(id, at(45, { severity })));
    expect(
      await scoreAsJson([positiveCase('p'), cleanCase('c')], results, '--block-on', level),
    ).toMatchObject({ recall: rate, clean_false_alarm_rate: rate });
  });

  test('says which words it took for blocking, and refuses a level that is none', async () => {
    const run = (level) =>
      score([cleanCase('c')], [resultWith('c', at(1, { severity: 'odd' }))], '--block-on', level);
    expect((await run('high')).stdout).toContain('read as blocking, as the gate would: odd.');
    expect(await run('severe')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('one of nit, low, medium, high, critical'),
    });
  });
});

describe('every threshold', () => {
  const cases = [positiveCase('p1'), positiveCase('p2'), cleanCase('c1'), cleanCase('c2')];
  const results = Object.entries({ p1: 'major', p2: 'minor', c1: 'nit', c2: 'minor' }).map(
    ([id, severity]) => resultWith(id, at(45, { severity })),
  );

  test('stands side by side, and the default stays', async () => {
    const { stdout } = await score(cases, results);
    expect(stdout).toMatch(/block-on +nit +low +medium +high +critical/);
    expect(stdout).toMatch(/Recall +100% +100% +100% +50% +0%/);
    expect(stdout).toMatch(/False alarms +100% +50% +50% +0% +0%/);
    const json = await scoreAsJson(cases, results);
    expect(json).toMatchObject({ block_on: null, recall: 0 });
    expect(json.thresholds[3]).toMatchObject({ block_on: 'high', recall: 0.5 });
  });

  test('is a point on the plot of recall against false alarms', async () => {
    const page = join(makeFolder(), 'page.html');
    await score(cases, results, '--html', page);
    const { children } = parseDocument(readFileSync(page, 'utf8'));
    const points = DomUtils.findAll(({ attribs }) => attribs.class === 'point blue', children);
    const describePoint = (point) => {
      const [label, dot] = ['text', 'circle'].map((name) =>
        DomUtils.findOne((element) => element.name === name, point.children),
      );
      return [DomUtils.textContent(label), dot.attribs.cx, dot.attribs.cy];
    };
    expect(points.map(describePoint)).toEqual([
      ['nit', '100.00%', '0.00%'],
      ['low to medium', '50.00%', '0.00%'],
      ['high', '0.00%', '50.00%'],
      ['critical', '0.00%', '100.00%'],
    ]);
  });
});

test('a merged finding counts in each of its places', async () => {
  const merged = (place) => at(3, { path: 'src/tax.ts', also_affects: [place] });
  const json = await scoreAsJson(
    ['by-file', 'by-path', 'far', 'odd'].map((id) => positiveCase(id)),
    [
      resultWith('by-file', merged({ file: 'src/cart.ts', line: 45 })),
      resultWith('by-path', merged({ path: './src/cart.ts', line: '45' })),
      resultWith('far', { ...merged({ file: 'src/cart.ts', line: 90 }), start_line: 1 }),
      resultWith('odd', at(45, { also_affects: 'checkout' })),
    ],
  );
  expect(json.catches.map(({ id }) => id)).toEqual(['by-file', 'by-path', 'odd']);
});

describe('with the clone', () => {
  let directory, bug, clean;

  // The change writes lines 1 to 90 of the cart, drops its line 150 and deletes a file of eight lines.
  beforeAll(() => {
    const repository = new Repository({
      'src/cart.ts': makeNumberedLines(200),
      'src/tax.ts': makeNumberedLines(8),
    });
    repository.git('rm', '--quiet', 'src/tax.ts');
    const edits = Object.fromEntries(Array.from({ length: 90 }, (_, n) => [n + 1, `new ${n}`]));
    const cart = makeNumberedLines(200, edits).replace('line 150\n', '');
    const shas = {
      base: repository.root,
      head: repository.commit('Edit', { 'src/cart.ts': cart }),
    };
    directory = repository.dir;
    bug = positiveCase('p', { ...shas, bug: { path: 'src/cart.ts', lines: [41, 50] } });
    clean = cleanCase('c', shas);
  });

  // Of 100 changed lines, the 20 from 36 to 55 are near the bug.
  test.each([
    ['no finding', [], 0],
    ['one', [at(45)], 0.2],
    ['one that misses', [at(80)], 0.2],
    ['three', [at(1), at(45), at(80)], 1 - 0.8 ** 3],
    ['one in two places', [at(1, { also_affects: [at(80)] })], 1 - 0.8 ** 2],
    ['one that spans eleven lines', [at(20, { start_line: 10 })], 0.3],
    ['one that does not block, and one with no line', [at(45, { severity: 'low' }), at(null)], 0],
  ])('recall by chance, for %s', async (_, findings, chance) => {
    const json = await scoreAsJson([bug], [resultWith('p', ...findings)], '--dir', directory);
    expect(json.chance_recall).toBeCloseTo(chance);
  });

  test('recall by chance is printed, and is not known unless every change can be read', async () => {
    const results = [resultWith('p', at(45)), resultWith('elsewhere', at(45))];
    expect((await score([bug], results, '--dir', directory)).stdout).toMatch(/By chance +20% +\(/);
    const cases = [bug, positiveCase('elsewhere')];
    expect((await scoreAsJson(cases, results, '--dir', directory)).chance_recall).toBeNull();
    expect((await score([bug], results, '--dir', makeFolder())).stdout).toContain('with --dir');
  });

  test.each([
    [at(90), 1],
    [at(91), 0],
    [at(95, { start_line: 88 }), 1],
    [at(148), 0],
    [at(149), 1],
    [at(150), 1],
    [at(151), 0],
    [at(null), 1],
    [at(8, { path: 'src/tax.ts' }), 1],
    [at(1, { path: 'src/other.ts' }), 0],
    [at(null, { path: null }), 1],
    [at(120, { also_affects: [at(2)] }), 1],
  ])('--changed-lines-only with %j: %d false alarms', async (finding, rate) => {
    const flags = ['--dir', directory, '--changed-lines-only'];
    const json = await scoreAsJson([clean], [resultWith('c', finding)], ...flags);
    expect(json.clean_false_alarm_rate).toBe(rate);
  });

  test('--changed-lines-only gives no score without the commits', async () => {
    expect(
      await score([clean, cleanCase('gone')], [], '--dir', directory, '--changed-lines-only'),
    ).toMatchObject({ code: 2, stderr: expect.stringContaining('those of gone') });
  });
});

test('long lists are capped, unless all is asked for', async () => {
  const cases = Array.from({ length: 23 }, (_, index) => cleanCase(`c${index}`));
  const findings = Array.from({ length: 9 }, (_, index) => at(index + 1));
  const results = cases.map(({ id }) => ({ id, findings }));
  const countFindings = (text) => text.match(/src\/cart\.ts:/g).length;
  const page = join(makeFolder(), 'page.html');

  const { stdout } = await score(cases, results, '--html', page);
  expect(stdout).toMatch(/False alarms \(23\)[^]*and 4 more; --all[^]*and 3 more; --all/);
  expect(countFindings(stdout)).toBe(20 * 5);
  expect(countFindings(readFileSync(page, 'utf8'))).toBe(23 * 5);
  expect(countFindings((await score(cases, results, '--all')).stdout)).toBe(23 * 9);
  expect((await scoreAsJson(cases, results)).false_alarms[22].findings).toHaveLength(9);
});

describe('--no-worse', () => {
  const cases = [positiveCase('p1'), positiveCase('p2'), cleanCase('c')];
  const flagging = (...ids) =>
    cases.map(({ id }) => ({ id, findings: ids.includes(id) ? [at(45)] : [] }));

  test.each([
    ['the same', flagging('p1'), flagging('p1'), 0, 'No worse than the baseline'],
    ['a bug more', flagging('p1'), flagging('p1', 'p2'), 0, 'Better than'],
    ['a bug fewer', flagging('p1'), flagging(), 1, 'recall fell'],
    ['a false alarm', flagging('p1'), flagging('p1', 'c'), 1, '1 more false alarm'],
    ['a dodged case', flagging('p1'), flagging('p1').slice(1), 1, 'no result for 1'],
    ['an empty baseline', [], flagging(), 1, 'no case was scored in both'],
  ])('%s', async (_, before, after, code, said) => {
    const baseline = writeJsonLines('old.jsonl', before);
    expect(await score(cases, after, '--baseline', baseline, '--no-worse')).toMatchObject({
      code,
      stdout: expect.stringContaining(said),
    });
  });

  test('is refused without a baseline', async () => {
    expect(await score(cases, flagging(), '--no-worse')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('needs --baseline'),
    });
  });
});
