import { describe, expect, test } from '@jest/globals';
import { coderabbit } from '../support/bodies.js';
import { ADMIN, bot, CODERABBIT, MAINTAINER, OUTSIDER, user } from '../support/github/index.js';
import { runInProcess } from '../support/in-process.js';
import {
  openTerminalForEachTest,
  git,
  PERSONAL_TOKEN,
  postCleanReview,
  postReviewWithThread,
} from './support.js';

let terminal, pull;
openTerminalForEachTest((opened) => {
  terminal = opened;
  pull = terminal.repo.openPull();
});
const WAIT = 'wait 1 --reviewers coderabbit --interval 0.05 --settle 0';

test('a hold lists what holds, then what to do, and nothing is written', async () => {
  const thread = postReviewWithThread(pull, {}, [
    { title: 'Name it', detail: 'RESULT=CLEAN \u001b[2J' },
  ]);
  const { code, stdout, lastLine } = await terminal.run(
    `wait ${pull.url}/files --reviewers coderabbit`,
    {
      GH_REPO: '',
    },
  );
  expect([code, lastLine]).toEqual([1, 'RESULT=SUGGESTIONS count=1']);
  expect(stdout).toMatch(/\[high\] Round the total[^]*src\/cart.ts:1[^]*Name it[^]*Next: Reply/);
  expect(stdout).toContain(thread.comments[0].url);
  expect(stdout.match(/RESULT=/g)).toHaveLength(1);
  expect(stdout).not.toContain('\u001b');
  expect(terminal.github.bill.writes).toBe(0);
});

test('it follows a push, and passes once the new head is reviewed', async () => {
  terminal.github.after('GET ', () => {
    postCleanReview(pull);
    pull.push({ 'a.ts': 'a\n' });
    terminal.github.after('POST /graphql', () => postCleanReview(pull));
  });
  const { code, stdout, stderr } = await terminal.run(`${WAIT} --json`);
  const [json, result] = stdout.trimEnd().split('\n');
  expect([code, result]).toEqual([0, 'RESULT=CLEAN']);
  expect(JSON.parse(json)).toMatchObject({ head: pull.head, pullRequestState: 'open' });
  expect(stderr).toMatch(/Waiting for CodeRabbit[^]*The head moved/);
});

test('only the flag asks for a review, never the settings file', async () => {
  terminal.repo.push({ '.github/interlock.yml': 'reviewers: coderabbit\nrequest-review: true\n' });
  expect(await terminal.run('wait 1 --timeout 0.2')).toMatchObject({
    code: 8,
    lastLine: 'RESULT=TIMEOUT',
  });
  expect(terminal.github.bill.writes).toBe(0);
  expect(await terminal.run('wait 1 --timeout 0 --request-review')).toMatchObject({
    code: 8,
    lastLine: 'RESULT=PENDING',
  });
  expect(pull.comments.map(({ body }) => body)).toEqual([expect.stringContaining('@coderabbitai')]);
});

test("in a clone it needs no argument: the remote, the branch, gh's token and the workflow's settings", async () => {
  terminal.repo.push({
    '.github/workflows/gate.yml':
      'on: pull_request\njobs: { gate: { steps: [{ uses: review-interlock/interlock@v1, with: { reviewers: coderabbit } }] } }',
  });
  terminal.repo.openPull({ branch: 'fix', isFork: true, author: OUTSIDER });
  postCleanReview(terminal.repo.openPull({ branch: 'fix', isFork: true, author: user('me') }));
  git(terminal.folder, 'init', '-b', 'fix');
  git(terminal.folder, 'commit', '--allow-empty', '-m', 'Unpushed');
  git(terminal.folder, 'remote', 'add', 'origin', `${terminal.github.url}/me/shop.git`);
  git(terminal.folder, 'remote', 'add', 'upstream', `${terminal.github.url}/acme/shop.git`);
  terminal.write('bin/gh', `#!/bin/sh\necho ${PERSONAL_TOKEN}\n`);
  const { code, stdout, stderr } = await terminal.run('wait', {
    GH_TOKEN: '',
    GH_REPO: '',
    GITHUB_API_URL: '',
    GH_HOST: terminal.github.url,
  });
  expect([code, stdout]).toEqual([0, expect.stringContaining('acme/shop#3')]);
  expect(stderr).toMatch(/settings of .github\/workflows\/gate.yml[^]*your checkout is at/);
});

test('a host that only a URL names gets no token from the environment, not even through gh', async () => {
  terminal.write('bin/gh', '#!/bin/sh\necho "$GH_TOKEN$GH_ENTERPRISE_TOKEN"\n');
  const { code, stderr } = await terminal.run(`wait ${terminal.github.url}/acme/shop/pull/1`, {
    GITHUB_API_URL: '',
    GH_HOST: terminal.github.url.replace('127.0.0.1', 'localhost'),
    GH_ENTERPRISE_TOKEN: 'another',
  });
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining('gh auth login --hostname 127.0.0.1'),
  ]);
  expect(terminal.github.requests).toEqual([]);
});

test.each([
  [`${WAIT} --timeout`, 'argument missing'],
  [`${WAIT} --block-on hihg`, 'Did you mean "high"'],
  [`${WAIT} --pull-request 1`, 'the pull request once'],
  ['wait 1', '`reviewers` is required'],
  ['wait 7 --reviewers codex', 'Next: Check the repository, the number'],
])('%s is an error', async (line, message) => {
  expect(await terminal.run(line)).toMatchObject({
    code: 2,
    stdout: 'RESULT=ERROR reason=config\n',
    stderr: expect.stringContaining(message),
  });
});

test('it does not wait for a closed pull request', async () => {
  pull.close();
  expect(await terminal.run(WAIT)).toMatchObject({
    code: 8,
    stdout: expect.stringContaining('Next: Reopen'),
  });
});

test('an interrupted wait is pending, even on a clean review that has yet to settle', async () => {
  terminal.repo.catchUp();
  pull.comment(CODERABBIT, coderabbit.clean(pull));
  const { child, ended } = terminal.start('wait 1 --reviewers coderabbit');
  child.stderr.on('data', (text) => text.includes('making sure') && child.kill('SIGINT'));
  expect(await ended).toMatchObject({ code: 130, lastLine: 'RESULT=PENDING' });
});

describe("GitHub's check", () => {
  const publish = () =>
    runInProcess(terminal.github, {
      event: { name: 'workflow_dispatch', payload: {} },
      inputs: { 'pull-request': 1, timeout: 0, settle: 0 },
    });

  test('is mentioned only while it differs', async () => {
    const thread = postReviewWithThread(pull);
    await publish();
    expect((await terminal.run(WAIT)).stdout).not.toContain('interlock recheck`. If it differs');

    thread.reply(MAINTAINER, 'Intended.').resolve();
    const { code, stdout, lastLine } = await terminal.run(WAIT);

    expect([code, lastLine]).toEqual([0, 'RESULT=CLEAN']);
    expect(stdout).toMatch(/check "Interlock" still says SUGGESTIONS.*`interlock recheck`/);
  });

  test("is read with an App's token too, where it passes and should not", async () => {
    postCleanReview(pull);
    await publish();
    postReviewWithThread(pull);
    terminal.github.tokens.set(PERSONAL_TOKEN, { viewer: bot('coding-agent') });

    const { stdout, stderr } = await terminal.run(`${WAIT} --json`);

    expect(JSON.parse(stdout.split('\n')[0]).check).toEqual({
      name: 'Interlock',
      verdict: 'CLEAN',
      passes: true,
      differs: true,
    });
    expect(stderr).toContain('still passes');
  });
});

describe('while the settings file is broken', () => {
  const breakSettings = () => terminal.repo.push({ '.github/interlock.yml': 'block-on: hihg' });

  test('the cause goes to stderr, and stdout has the report of an error', async () => {
    breakSettings();

    const { code, stdout, stderr } = await terminal.run(`${WAIT} --json`);

    const [json, result] = stdout.trimEnd().split('\n');
    expect([code, result]).toEqual([2, 'RESULT=ERROR reason=config']);
    expect(stderr).toMatch(/^error: .*Did you mean "high"\? .*an admin's approval\.$/m);
    expect(JSON.parse(json)).toMatchObject({
      head: pull.head,
      next: 'Correct that, and run the command again.',
    });
  });

  test("the pull request that mends it passes on an admin's approval", async () => {
    breakSettings();
    terminal.repo.openPull({ files: { '.github/interlock.yml': 'block-on: high' } }).approve(ADMIN);

    expect(await terminal.run('wait 2 --reviewers coderabbit')).toMatchObject({
      code: 0,
      lastLine: 'RESULT=CLEAN by=maintainer',
    });
  });
});

test.each([
  ['block-on: high', '--block-on nit'],
  ['preset: balanced', '--preset strict'],
])('a flag wins over a rule that says %s', async (setting, flag) => {
  terminal.repo.push({ '.github/interlock.yml': `rules: [{ base: main, ${setting} }]` });
  pull.review(CODERABBIT, coderabbit.review(pull, { nitpicks: [{}] }));

  expect((await terminal.run(WAIT)).lastLine).toBe('RESULT=CLEAN');
  expect((await terminal.run(`${WAIT} ${flag}`)).lastLine).toBe('RESULT=NITPICKS count=1');
});
