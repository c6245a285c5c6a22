// Decides what `init` writes.
import { findSharedFile, readSettingsFile } from '../../../core/config/file.js';
import { MAINTAINER } from '../../../core/config/schema.js';
import { loadSettings, type SettingInputs, type Settings } from '../../../core/config/settings.js';
import type { SettingsFile } from '../../../core/snapshot/schema.js';
import type { Repository } from '../repository/files.js';
import type { ChosenReviewers } from './detect.js';
import { fillRecipe, type PlannedFile, type Recipe } from './recipes.js';

export interface PlanRequest {
  flagInputs: SettingInputs;
  /** The settings file in the checkout. */
  file: SettingsFile;
  /** The one that the user chose. */
  recipe: Exclude<Recipe, 'caller'> | undefined;
  repository?: Repository;
  /** What the latest pull requests suggest, where nothing names a reviewer. */
  detected?: ChosenReviewers;
}

export interface Plan {
  request: PlanRequest;
  recipe: Recipe;
  settings: Settings;
  files: PlannedFile[];
}

/** The keys that the settings file gives, or the one that it extends. */
export function listFileKeys(file: SettingsFile): string[] {
  return [file, findSharedFile(file)].flatMap((each) => Object.keys(readSettingsFile(each)));
}

function chooseInputs({ flagInputs, file, detected }: PlanRequest): SettingInputs {
  const inputs: Record<string, string> = {};
  // The workflow lists the inputs in this order, and the reviewers belong first.
  const reviewers = flagInputs.reviewers ?? detected?.regular.join(', ');
  if (reviewers) inputs.reviewers = reviewers;
  const inFile = listFileKeys(file);
  // An input would override the settings file.
  if (!inFile.includes('fallback')) inputs.fallback = MAINTAINER;
  return { ...inputs, ...flagInputs };
}

export async function planInstallation(request: PlanRequest): Promise<Plan> {
  const inputs = chooseInputs(request);
  const settings = loadSettings(inputs, request.file);
  const recipe = request.recipe ?? (request.repository?.isPublic ? 'forks' : 'default');
  return { request, recipe, settings, files: await fillRecipe(recipe, inputs, settings) };
}
