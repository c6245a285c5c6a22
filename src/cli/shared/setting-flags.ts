// Every shared setting is a flag. Its kind, help and default are read from the settings schema.
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { INPUT_ONLY, SHARED } from '../../core/config/schema.js';
import type { SettingInputs } from '../../core/config/settings.js';
import { parseValue } from './values.js';

const HEADING = 'Settings (these win over .github/interlock.yml):';
/** These decide nothing outside a workflow. They are accepted so that a step's inputs can be copied. */
const ACTION_ONLY = ['fail-job', 'comment'];
const NEVER_EMPTY = ['reviewers', 'deciders'];

export interface SettingFlag {
  key: string;
  kind: 'switch' | 'list' | 'duration' | 'number' | 'value';
  help: string;
  schema: z.ZodType;
}

/** Goes by the types that the settings file may give it. */
function findKind(schema: z.ZodType): SettingFlag['kind'] {
  const accepted = z.toJSONSchema(schema, { io: 'input' });
  const types = (accepted.anyOf ?? [accepted]).flatMap(({ type }) => type ?? []);
  if (types.includes('array')) return 'list';
  if (types.includes('boolean')) return 'switch';
  if (types.includes('number')) return 'duration';
  if (types.includes('integer')) return 'number';
  return 'value';
}

function writeHelp(schema: z.ZodType): string {
  const sentence = (schema.description ?? '').replace(/\.$/, '');
  const help = sentence.charAt(0).toLowerCase() + sentence.slice(1);
  const preset = schema.parse(undefined) as string | number | boolean | string[] | undefined;
  const shown = String(preset || '');
  return shown === '' ? help : `${help} (default: ${shown})`;
}

export function describeSetting(key: string, schema: z.ZodType): SettingFlag {
  return { key, kind: findKind(schema), help: writeHelp(schema), schema };
}

const SCHEMAS = { ...SHARED, 'classifier-url': INPUT_ONLY['classifier-url'] };

export const SETTING_FLAGS = Object.entries(SCHEMAS).map(([key, schema]) =>
  describeSetting(key, schema),
);

function appendToList(typed: string, earlier: unknown): string {
  const value = parseValue(typed);
  return typeof earlier === 'string' ? `${earlier},${value}` : value;
}

function createOption({ key, kind, help }: SettingFlag): Option {
  if (kind === 'switch') return new Option(`--${key}`, help);
  const option = new Option(`--${key} <${kind}>`, help);
  return option.argParser(kind === 'list' ? appendToList : parseValue);
}

function canBeNegated({ key, kind }: SettingFlag): boolean {
  return kind === 'switch' || (kind === 'list' && !NEVER_EMPTY.includes(key));
}

/** Gives the command a flag for each setting, or for the named ones. */
export function addSettingFlags(command: Command, only?: readonly string[]): void {
  for (const flag of SETTING_FLAGS) {
    if (only && !only.includes(flag.key)) continue;
    const option = createOption(flag).hideHelp(ACTION_ONLY.includes(flag.key));
    if (!only) option.helpGroup(HEADING);
    command.addOption(option);
    if (canBeNegated(flag)) command.addOption(new Option(`--no-${flag.key}`).hideHelp());
  }
}

/** The settings among a command's parsed options, as the Action would get them. */
export function readSettingFlags(options: object): SettingInputs {
  const values = options as Record<string, string | boolean | undefined>;
  const inputs: Record<string, string> = {};
  for (const flag of SETTING_FLAGS) {
    const value = values[createOption(flag).attributeName()];
    if (value === undefined) continue;
    // `--no-fallback` gives an empty list.
    inputs[flag.key] = flag.kind === 'list' && value === false ? '' : String(value);
  }
  return inputs;
}

/** `--NAME` or `--no-NAME`, if `name` is a switch and `word` is one that turns it on or off. */
function spellSwitch(name: string, word: string | undefined): string | undefined {
  const flag = SETTING_FLAGS.find(({ key, kind }) => kind === 'switch' && name === `--${key}`);
  if (!flag || word === undefined) return undefined;
  const { success, data: isOn } = flag.schema.safeParse(word);
  if (!success) return undefined;
  return isOn ? `--${flag.key}` : `--no-${flag.key}`;
}

/** People write a switch as they do in a workflow, `--carry-over false`, which commander does not take. */
export function normalizeSwitches(args: readonly string[]): string[] {
  const normalized: string[] = [];
  for (const [index, arg] of args.entries()) {
    if (arg === '--') return normalized.concat(args.slice(index));
    const withPrevious = spellSwitch(args[index - 1] ?? '', arg);
    if (withPrevious) {
      normalized[normalized.length - 1] = withPrevious;
    } else {
      const [, name = '', word] = /^([^=]+)=(.*)$/.exec(arg) ?? [];
      normalized.push(spellSwitch(name, word) ?? arg);
    }
  }
  return normalized;
}
