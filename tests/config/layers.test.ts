import { describe, expect, test } from '@jest/globals';
import { OrganizationError, SettingsError } from '../../src/core/config/error.js';
import { findExtendedRepository } from '../../src/core/config/file.js';
import { loadSettings, tryLoadSettings } from '../../src/core/config/settings.js';

const PATH = '.github/interlock.yml';
const SHARED_PATH = 'acme/policy/.github/interlock.yml';
const INPUTS = { reviewers: 'codex' };

const extending = (text, shared) => ({
  path: PATH,
  text: `extends: acme/policy\n${text}`,
  shared: { path: SHARED_PATH, text: shared },
});

describe('the first that gives a setting wins', () => {
  test.each([
    { given: ['flag', 'rule', 'file', 'shared'], value: 'critical', source: 'flag' },
    { given: ['rule', 'input', 'file', 'shared'], value: 'high', source: 'rule' },
    { given: ['input', 'file', 'shared'], value: 'critical', source: 'input' },
    { given: ['file', 'shared'], value: 'medium', source: 'file' },
    { given: ['shared'], value: 'nit', source: 'shared' },
    { given: [], value: 'low', source: 'preset' },
  ])('of $given and a preset: $source', ({ given, value, source }) => {
    const line = (layer, level) => (given.includes(layer) ? `block-on: ${level}` : '');
    const isTyped = given.includes('flag') || given.includes('input');
    const file = extending(
      `${line('file', 'medium')}\nrules: [{ ${line('rule', 'high')} }]`,
      `${line('shared', 'nit')}\npreset: balanced`,
    );
    const inputs = { ...INPUTS, ...(isTyped && { 'block-on': 'critical' }) };
    const [{ settings }] = loadSettings(
      inputs,
      file,
      given.includes('flag') ? ['block-on'] : [],
    ).rules;
    expect([settings['block-on'], settings.sources['block-on']]).toEqual([value, source]);
  });

  test.each([
    {
      inputs: { 'block-on': 'low' },
      file: 'block-on: high',
      hidden: [{ key: 'block-on', by: 'input' }],
    },
    {
      inputs: { 'block-on': 'low' },
      file: 'block-on: high',
      flags: ['block-on'],
      hidden: [{ key: 'block-on', by: 'flag' }],
    },
    {
      inputs: { 'block-on': 'low' },
      file: extending('', 'block-on: high'),
      hidden: [{ key: 'block-on', by: 'input' }],
    },
    { inputs: { timeout: '15m' }, file: 'timeout: 900', hidden: [] },
    { inputs: { 'block-on': 'high' }, file: 'preset: balanced', hidden: [] },
    { inputs: { 'block-on': 'high' }, file: null, hidden: [] },
  ])('$inputs over $file hides $hidden', ({ inputs, file, flags, hidden }) => {
    expect(loadSettings({ ...INPUTS, ...inputs }, file, flags).hidden).toEqual(hidden);
  });

  test('a rule hides nothing', () => {
    const [rule] = loadSettings(INPUTS, 'block-on: low\nrules: [{ block-on: high }]').rules;
    expect(rule.settings).toMatchObject({ hidden: [], rules: [] });
  });
});

describe('presets', () => {
  const FIVE = ['block-on', 'premerge-warnings', 'skipped-files', 'carry-over', 'approval-decides'];
  const readFive = (settings) => FIVE.map((key) => settings[key]);

  test.each([
    { inputs: {}, values: ['nit', 'hold', 'hold', false, false] },
    { inputs: { preset: 'strict' }, values: ['nit', 'hold', 'hold', false, false] },
    { inputs: { preset: ' Balanced' }, values: ['low', 'list', 'list', true, true] },
  ])('$inputs gives $values', ({ inputs, values }) => {
    expect(readFive(loadSettings({ ...INPUTS, ...inputs }, null))).toEqual(values);
  });

  test('a default has no source', () => {
    expect(loadSettings(INPUTS, null).sources).toEqual({ reviewers: 'input' });
  });

  test("a rule's preset stands for its five settings, above an input and below the rule's own", () => {
    const inputs = { ...INPUTS, preset: 'balanced', 'block-on': 'high' };
    const [rule] = loadSettings(inputs, 'rules: [{ preset: strict, carry-over: true }]').rules;
    expect(readFive(rule.settings)).toEqual(['nit', 'hold', 'hold', true, false]);
  });
});

test("the shared file's rules follow the repository's own, and one with no name is numbered", () => {
  const file = extending('rules: [{ name: own }]', 'rules: [{ name: shared }, { base: main }]');
  expect(loadSettings(INPUTS, file).rules.map(({ name }) => name)).toEqual([
    'own',
    'shared',
    'rule 3',
  ]);
});

test.each([
  ['extends: acme/policy\nblockon: [', 'acme/policy'],
  ['Extends: " acme/policy "', 'acme/policy'],
  ['extends: policy', undefined],
  [null, undefined],
])('%j extends %s', (file, repository) => {
  expect(findExtendedRepository(file)).toBe(repository);
});

test.each([
  ['deciders', '@Acme/Payments, writers', ['@acme/payments', 'writers']],
  ['deciders', 'codeowners, ada', ['codeowners', 'ada']],
  ['overriders', 'admins, ada, @acme/on-call', ['admins', 'ada', '@acme/on-call']],
  ['author-may-clear', 'Medium', 'medium'],
  ['max-rounds', '3', 3],
])('%s takes %j', (key, typed, value) => {
  expect(loadSettings({ ...INPUTS, [key]: typed }, null)[key]).toEqual(value);
});

describe('an error names the key and the fix', () => {
  test.each([
    ['deciders: codeowners', /does not read CODEOWNERS/],
    ['deciders: []', /`deciders`.*at least one/],
    ['deciders: admin', /Did you mean "admins"/],
    ['deciders: ada lovelace', /"ada lovelace" is not a login or a team/],
    ['deciders: "@acme/a/b"', /not a login or a team/],
    ['deciders: "x@acme/a"', /not a login or a team/],
    ['ignore-bots: lint bot', /`ignore-bots`.*"lint bot" is not a login/],
    ['overriders: writers', /`overriders`.*would be everyone/],
    ['overriders: [ada, "agent[bot]"]', /Only people may override/],
    ['author-may-clear: major', /Did you mean "high"/],
    ['max-rounds: 0', /`max-rounds`.*1 or more/],
    ['preset: balancd', /Did you mean "balanced"/],
    ['org-token: abc', /give it as an input/],
    [`a: &a b\nrules: [${'*a,'.repeat(101)}]`, /line 2: use at most 100 aliases/],
    ['extends: policy', /OWNER\/REPO/],
    ['rules: { name: docs }', /list of rules/],
    ['rules: [{}, { pahts: a }]', /`rules\.2\.pahts`.*Did you mean "paths"/],
    ['rules: [{ labels: hotfix }]', /`rules\.1\.labels`.*is not a setting/],
    ['rules: [{ timeout: 5 }]', /`rules\.1\.timeout`.*a rule may set who reviews/],
    ['rules: [{ paths: [] }]', /`rules\.1\.paths`.*cannot be empty/],
    ['rules: [{ name: docs, reviewers: copliot }]', /In the rule "docs", `reviewers`.*"copilot"/],
    [extending('', 'blockon: low'), /`blockon` in acme\/policy/],
    [extending('', 'extends: acme/other'), /acme\/policy extend acme\/other/],
    [{ path: PATH, fault: 'both-names' }, /interlock\.yml and \.github\/interlock\.yaml exist/],
    [{ path: PATH, fault: 'not-text' }, /UTF-8/],
  ])('%j', (file, message) => {
    expect(tryLoadSettings(INPUTS, file).message).toMatch(message);
  });

  test('a shared file that was not read never falls back to the defaults', () => {
    const error = tryLoadSettings(INPUTS, 'extends: acme/policy');
    expect(error).toBeInstanceOf(OrganizationError);
    expect(error.message).toMatch(/acme\/policy could not be read.*`org-token`/);
  });

  test('rules are no input', () => {
    expect(tryLoadSettings({ ...INPUTS, rules: '[]' }, null).message).toMatch(
      /give it in \.github/,
    );
  });

  // A pull request's own copy is read too, so anyone can write these.
  test.each([
    ['too long', `# ${'x'.repeat(50_000)}`],
    ['nested too deep', `rules: ${'['.repeat(5000)}`],
  ])('a file that is %s is a bad setting, and no crash', (_, file) => {
    expect(tryLoadSettings(INPUTS, file)).toBeInstanceOf(SettingsError);
    expect(findExtendedRepository(file)).toBeUndefined();
  });
});
