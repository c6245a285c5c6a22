import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import {
  cleanCase,
  writeJsonLines,
  runEval,
  readJsonLines,
  Repository,
  makeFolder,
  write,
} from './support.js';

let repository, shas, results, notes;

beforeAll(() => {
  repository = new Repository();
  shas = { base: repository.root, head: repository.commit('Add tax', { 'tax.ts': 'then\n' }) };
  repository.commit('Later', { 'tax.ts': 'now\n' });
});

beforeEach(() => {
  notes = makeFolder();
  results = join(notes, 'results.jsonl');
});

afterEach(() => {
  expect(repository.git('worktree', 'list').split('\n')).toHaveLength(1);
  expect(repository.git('status', '--porcelain')).toBe('');
});

const writeCases = (...ids) =>
  writeJsonLines(
    'cases.jsonl',
    ids.map((id) => cleanCase(id, shas)),
  );
const buildRunFlags = (cases) => [
  'run',
  '--dir',
  repository.dir,
  '--cases',
  cases,
  '--results',
  results,
];
const writeReviewerScript = (text) => [
  '--',
  'sh',
  write(join(notes, 'reviewer.sh'), `notes=${notes}\n${text}`),
];
const readNote = (name) => readFileSync(join(notes, name), 'utf8').trim();
const QUIET = `echo '{"findings": []}'`;

/** A killed process whose parent is gone may stay listed, as a zombie, until it is reaped. */
async function expectEnded(pid) {
  const state = spawn('ps', ['-o', 'stat=', '-p', pid]);
  expect((await state.stdout.toArray()).join('').trim()).toMatch(/^(Z.*)?$/);
}

test('hands the reviewer a checkout of the head, the shas and the intent', async () => {
  const intent = '$(touch pwned); "quoted" {base}\nsecond line';
  const cases = writeJsonLines('cases.jsonl', [cleanCase('one', { ...shas, intent })]);
  const reviewer = writeReviewerScript(`
    cat tax.ts "$INTERLOCK_INTENT_FILE" > $notes/seen; pwd > $notes/where; mkdir locked; touch locked/litter; chmod 500 locked
    echo "$INTERLOCK_BASE..$INTERLOCK_HEAD $1 $2" > $notes/shas
    echo '{"findings": [{"path": "'$PWD'/tax.ts", "line": 1, "severity": "P1"}], "rounds": 2}'`);
  const { code, stderr } = await runEval(
    ...buildRunFlags(cases),
    ...reviewer,
    '{base}..{head}',
    '{other}',
  );
  expect(code).toBe(0);
  expect(stderr).toContain('[1/1] one 1 finding');
  expect(readNote('seen')).toBe(`then\n${intent}`);
  expect(readNote('shas')).toBe(`${shas.base}..${shas.head} ${shas.base}..${shas.head} {other}`);
  expect(existsSync(readNote('where'))).toBe(false);
  expect(readJsonLines(results)).toMatchObject([
    { id: 'one', findings: [{ path: 'tax.ts', line: 1, severity: 'P1' }], rounds: 2 },
  ]);
});

test('records every kind of failure as one, and retries only those', async () => {
  const cases = writeCases('good', 'crash', 'silent', 'prose', 'shapeless', 'sarif', 'stopped');
  const reviewer = writeReviewerScript(`
    echo $INTERLOCK_ID >> $notes/calls
    case $INTERLOCK_ID in
      good) ${QUIET};;
      crash) ${QUIET}; echo 'no key' >&2; exit 3;;
      prose) echo 'Looks good!';;
      shapeless) echo '{}';;
      stopped) echo '{"status": "stopped", "reason": "No changes.", "findings": []}';;
      sarif) echo chatter; echo '{"runs": [{"results": []}]}' > $INTERLOCK_OUTPUT_FILE;;
    esac`);
  expect((await runEval(...buildRunFlags(cases), ...reviewer)).code).toBe(1);
  expect(readJsonLines(results).map((row) => row.findings ?? row.error)).toEqual([
    [],
    'the reviewer exited with code 3: no key',
    expect.stringContaining('printed nothing'),
    expect.stringContaining('not valid JSON'),
    expect.stringContaining('no list of "findings"'),
    [],
    expect.stringContaining('its status is stopped: No changes.'),
  ]);

  write(join(notes, 'calls'), '');
  await runEval(...buildRunFlags(cases), '--ok-exit', '3', ...reviewer);
  expect(readNote('calls').split('\n').sort()).toEqual([
    'crash',
    'prose',
    'shapeless',
    'silent',
    'stopped',
  ]);
  expect(readJsonLines(results)[1]).toMatchObject({ id: 'crash', findings: [] });
});

test("does not mix two reviewers' results unless told to", async () => {
  const flags = buildRunFlags(writeCases('one'));
  await runEval(...flags, '--', 'echo', '[]');
  const other = ['--', 'echo', '[{"path": "tax.ts"}]'];
  expect((await runEval(...flags, ...other)).stderr).toContain('another reviewer command');
  expect((await runEval(...flags, '--resume', ...other)).code).toBe(0);
  expect((await runEval(...flags, '--restart', '--', 'no-such-reviewer')).stderr).toContain(
    'no such program',
  );
  expect(readJsonLines(results)[0].findings).toHaveLength(0);
  await runEval(...flags, '--restart', ...other);
  expect(readJsonLines(results)[0].findings).toHaveLength(1);
});

test('runs cases at once', async () => {
  const meet = `touch $notes/$INTERLOCK_ID; until [ -e $notes/a -a -e $notes/b ]; do sleep 0.01; done`;
  const { code } = await runEval(
    ...buildRunFlags(writeCases('a', 'b')),
    '--timeout',
    '20',
    ...writeReviewerScript(`${meet}; ${QUIET}`),
  );
  expect(code).toBe(0);
});

test('takes a time limit with several units', async () => {
  const flags = [...buildRunFlags(writeCases('one')), '--timeout', '1m30s'];
  expect((await runEval(...flags, '--', 'echo', '[]')).code).toBe(0);
});

test("the reviewer gets the variables that are hidden from the command's libraries", async () => {
  const reviewer = writeReviewerScript(`echo $GITHUB_EVENT_PATH > $notes/seen; ${QUIET}`);
  const args = ['dist/cli/index.js', 'eval', ...buildRunFlags(writeCases('one')), ...reviewer];
  const env = { PATH: process.env.PATH, GITHUB_EVENT_PATH: 'event.json' };
  await once(spawn(process.execPath, args, { env, stdio: 'ignore' }), 'exit');
  expect(readNote('seen')).toBe('event.json');
});

test('ends a reviewer that is out of time, and names a commit that the clone lacks', async () => {
  const cases = writeJsonLines('cases.jsonl', [cleanCase('slow', shas), cleanCase('absent')]);
  await runEval(
    ...buildRunFlags(cases),
    '--timeout',
    '0.1',
    ...writeReviewerScript('sleep 60 & wait'),
  );
  expect(readJsonLines(results).map(({ error }) => error)).toEqual([
    'the reviewer timed out after 0.1 s',
    expect.stringContaining('has no commit aaaa'),
  ]);
});

test('an interruption keeps finished results and leaves no worktree or process', async () => {
  const reviewer = writeReviewerScript(`
    [ $INTERLOCK_ID = done ] && ${QUIET} && exit
    pwd > $notes/where; sleep 60 & echo $! > $notes/next; mv $notes/next $notes/pid; wait`);
  const args = [
    'eval',
    ...buildRunFlags(writeCases('done', 'slow', 'later')),
    '--jobs',
    '1',
    ...reviewer,
  ];
  const cli = spawn(process.execPath, ['dist/cli/index.js', ...args], { stdio: 'ignore' });
  const exit = once(cli, 'exit');
  while (!existsSync(join(notes, 'pid')) && cli.exitCode === null) await setTimeout(20);
  cli.kill('SIGINT');
  expect(await exit).toEqual([130, null]);
  expect(readJsonLines(results)).toMatchObject([{ id: 'done', findings: [] }]);
  expect(existsSync(readNote('where'))).toBe(false);
  await expectEnded(readNote('pid'));
});

test('removes the worktree of a run that was killed outright', async () => {
  const gone = spawn('true');
  await once(gone, 'exit');
  const checkout = join(makeFolder(), `interlock-eval-${gone.pid}-abc123`, 'checkout');
  repository.git('worktree', 'add', '--detach', checkout);
  await runEval(...buildRunFlags(writeCases('one')), '--', 'echo', '[]');
  expect(existsSync(checkout)).toBe(false);
});

test.each([
  [{ id: '../up' }, 'line 2: id: may hold only'],
  [{ id: '..' }, 'line 2: id: must not be'],
  [{ head: '--upload-pack=x' }, 'line 2: head: must be a full sha'],
  [{ base: 'abc1234' }, 'line 2: base: must be a full sha'],
])('%j stops the run before any review', async (fault, cause) => {
  const cases = writeJsonLines('cases.jsonl', [
    cleanCase('one', shas),
    cleanCase('two', { ...shas, ...fault }),
  ]);
  expect(await runEval(...buildRunFlags(cases), '--', 'echo', '[]')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(existsSync(results)).toBe(false);
});
