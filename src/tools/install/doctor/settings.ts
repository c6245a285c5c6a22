// Whether the settings are valid.
import { SettingsError } from '../../../core/config/error.js';
import { MAINTAINER, SETTINGS_FILE } from '../../../core/config/schema.js';
import { loadSettings, type SettingInputs, type Settings } from '../../../core/config/settings.js';
import { joinWords } from '../../../lib/text/words.js';
import { type Gate, isExpression } from '../repository/workflows.js';
import { type Diagnosis, fine, unchecked, wrong } from './checkup.js';
import { type Installation, resolveInputs } from './installation.js';

function describeError({ message }: SettingsError, gate: Gate | undefined): Diagnosis {
  if (!gate) return wrong(message, `Correct ${SETTINGS_FILE}.`);
  return wrong(message, `Correct the step in ${gate.workflow.path}, or ${SETTINGS_FILE}.`);
}

/** Also gives the settings, where they are valid and wholly known. */
export function checkSettings(
  { files, settingsFile }: Installation,
  gate: Gate | undefined,
  flagInputs: SettingInputs,
): { diagnosis: Diagnosis; settings?: Settings } {
  if (settingsFile instanceof SettingsError)
    return { diagnosis: describeError(settingsFile, gate) };
  if (settingsFile instanceof Error) return { diagnosis: unchecked(settingsFile.message) };
  const inputs = resolveInputs(gate, flagInputs);
  if (!gate && settingsFile === null && !inputs.reviewers) {
    return { diagnosis: unchecked('There is neither a workflow nor a settings file to check.') };
  }

  try {
    if (!inputs.reviewers && (isExpression(gate?.inputs.reviewers) || files instanceof Error)) {
      // The other settings can still be found wrong.
      loadSettings({ ...inputs, reviewers: MAINTAINER }, settingsFile);
      const detail = 'The reviewers are not known before a run. Name them with --reviewers.';
      return { diagnosis: unchecked(detail) };
    }
    const settings = loadSettings(inputs, settingsFile);
    const diagnosis = fine(`They are valid, and name ${joinWords(settings.reviewers)}.`);
    return { diagnosis, settings };
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    return { diagnosis: describeError(error, gate) };
  }
}
