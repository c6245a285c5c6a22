import { Command } from 'commander';
import { expect, test } from '@jest/globals';
import {
  addSettingFlags,
  describeSetting,
  normalizeSwitches,
  readSettingFlags,
  SETTING_FLAGS,
} from '../../src/cli/shared/setting-flags.js';
import { createProgram } from '../../src/cli/program.js';
import { INPUT_ONLY, SECRETS, SHARED } from '../../src/core/config/schema.js';
import { loadSettings } from '../../src/core/config/settings.js';

function parseSettingFlags(...args) {
  const command = new Command().argument('[pr]').exitOverride();
  addSettingFlags(command);
  command.configureOutput({ writeErr: () => {} }).parse(normalizeSwitches(args), { from: 'user' });
  return readSettingFlags(command.opts());
}

test('every shared setting has a flag, and no secret has one', () => {
  const keys = SETTING_FLAGS.map(({ key }) => key);
  expect(keys).toEqual(expect.arrayContaining(Object.keys(SHARED)));
  expect(keys.filter((key) => SECRETS.includes(key))).toEqual([]);
});

test.each([
  ['reviewers', 'list', /head commit$/],
  ['deciders', 'list', /\(default: writers\)$/],
  ['timeout', 'duration', /^how long .* \(default: 900\)$/],
  ['request-review', 'switch', /once per head$/],
  ['require', 'value', /\(default: all\)$/],
])('--%s is a %s, whose help matches %s', (key, kind, help) => {
  expect(describeSetting(key, SHARED[key])).toMatchObject({
    kind,
    help: expect.stringMatching(help),
  });
});

test.each([
  ['number', INPUT_ONLY['pull-request']],
  ['duration', INPUT_ONLY['agent-timeout']],
  ['list', INPUT_ONLY['review-exclude']],
  ['value', INPUT_ONLY['classifier-url']],
  ['switch', SHARED['fail-job'].unwrap().optional()],
])('a setting with no default can be a %s', (kind, schema) => {
  const flag = describeSetting('new', schema);
  expect(flag.kind).toBe(kind);
  expect(flag.help).not.toContain('(default:');
});

test.each([
  ['12', {}],
  ['--reviewers codex --reviewers=copilot,claude', { reviewers: 'codex,copilot,claude' }],
  ['--carry-over 12', { 'carry-over': 'true' }],
  ['--carry-over=TRUE 12', { 'carry-over': 'true' }],
  ['--request-review false 12', { 'request-review': 'false' }],
  ['--carry-over --request-review off', { 'carry-over': 'true', 'request-review': 'false' }],
  ['--no-carry-over --no-fallback', { 'carry-over': 'false', fallback: '' }],
])('%s gives %j', (line, inputs) => {
  expect(parseSettingFlags(...line.split(' '))).toEqual(inputs);
});

test("another program's arguments are left as they are", () => {
  const args = ['eval', 'run', '--', 'reviewer', '--carry-over', 'false'];
  expect(normalizeSwitches(args)).toEqual(args);
});

test.each(SETTING_FLAGS.filter(({ kind }) => kind !== 'switch'))(
  '--$key needs a value',
  ({ key }) => {
    for (const rest of [[], [''], [' '], [','], ['--json'], ['--settle=1'], ['-R']]) {
      expect(() => parseSettingFlags(`--${key}`, ...rest)).toThrow(key);
    }
    expect(() => parseSettingFlags(`--${key}=`)).toThrow(key);
  },
);

test.each(['timeout', 'interval', 'settle'])('--%s takes 1m30s', (key) => {
  const inputs = parseSettingFlags('--reviewers', 'codex', `--${key}`, '1m30s');
  expect(loadSettings(inputs, null)[key]).toBe(90);
});

test.each([
  ['eval run', '--timeout'],
  ['review', '--agent-timeout'],
])('`%s %s` takes 1m30s, and refuses what is no time', (path, flag) => {
  let command = createProgram();
  for (const name of path.split(' ')) {
    command = command.commands.find((child) => child.name() === name);
  }
  const { parseArg } = command.options.find(({ long }) => long === flag);

  expect(parseArg('1m30s', undefined)).toBe(90);
  for (const typed of ['0', 'soon', '-5', '1m30']) {
    expect(() => parseArg(typed, undefined)).toThrow('It must be a time');
  }
});
