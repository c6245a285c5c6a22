// A pull request's own copy of the settings is checked, and never obeyed.
import { SettingsError } from '../../config/error.js';
import { findSettingsPath } from '../../config/file.js';
import { SETTINGS_FILES } from '../../config/schema.js';
import { type SettingInputs, tryLoadSettings } from '../../config/settings.js';
import type { SettingsFile } from '../../snapshot/schema.js';
import type { Facts } from '../facts/facts.js';
import { deriveFindingId } from '../facts/ids.js';
import { type Finding, RAISED_BY_INTERLOCK } from './finding.js';
import { createFinding } from './rules.js';

export const isSettingsPath = (path: string): boolean =>
  SETTINGS_FILES.some((name) => name === path);

/** What would be wrong with the settings once the pull request has merged. */
export function checkProposedSettings(
  file: SettingsFile,
  inputs: SettingInputs,
): string | undefined {
  const loaded = tryLoadSettings(inputs, file);
  return loaded instanceof SettingsError ? loaded.message : undefined;
}

function mayChangeSettings({ snapshot }: Facts): boolean {
  if (snapshot.pull.hasUnlistedFiles) return true;
  // A rename can take the file away, and only a request would tell its old name.
  const mayMoveIt =
    snapshot.settingsFile !== null && snapshot.files.some(({ isRenamed }) => isRenamed);
  return mayMoveIt || snapshot.files.some(({ path }) => isSettingsPath(path));
}

export function findBrokenSettings(facts: Facts): Finding | undefined {
  if (!mayChangeSettings(facts) || facts.readChangedPaths()?.some(isSettingsPath) === false) {
    return undefined;
  }
  const file = facts.readProposedSettings();
  const fault = file === undefined ? undefined : checkProposedSettings(file, facts.settings.inputs);
  if (file === undefined || fault === undefined) return undefined;
  return createFinding({
    id: deriveFindingId('settings', file),
    reviewer: RAISED_BY_INTERLOCK,
    kind: 'settings',
    title: 'This pull request would leave the settings invalid',
    path: findSettingsPath(file),
    quote: fault,
    url: `${facts.snapshot.pull.url}/files`,
  });
}
