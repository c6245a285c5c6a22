// Which settings applied, and where each that mattered came from.
import { keepFirstBy } from '../../lib/text/collections.js';
import { joinWords } from '../../lib/text/words.js';
import type { SettingKey } from '../config/layers.js';
import type { Values } from '../config/schema.js';
import type { Settings } from '../config/settings.js';
import type { Outcome } from '../gate/outcome.js';

const DECIDERS: Record<string, string> = {
  writers: 'people with write access',
  admins: "the repository's admins",
};

export function describeDeciders({ deciders }: Settings): string {
  return joinWords(deciders.map((name) => DECIDERS[name] ?? name));
}

export function describeSource(key: SettingKey, settings: Settings): string {
  const source = settings.sources[key];
  if (source === undefined) return 'the default';
  switch (source) {
    case 'flag':
      return 'a flag';
    case 'rule':
      return `the rule "${settings.ruleName ?? ''}"`;
    case 'input':
      return "the workflow's input";
    case 'file':
      return 'the settings file';
    case 'shared':
      return `the settings of ${settings.extends ?? ''}`;
    case 'preset':
      return `the preset ${settings.preset}`;
  }
}

export function formatValue(value: Values[SettingKey]): string {
  if (Array.isArray(value))
    return value.filter((entry) => typeof entry === 'string').join(', ') || 'none';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function listRuleNames({ policies }: Outcome): string[] {
  return policies.flatMap(({ ruleName }) => ruleName ?? []);
}

/** Someone who edits the settings file, and sees nothing change, needs to be told why. */
export function listHiddenSettingNotes(settings: Settings): string[] {
  return settings.hidden.map(({ key, by }) => {
    const winner = by === 'flag' ? 'A flag' : "The workflow's input";
    return `${winner} sets ${key} to ${formatValue(readValue(key, settings))}, and wins over the settings file.`;
  });
}

function readValue(key: SettingKey, settings: Settings): Values[SettingKey] {
  return key === 'rules' ? settings.rules.map(({ name }) => name) : settings[key];
}

function listKeysThatMattered({ findings, verdict }: Outcome, settings: Settings): SettingKey[] {
  const keys: SettingKey[] = [
    'reviewers',
    'require',
    'fallback',
    'deciders',
    'author-may-clear',
    'block-on',
  ];
  for (const { disposition } of findings) {
    if (disposition.state === 'allowed') keys.push(disposition.setting);
  }
  for (const proof of verdict.word === 'CLEAN' ? verdict.proofs : []) {
    if (proof.by === 'exemption') keys.push(proof.setting);
    if (proof.by === 'override') keys.push('overriders');
  }
  if (settings['carry-over']) keys.push('carry-over');
  return [...new Set(keys)].filter((key) => settings.sources[key] !== undefined);
}

export interface AppliedSetting {
  key: SettingKey;
  value: string;
  source: string;
}

/** Those that are not at their default. One that several rules leave alone is listed once. */
export function listAppliedSettings(outcome: Outcome): AppliedSetting[] {
  if (outcome.isRepair) return [];
  const applied = outcome.policies.flatMap((settings) =>
    listKeysThatMattered(outcome, settings).map((key) => ({
      key,
      value: formatValue(readValue(key, settings)),
      source: describeSource(key, settings),
    })),
  );
  return keepFirstBy(applied, (setting) => JSON.stringify(setting));
}
