// `init --update`: edits the checkout's workflows in place, so that all else in them stays as it is.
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
import { errorMessage } from '../../../lib/text/words.js';
import {
  findOwnGates,
  type Gate,
  isOnlyCalled,
  readLiteralInputs,
  runsGate,
} from '../repository/gates.js';
import {
  findGrant,
  isGranted,
  listNeededPermissions,
  usesWorkflowToken,
} from '../repository/grants.js';
import { isLean } from '../repository/lean.js';
import {
  namesInterlock,
  parseWorkflows,
  type Workflow,
  type WorkflowFile,
} from '../repository/workflows.js';
import type { Change } from './difference.js';
import { findCallingJob } from './existing.js';
import { mergeCondition, mergeQueue, mergeTriggers, type Source } from './merge.js';
import {
  CALLER_HAS_NO_SETTINGS,
  findJobMinutes,
  formatYamlValue,
  readLeanRecipe,
  readRecipe,
  type Recipe,
} from './recipes.js';
import { YamlText } from './yaml-text.js';

export interface UpdateRequest {
  files: readonly WorkflowFile[];
  settingsFile: SettingsFile;
  /** They become inputs of the step. */
  flagInputs: SettingInputs;
  /** The one that the user expects. */
  recipe: Recipe | undefined;
  replacesEdits: boolean;
}

export interface Update {
  changes: Change[];
  /** The workflows whose `if` is the user's own, and stays. */
  keptConditions: string[];
}

/** A job to update, with the recipe that it came from. */
interface Target {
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

async function openRecipe({ recipeName, step }: Target): Promise<Source> {
  const text = await (step && recipeName === 'lean'
    ? readLeanRecipe(step.settings)
    : readRecipe(recipeName));
  const [workflow] = parseWorkflows([{ path: recipeName, text }]).workflows;
  const [jobId] = Object.keys(workflow?.jobs ?? {});
  if (!workflow || !jobId) throw new Error(`The recipe ${recipeName} is damaged.`);
  return { yaml: new YamlText(text), workflow, jobId };
}

function grantPermissions(yaml: YamlText, gate: Gate, settings: Settings): void {
  const grant = findGrant(gate);
  if (!usesWorkflowToken(gate) || (!grant && isOnlyCalled(gate.workflow))) return;
  const needed = listNeededPermissions(gate.inputs, settings);
  const lacking = needed.filter((permission) => !isGranted(permission, grant ?? {}));
  if (lacking.length === 0) return;

  const path = ['jobs', gate.jobId, 'permissions'];
  // A job's list replaces the workflow's, so it starts from what the job had.
  if (!gate.job.permissions || typeof grant === 'string') {
    const reads = Object.fromEntries(needed.map(({ scope }) => [scope, 'read']));
    yaml.set(path, { ...reads, ...(typeof grant === 'object' ? grant : {}) });
  }
  for (const { scope, level } of lacking) yaml.set([...path, scope], level);
}

function updateStep(
  yaml: YamlText,
  gate: Gate,
  settings: Settings,
  flagInputs: SettingInputs,
): void {
  const inputsPath = ['jobs', gate.jobId, 'steps', gate.job.steps.findIndex(runsGate), 'with'];
  const writtenKeys = Object.keys(yaml.get(inputsPath) ?? {});
  for (const [key, value] of Object.entries(flagInputs)) {
    const written = writtenKeys.find((each) => each.toLowerCase() === key) ?? key;
    yaml.write([...inputsPath, written], [`${written}: ${formatYamlValue(value)}`]);
  }
  if (
    !gate.inputs['pull-request'] &&
    yaml.get(['on', 'workflow_dispatch', 'inputs', 'pull-request'])
  ) {
    yaml.set([...inputsPath, 'pull-request'], '${{ inputs.pull-request }}');
  }

  const minutesPath = ['jobs', gate.jobId, 'timeout-minutes'];
  const waitsLonger = settings.timeout > 0 && ('timeout' in flagInputs || 'fallback' in flagInputs);
  if (waitsLonger && Number(yaml.get(minutesPath)) < findJobMinutes(settings)) {
    yaml.set(minutesPath, findJobMinutes(settings));
  }
  grantPermissions(yaml, gate, settings);
}

function editWorkflow(before: string, target: Target, recipe: Source, request: UpdateRequest) {
  const { workflow, jobId, step } = target;
  const own = { yaml: new YamlText(before.replaceAll('\r\n', '\n')), workflow, jobId };
  mergeTriggers(own, recipe);
  const condition = mergeCondition(own, recipe, request.replacesEdits);
  mergeQueue(own, recipe);
  if (step) updateStep(own.yaml, step.gate, step.settings, request.flagInputs);

  const [broken] = parseWorkflows([{ path: workflow.path, text: own.yaml.text }]).unreadable;
  if (broken) throw new Error(broken.why);
  const isUnchanged = own.yaml.text === before.replaceAll('\r\n', '\n');
  const after = before.includes('\r\n') ? own.yaml.text.replaceAll('\n', '\r\n') : own.yaml.text;
  return { after: isUnchanged ? before : after, condition };
}

function findTargets(request: UpdateRequest): Target[] {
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

export async function planUpdate(request: UpdateRequest): Promise<Update> {
  const update: Update = { changes: [], keptConditions: [] };
  for (const target of findTargets(request)) {
    const { path } = target.workflow;
    const before = request.files.find((file) => file.path === path)?.text ?? '';
    const recipe = await openRecipe(target);
    try {
      const { after, condition } = editWorkflow(before, target, recipe, request);
      if (after !== before) update.changes.push({ path, before, after });
      if (condition === 'kept') update.keptConditions.push(path);
    } catch (error) {
      throw new UsageError(
        `${path} cannot be edited in place (${errorMessage(error)}), so nothing was written. Compare it with \`interlock init --dry-run\`.`,
      );
    }
  }
  return update;
}
