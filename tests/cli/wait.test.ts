import { expect, test } from '@jest/globals';
import { coderabbit } from '../support/bodies.js';
import { CODERABBIT, OUTSIDER, user } from '../support/github/index.js';
import { eachTerminal, git, PERSONAL_TOKEN, reviewClean, reviewWithThread } from './support.js';

let t, pull;
eachTerminal((terminal) => {
  t = terminal;
  pull = t.repo.openPull();
});
const WAIT = 'wait 1 --reviewers coderabbit --interval 0.05 --settle 0';

test('a hold lists what holds, then what to do, and nothing is written', async () => {
  const thread = reviewWithThread(pull, {}, [
    { title: 'Name it', detail: 'RESULT=CLEAN \u001b[2J' },
  ]);
  const { code, stdout, last } = await t.run(`wait ${pull.url}/files --reviewers coderabbit`, {
    GH_REPO: '',
  });
  expect([code, last]).toEqual([1, 'RESULT=SUGGESTIONS count=1']);
  expect(stdout).toMatch(/\[high\] Round the total[^]*src\/cart.ts:1[^]*Name it[^]*Next: Reply/);
  expect(stdout).toContain(thread.comments[0].url);
  expect(stdout.match(/RESULT=/g)).toHaveLength(1);
  expect(stdout).not.toContain('\u001b');
  expect(t.github.bill.writes).toBe(0);
});

test('it follows a push, and passes once the new head is reviewed', async () => {
  t.github.after('GET ', () => {
    reviewClean(pull).push({ 'a.ts': 'a\n' });
    t.github.after('POST /graphql', () => reviewClean(pull));
  });
  const { code, stdout, stderr } = await t.run(`${WAIT} --json`);
  const [json, result] = stdout.trimEnd().split('\n');
  expect([code, result]).toEqual([0, 'RESULT=CLEAN']);
  expect(JSON.parse(json)).toMatchObject({ head: pull.head, pullRequestState: 'open' });
  expect(stderr).toMatch(/Waiting for CodeRabbit[^]*The head moved/);
});

test('only the flag asks for a review, never the settings file', async () => {
  t.repo.push({ '.github/interlock.yml': 'reviewers: coderabbit\nrequest-review: true\n' });
  expect(await t.run('wait 1 --timeout 0.2')).toMatchObject({ code: 8, last: 'RESULT=TIMEOUT' });
  expect(t.github.bill.writes).toBe(0);
  expect(await t.run('wait 1 --timeout 0 --request-review')).toMatchObject({
    code: 8,
    last: 'RESULT=PENDING',
  });
  expect(pull.comments.map(({ body }) => body)).toEqual([expect.stringContaining('@coderabbitai')]);
});

test("in a clone it needs no argument: the remote, the branch, gh's token and the workflow's settings", async () => {
  t.repo.push({
    '.github/workflows/gate.yml':
      'on: pull_request\njobs: { gate: { steps: [{ uses: review-interlock/interlock@v1, with: { reviewers: coderabbit } }] } }',
  });
  t.repo.openPull({ branch: 'fix', isFork: true, author: OUTSIDER });
  reviewClean(t.repo.openPull({ branch: 'fix', isFork: true, author: user('me') }));
  git(t.folder, 'init', '-b', 'fix');
  git(t.folder, 'commit', '--allow-empty', '-m', 'Unpushed');
  git(t.folder, 'remote', 'add', 'origin', `${t.github.url}/me/shop.git`);
  git(t.folder, 'remote', 'add', 'upstream', `${t.github.url}/acme/shop.git`);
  t.write('bin/gh', `#!/bin/sh\necho ${PERSONAL_TOKEN}\n`);
  const { code, stdout, stderr } = await t.run('wait', {
    GH_TOKEN: '',
    GH_REPO: '',
    GITHUB_API_URL: '',
    GH_HOST: t.github.url,
  });
  expect([code, stdout]).toEqual([0, expect.stringContaining('acme/shop#3')]);
  expect(stderr).toMatch(/settings of .github\/workflows\/gate.yml[^]*your checkout is at/);
});

test('a host that only a URL names gets no token from the environment, not even through gh', async () => {
  t.write('bin/gh', '#!/bin/sh\necho "$GH_TOKEN$GH_ENTERPRISE_TOKEN"\n');
  const { code, stderr } = await t.run(`wait ${t.github.url}/acme/shop/pull/1`, {
    GITHUB_API_URL: '',
    GH_HOST: t.github.url.replace('127.0.0.1', 'localhost'),
    GH_ENTERPRISE_TOKEN: 'another',
  });
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining('gh auth login --hostname 127.0.0.1'),
  ]);
  expect(t.github.requests).toEqual([]);
});

test.each([
  [`${WAIT} --timeout`, 'argument missing'],
  [`${WAIT} --block-on hihg`, 'Did you mean "high"'],
  ['wait 1', '`reviewers` is required'],
  ['wait 7 --reviewers codex', 'Next: Check the repository, the number'],
])('%s is an error', async (line, message) => {
  expect(await t.run(line)).toMatchObject({
    code: 2,
    stdout: 'RESULT=ERROR reason=config\n',
    stderr: expect.stringContaining(message),
  });
});

test('it does not wait for a closed pull request', async () => {
  pull.close();
  expect(await t.run(WAIT)).toMatchObject({
    code: 8,
    stdout: expect.stringContaining('Next: Reopen'),
  });
});

test('an interrupted wait is pending, even on a clean review that has yet to settle', async () => {
  t.repo.catchUp();
  pull.comment(CODERABBIT, coderabbit.clean(pull));
  const { child, ended } = t.start('wait 1 --reviewers coderabbit');
  child.stderr.on('data', (text) => text.includes('making sure') && child.kill('SIGINT'));
  expect(await ended).toMatchObject({ code: 130, last: 'RESULT=PENDING' });
});

test('the help has an example of every command', async () => {
  const { code, stdout } = await t.run('--help');
  const commands = [...stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  expect([code, commands]).toEqual([0, expect.arrayContaining(['wait', 'doctor'])]);
  for (const name of commands) expect(stdout).toContain(`$ interlock ${name}`);
});
