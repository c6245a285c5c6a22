import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { loadSettings } from '../../src/core/config/settings.js';
import { ACTIONS_APP_ID } from '../../src/tools/install/doctor/required.js';
import { chooseReviewers } from '../../src/tools/install/init/detect.js';
import { fillRecipe } from '../../src/tools/install/init/recipes.js';
import { copilot } from '../support/bodies.js';
import { COPILOT, faults } from '../support/github/index.js';
import { openTerminalForEachTest } from './support.js';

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
    expect((await terminal.run(`${line} --force`)).code).toBe(0);
    expect(terminal.read(GATE)).toContain('reviewers: codex');
  });
});

describe('the reviewers that init chooses', () => {
  const reviewed = (name) => ({ name, onlyRefused: false });
  const refused = (name) => ({ name, onlyRefused: true });

  test.each([
    ['all that come together', [[reviewed('a'), reviewed('b')], []], { reviewers: 'a, b' }],
    [
      'any of those that take turns',
      [[reviewed('a')], [reviewed('b')]],
      { reviewers: 'a, b', require: 'any' },
    ],
    ['not one that only declines', [[reviewed('a'), refused('b')]], { reviewers: 'a' }],
    ['one that declines, if it is alone', [[refused('b')]], { reviewers: 'b' }],
    ['none, if none came', [[]], undefined],
  ])('are %s', (_name, reviewersByPull, inputs) => {
    expect(chooseReviewers(reviewersByPull.map((reviewers) => ({ reviewers })))).toEqual(inputs);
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
