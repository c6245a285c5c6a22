import type { z } from 'zod';
import type { Reviewer } from '../reviewers/reviewer.js';
import type { SettingsFile } from '../snapshot/schema.js';
import { SettingsError } from './error.js';
import { findSettingsPath, findSharedFile, readSettingsFile } from './file.js';
import { compileGlobs, type PathMatcher } from './globs.js';
import {
  type HiddenSetting,
  type Layer,
  listHiddenSettings,
  type MergedLayers,
  mergeLayers,
} from './layers.js';
import { PRESETS } from './presets.js';
import { checkReviewerNames, listReaders } from './readers.js';
import { Inputs, type RuleSchema, SECRETS, SettingsFileSchema, type Values } from './schema.js';
import { validateSettings } from './validate.js';

/** Inputs or flags as they were typed, by key. One that was not given is absent. */
export type SettingInputs = Readonly<Record<string, string>>;

export type Settings = Omit<Values, 'rules'> & {
  /** Every reviewer that can be read, configured or not. */
  readers: readonly Reviewer[];
  matchesExemptPaths: PathMatcher;
  sources: MergedLayers['sources'];
  hidden: readonly HiddenSetting[];
  /** What they were loaded with, under which a proposed settings file must be valid too. */
  inputs: SettingInputs;
  rules: readonly Rule[];
  /** The rule under which these are the settings. */
  ruleName?: string;
};

/** A condition that is undefined always holds. */
export interface Rule {
  name: string;
  base: PathMatcher | undefined;
  paths: PathMatcher | undefined;
  onlyPaths: PathMatcher | undefined;
  authors: readonly string[] | undefined;
  /** As the file gives it. */
  written: z.output<typeof RuleSchema>;
  settings: Settings;
}

export const checkInputs = (inputs: SettingInputs): z.output<typeof Inputs> =>
  validateSettings(Inputs, inputs);

export const withoutSecrets = (inputs: SettingInputs): SettingInputs =>
  Object.fromEntries(Object.entries(inputs).filter(([key]) => !SECRETS.includes(key)));

/** The settings file and the one that it extends, each checked by itself so that a message names the right one. */
function readFileLayers(file: SettingsFile): { layers: Layer[]; rules: Values['rules'] } {
  const values = readSettingsFile(file);
  const own = validateSettings(SettingsFileSchema, values, findSettingsPath(file));
  if (own.extends === undefined) return { layers: [{ source: 'file', values }], rules: own.rules };

  const sharedFile = findSharedFile(file) ?? { path: own.extends, fault: 'unreadable' };
  const sharedValues = readSettingsFile(sharedFile);
  const shared = validateSettings(SettingsFileSchema, sharedValues, findSettingsPath(sharedFile));
  if (shared.extends !== undefined) {
    throw new SettingsError(
      `\`extends\`: the settings of ${own.extends} extend ${shared.extends}. Only one file may be extended.`,
    );
  }
  return {
    layers: [
      { source: 'file', values },
      { source: 'shared', values: sharedValues },
    ],
    rules: [...own.rules, ...shared.rules],
  };
}

function buildRule(
  written: Rule['written'],
  position: number,
  flagKeys: readonly string[],
  buildSettings: (layer: Layer) => Settings,
): Rule {
  const {
    name = `rule ${position}`,
    base,
    paths,
    'only-paths': onlyPaths,
    authors,
    ...own
  } = written;
  // A flag that names a preset wins over the rule's, and so over the settings that it stands for.
  const preset = flagKeys.includes('preset') ? undefined : own.preset;
  const values = { ...(preset && PRESETS[preset]), ...own };
  try {
    return {
      name,
      base: base && compileGlobs(base, 'base'),
      paths: paths && compileGlobs(paths, 'paths'),
      onlyPaths: onlyPaths && compileGlobs(onlyPaths, 'only-paths'),
      authors,
      written,
      settings: { ...buildSettings({ source: 'rule', values }), ruleName: name },
    };
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    throw new SettingsError(`In the rule "${name}", ${error.message}`);
  }
}

/**
 * A bad value anywhere is a SettingsError. `flagKeys` are those of `inputs` that were typed on the
 * command line, which win over a rule too.
 */
export function loadSettings(
  inputs: SettingInputs,
  file: SettingsFile,
  flagKeys: readonly string[] = [],
): Settings {
  checkInputs(inputs);
  const files = readFileLayers(file);
  const flags = Object.entries(inputs).filter(([key]) => flagKeys.includes(key));
  const above: Layer = { source: 'flag', values: Object.fromEntries(flags) };
  const below: Layer[] = [{ source: 'input', values: inputs }, ...files.layers];
  const merged = mergeLayers([above, ...below]);
  const readers = listReaders(merged.values);

  const toSettings = (layers: MergedLayers): Settings => {
    checkReviewerNames(layers.values, readers);
    return {
      ...layers.values,
      readers,
      matchesExemptPaths: compileGlobs(layers.values['exempt-paths'], 'exempt-paths'),
      sources: layers.sources,
      hidden: listHiddenSettings(layers, files.layers),
      inputs,
      rules: [],
    };
  };
  const underRule = (rule: Layer) => toSettings(mergeLayers([above, rule, ...below]));
  return {
    ...toSettings(merged),
    rules: files.rules.map((rule, index) => buildRule(rule, index + 1, flagKeys, underRule)),
  };
}

export function tryLoadSettings(
  inputs: SettingInputs,
  file: SettingsFile,
  flagKeys: readonly string[] = [],
): Settings | SettingsError {
  try {
    return loadSettings(inputs, file, flagKeys);
  } catch (error) {
    if (error instanceof SettingsError) return error;
    throw error;
  }
}

/** The name under which results are published. A trial must never report under the required one. */
export function findPublishedName(settings: Pick<Settings, 'check-name' | 'trial'>): string {
  return settings.trial ? `${settings['check-name']} (trial)` : settings['check-name'];
}
