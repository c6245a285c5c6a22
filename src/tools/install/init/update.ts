// `init --update`: edits the checkout's workflows in place, so that all else in them stays as it is.
import type { SettingInputs, Settings } from '../../../core/config/settings.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { errorMessage } from '../../../lib/text/words.js';
import { type Gate, isOnlyCalled, runsGate } from '../repository/gates.js';
import {
  findGrant,
  isGranted,
  listNeededPermissions,
  usesWorkflowToken,
} from '../repository/grants.js';
import { parseWorkflows } from '../repository/workflows.js';
import type { Change } from './difference.js';
import { mergeCondition, mergeQueue, mergeTriggers, type Source } from './merge.js';
import { findJobMinutes, formatYamlValue, readLeanRecipe, readRecipe } from './recipes.js';
import { findTargets, type Target, type UpdateRequest } from './update-targets.js';
import { YamlText } from './yaml-text.js';

export interface Update {
  changes: Change[];
  /** The workflows whose `if` is the user's own, and stays. */
  keptConditions: string[];
}

async function openRecipe({ recipeName, step }: Target): Promise<Source> {
  const isLeanStep = step && recipeName === 'lean';
  const text = isLeanStep ? await readLeanRecipe(step.settings) : await readRecipe(recipeName);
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
    yaml.set(path, typeof grant === 'object' ? { ...reads, ...grant } : reads);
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
