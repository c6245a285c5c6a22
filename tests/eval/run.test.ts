import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { clean, fileOf, interlockEval, readRows, Repository, scratch, write } from './support.js';

let repository, shas, results, notes;

beforeAll(() => {
  repository = new Repository();
  shas = { base: repository.root, head: repository.commit('Add tax', { 'tax.ts': 'then\n' }) };
  repository.commit('Later', { 'tax.ts': 'now\n' });
});

beforeEach(() => {
  notes = scratch();
  results = join(notes, 'results.jsonl');
});

afterEach(() => {
  expect(repository.git('worktree', 'list').split('\n')).toHaveLength(1);
  expect(repository.git('status', '--porcelain')).toBe('');
});

const casesNamed = (...ids) =>
  fileOf(
    'cases.jsonl',
    ids.map((id) => clean(id, shas)),
  );
const flagsFor = (cases) => [
  'run',
  '--dir',
  repository.dir,
  '--cases',
  cases,
  '--results',
  results,
];
const script = (text) => ['--', 'sh', write(join(notes, 'reviewer.sh'), `notes=${notes}\n${text}`)];
const noted = (name) => readFileSync(join(notes, name), 'utf8').trim();
const QUIET = `echo '{"findings": []}'`;

/** A killed process whose parent is gone may stay listed, as a zombie, until it is reaped. */
async function expectEnded(pid) {
  const state = spawn('ps', ['-o', 'stat=', '-p', pid]);
  expect((await state.stdout.toArray()).join('').trim()).toMatch(/^(Z.*)?$/);
}

test('hands the reviewer a checkout of the head, the shas and the intent', async () => {
  const intent = '$(touch pwned); "quoted" {base}\nsecond line';
  const cases = fileOf('cases.jsonl', [clean('one', { ...shas, intent })]);
  const reviewer = script(`
    cat tax.ts "$INTERLOCK_INTENT_FILE" > $notes/seen; pwd > $notes/where; mkdir locked; touch locked/litter; chmod 500 locked
    echo "$INTERLOCK_BASE..$INTERLOCK_HEAD $1 $2" > $notes/shas
    echo '{"findings": [{"path": "'$PWD'/tax.ts", "line": 1, "severity": "P1"}], "rounds": 2}'`);
  const { code, stderr } = await interlockEval(
    ...flagsFor(cases),
    ...reviewer,
    '{base}..{head}',
    '{other}',
  );
  expect(code).toBe(0);
  expect(stderr).toContain('[1/1] one 1 finding');
  expect(noted('seen')).toBe(`then\n${intent}`);
  expect(noted('shas')).toBe(`${shas.base}..${shas.head} ${shas.base}..${shas.head} {other}`);
  expect(existsSync(noted('where'))).toBe(false);
  expect(readRows(results)).toMatchObject([
    { id: 'one', findings: [{ path: 'tax.ts', line: 1, severity: 'P1' }], rounds: 2 },
  ]);
});

test('records every kind of failure as one, and retries only those', async () => {
  const cases = casesNamed('good', 'crash', 'silent', 'prose', 'shapeless', 'sarif', 'stopped');
  const reviewer = script(`
    echo $INTERLOCK_ID >> $notes/calls
    case $INTERLOCK_ID in
      good) ${QUIET};;
      crash) ${QUIET}; echo 'no key' >&2; exit 3;;
      prose) echo 'Looks good!';;
      shapeless) echo '{}';;
      stopped) echo '{"status": "stopped", "reason": "No changes.", "findings": []}';;
      sarif) echo chatter; echo '{"runs": [{"results": []}]}' > $INTERLOCK_OUTPUT_FILE;;
    esac`);
  expect((await interlockEval(...flagsFor(cases), ...reviewer)).code).toBe(1);
  expect(readRows(results).map((row) => row.findings ?? row.error)).toEqual([
    [],
    'the reviewer exited with code 3: no key',
    expect.stringContaining('printed nothing'),
    expect.stringContaining('not valid JSON'),
    expect.stringContaining('no list of "findings"'),
    [],
    expect.stringContaining('its status is stopped: No changes.'),
  ]);

  write(join(notes, 'calls'), '');
  await interlockEval(...flagsFor(cases), '--ok-exit', '3', ...reviewer);
  expect(noted('calls').split('\n').sort()).toEqual([
    'crash',
    'prose',
    'shapeless',
    'silent',
    'stopped',
  ]);
  expect(readRows(results)[1]).toMatchObject({ id: 'crash', findings: [] });
});

test("does not mix two reviewers' results unless told to", async () => {
  const flags = flagsFor(casesNamed('one'));
  await interlockEval(...flags, '--', 'echo', '[]');
  const other = ['--', 'echo', '[{"path": "tax.ts"}]'];
  expect((await interlockEval(...flags, ...other)).stderr).toContain('another reviewer command');
  expect((await interlockEval(...flags, '--resume', ...other)).code).toBe(0);
  expect((await interlockEval(...flags, '--restart', '--', 'no-such-reviewer')).stderr).toContain(
    'no such program',
  );
  expect(readRows(results)[0].findings).toHaveLength(0);
  await interlockEval(...flags, '--restart', ...other);
  expect(readRows(results)[0].findings).toHaveLength(1);
});

test('runs cases at once', async () => {
  const meet = `touch $notes/$INTERLOCK_ID; until [ -e $notes/a -a -e $notes/b ]; do sleep 0.01; done`;
  const { code } = await interlockEval(
    ...flagsFor(casesNamed('a', 'b')),
    '--timeout',
    '20',
    ...script(`${meet}; ${QUIET}`),
  );
  expect(code).toBe(0);
});

test('ends a reviewer that is out of time, and names a commit that the clone lacks', async () => {
  const cases = fileOf('cases.jsonl', [clean('slow', shas), clean('absent')]);
  await interlockEval(...flagsFor(cases), '--timeout', '0.1', ...script('sleep 60 & wait'));
  expect(readRows(results).map(({ error }) => error)).toEqual([
    'the reviewer timed out after 0.1 s',
    expect.stringContaining('has no commit aaaa'),
  ]);
});

test('an interruption keeps finished results and leaves no worktree or process', async () => {
  const reviewer = script(`
    [ $INTERLOCK_ID = done ] && ${QUIET} && exit
    pwd > $notes/where; sleep 60 & echo $! > $notes/next; mv $notes/next $notes/pid; wait`);
  const args = [
    'eval',
    ...flagsFor(casesNamed('done', 'slow', 'later')),
    '--jobs',
    '1',
    ...reviewer,
  ];
  const cli = spawn(process.execPath, ['--import', 'tsx', 'src/cli/index.ts', ...args]);
  const exit = once(cli, 'exit');
  while (!existsSync(join(notes, 'pid')) && cli.exitCode === null) await setTimeout(20);
  cli.kill('SIGINT');
  expect(await exit).toEqual([130, null]);
  expect(readRows(results)).toMatchObject([{ id: 'done', findings: [] }]);
  expect(existsSync(noted('where'))).toBe(false);
  await expectEnded(noted('pid'));
});

test('removes the worktree of a run that was killed outright', async () => {
  const gone = spawn('true');
  await once(gone, 'exit');
  const checkout = join(scratch(), `interlock-eval-${gone.pid}-abc123`, 'checkout');
  repository.git('worktree', 'add', '--detach', checkout);
  await interlockEval(...flagsFor(casesNamed('one')), '--', 'echo', '[]');
  expect(existsSync(checkout)).toBe(false);
});

test.each([
  [{ id: '../up' }, 'line 2: id: may hold only'],
  [{ id: '..' }, 'line 2: id: must not be'],
  [{ head: '--upload-pack=x' }, 'line 2: head: must be a full sha'],
  [{ base: 'abc1234' }, 'line 2: base: must be a full sha'],
])('%j stops the run before any review', async (fault, cause) => {
  const cases = fileOf('cases.jsonl', [clean('one', shas), clean('two', { ...shas, ...fault })]);
  expect(await interlockEval(...flagsFor(cases), '--', 'echo', '[]')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(existsSync(results)).toBe(false);
});
