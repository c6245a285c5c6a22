import { describe, expect, test } from '@jest/globals';
import { loadSettings } from '../../src/core/config/settings.js';
import { GitHubFailure } from '../../src/github/failure.js';
import { diagnoseInstallation } from '../../src/tools/install/doctor/diagnose.js';
import { ACTIONS_APP_ID } from '../../src/tools/install/doctor/required.js';
import { fillCaller, fillRecipe } from '../../src/tools/install/init/recipes.js';
import { parseWorkflows } from '../../src/tools/install/repository/workflows.js';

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
    called: parseWorkflows([]),
    workflowStates: {},
    settingsFile: null,
    isSharedFilePrivate: false,
    teams: {},
    folders: [],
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
    .checks.filter(({ state }) => state !== 'fine')
    .map(({ state, check, detail }) => `${state} ${check}: ${detail}`);
}

test.each(['default', 'lean', 'forks', 'app-token'])('the recipe %s is fine', async (recipe) => {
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
  ['default', 'reviewers:', 'comment: true\n          $&', /^wrong perm.*pull-requests: write/],
  [
    'default',
    'reviewers:',
    'trial: ${{ vars.TRIAL }}\n          $&',
    /^unchecked required: `trial`/,
  ],
  ['default', 'ubuntu-latest', 'ubuntu-slim', /^warning lean: .*15 minutes/],
  ['lean', 'reviewers: bugbot', 'reviewers: bugbot, codex', /^wrong lean: .*codex/],
  ['lean', '"cursor", ', '', /^wrong lean: .*check suite of bugbot/],
  ['lean', / {2}check_suite:\n.*\n/, '', /^wrong triggers: .*check_suite/],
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
  [
    'a binary settings file',
    { settingsFile: { path: 'interlock.yml', fault: 'not-text' } },
    /^wrong settings/,
  ],
  ['another reviewer', { pulls: [createPullReviewedBy('codex')] }, /^wrong reviewer: bugbot has/],
  ['no pull request', { pulls: [] }, /^unchecked reviewer/],
])('%s is reported', async (_name, change, fault) => {
  const installation = { ...(await createHealthyInstallation('default')), ...change };
  expect(listFaults(installation)[0]).toMatch(fault);
});

async function listFaultsWith(change) {
  return listFaults({ ...(await createHealthyInstallation('default')), ...change });
}

test.each([
  ['trial: true', [], 'trial', []],
  ['trial: true', ['Interlock'], 'trial', [/^wrong required: .*nothing reports/]],
  ['trial: true', ['Interlock (trial)'], 'trial', [/^warning required: .*holds nothing now/]],
  [
    '',
    ['Interlock', 'Interlock (trial)'],
    'required',
    [/^wrong required: .*\(trial\)`, and nothing/],
  ],
  [
    'check-name: AI',
    ['AI', 'Interlock'],
    'required',
    [/^wrong required: .*`Interlock`, and nothing/],
  ],
  [
    '',
    ['Interlock (trial)'],
    'not-required',
    [/^wrong required: .*not require/, /^unchecked source/],
  ],
])(
  'with the file %j and the required checks %j, the stage is %s',
  async (settingsFile, names, stage, faults) => {
    const installation = { ...(await createHealthyInstallation('default')), settingsFile };
    installation.protection.checks = names.map((name) => ({ name, appId: null }));
    expect(diagnoseInstallation(installation, {}).stage).toBe(stage);
    expect(listFaults(installation)).toEqual(faults.map((fault) => expect.stringMatching(fault)));
  },
);

test('a required check with no workflow blocks every merge', async () => {
  expect(await listFaultsWith({ files: [] })).toContainEqual(
    expect.stringMatching(/^wrong required: .*nothing reports/),
  );
});

const extending = (shared) => ({
  path: '.github/interlock.yml',
  text: 'extends: acme/.github',
  shared: { path: 'acme/.github/.github/interlock.yml', ...shared },
});

test.each([
  [{ settingsFile: 'reviewers: codex' }, /^warning settings: .*`reviewers: bugbot` wins/],
  [{ settingsFile: extending({ text: 'reviewers: codex' }) }, /^warning settings: .*wins/],
  [{ settingsFile: 'deciders: codeowners' }, /^wrong settings: .*does not read CODEOWNERS/],
  [
    { settingsFile: 'rules: [{ deciders: [admins, CODEOWNERS] }]' },
    /^warning settings: "codeowners"/,
  ],
  [{ settingsFile: extending({ fault: 'unreadable' }) }, /^wrong settings: `extends`/],
  [
    { settingsFile: extending({ text: '' }), isSharedFilePrivate: true },
    /^wrong extends: .*private/,
  ],
  [{ teams: { '@acme/pay': null } }, /^wrong teams: There is no team @acme\/pay/],
  [{ teams: { '@acme/pay': [] } }, /^warning teams: .*no members/],
  [{ teams: { '@acme/pay': new GitHubFailure('transient', 'down') } }, /^unchecked teams/],
  [{ teams: { '@acme/pay': ['ann'] } }, /^wrong teams: The workflow's token cannot/],
  [{ settingsFile: 'rules: [{ paths: pay }]', folders: ['pay'] }, /^warning rules: .*a folder/],
])('%j gives %s', async (change, fault) => {
  expect((await listFaultsWith(change))[0]).toMatch(fault);
});

describe('rules', () => {
  test.each([
    ['{ only-paths: .github/** }', /never match: .*under .github/],
    ["{ paths: '!docs/**' }", /never match: `paths` only excludes/],
    ['{ base: refs/heads/main }', /never match: `base`/],
    ['{ paths: pay/**, only-paths: docs/** }', /never match: no path fits both/],
    ['{ name: all }, { base: main }', /"rule 2" can never apply: "all"/],
    ['{ base: release/* }, { base: release/1, authors: ann }', /never apply/],
    ['{ only-paths: docs/ }, { only-paths: docs/api/*.md }', /never apply/],
    ['{ paths: docs/**, block-on: high }', /loosen `block-on`/],
    ['{ paths: docs/**, preset: balanced }', /loosen `block-on`, `premerge-warnings`/],
    [
      '{ paths: docs/**, exempt-paths: docs/**, max-rounds: 2 }',
      /loosen `exempt-paths` and `max-rounds`/,
    ],
    ["{ paths: docs/**, deciders: [writers, 'agent[bot]'] }", /loosen `deciders`/],
  ])('%s draws a warning', async (rules, warning) => {
    expect(await listFaultsWith({ settingsFile: `rules: [${rules}]` })).toEqual([
      expect.stringMatching(warning),
    ]);
  });

  test.each([
    '{ base: release/1 }, { base: release/* }',
    '{ only-paths: docs/* }, { only-paths: docs/** }',
    "{ only-paths: [docs/**, '!docs/api/**'] }, { only-paths: docs/api/** }",
    '{ authors: ann }, { authors: [ann, bob] }',
    '{ name: all }, { paths: pay/** }',
    "{ paths: '**/*.sql', only-paths: db/** }",
    '{ paths: pay/**, deciders: admins, author-may-clear: none, reviewers: codex }',
    '{ only-paths: docs/**, block-on: high }',
  ])('%s draws none', async (rules) => {
    expect(await listFaultsWith({ settingsFile: `rules: [${rules}]` })).toEqual([]);
  });
});

describe('a caller', () => {
  const CALLED = 'acme/.github/.github/workflows/interlock-reusable.yml@main';

  /** The replacement is made in both workflows. */
  async function listCallerFaults(before, after, change = {}) {
    const installation = await createHealthyInstallation('reusable');
    const [[caller], [reusable]] = [await fillCaller('acme'), installation.files];
    return listFaults({
      ...installation,
      files: [{ ...caller, text: caller.text.replace(before, after) }],
      called: parseWorkflows([{ path: CALLED, text: reusable.text.replace(before, after) }]),
      ...change,
    });
  }

  test('is fine with the reusable workflow, and passes it the token for teams', async () => {
    expect(await listCallerFaults('', '', { teams: { '@acme/pay': ['ann'] } })).toEqual([]);
  });

  test.each([
    ['      - synchronize\n', '', /^wrong triggers: .*lacks synchronize/],
    ['checks: write', 'checks: read', /^wrong permissions: .*`checks: write`/],
    ['    steps:', '    permissions: {}\n$&', /^wrong permissions: .*`contents: read`/],
    [/ {4}secrets:\n.*\}\}\n/, '', /^wrong teams: The workflow's token/],
    [
      'reviewers: bugbot',
      'reviewers: ${{ inputs.reviewers }}',
      /^wrong settings: `reviewers` is required/,
    ],
    [
      'reviewers: bugbot',
      "reviewers: ${{ inputs.reviewers || 'codex' }}",
      /^wrong reviewer: codex/,
    ],
    ['name: Reusable review gate', 'name: [', /^unchecked workflow: A workflow calls acme/],
  ])('with %j replaced by %j gives %s', async (before, after, fault) => {
    const teams = /teams/.test(fault.source) ? { '@acme/pay': ['ann'] } : {};
    expect((await listCallerFaults(before, after, { teams }))[0]).toMatch(fault);
  });
});
