// The flags that several commands share.
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { SettingInputs } from '../../core/config/settings.js';
import SETTINGS from './setting-flags.json' with { type: 'json' };
import { parseText } from './values.js';

/** These decide nothing outside a workflow. They are accepted so that a step's inputs can be copied. */
const ACTION_ONLY = ['fail-job'];
const NEVER_EMPTY = ['reviewers', 'deciders'];
const HEADING = 'Settings (these win over .github/interlock.yml):';

/** Also refuses `--timeout --repo=a/b`, where commander would take the second flag as the value. */
export function value(typed: string): string {
  if (/^--?[a-z]/i.test(typed) || /^[\s,]*$/.test(typed))
    throw new InvalidArgumentError('It needs a value.');
  return parseText(typed);
}

const appended = (typed: string, earlier: unknown): string =>
  typeof earlier === 'string' ? `${earlier},${value(typed)}` : value(typed);

export const repoOption = (): Option =>
  new Option('-R, --repo <owner/name>', "the repository (default: the git remote's)").argParser(
    value,
  );

function optionsFor({ key, kind, description, preset }: (typeof SETTINGS)[number]): Option[] {
  const help = `${description.charAt(0).toLowerCase()}${description.slice(1, -1)}${preset ? ` (default: ${preset})` : ''}`;
  const negation = new Option(`--no-${key}`).hideHelp();
  if (kind === 'switch') return [new Option(`--${key}`, help), negation];
  const option = new Option(`--${key} <${kind}>`, help);
  if (kind !== 'list') return [option.argParser(value)];
  return [option.argParser(appended), ...(NEVER_EMPTY.includes(key) ? [] : [negation])];
}

/** Gives the command a flag for each setting, or for the named ones. */
export function withSettings(command: Command, only?: readonly string[]): Command {
  for (const setting of SETTINGS.filter(({ key }) => only?.includes(key) ?? true)) {
    for (const option of optionsFor(setting)) {
      if (ACTION_ONLY.includes(setting.key)) option.hideHelp();
      command.addOption(only ? option : option.helpGroup(HEADING));
    }
  }
  return command;
}

/** The settings that were typed, as the Action would get them. `--no-fallback` gives an empty list. */
export function settingsIn(command: Command): SettingInputs {
  return Object.fromEntries(
    SETTINGS.flatMap(({ key, kind }) => {
      const typed = command.getOptionValue(new Option(`--${key}`).attributeName()) as
        string | boolean | undefined;
      if (typed === undefined) return [];
      return [[key, typed === false && kind === 'list' ? '' : String(typed)]];
    }),
  );
}

/** People write a switch as they do in a workflow, `--carry-over false`, which commander does not take. */
export function withPlainSwitches(args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const keys = SETTINGS.filter(({ kind }) => kind === 'switch').map(({ key }) => key);
  // No argument can hold a NUL, so it can stand between them.
  const spelt = new RegExp(
    `(?<=^|\0)--(${keys.join('|')})[=\0](?:(true|yes|on)|false|no|off)(?=\0|$)`,
    'gi',
  );
  const plain = args
    .slice(0, end)
    .join('\0')
    .replace(spelt, (_, key: string, isOn?: string) => `--${isOn ? '' : 'no-'}${key}`);
  return [...(end ? plain.split('\0') : []), ...args.slice(end)];
}

/** Makes a mistake on the command line end stdout on a RESULT line, as every other ending does. */
export const endingOnResult = (command: Command): Command =>
  command.exitOverride((error) => {
    if (error.exitCode !== 0) process.stdout.write('RESULT=ERROR reason=config\n');
    throw error;
  });

export const examples = (...lines: string[]): string =>
  `\nExample:\n${lines.map((line) => `  $ interlock ${line}`).join('\n')}`;
