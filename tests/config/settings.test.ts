import { describe, expect, test } from '@jest/globals';
import { SettingsError } from '../../src/core/config/error.js';
import { loadSettings, withoutSecrets } from '../../src/core/config/settings.js';

const load = (given = {}, file: string | null = null) =>
  loadSettings({ reviewers: 'codex', ...given }, file);

async function messageFor(...settings: Parameters<typeof loadSettings>) {
  let error;
  try {
    loadSettings(...settings);
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(SettingsError);
  return error.message;
}

describe('inputs', () => {
  test('have these defaults', async () => {
    expect(await load()).toMatchObject({
      'check-name': 'Interlock',
      timeout: 900,
      interval: 10,
      settle: 10,
      'fail-job': false,
      'block-on': 'nit',
      require: 'all',
      fallback: [],
      'request-review': false,
      deciders: ['writers'],
      'carry-over': false,
      classifier: 'off',
    });
  });

  test.each([
    ['reviewers', ' CodeRabbit,\ncopilot , codex,copilot\r\n', ['coderabbit', 'copilot', 'codex']],
    ['reviewers', '- codex\n- copilot', ['codex', 'copilot']],
    ['reviewers', '[codex, "copilot"]', ['codex', 'copilot']],
    ['timeout', '0', 0],
    ['timeout', '0.5', 0.5],
    ['timeout', '90s', 90],
    ['timeout', '15m', 900],
    ['timeout', ' 15 Minutes ', 900],
    ['timeout', '1h', 3600],
    ['timeout', '1m30s', 90],
    ['interval', '250ms', 0.25],
    ['fail-job', ' True', true],
    ['block-on', 'HIGH', 'high'],
    ['pull-request', '#12', 12],
    ['deciders', 'Admins, @Lead, fixer[bot]', ['admins', '@lead', 'fixer[bot]']],
    ['exempt-paths', 'Docs/**, *.{md,txt}', ['Docs/**', '*.{md,txt}']],
    ['exempt-paths', '[ab]*.[ch]', ['[ab]*.[ch]']],
  ])('%s: %j', async (key, typed, value) => {
    expect((await load({ [key]: typed }))[key]).toEqual(value);
  });

  test.each([
    [{ reviewers: 'coderabit' }, /`reviewers`.*Did you mean "coderabbit"/],
    [{ reviewers: ',' }, /`reviewers` is required/],
    [{ fallback: 'maintainers' }, /`fallback`.*"maintainer"/],
    [{ timeout: 'soon' }, /`timeout`: "soon" is not a duration/],
    [{ timeout: '-1' }, /`timeout`/],
    [{ timeout: '3 parsecs' }, /`timeout`/],
    [{ timeout: '999h' }, /`timeout`/],
    [{ interval: '0' }, /`interval`.*more than 0/],
    [{ 'block-on': 'hihg' }, /`block-on`.*"high"/],
    [{ 'block-on': 'major' }, /`block-on`.*Did you mean "high"/],
    [{ 'fail-job': 'ture' }, /`fail-job`.*"true"/],
    [{ deciders: 'writer' }, /`deciders`.*"writers"/],
    [{ deciders: 'acme/core' }, /For a team, write "@acme\/core"/],
    [{ 'pull-request': 'abc' }, /`pull-request`/],
    [{ timout: '5' }, /`timout` is not a setting. Did you mean "timeout"/],
  ])('a bad setting is an error and never a default: %j', async (given, message) => {
    expect(await messageFor({ reviewers: 'codex', ...given }, null)).toMatch(message);
  });

  test('are recorded without their secrets', () => {
    expect(
      withoutSecrets({
        'github-token': 'a',
        'request-token': 'b',
        'classifier-key': 'c',
        timeout: '5',
      }),
    ).toEqual({ timeout: '5' });
  });
});

describe('the settings file', () => {
  test('loses to an input and wins over a default', async () => {
    expect(await load({ timeout: '5' }, 'timeout: 60\nsettle: 3')).toMatchObject({
      timeout: 5,
      settle: 3,
      interval: 10,
    });
  });

  test.each([
    ['plain', 'reviewers: [copilot, codex]\nblock-on: high\n'],
    [
      'a byte-order mark and Windows line ends',
      '\ufeffreviewers:\r\n  - copilot\r\n  - codex\r\nblock-on: high\r\n',
    ],
    [
      'comments and a document start',
      '# Gate\n---\nreviewers: copilot, codex # both\nblock-on: high',
    ],
    ['other letter case', 'Reviewers: [Copilot, CODEX]\nBLOCK-ON: High'],
    ['no-break spaces', 'reviewers:\u00a0copilot,\u00a0codex\nblock-on:\u00a0high'],
  ])('reads with %s', async (_, file) => {
    expect(loadSettings({}, file)).toMatchObject({
      reviewers: ['copilot', 'codex'],
      'block-on': 'high',
    });
  });

  test.each(['', '\ufeff', '# nothing yet\n', '---\n', 'fallback:\n'])(
    '%j sets nothing',
    async (file) => {
      expect(await load({}, file)).toMatchObject({
        reviewers: ['codex'],
        fallback: [],
        'block-on': 'nit',
      });
    },
  );

  test.each([
    ['reviewers: codex\nblock-on: [high\n', /interlock\.yml, line 3/],
    ['reviewers: codex\n\tblock-on: high', /line 2/],
    ['timeout: 1\ntimeout: 2', /line 2/],
    ['timeout: 1\nTimeout: 2', /`timeout` twice/],
    ['\nexempt-paths:\n  - *.md', /line 3.*quotes/],
    ['\nfail-job: &it [*it]', /line 2: \*it is inside/],
    ['timeout: &it { a: { b: *it } }', /line 1: \*it is inside/],
    ['- codex', /key: value/],
    ['blockon: high', /`blockon` in .* Did you mean "block-on"/],
    ['block-on:', /`block-on` in/],
    ['github-token: abc', /give it as an input/],
    ['r\0e\0', /UTF-8/],
    [
      'declared-reviewers:\n  mine: { writes: review, acount-id: 1, clean: fine }',
      /Did you mean "account-id"/,
    ],
  ])('%j is an error', async (file, message) => {
    expect(await messageFor({ reviewers: 'codex' }, file)).toMatch(message);
  });

  test('an alias may repeat another setting', async () => {
    const file = 'deciders: &team [ada]\nexempt-authors: *team';
    expect(await load({}, file)).toMatchObject({ 'exempt-authors': ['ada'] });
  });

  test('a glob that cannot be compiled names its setting', async () => {
    const inputs = { reviewers: 'codex', 'exempt-paths': 'a'.repeat(70_000) };
    expect(await messageFor(inputs, null)).toMatch(/^`exempt-paths`: a glob/);
  });

  test('a bad value is an error even where an input overrides it', async () => {
    expect(await messageFor({ reviewers: 'codex', timeout: '5' }, 'timeout: soon')).toMatch(
      /`timeout` in/,
    );
  });
});
