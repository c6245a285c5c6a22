// Decides what `init` writes.
import { readSettingsFile } from '../../../core/config/file.js';
import { MAINTAINER } from '../../../core/config/schema.js';
import { loadSettings, type SettingInputs, type Settings } from '../../../core/config/settings.js';
import type { Repository } from '../repository/files.js';
import { fillRecipe, type PlannedFile, type Recipe } from './recipes.js';

export interface PlanRequest {
  flagInputs: SettingInputs;
  /** The settings file in the checkout. */
  fileText: string | null;
  /** The one that the user chose. */
  recipe: Recipe | undefined;
  repository?: Repository;
  /** What the latest pull requests suggest, where nothing names a reviewer. */
  detected?: SettingInputs;
}

export interface Plan {
  request: PlanRequest;
  recipe: Recipe;
  settings: Settings;
  files: PlannedFile[];
}

function chooseInputs({ flagInputs, fileText, detected }: PlanRequest): SettingInputs {
  const inputs: Record<string, string> = {};
  // The workflow lists the inputs in this order, and the reviewers belong first.
  if (flagInputs.reviewers) inputs.reviewers = flagInputs.reviewers;
  const inFile = readSettingsFile(fileText);
  for (const [key, value] of Object.entries({ ...detected, fallback: MAINTAINER })) {
    // An input would override the settings file.
    if (!(key in inFile)) inputs[key] = value;
  }
  return { ...inputs, ...flagInputs };
}

export async function planInstallation(request: PlanRequest): Promise<Plan> {
  const inputs = chooseInputs(request);
  const settings = loadSettings(inputs, request.fileText);
  const recipe = request.recipe ?? (request.repository?.isPublic ? 'forks' : 'default');
  return { request, recipe, settings, files: await fillRecipe(recipe, inputs, settings) };
}
