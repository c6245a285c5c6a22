import type { SettingsFile } from '../snapshot/schema.js';
import { SettingsError } from './error.js';
import { MAINTAINER } from './schema.js';
import { loadSettings, type SettingInputs, type Settings } from './settings.js';

/** Settings under which every known reviewer is read, for finding out which are in use. A broken file is left out. */
export function loadSettingsForEveryReviewer(
  file: SettingsFile,
  inputs: SettingInputs = {},
): Settings {
  const anyInputs = { ...inputs, reviewers: MAINTAINER };
  let settings: Settings;
  try {
    settings = loadSettings(anyInputs, file);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    settings = loadSettings(anyInputs, null);
  }
  return {
    ...settings,
    rules: [],
    reviewers: settings.readers.map(({ name }) => name),
    require: 'any',
  };
}
