import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Command } from 'commander';
import { settingsIn, withPlainSwitches, withSettings } from '../../src/cli/shared/flags.js';
import { SECRETS } from '../../src/core/config/schema.js';
import { flags } from '../tools/generate.js';

function typed(...args) {
  const command = withSettings(new Command().argument('[pr]').exitOverride());
  command.configureOutput({ writeErr: () => {} }).parse(withPlainSwitches(args), { from: 'user' });
  return settingsIn(command);
}

test('the flags are those of the schema, and none takes a secret', () => {
  expect(JSON.parse(readFileSync('src/cli/shared/setting-flags.json', 'utf8'))).toEqual(flags);
  expect(flags.filter(({ key }) => SECRETS.includes(key))).toEqual([]);
});

test.each([
  ['12', {}],
  ['--reviewers codex --reviewers=copilot,claude', { reviewers: 'codex,copilot,claude' }],
  ['--carry-over 12', { 'carry-over': 'true' }],
  [
    '--carry-over=TRUE --request-review false 12',
    { 'carry-over': 'true', 'request-review': 'false' },
  ],
  ['--no-carry-over --no-fallback', { 'carry-over': 'false', fallback: '' }],
])('%s', (line, given) => expect(typed(...line.split(' '))).toEqual(given));

test.each(flags.filter(({ kind }) => kind !== 'switch'))('--$key needs a value', ({ key }) => {
  for (const rest of [[], [''], [' '], [','], ['--json'], ['--settle=1'], ['-R']])
    expect(() => typed(`--${key}`, ...rest)).toThrow(key);
  expect(() => typed(`--${key}=`)).toThrow(key);
});
