import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { loadSettings } from '../../src/core/config/settings.js';
import { diagnose, Unread } from '../../src/tools/install/diagnose.js';
import { filesFor, reviewersSeen } from '../../src/tools/install/recipes.js';
import { ACTIONS_APP } from '../../src/tools/install/required.js';
import { copilot } from '../support/bodies.js';
import { COPILOT, faults } from '../support/github/index.js';
import { eachTerminal } from './support.js';

const GATE = '.github/workflows/interlock.yml';
const active = (...names) => ({ reviewers: names.map((name) => ({ name, onlyRefused: false })) });
const recipe = async (name, inputs = { reviewers: 'bugbot' }) =>
  filesFor(name, inputs, loadSettings(inputs, null));

describe('as a process', () => {
  let t;
  eachTerminal((terminal) => (t = terminal));
  const read = (path) => readFileSync(join(t.folder, path), 'utf8');

  test('what init writes for a public repository, doctor finds fine', async () => {
    t.repo.isPrivate = false;
    t.repo.openPull().review(COPILOT, copilot.clean());
    expect(await t.run('init')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('require the status check "Interlock"'),
    });
    expect(parse(read(GATE)).jobs.gate.steps[0].with).toMatchObject({
      reviewers: 'copilot',
      fallback: 'maintainer',
    });
    const relay = GATE.replace('.yml', '-relay.yml');
    t.repo.push({ [GATE]: read(GATE), [relay]: read(relay) });
    const required_status_checks = [{ context: 'Interlock', integration_id: ACTIONS_APP }];
    t.github.extend({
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
    const healthy = await t.run('doctor');
    expect([healthy.code, healthy.stdout.match(/^✓ fine/gm).length]).toEqual([0, 8]);
    t.github.fail('GET /rules', faults.status(403));
    expect(await t.run('doctor')).toMatchObject({
      code: 8,
      stdout: expect.stringMatching(/could not be checked +required/),
    });
    t.github.extend({ routes: { 'GET /rules/branches/main': () => [] } });
    expect(await t.run('doctor')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/Fix: .* in place of `gate`/),
    });
    expect(t.github.bill.writes).toBe(0);
  });

  test('init writes nothing where one file would be lost, unless forced', async () => {
    t.write(GATE.replace('.yml', '-relay.yml'), 'mine');
    const line = 'init --recipe forks --reviewers codex';
    expect(await t.run(line)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--force'),
    });
    expect(readdirSync(join(t.folder, '.github/workflows'))).toEqual(['interlock-relay.yml']);
    expect((await t.run(`${line} --force`)).code).toBe(0);
    expect(read(GATE)).toContain('reviewers: codex');
  });
});

test('reviewers that take turns are not all required', () => {
  expect(reviewersSeen([active('codex', 'copilot'), active()])).toEqual({
    reviewers: 'codex, copilot',
  });
  expect(reviewersSeen([active('codex'), active('copilot')])).toMatchObject({ require: 'any' });
  expect(reviewersSeen([active()])).toBeUndefined();
});

test('settings reach the recipe, with the permission and the time that they need', async () => {
  const [{ text }] = await recipe('default', {
    reviewers: 'codex',
    'exempt-paths': '*.md',
    'request-review': 'true',
    timeout: '1h',
  });
  expect(parse(text).jobs.gate).toMatchObject({
    'timeout-minutes': 65,
    permissions: { 'pull-requests': 'write' },
    steps: [{ with: { 'exempt-paths': '*.md' } }],
  });
});

async function faultsOf(
  name,
  {
    edit = (text) => text,
    appId = name === 'app-token' ? 77 : null,
    protection = {},
    ...rest
  } = {},
) {
  const installation = {
    files: (await recipe(name)).map(({ path, text }) => ({ path, text: edit(text) })),
    states: {},
    settingsFile: null,
    protection: {
      branch: 'main',
      checks: [{ name: 'Interlock', appId }],
      hasMergeQueue: true,
      unread: [],
      ...protection,
    },
    pulls: [{ ...active('bugbot'), publisher: 77 }],
    ...rest,
  };
  const lines = await diagnose(installation, {});
  return lines
    .filter(({ state }) => state !== 'fine')
    .map(({ state, check, detail }) => `${state} ${check}: ${detail}`);
}
const replacing = (from, to) => ({ edit: (text) => text.replace(from, to) });

test.each(['default', 'forks', 'app-token'])('the recipe %s is fine', async (name) => {
  expect(await faultsOf(name)).toEqual([]);
});

test.each([
  ['default', { files: [] }, /^wrong workflow: No workflow/],
  ['default', { files: new Unread('down') }, /^unchecked workflow/],
  ['default', replacing('jobs:', 'jobs: ['), /^wrong workflow: .*not a valid/],
  [
    'default',
    replacing('reviewers:', 'mode: review\n          reviewers:'),
    /^wrong workflow: No workflow/,
  ],
  ['default', { states: { [GATE]: 'disabled_inactivity' } }, /^wrong workflow: .*disabled/],
  ['default', replacing('      - synchronize\n', ''), /^wrong triggers: .*lacks synchronize/],
  ['default', replacing('  pull_request:\n', '$&    paths: [src]\n'), /^wrong triggers: .*by path/],
  [
    'default',
    replacing('  pull_request:\n', '$&    branches: [master]\n'),
    /^wrong triggers: .*leaves out main/,
  ],
  ['default', replacing('  merge_group:\n', ''), /^wrong triggers: .*merge queue/],
  ['default', replacing(/ {2}check_suite:\n.*\n/, ''), /^wrong triggers: .*check_suite/],
  [
    'forks',
    replacing('name: Review gate relay', 'name: Relay'),
    /^wrong triggers: .*none has that name/,
  ],
  [
    'default',
    replacing('statuses: write', 'statuses: read'),
    /^wrong permissions: .*lacks `statuses: write`/,
  ],
  ['app-token', replacing('permission-checks: write', ''), /^wrong permissions: .*checks: write/],
  [
    'default',
    replacing('reviewers:', 'github-token: ${{ secrets.PAT }}\n          $&'),
    /^unchecked permissions/,
  ],
  [
    'default',
    replacing('reviewers:', 'check-name: Review\n          $&'),
    /^wrong required: .*It requires `Interlock`/,
  ],
  ['default', { appId: 77 }, /^wrong source: .*only app 77/],
  ['app-token', { appId: null }, /^wrong source: .*any source/],
  ['app-token', { appId: ACTIONS_APP }, /^wrong source: .*only GitHub Actions/],
  ['default', replacing('  gate:', '  interlock:'), /^wrong job names/],
  [
    'default',
    replacing('reviewers:', 'blok-on: high\n          $&'),
    /^wrong settings: .*"block-on"/,
  ],
  ['default', { settingsFile: 'timeout: soon' }, /^wrong settings: `timeout`/],
  ['default', replacing('reviewers: bugbot', 'reviewers: ${{ vars.BOT }}'), /^unchecked settings/],
  ['default', { pulls: [active('codex')] }, /^wrong reviewer: bugbot has not been active/],
  ['default', { pulls: [] }, /^unchecked reviewer/],
])('doctor, case %#', async (name, change, expected) => {
  expect((await faultsOf(name, change))[0]).toMatch(expected);
});
