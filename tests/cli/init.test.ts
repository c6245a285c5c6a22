import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { loadSettings } from '../../src/core/config/settings.js';
import { ACTIONS_APP_ID } from '../../src/tools/install/doctor/required.js';
import { chooseReviewers } from '../../src/tools/install/init/detect.js';
import { askForPreset } from '../../src/tools/install/init/presets.js';
import { fillRecipe } from '../../src/tools/install/init/recipes.js';
import { coderabbit, copilot } from '../support/bodies.js';
import { CODERABBIT, COPILOT, faults, MAINTAINER } from '../support/github/index.js';
import { openTerminalForEachTest, postCleanReview } from './support.js';

const GATE = '.github/workflows/interlock.yml';
const RELAY = '.github/workflows/interlock-relay.yml';

describe('as a process', () => {
  let terminal;
  openTerminalForEachTest((opened) => (terminal = opened));

  test('what init writes for a public repository, doctor finds fine', async () => {
    const { github, repo } = terminal;
    repo.isPrivate = false;
    repo.openPull().review(COPILOT, copilot.clean());
    expect(await terminal.run('init')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('require the status check "Interlock"'),
    });
    expect(parse(terminal.read(GATE)).jobs.gate.steps[0].with).toMatchObject({
      reviewers: 'copilot',
      fallback: 'maintainer',
    });

    repo.push({ [GATE]: terminal.read(GATE), [RELAY]: terminal.read(RELAY) });
    const required_status_checks = [{ context: 'Interlock', integration_id: ACTIONS_APP_ID }];
    github.extend({
      routes: {
        'GET /rules/branches/main': () => [
          { type: 'required_status_checks', parameters: { required_status_checks } },
        ],
        'GET /branches/main': () => ({
          protected: true,
          protection: { required_status_checks: { contexts: ['gate'] } },
        }),
        'GET /actions/workflows/interlock.yml': () => ({ state: 'active' }),
      },
    });
    const healthy = await terminal.run('doctor');
    expect(healthy.code).toBe(0);
    expect(healthy.stdout.match(/^✓ fine/gm)).toHaveLength(8);

    github.fail('GET /rules', faults.status(403));
    expect(await terminal.run('doctor')).toMatchObject({
      code: 8,
      stdout: expect.stringMatching(/could not be checked +required/),
    });

    github.extend({ routes: { 'GET /rules/branches/main': () => [] } });
    expect(await terminal.run('doctor')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/Fix: .* in place of `gate`/),
    });
    expect(github.bill.writes).toBe(0);
  });

  test('init writes nothing where one file would be lost, unless forced', async () => {
    terminal.write(RELAY, 'mine');
    const line = 'init --recipe forks --reviewers codex';
    expect(await terminal.run(line)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--force'),
    });
    expect(readdirSync(join(terminal.folder, '.github/workflows'))).toEqual([
      'interlock-relay.yml',
    ]);
    expect(await terminal.run(`${line} --force`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('\n-mine\n'),
      stderr: expect.stringContaining('--update keeps your settings'),
    });
    expect(terminal.read(GATE)).toContain('reviewers: codex');
    expect(terminal.github.requests).toEqual([]);
  });

  test('init compares the presets, keeps strict without a terminal, and leaves an occasional reviewer out', async () => {
    const { repo } = terminal;
    const nitpicked = repo.openPull();
    nitpicked.review(CODERABBIT, coderabbit.review(nitpicked, { actionable: 0, nitpicks: [{}] }));
    nitpicked.merge();
    postCleanReview(repo.openPull());
    repo.openPull().review(COPILOT, copilot.clean());
    repo.openPull({ isDraft: true });

    const { stdout } = await terminal.run('init');
    expect(stdout).toMatch(/latest 3 pull requests:\n +strict +would have held 2, with 1 finding/);
    expect(stdout).toMatch(/balanced +would have held 1, with 0 findings.*\n.* 1 had no review/);
    expect(stdout).toMatch(/other bots.*: copilot/);
    expect(parse(terminal.read(GATE)).jobs.gate.steps[0].with).toEqual({
      reviewers: 'coderabbit',
      fallback: 'maintainer',
      'pull-request': '${{ inputs.pull-request }}',
    });
  });

  test('init reads interlock.yaml and the file that it extends, and hides neither', async () => {
    const files = {
      '.github/interlock.yml': 'reviewers: codex\nfallback: copilot\ncomment: true\ntrial: true',
    };
    terminal.github.addRepository({ name: '.github', files });
    terminal.github.tokens.set('org-token', { viewer: MAINTAINER });
    terminal.write('.github/interlock.yaml', 'extends: acme/.github');
    const { stdout } = await terminal.run('init --recipe default', {
      INTERLOCK_ORG_TOKEN: 'org-token',
    });
    expect(stdout).toMatch(/Reviewers: codex[^]*"Interlock \(trial\)"[^]*Require nothing yet/);
    const { permissions, steps } = parse(terminal.read(GATE)).jobs.gate;
    expect(Object.keys(steps[0].with)).toEqual(['pull-request']);
    expect(permissions['pull-requests']).toBe('write');
    expect(terminal.github.requests.map(({ token }) => token)).toEqual(['org-token']);

    terminal.write('.github/interlock.yml', '');
    expect((await terminal.run('init --recipe default')).stderr).toContain('Delete one');
  });

  test('init --update shows the difference, and writes unless it is a dry run', async () => {
    const old = readFileSync('__fixtures__/release-1/workflow.yml', 'utf8');
    terminal.write(GATE, old);
    expect((await terminal.run('init --update --dry-run')).stdout).toMatch(
      /^--- a\/.github[^]*^\+ /m,
    );
    expect(terminal.read(GATE)).toBe(old);
    expect((await terminal.run('init --update')).stdout).toMatch(/^--- a[^]*\nUpdated .github/);
    expect((await terminal.run('init --update')).stdout).toBe('Everything is up to date.\n');
  });
});

describe('the reviewers that init chooses', () => {
  const reviewed = (name) => ({ name, onlyRefused: false });
  const refused = (name) => ({ name, onlyRefused: true });

  test.each([
    ['all that come together', [[reviewed('a'), reviewed('b')], []], ['a', 'b']],
    ['the most frequent', [[reviewed('a')], [reviewed('b')], [reviewed('b')]], ['b']],
    ['the latest of those that take turns', [[reviewed('a')], [reviewed('b')]], ['a']],
    ['not one that only sometimes joins', [[reviewed('a'), reviewed('b')], [reviewed('b')]], ['b']],
    ['not one that only declines', [[reviewed('a'), refused('b')]], ['a']],
    ['one that declines, if it is alone', [[refused('b')]], ['b']],
    ['none, if none came', [[]], undefined],
  ])('are %s', (_name, reviewersByPull, regular) => {
    expect(chooseReviewers(reviewersByPull.map((reviewers) => ({ reviewers })))?.regular).toEqual(
      regular,
    );
  });
});

test.each([
  [[''], 'strict'],
  [[], 'strict'],
  [[' Balanced '], 'balanced'],
  [['yes', 'b'], 'balanced'],
])('the answers %j choose the preset %s', async (answers, preset) => {
  expect(await askForPreset({ say() {}, ask: async () => answers.shift() ?? null })).toBe(preset);
});

describe('the lean recipe', () => {
  const fillLean = (inputs, file = null) => fillRecipe('lean', inputs, loadSettings(inputs, file));

  test('is written for the chosen reviewers', async () => {
    const [{ text }] = await fillLean({ reviewers: 'bugbot, greptile', timeout: '0' });
    const job = parse(text).jobs.gate;
    expect(job).toMatchObject({ 'timeout-minutes': 15, steps: [{ with: { timeout: 0 } }] });
    expect(job.if).toContain(`'["cursor[bot]", "greptile-apps[bot]"]'), github.event.sender.login`);
  });

  test.each([
    [{ reviewers: 'codex' }, null, /codex .*no check suite/],
    [{ reviewers: 'copilot' }, null, /copilot .*runs in GitHub Actions/],
    [{ reviewers: 'bugbot', fallback: 'codex' }, null, /codex/],
    [{ reviewers: 'bugbot' }, 'rules: [{ base: next, reviewers: codex }]', /codex/],
    [{ reviewers: 'bugbot', timeout: '5m' }, null, /never waits. Leave out --timeout/],
  ])('is refused for %j and the file %j', async (inputs, file, reason) => {
    await expect(fillLean(inputs, file)).rejects.toThrow(reason);
  });
});

test('settings reach the recipe, with the permission and the time that they need', async () => {
  const inputs = {
    reviewers: 'codex',
    'exempt-paths': '*.md',
    'request-review': 'true',
    timeout: '1h',
  };
  const [{ text }] = await fillRecipe('default', inputs, loadSettings(inputs, null));
  expect(parse(text).jobs.gate).toMatchObject({
    'timeout-minutes': 65,
    permissions: { 'pull-requests': 'write' },
    steps: [{ with: { 'exempt-paths': '*.md' } }],
  });
});
