import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { loadSettings } from '../../src/core/config/settings.js';
import { judge } from '../../src/core/gate/judge.js';
import { GitHub } from '../../src/github/client.js';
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
  MAINTAINER,
  TOKEN,
  user,
} from '../support/github/index.js';
import { runAction } from '../support/runner.js';
import { eachTerminal, PERSONAL_TOKEN, reviewClean, reviewWithThread } from './support.js';

let t, pull;
eachTerminal((terminal) => {
  t = terminal;
  pull = t.repo.openPull();
});
const KEY = `ghp_${'a1B2'.repeat(9)}`;
const client = () => new GitHub(t.github.connection());
const look = (given = {}) =>
  new Evaluator(client(), { reviewers: 'coderabbit', ...given }).evaluatePull(1);

test('a snapshot holds no secret, and replays offline under other settings', async () => {
  reviewWithThread(pull, { severity: 'Minor', detail: `It prints ${KEY}.` });
  pull.comment(MAINTAINER, `I used ${PERSONAL_TOKEN}`);
  pull.checkRun(ACTIONS, { name: 'build', summary: 'the log says opensesame' });
  expect(await t.run('snapshot 1 --out pr.json')).toMatchObject({ code: 0, stdout: '' });
  const text = readFileSync(join(t.folder, 'pr.json'), 'utf8');
  for (const secret of [KEY, PERSONAL_TOKEN, 'opensesame']) expect(text).not.toContain(secret);

  t.github.requests = [];
  t.write('redirected.json', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  const [bare, held, passed] = await Promise.all(
    [
      'pr.json',
      'redirected.json --reviewers coderabbit',
      'pr.json --reviewers coderabbit --block-on high',
    ].map((rest) => t.run(`replay ${rest}`, { GH_TOKEN: '' })),
  );
  expect(bare).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--reviewers coderabbit'),
  });
  expect(held).toMatchObject({ code: 1, last: 'RESULT=SUGGESTIONS count=1' });
  expect(held.stdout).toMatch(
    /Counts: it proves[^]*Holds as SUGGESTIONS: the thread is not resolved/,
  );
  expect(passed).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('by the setting block-on'),
  });
  expect(t.github.requests).toEqual([]);
});

test('a broken settings file is saved, and a mistyped flag is refused', async () => {
  t.repo.push({ '.github/interlock.yml': 'block-on: high' });
  expect(await t.run('snapshot 1 --reviewers codx')).toMatchObject({ code: 2, stdout: '' });
  t.repo.push({ '.github/interlock.yml': 'block-on: [' });
  expect(parseSnapshot((await t.run('snapshot 1')).stdout).settingsFile).toBe('block-on: [');
});

test("the Action's snapshot holds no secret either", async () => {
  reviewWithThread(pull, { detail: `It prints ${KEY} and ${TOKEN}.` });
  await runAction(t.github, {
    event: { name: 'workflow_dispatch', payload: {} },
    inputs: { reviewers: 'coderabbit', 'pull-request': 1 },
    env: { RUNNER_TEMP: t.folder },
  });
  const folder = readdirSync(t.folder).find((name) => name.startsWith('interlock-'));
  const saved = readFileSync(join(t.folder, folder, 'snapshot.json'), 'utf8');
  expect(saved).toMatch(/It prints REDACTED\d and REDACTED\d/);
  expect((await t.run(`replay ${folder}/snapshot.json`)).last).toBe('RESULT=SUGGESTIONS count=1');
});

test('it gathers what other settings ask for', async () => {
  reviewWithThread(pull).reply(ADMIN, 'Intended').resolve(ADMIN);
  t.repo.push({ 'other.ts': 'x\n' });
  pull.forcePush();
  const snapshot = await gatherFacts(client(), (await look()).snapshot, () => {});
  const settings = loadSettings(
    { reviewers: 'coderabbit', deciders: 'admins', 'carry-over': 'true' },
    null,
  );
  expect(judge(snapshot, settings).verdict.word).toBe('CLEAN');
});

test('a token that may not see permissions still gets a snapshot, and a warning', async () => {
  reviewWithThread(pull).reply(ADMIN, 'Intended').resolve(ADMIN);
  t.github.fail('GET /collaborators', faults.status(403, 'Must have push access'), Infinity);
  const warnings = [];
  const snapshot = await gatherFacts(client(), (await look()).snapshot, (line) =>
    warnings.push(line),
  );
  expect([snapshot.permissions, warnings.length]).toEqual([{}, 1]);
});

test('a dismissal outlasts the redaction of the finding that it names', async () => {
  pull.review(
    CODERABBIT,
    coderabbit.review(pull, {
      nitpicks: [{ title: `Remove ${KEY}` }, { title: `Remove ${KEY}x` }],
    }),
  );
  const ids = (await look()).judgement.findings.map(({ id }) => id);
  pull.comment(MAINTAINER, `/interlock dismiss ${ids.join(',')} Both are revoked`);
  const { snapshot, settings } = await look();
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
  reviewClean(pull);
  const { judgement, snapshot, settings } = await look();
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
  const { snapshot } = await look();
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
  ])
    expect(() => parseSnapshot(text)).toThrow(cause);
  expect(parseSnapshot(`\ufeff${changed({})}`)).toEqual(snapshot);
});
