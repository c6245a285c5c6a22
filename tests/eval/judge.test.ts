import { existsSync } from 'node:fs';
import { beforeEach, expect, test } from '@jest/globals';
import { PLAIN } from '../../src/lib/text/paint.js';
import { listCatches } from '../../src/tools/eval/judge/catches.js';
import { walkCatches } from '../../src/tools/eval/judge/walk.js';
import {
  positiveCase,
  readJsonLines,
  runEval,
  scoreFiles,
  write,
  writeJsonLines,
} from './support.js';

const finding = (line, words) => ({ path: 'src/cart.ts', line, severity: 'high', ...words });
const VAGUE = finding(41, { title: 'Consider a better name\u001b[2J' });
const APT = finding(45, { description: 'The coupon is applied twice' });
const writeResults = (findingsById) =>
  writeJsonLines(
    'results.jsonl',
    Object.entries(findingsById).map(([id, findings]) => ({ id, findings })),
  );

let cases, rulings, results;
beforeEach(() => {
  cases = writeJsonLines('cases.jsonl', [positiveCase('p1'), positiveCase('p2')]);
  rulings = cases.replace('.jsonl', '.judged.jsonl');
  results = writeResults({ p1: [VAGUE], p2: [APT, VAGUE] });
});

const judge = (...flags) =>
  runEval('judge', '--cases', cases, '--results', results, '--by', 'maintainer', ...flags);
const listUnjudged = async (...flags) =>
  JSON.parse((await judge('--list', ...flags)).stdout).unjudged;
const readScore = async (file) => JSON.parse((await scoreFiles(cases, file, '--json')).stdout);

async function answerQuestions(...answers) {
  let screen = '';
  const say = (text) => void (screen += `${text}\n`);
  await walkCatches(await listCatches({ cases, results: [results], dir: '.' }), {
    casesFile: cases,
    by: 'maintainer',
    dialogue: { say, ask: async () => answers.shift() ?? null },
    paint: PLAIN,
  });
  return screen;
}

test('the report shows each catch beside its bug, and says that nobody has judged it', async () => {
  const { stdout } = await scoreFiles(cases, results);
  expect(stdout).toContain('2 of 2 catches counted by place alone');
  expect(stdout).toMatch(
    /p2 Change p2\n +the bug: src\/cart.ts:40-52 Counts a coupon twice\n +unjudged: src\/cart.ts:45 high The coupon is applied twice/,
  );
});

test('a rejected catch is a miss, and an accepted one settles its case', async () => {
  const screen = await answerQuestions('what?', 'n', 'y', 'this is never asked for');
  expect(screen).toMatch(/Counts a coupon twice[^]*Consider a better name[^]*applied twice\n$/);
  expect(screen).not.toContain('\u001b');
  expect(readJsonLines(rulings)).toMatchObject([
    { case: 'p1', ruling: 'rejected', by: 'maintainer', version: 1 },
    { case: 'p2', ruling: 'accepted' },
  ]);

  const score = await readScore(results);
  expect(score).toMatchObject({
    recall: 0.5,
    catches: [{ id: 'p2', accepted: true }],
    misses: [{ id: 'p1', reason: expect.stringContaining('judged to be about something else') }],
  });
  expect(score.thresholds[0].recall).toBe(0.5);
  expect(await answerQuestions()).toBe('');
});

test('goes on from what was skipped or left', async () => {
  await answerQuestions('s', 'n', 'q');
  expect(await listUnjudged()).toMatchObject([
    { case: 'p1', finding: { line: 41 } },
    { case: 'p2', finding: { line: 41 } },
  ]);
});

test('a ruling holds for the same words in a later run, and for no others', async () => {
  await judge('--reject', 'p1,p2');
  const later = writeResults({
    p1: [{ ...VAGUE, line: 50, severity: 'critical' }],
    p2: [finding(45, { description: 'This subtracts the coupon again' })],
  });
  expect(await readScore(later)).toMatchObject({
    misses: [{ id: 'p1' }],
    catches: [{ id: 'p2', accepted: false }],
  });
});

test("a catch's id never changes, since stored rulings go by it", async () => {
  const spellings = ['Na\u00efve sum', 'nai\u0308ve\u00a0SUM\n'];
  results = writeResults({ p1: spellings.map((title) => finding(41, { title })) });
  expect((await listUnjudged()).map(({ id }) => id)).toEqual(['5f1d9d3adc6a']);
});

test('a finding with no words is known by its line', async () => {
  results = writeResults({ p1: [finding(41)] });
  await judge('--reject', 'p1');
  expect((await readScore(results)).recall).toBe(0);
  expect((await readScore(writeResults({ p1: [finding(42)] }))).recall).toBe(1);
});

test("one reviewer's accepted catch does not settle another's", async () => {
  await judge('--accept', 'p1');
  const other = writeResults({ p1: [APT], p2: [APT] });
  const unjudged = await listUnjudged('--results', other);
  expect(unjudged.map((each) => `${each.case}:${each.finding.line}`)).toEqual([
    'p2:45',
    'p2:41',
    'p1:45',
  ]);
});

test('a ruling can be changed by its id', async () => {
  const [{ id }] = await listUnjudged();
  await judge('--reject', id);
  expect((await judge('--accept', id)).stdout).toContain('1 accepted and 0 rejected');
  expect((await readScore(results)).recall).toBe(1);
});

test.each([
  [['--accept', 'p1', '--reject', 'nobody'], 'There is no catch nobody'],
  [['--accept', 'p1', '--reject', 'p1'], 'both accepted and rejected'],
])('%j is refused and writes nothing', async (flags, cause) => {
  expect(await judge(...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(existsSync(rulings)).toBe(false);
});

test('a ruling that cannot be read stops the score', async () => {
  write(rulings, '{"id": "abc", "ruling": "maybe"}\n');
  expect(await scoreFiles(cases, results)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('judged.jsonl line 1: ruling: must be'),
  });
});
