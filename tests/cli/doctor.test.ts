import { expect, test } from '@jest/globals';
import { SettingsError } from '../../src/core/config/error.js';
import { loadSettings } from '../../src/core/config/settings.js';
import { GitHubFailure } from '../../src/github/failure.js';
import { diagnoseInstallation } from '../../src/tools/install/doctor/diagnose.js';
import { ACTIONS_APP_ID } from '../../src/tools/install/doctor/required.js';
import { fillRecipe, RECIPES } from '../../src/tools/install/init/recipes.js';

const OWN_APP_ID = 77;

function createPullReviewedBy(name) {
  return { reviewers: [{ name, onlyRefused: false }], publisherAppId: OWN_APP_ID };
}

/** With Bugbot as the reviewer, and a merge queue. */
async function createHealthyInstallation(recipe) {
  const inputs = { reviewers: 'bugbot' };
  const appId = recipe === 'app-token' ? OWN_APP_ID : null;
  return {
    files: await fillRecipe(recipe, inputs, loadSettings(inputs, null)),
    workflowStates: {},
    settingsFile: null,
    protection: {
      branch: 'main',
      checks: [{ name: 'Interlock', appId }],
      hasMergeQueue: true,
      unread: [],
    },
    pulls: [createPullReviewedBy('bugbot')],
  };
}

function listFaults(installation) {
  return diagnoseInstallation(installation, {})
    .filter(({ state }) => state !== 'fine')
    .map(({ state, check, detail }) => `${state} ${check}: ${detail}`);
}

test.each(RECIPES)('the recipe %s is fine', async (recipe) => {
  expect(listFaults(await createHealthyInstallation(recipe))).toEqual([]);
});

test.each([
  ['default', 'jobs:', 'jobs: [', /^wrong workflow: .*not a valid/],
  ['default', 'reviewers:', 'mode: review\n          $&', /^wrong workflow: No workflow/],
  ['default', '      - synchronize\n', '', /^wrong triggers: .*lacks synchronize/],
  ['default', '  pull_request:\n', '$&    paths: [src]\n', /^wrong triggers: .*by path/],
  ['default', '  pull_request:\n', '$&    branches: [master]\n', /^wrong triggers: .*out main/],
  ['default', '  merge_group:\n', '', /^wrong triggers: .*merge queue/],
  ['default', / {2}check_suite:\n.*\n/, '', /^wrong triggers: .*check_suite/],
  ['forks', 'name: Review gate relay', 'name: Relay', /^wrong triggers: .*none has that name/],
  ['default', 'statuses: write', 'statuses: read', /^wrong permissions: .*`statuses: write`/],
  ['app-token', 'permission-checks: write', '', /^wrong permissions: .*checks: write/],
  ['default', 'reviewers:', 'github-token: ${{ secrets.PAT }}\n          $&', /^unchecked perm/],
  ['default', 'reviewers:', 'check-name: Review\n          $&', /^wrong required: .*`Interlock`/],
  ['default', '  gate:', '  interlock:', /^wrong job names/],
  ['default', 'reviewers:', 'blok-on: high\n          $&', /^wrong settings: .*"block-on"/],
  ['default', 'reviewers: bugbot', 'reviewers: ${{ vars.BOT }}', /^unchecked settings/],
])('in the recipe %s, replacing %j with %j gives %s', async (recipe, before, after, fault) => {
  const installation = await createHealthyInstallation(recipe);
  for (const file of installation.files) file.text = file.text.replace(before, after);
  expect(listFaults(installation)[0]).toMatch(fault);
});

test.each([
  ['default', OWN_APP_ID, /^wrong source: .*only app 77/],
  ['app-token', null, /^wrong source: .*any source/],
  ['app-token', ACTIONS_APP_ID, /^wrong source: .*only GitHub Actions/],
])('with the recipe %s, a rule that accepts app %s gives %s', async (recipe, appId, fault) => {
  const installation = await createHealthyInstallation(recipe);
  installation.protection.checks = [{ name: 'Interlock', appId }];
  expect(listFaults(installation)[0]).toMatch(fault);
});

test.each([
  ['no workflow', { files: [] }, /^wrong workflow: No workflow/],
  ['a failed read', { files: new GitHubFailure('transient', 'down') }, /^unchecked workflow/],
  [
    'a disabled workflow',
    { workflowStates: { '.github/workflows/interlock.yml': 'disabled_inactivity' } },
    /^wrong workflow: .*disabled/,
  ],
  ['a bad setting', { settingsFile: 'timeout: soon' }, /^wrong settings: `timeout`/],
  ['a binary settings file', { settingsFile: new SettingsError('Not text.') }, /^wrong settings/],
  ['another reviewer', { pulls: [createPullReviewedBy('codex')] }, /^wrong reviewer: bugbot has/],
  ['no pull request', { pulls: [] }, /^unchecked reviewer/],
])('%s is reported', async (_name, change, fault) => {
  const installation = { ...(await createHealthyInstallation('default')), ...change };
  expect(listFaults(installation)[0]).toMatch(fault);
});
