import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { PLAIN } from '../../src/lib/text/paint.js';
import { Decisions } from '../../src/tools/eval/confirm/decisions.js';
import { readPatch } from '../../src/tools/eval/git/patch.js';
import { walkCandidates } from '../../src/tools/eval/confirm/walk.js';
import { readCandidates } from '../../src/tools/eval/files/candidates.js';
import {
  runEval,
  makeNumberedLines,
  readJsonLines,
  Repository,
  makeFolder,
  write,
} from './support.js';

let repository, candidates, cases, quiet, fixed, reverted;
const shortId = (sha) => sha.slice(0, 12);

beforeAll(async () => {
  repository = new Repository({ 'src/cärt.ts': makeNumberedLines(60) });
  quiet = repository.commit('Add a footer');
  reverted = repository.commit('Add tax', {
    'tax.ts': makeNumberedLines(3),
    'tests/tax.ts': makeNumberedLines(9),
  });
  repository.revert(reverted);
  const buggy = { 10: 'harmless', 11: 'harmless', 12: 'harmless', 40: 'twice', 41: 'twice' };
  fixed = repository.commit('Add coupons\u001b[2J', {
    'src/cärt.ts': makeNumberedLines(60, buggy),
  });
  // By the time of the fix the file has another name and the bug is five lines further down.
  repository.daysAgo = 1;
  repository.git('mv', 'src/cärt.ts', 'src/my basket.ts');
  repository.commit('Move', {
    'src/my basket.ts': 'new\n'.repeat(5) + makeNumberedLines(60, buggy),
  });
  repository.commit(`Count once\n\nFixes: ${fixed}`, {
    'src/my basket.ts':
      'new\n'.repeat(5) + makeNumberedLines(60, { ...buggy, 40: 'once', 41: 'once' }),
  });
  candidates = join(makeFolder(), 'candidates.json');
  await runEval('mine', '--dir', repository.dir, '--out', candidates);
});

beforeEach(() => void (cases = join(makeFolder(), 'review-evals/cases.jsonl')));

const confirm = (...flags) =>
  runEval(
    'confirm',
    '--dir',
    repository.dir,
    '--candidates',
    candidates,
    '--cases',
    cases,
    '--by',
    'maintainer',
    ...flags,
  );

async function answerQuestions(...answers) {
  let screen = '';
  const say = (text) => void (screen += `${text}\n`);
  await walkCandidates(await readCandidates(candidates), {
    directory: repository.dir,
    decisions: await Decisions.open(cases),
    confirmedBy: 'maintainer',
    dialogue: { say, ask: async () => answers.shift() ?? null },
    paint: PLAIN,
  });
  return screen;
}

test("proposes the lines that the fix rewrote, as they stood at the change's head", async () => {
  const { undecided } = JSON.parse((await confirm('--list')).stdout);
  expect(undecided.map(({ proposals }) => proposals[0])).toMatchObject([
    { path: 'src/cärt.ts', lines: [40, 41] },
    { path: 'tax.ts', lines: [1, 3] },
    undefined,
  ]);
  expect(existsSync(cases)).toBe(false);
});

test('proposes the place in a test where the fix changed nothing else', async () => {
  const shop = new Repository();
  const code = Object.fromEntries([...'abcdef'].map((name) => [`src/${name}.js`, 'code\n']));
  const change = shop.commit('Add tax', { ...code, 'test/tax.js': makeNumberedLines(20) });
  shop.commit(`Wait for the total\n\nFixes: ${change}`, {
    'test/tax.js': makeNumberedLines(20, { 12: 'await total' }),
  });
  const mined = join(makeFolder(), 'candidates.json');
  await runEval('mine', '--dir', shop.dir, '--out', mined);

  const { stdout } = await confirm('--list', '--dir', shop.dir, '--candidates', mined);
  const [best] = JSON.parse(stdout).undecided[0].proposals;
  expect(best).toMatchObject({ path: 'test/tax.js', lines: [12, 12] });
});

test('walks through the candidates, stops, and resumes at the first undecided one', async () => {
  const screen = await answerQuestions(
    'what?',
    'y',
    'nowhere.ts:4',
    'src/cärt.ts:99',
    '',
    '',
    'n',
    'q',
  );
  expect(screen).toMatch(/Add coupons[^]*\+twice[^]*The fix[^]*Count once[^]*\+once/);
  expect(screen).toContain('There is no file nowhere.ts');
  expect(screen).toContain('has 60 lines');
  expect(screen).not.toContain('\u001b');
  expect(readJsonLines(cases)).toMatchObject([
    {
      kind: 'positive',
      head: fixed,
      bug: { path: 'src/cärt.ts', lines: [40, 41], description: 'Count once' },
      confirmed_by: 'maintainer',
      source: expect.stringContaining('fixed by'),
    },
  ]);

  expect(await answerQuestions('s')).toContain(`1 of 1: ${shortId(quiet)}`);
  await answerQuestions('yes');
  expect(readJsonLines(cases)[1]).toEqual({
    id: shortId(quiet),
    kind: 'clean',
    base: repository.root,
    head: quiet,
    intent: 'Add a footer',
    version: 1,
  });
  expect(await answerQuestions()).toBe('');
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('input that ends half way through a bug records nothing', async () => {
  await answerQuestions('y', '1');
  expect(existsSync(cases)).toBe(false);
});

test('takes decisions from flags, and lets a later one replace an earlier', async () => {
  await confirm(
    '--accept',
    shortId(reverted),
    '--lines',
    '2-3',
    '--description',
    'Rounds twice',
    '--accept-clean',
  );
  expect(readJsonLines(cases)).toMatchObject([
    { head: reverted, bug: { path: 'tax.ts', lines: [2, 3], description: 'Rounds twice' } },
    { head: quiet, kind: 'clean' },
  ]);
  await confirm('--drop', `${shortId(reverted)},${fixed}`);
  expect(readJsonLines(cases)).toMatchObject([{ head: quiet }]);
  expect(JSON.parse((await confirm('--list')).stdout).undecided).toEqual([]);
});

test("an incident replaces the change's clean case, and keeps what people wrote", async () => {
  const own = { id: 'own', kind: 'clean', base: quiet, head: fixed, intent: '', note: 'kept' };
  write(cases, `\ufeff${JSON.stringify(own)}\r\n`);
  await confirm('--accept-clean');
  const incident = [
    '--add',
    quiet,
    '--path',
    './file-1.txt',
    '--lines',
    '1',
    '--description',
    'Outage',
  ];
  await confirm(...incident, '--id', 'outage-7');
  expect(readJsonLines(cases)).toMatchObject([
    own,
    { id: 'outage-7', base: repository.root, bug: { path: 'file-1.txt' }, source: 'incident' },
  ]);
  expect((await confirm(...incident, '--id', 'outage-7')).stderr).toContain('already has a case');
  expect((await confirm(...incident, '--id', '..')).stderr).toContain('--id: must not be');
});

test.each([
  [['--accept-clean', '--accept', 'nobody'], 'no candidate nobody'],
  [['--lines', '4'], 'goes with --add or with one --accept'],
  [['--add', 'main'], '--add needs --path'],
  [['--add', 'main', '--path', 'README.md', '--lines', '9-2', '--description', 'x'], 'not a line'],
  [['--candidates', 'absent.json'], 'interlock eval mine'],
])('%j is refused and writes nothing', async (flags, cause) => {
  expect(await confirm(...flags)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(existsSync(cases)).toBe(false);
});

test('reads the diff of awkward files', async () => {
  const odd = new Repository({
    'query.sql': '-- a\n-- b\nend',
    'dos.txt': 'a\r\nb\rc\r\n',
    'logo.png': '\0a',
  });
  const head = odd.commit('Edit', {
    'query.sql': '++ a\n-- b\nend\n',
    'dos.txt': 'a\r\nb\rd\r\n',
    'logo.png': '\0b',
    'say "hi" b/empty': '',
    'say "hi" b/one': 'diff --git a/x b/x\n',
  });
  const patch = await readPatch(odd.dir, odd.root, head);
  expect(
    patch.map(({ newPath, hunks }) => [newPath, hunks.map(({ newStart }) => newStart)]),
  ).toEqual([
    ['dos.txt', [2]],
    ['logo.png', []],
    ['query.sql', [1, 3]],
    ['say "hi" b/empty', []],
    ['say "hi" b/one', [1]],
  ]);
});
