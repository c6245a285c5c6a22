// Which jobs `init --update` edits, and which recipe each follows.
import { SettingsError } from '../../../core/config/error.js';
import { MAINTAINER } from '../../../core/config/schema.js';
import {
  loadSettings,
  type SettingInputs,
  type Settings,
  tryLoadSettings,
} from '../../../core/config/settings.js';
import type { SettingsFile } from '../../../core/snapshot/schema.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { findOwnGates, type Gate, isOnlyCalled, readLiteralInputs } from '../repository/gates.js';
import { usesWorkflowToken } from '../repository/grants.js';
import { isLean } from '../repository/lean.js';
import {
  namesInterlock,
  parseWorkflows,
  type Workflow,
  type WorkflowFile,
} from '../repository/workflows.js';
import { findCallingJob } from './existing.js';
import { CALLER_HAS_NO_SETTINGS, type Recipe } from './recipes.js';

export interface UpdateRequest {
  files: readonly WorkflowFile[];
  settingsFile: SettingsFile;
  /** They become inputs of the step. */
  flagInputs: SettingInputs;
  /** The one that the user expects. */
  recipe: Recipe | undefined;
  replacesEdits: boolean;
}

/** A job to update, with the recipe that it came from. */
export interface Target {
  workflow: Workflow;
  jobId: string;
  recipeName: string;
  step?: { gate: Gate; settings: Settings };
}

function loadGateSettings(gate: Gate, { flagInputs, settingsFile }: UpdateRequest): Settings {
  const inputs = { ...readLiteralInputs(gate), ...flagInputs };
  const settings = tryLoadSettings(inputs, settingsFile);
  if (!(settings instanceof SettingsError)) return settings;
  // The reviewers may come from an expression or a caller. Any other fault is thrown again.
  return loadSettings({ reviewers: MAINTAINER, ...inputs }, settingsFile);
}

function recogniseRecipe(gate: Gate, settings: Settings): Recipe {
  if (isOnlyCalled(gate.workflow)) return 'reusable';
  if (gate.workflow.on.workflow_run) return usesWorkflowToken(gate) ? 'forks' : 'app-token';
  return isLean(gate, settings) ? 'lean' : 'default';
}

function listTargets(
  workflow: Workflow,
  all: readonly Workflow[],
  request: UpdateRequest,
): Target[] {
  const [gate] = findOwnGates(workflow);
  if (!gate) {
    const jobId = findCallingJob(workflow);
    return jobId === undefined ? [] : [{ workflow, jobId, recipeName: 'caller' }];
  }
  const settings = loadGateSettings(gate, request);
  const recipeName = recogniseRecipe(gate, settings);
  const targets: Target[] = [{ workflow, jobId: gate.jobId, recipeName, step: { gate, settings } }];
  for (const other of all) {
    const [jobId, ...otherJobs] = Object.keys(other.jobs);
    const wakesGate = workflow.on.workflow_run?.workflows?.includes(other.name ?? other.path);
    // The gate may also listen to a workflow that does real work, which is no relay.
    const isRelay = wakesGate && other.on.pull_request_review && otherJobs.length === 0;
    if (isRelay && jobId)
      targets.push({ workflow: other, jobId, recipeName: `${recipeName}-relay` });
  }
  return targets;
}

export function findTargets(request: UpdateRequest): Target[] {
  const { workflows, unreadable } = parseWorkflows(request.files);
  const targets = workflows.flatMap((workflow) => listTargets(workflow, workflows, request));
  const broken = unreadable.find(namesInterlock);
  if (broken)
    throw new UsageError(
      `${broken.path} is not a valid workflow: ${broken.why}. Correct it first.`,
    );
  const [first] = targets;
  if (!first)
    throw new UsageError('No workflow here runs Interlock. Leave out --update to write one.');
  if (request.recipe && !targets.some(({ recipeName }) => recipeName === request.recipe)) {
    throw new UsageError(
      `${first.workflow.path} follows the recipe ${first.recipeName}, and --update keeps to it. To change recipes, use --force in place of --update.`,
    );
  }
  if (Object.keys(request.flagInputs).length > 0 && !targets.some(({ step }) => step)) {
    throw new UsageError(CALLER_HAS_NO_SETTINGS);
  }
  return targets;
}
