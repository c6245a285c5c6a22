import { beforeEach, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { createOrganization, joinOrganization, readRecipeText } from '../support/fleet.js';
import { faults } from '../support/github/index.js';
import { openTerminalForEachTest, postReviewWithThread } from './support.js';

const CALLER = '.github/workflows/interlock.yml';

let terminal;
let github;
let required;
openTerminalForEachTest((opened) => ({ github } = terminal = opened));
beforeEach(() => {
  required = createOrganization(github, "overriders: ['@acme/payments']\n");
  required.set(joinOrganization(github.repo), 'Interlock');
});

test('the caller and the reusable workflow add up to the default recipe', () => {
  const [whole, caller, reusable] = ['default', 'caller', 'reusable'].map((name) =>
    parse(readRecipeText(name)),
  );
  const { permissions, ...job } = whole.jobs.gate;
  job.steps[0].with['org-token'] = '${{ secrets.INTERLOCK_ORG_TOKEN }}';
  expect(reusable.jobs.gate).toEqual(job);
  expect(reusable.permissions).toBeUndefined();
  expect([caller.on, caller.jobs.gate.permissions]).toEqual([whole.on, permissions]);
});

test('init writes a caller for the owner, and no settings into it', async () => {
  expect((await terminal.run('init --recipe caller --repo other/app')).code).toBe(0);
  expect(parse(terminal.read(CALLER)).jobs.gate.uses).toMatch(/^other\/.github\//);
  expect((await terminal.run('init --recipe caller --trial')).stderr).toContain(
    'A caller has no settings',
  );
});

test('wait, audit and doctor follow a caller to its settings', async () => {
  expect((await terminal.run('wait 1 --timeout 0')).lastLine).toBe('RESULT=CLEAN');
  github.repo.pull(1).merge();
  expect((await terminal.run('audit')).stderr).toContain(
    'settings of acme/.github/.github/workflows',
  );
  expect(await terminal.run('doctor')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/which calls acme\/.github[^]*@acme\/payments has 1 member/),
  });
});

test("what a caller passes reaches the step, beside the file's reviewers", async () => {
  const pull = github.repo.openPull();
  postReviewWithThread(pull);
  github.repo.push({
    '.github/interlock.yml': 'reviewers: coderabbit',
    '.github/workflows/inner.yml': `on: { workflow_call: { inputs: { Level: { default: nit } } } }
jobs: { gate: { steps: [{ uses: review-interlock/interlock@v1, with: { block-on: '\${{ inputs.level }}' } }] } }`,
    [CALLER]:
      'on: pull_request\njobs: { gate: { uses: ./.github/workflows/inner.yml, with: { level: critical } } }',
  });
  expect((await terminal.run('wait 2 --timeout 0')).lastLine).toBe('RESULT=CLEAN');
});

test('doctor warns of a folder in a rule, and still exits 0', async () => {
  github.repo.push({
    'pay/card.ts': '',
    '.github/interlock.yml': 'rules: [{ paths: [pay, README.md] }]',
  });
  const { code, stdout } = await terminal.run('doctor');
  expect([code, stdout.match(/Fix: .*/g)]).toEqual([0, ['Fix: Write "pay/**".']]);
});

test('doctor --org gives a row for each repository, and reads what they share once', async () => {
  joinOrganization(github.addRepository({ name: 'blog' }), 'trial: true');
  joinOrganization(github.addRepository({ name: 'cart' }));
  joinOrganization(github.addRepository({ name: 'vault' }));
  github.fail(
    ({ repo }) => repo.name === 'vault',
    faults.status(403, 'SAML enforcement'),
    Infinity,
  );

  const { code, stdout, stderr } = await terminal.run('doctor --org acme');
  expect(code).toBe(1);
  expect(stdout.split('\n').slice(0, 7)).toEqual([
    expect.stringMatching(/^✗ wrong +acme\/.github +not installed +No workflow/),
    expect.stringMatching(/^✓ fine +acme\/blog +on trial$/),
    expect.stringMatching(/^✗ wrong +acme\/cart +not required +main does not require/),
    expect.stringMatching(/^✓ fine +acme\/shop +required$/),
    expect.stringMatching(/^\? could not be checked +acme\/vault +not known .*SAML/),
    '',
    '5 repositories: 1 required, 1 not required, 1 on trial, 1 not installed, 1 not known.',
  ]);
  expect(stderr).toContain('acme/cart (3 of 5)');
  expect(github.sent(({ body }) => body.variables?.expression?.includes('reusable'))).toHaveLength(
    1,
  );
  expect(github.sent(({ body }) => body.variables?.slug)).toHaveLength(1);
  expect(github.bill.writes).toBe(0);
});

test('doctor --org --json keeps its rows when the quota runs short', async () => {
  github.quota.rest.remaining = 102;
  expect(JSON.parse((await terminal.run('doctor --org acme --json')).stdout)).toMatchObject({
    stopped: 'rate-limit',
    repositories: [
      { repository: 'acme/.github', stage: 'absent', error: null },
      { repository: 'acme/shop', state: 'unchecked', error: 'It was not reached.' },
    ],
  });
});
