// Reads all that `doctor` looks at. The checks themselves do no I/O.
import { SettingsError } from '../../../core/config/error.js';
import { loadSettingsForEveryReviewer } from '../../../core/config/every-reviewer.js';
import { salvageSettings } from '../../../core/config/salvage.js';
import { loadSettings, type SettingInputs, type Settings } from '../../../core/config/settings.js';
import type { GitHub } from '../../../github/client.js';
import { GitHubFailure } from '../../../github/failure.js';
import {
  readRepository,
  readSettingsText,
  readWorkflows,
  readWorkflowState,
} from '../repository/files.js';
import { type Protection, readProtection } from '../repository/protection.js';
import { type SurveyedPull, surveyPulls } from '../repository/survey.js';
import {
  findGates,
  type Gate,
  isExpression,
  parseWorkflows,
  readLiteralInputs,
  type WorkflowFile,
} from '../repository/workflows.js';

/** A read that failed is kept as its error, and never taken for an empty one. */
export interface Installation {
  files: WorkflowFile[] | GitHubFailure;
  /** The state of each gate's workflow, by path, where GitHub told. */
  workflowStates: Record<string, string>;
  settingsFile: string | null | GitHubFailure | SettingsError;
  protection: Protection;
  pulls: SurveyedPull[] | GitHubFailure;
  isEnterpriseServer: boolean;
}

function keepFailure(error: unknown): GitHubFailure {
  if (error instanceof GitHubFailure) return error;
  throw error;
}

async function readSettingsOrError(github: GitHub): Promise<Installation['settingsFile']> {
  try {
    return await readSettingsText(github);
  } catch (error) {
    return error instanceof SettingsError ? error : keepFailure(error);
  }
}

/** The step's inputs. A flag fills in one that the workflow leaves to an expression, or stands in for a missing workflow. */
export function resolveInputs(gate: Gate | undefined, flagInputs: SettingInputs): SettingInputs {
  if (!gate) return flagInputs;
  const filledIn = Object.entries(flagInputs).filter(([key]) => isExpression(gate.inputs[key]));
  return { ...readLiteralInputs(gate), ...Object.fromEntries(filledIn) };
}

/** Bad settings get their own line in the report, and must not stop the survey. */
function loadSurveySettings(inputs: SettingInputs, fileText: string | null): Settings {
  try {
    return loadSettings(inputs, fileText);
  } catch {
    return { ...loadSettingsForEveryReviewer(fileText), ...salvageSettings(inputs, fileText) };
  }
}

export async function readInstallation(
  github: GitHub,
  flagInputs: SettingInputs,
  onProgress: (status: string) => void,
): Promise<Installation> {
  const { defaultBranch } = await readRepository(github);
  const files = await readWorkflows(github).catch(keepFailure);
  const settingsFile = await readSettingsOrError(github);
  const protection = await readProtection(github, defaultBranch);

  const gates = files instanceof Error ? [] : findGates(parseWorkflows(files).workflows);
  const workflowStates: Record<string, string> = {};
  for (const { workflow } of gates) {
    const state = await readWorkflowState(github, workflow.path).catch(keepFailure);
    if (typeof state === 'string') workflowStates[workflow.path] = state;
  }

  const inputs = { ...resolveInputs(gates[0], flagInputs), ...flagInputs };
  const settings = loadSurveySettings(inputs, settingsFile instanceof Error ? null : settingsFile);
  const pulls = await surveyPulls(github, settings, onProgress).catch(keepFailure);
  const isEnterpriseServer = github.connection.isEnterpriseServer ?? false;
  return { files, workflowStates, settingsFile, protection, pulls, isEnterpriseServer };
}
