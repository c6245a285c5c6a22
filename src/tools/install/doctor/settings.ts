// Whether the settings are valid, and no input hides the file's.
import { OrganizationError, SettingsError } from '../../../core/config/error.js';
import { findSettingsPath } from '../../../core/config/file.js';
import { MAINTAINER } from '../../../core/config/schema.js';
import {
  type SettingInputs,
  type Settings,
  tryLoadSettings,
} from '../../../core/config/settings.js';
import type { SettingsFile } from '../../../core/snapshot/schema.js';
import { joinWords } from '../../../lib/text/words.js';
import { type Gate, isExpression } from '../repository/gates.js';
import { type Diagnosis, fine, unchecked, warning, wrong } from './checkup.js';
import { type Installation, resolveInputs } from './installation.js';

export interface SettingsCheck {
  diagnosis: Diagnosis;
  /** Where they are valid. */
  settings?: Settings;
  /** Where they are known before a run. */
  reviewers?: string[] | undefined;
}

function describeError(
  error: SettingsError,
  gate: Gate | undefined,
  file: SettingsFile,
): Diagnosis {
  const path = findSettingsPath(file);
  if (error instanceof OrganizationError) {
    const fix = `Correct \`extends\` in ${path}. If it is right, set INTERLOCK_ORG_TOKEN to the workflow's \`org-token\`, and run this again.`;
    return wrong(error.message, fix);
  }
  if (!gate) return wrong(error.message, `Correct ${path}.`);
  return wrong(error.message, `Correct the step in ${gate.workflow.path}, or ${path}.`);
}

export function checkSettings(
  { files, called, settingsFile }: Installation,
  gate: Gate | undefined,
  flagInputs: SettingInputs,
): SettingsCheck {
  if (settingsFile instanceof Error) return { diagnosis: unchecked(settingsFile.message) };
  const inputs = resolveInputs(gate, flagInputs);
  if (!gate && settingsFile === null && !inputs.reviewers) {
    return { diagnosis: unchecked('There is neither a workflow nor a settings file to check.') };
  }

  const isStepUnread = !gate && (files instanceof Error || called.unreadable.length > 0);
  const areReviewersUnknown =
    !inputs.reviewers && (isExpression(gate?.inputs.reviewers) || isStepUnread);
  // The other settings can still be found wrong.
  const standIn = areReviewersUnknown ? { reviewers: MAINTAINER } : undefined;
  const settings = tryLoadSettings({ ...inputs, ...standIn }, settingsFile);
  if (settings instanceof SettingsError)
    return { diagnosis: describeError(settings, gate, settingsFile) };
  if (areReviewersUnknown) {
    const detail = 'The reviewers are not known before a run. Name them with --reviewers.';
    return { diagnosis: unchecked(detail), settings };
  }
  const { reviewers } = settings;
  return {
    diagnosis: fine(`They are valid, and name ${joinWords(reviewers)}.`),
    settings,
    reviewers,
  };
}

export function checkHiddenSettings({ hidden }: Settings, gate: Gate): Diagnosis[] {
  const literal = hidden.filter(({ key }) => !isExpression(gate.inputs[key]));
  return literal.map(({ key }) =>
    warning(
      `The input \`${key}: ${gate.inputs[key] ?? ''}\` wins, and hides another value in the settings file.`,
      `Remove \`${key}\` from the step in ${gate.workflow.path}, or from the file.`,
    ),
  );
}
