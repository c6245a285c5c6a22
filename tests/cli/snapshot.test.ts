import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { loadSettings } from '../../src/core/config/settings.js';
import { judge } from '../../src/core/gate/judge.js';
import { GitHub } from '../../src/github/client.js';
import { Organization } from '../../src/github/read/organization.js';
import { weighEvidence } from '../../src/core/report/evidence.js';
import { gatherFacts } from '../../src/run/gather.js';
import { Evaluator } from '../../src/run/evaluator.js';
import { parseSnapshot } from '../../src/core/snapshot/file.js';
import { scrubSnapshot } from '../../src/core/report/scrub.js';
import { coderabbit } from '../support/bodies.js';
import {
  ACTIONS,
  ADMIN,
  CODERABBIT,
  faults,
  GATE_PERMISSIONS,
  MAINTAINER,
  TOKEN,
  user,
} from '../support/github/index.js';
import { runAction } from '../support/runner.js';
import {
  openTerminalForEachTest,
  PERSONAL_TOKEN,
  postCleanReview,
  postReviewWithThread,
} from './support.js';

let terminal, pull;
openTerminalForEachTest((opened) => {
  terminal = opened;
  pull = terminal.repo.openPull();
});
const KEY = `ghp_${'a1B2'.repeat(9)}`;
const createClient = () => new GitHub(terminal.github.connection());
const evaluatePull = () =>
  new Evaluator(createClient(), { reviewers: 'coderabbit' }).evaluatePull(1);

async function gather(warn) {
  const github = createClient();
  return gatherFacts(github, (await evaluatePull()).snapshot, new Organization(github), warn);
}

test('a snapshot holds no secret, and replays offline under other settings', async () => {
  postReviewWithThread(pull, { severity: 'Minor', detail: `It prints ${KEY}.` });
  pull.comment(MAINTAINER, `I used ${PERSONAL_TOKEN}`);
  pull.checkRun(ACTIONS, { name: 'build', summary: 'the log says opensesame' });
  expect(await terminal.run('snapshot 1 --out pr.json')).toMatchObject({ code: 0, stdout: '' });
  const text = terminal.read('pr.json');
  for (const secret of [KEY, PERSONAL_TOKEN, 'opensesame']) expect(text).not.toContain(secret);

  terminal.github.requests = [];
  terminal.write(
    'redirected.json',
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  const [bare, held, passed] = await Promise.all(
    [
      'pr.json',
      'redirected.json --reviewers coderabbit',
      'pr.json --reviewers coderabbit --block-on high',
    ].map((rest) => terminal.run(`replay ${rest}`, { GH_TOKEN: '' })),
  );
  expect(bare).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--reviewers coderabbit'),
  });
  expect(held).toMatchObject({ code: 1, lastLine: 'RESULT=SUGGESTIONS count=1' });
  expect(held.stdout).toMatch(
    /Counts: it proves[^]*Holds as SUGGESTIONS: the thread is not resolved/,
  );
  expect(passed).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('by the setting block-on'),
  });
  expect(terminal.github.requests).toEqual([]);
});

test('a broken settings file is saved, and a mistyped flag is refused', async () => {
  terminal.repo.push({ '.github/interlock.yml': 'block-on: high' });
  expect(await terminal.run('snapshot 1 --reviewers codx')).toMatchObject({ code: 2, stdout: '' });
  terminal.repo.push({ '.github/interlock.yml': 'block-on: [' });
  expect(parseSnapshot((await terminal.run('snapshot 1')).stdout).settingsFile).toBe('block-on: [');
});

test("the Action's snapshot holds no secret either", async () => {
  postReviewWithThread(pull, { detail: `It prints ${KEY} and ${TOKEN}.` });
  await runAction(terminal.github, {
    event: { name: 'workflow_dispatch', payload: {} },
    inputs: { reviewers: 'coderabbit', 'pull-request': 1 },
    env: { RUNNER_TEMP: terminal.folder },
  });
  const folder = readdirSync(terminal.folder).find((name) => name.startsWith('interlock-'));
  const saved = terminal.read(`${folder}/snapshot.json`);
  expect(saved).toMatch(/It prints REDACTED\d and REDACTED\d/);
  expect((await terminal.run(`replay ${folder}/snapshot.json`)).lastLine).toBe(
    'RESULT=SUGGESTIONS count=1',
  );
});

test('it gathers what other settings ask for', async () => {
  postReviewWithThread(pull).reply(ADMIN, 'Intended').resolve(ADMIN);
  terminal.repo.push({ 'other.ts': 'x\n' });
  pull.forcePush();
  const snapshot = await gather(() => {});
  const settings = loadSettings(
    { reviewers: 'coderabbit', deciders: 'admins', 'carry-over': 'true' },
    null,
  );
  expect(judge(snapshot, settings).verdict.word).toBe('CLEAN');
});

test('a token that may not see permissions still gets a snapshot, and a warning', async () => {
  postReviewWithThread(pull).reply(ADMIN, 'Intended').resolve(ADMIN);
  terminal.github.fail('GET /collaborators', faults.status(403, 'Must have push access'), Infinity);
  const warnings = [];
  const snapshot = await gather((line) => warnings.push(line));
  expect([snapshot.permissions, warnings.length]).toEqual([{}, 1]);
});

test('a dismissal outlasts the redaction of the finding that it names', async () => {
  pull.review(
    CODERABBIT,
    coderabbit.review(pull, {
      nitpicks: [{ title: `Remove ${KEY}` }, { title: `Remove ${KEY}x` }],
    }),
  );
  const ids = (await evaluatePull()).judgement.findings.map(({ id }) => id);
  pull.comment(MAINTAINER, `/interlock dismiss ${ids.join(',')} Both are revoked`);
  const { snapshot, settings } = await evaluatePull();
  const safe = scrubSnapshot(snapshot, []);
  expect(JSON.stringify(safe)).not.toContain(KEY);
  expect(judge(safe, settings).findings.map(({ disposition }) => disposition.state)).toEqual([
    'dismissed',
    'dismissed',
  ]);
});

test('each piece of evidence has its reason', async () => {
  pull.review(CODERABBIT, coderabbit.review(pull));
  pull.push();
  pull.comment(user('coderabbitai'), coderabbit.clean(pull));
  pull.review(CODERABBIT, coderabbit.review(pull)).dismiss();
  pull.comment(CODERABBIT, coderabbit.rateLimited(pull));
  pull.approve();
  postCleanReview(pull);
  const { judgement, snapshot, settings } = await evaluatePull();
  expect(
    weighEvidence(judgement, snapshot, settings).map(({ counted, why }) => `${counted} ${why}`),
  ).toEqual(
    [
      /^false .*not the head/,
      /^false .*not CodeRabbit's account/,
      /^false .*dismissed/,
      /^false a refusal does not undo/,
      /^false a summary without the clean sentence/,
      /^false neither/,
      /^true it proves/,
    ].map(expect.stringMatching),
  );
});

test('a damaged or newer file is refused with its cause', async () => {
  const { snapshot } = await evaluatePull();
  const changed = (fields) => JSON.stringify({ ...snapshot, ...fields });
  for (const [text, cause] of [
    [' \n', 'is empty'],
    [changed({}).slice(0, 200), 'cut short'],
    ['PK\u0003\u0004', 'zip archive'],
    ['[]', 'no version'],
    ['{"version":1,"verdict":"CLEAN"}', 'is a report'],
    [changed({ version: 2, pull: 'new' }), 'version 2 snapshot, newer'],
    [changed({ version: '1' }), 'not the number 1'],
    [changed({ threads: undefined }), 'damaged (threads:'],
  ]) {
    expect(() => parseSnapshot(text)).toThrow(cause);
  }
  expect(parseSnapshot(`\ufeff${changed({})}`)).toEqual(snapshot);
});

test('a snapshot replays a shared file, its rules and their teams, which INTERLOCK_ORG_TOKEN reads', async () => {
  const { github, repo } = terminal;
  const shared = `reviewers: coderabbit
rules: [{ name: cart, base: main, block-on: critical, deciders: ['@acme/payments'] }]`;
  github.addRepository({ name: 'policy', files: { '.github/interlock.yml': shared } });
  repo.push({ '.github/interlock.yml': 'extends: acme/policy' });
  repo.teams.set('payments', [ADMIN, user('uninvolved')]);
  postReviewWithThread(pull).reply(ADMIN, 'Intended').resolve(ADMIN);
  github.tokens.set(PERSONAL_TOKEN, { viewer: MAINTAINER, permissions: GATE_PERMISSIONS });
  github.tokens.set('the-org-token', { viewer: MAINTAINER });

  const without = await terminal.run('wait 1');
  await terminal.run('snapshot 1 --out pr.json', { INTERLOCK_ORG_TOKEN: 'the-org-token' });
  const replayed = await terminal.run('replay pr.json --block-on nit');

  expect(without).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('INTERLOCK_ORG_TOKEN'),
  });
  expect(terminal.read('pr.json')).not.toMatch(/the-org-token|uninvolved/);
  expect(replayed).toMatchObject({ code: 0, stdout: expect.stringContaining('the rule "cart"') });
});

test('a team that cannot be read, and that the verdict does not need, does not spoil the replay', async () => {
  terminal.repo.push({
    '.github/interlock.yml': "reviewers: coderabbit\noverriders: ['@acme/gone']",
  });
  postCleanReview(pull);

  const { stderr } = await terminal.run('snapshot --pr 1 --out pr.json');

  expect(stderr).toContain('@acme/gone could not be read');
  expect((await terminal.run('replay pr.json')).lastLine).toBe('RESULT=CLEAN');
});
