// Every line of `interlock doctor`, in order.
import { salvageSettings } from '../../../core/config/salvage.js';
import type { SettingInputs } from '../../../core/config/settings.js';
import { findGates, type Gate, isExpression, parseWorkflows } from '../repository/workflows.js';
import { type Checkup, type Diagnosis, unchecked } from './checkup.js';
import { type Installation, resolveInputs } from './installation.js';
import { checkPermissions } from './permissions.js';
import { checkRequired, checkSource } from './required.js';
import { checkReviewers } from './reviewers.js';
import { checkSettings } from './settings.js';
import { checkTriggers } from './triggers.js';
import { checkJobNames, checkWorkflow } from './workflow.js';

const NO_WORKFLOW = unchecked('There is no workflow to check.');
const NO_CHECK_NAME = unchecked(
  '`check-name` is not known before a run. Give it with --check-name.',
);

/** Undefined where the workflow leaves it to an expression. */
function findCheckName(
  { settingsFile }: Installation,
  gate: Gate | undefined,
  flagInputs: SettingInputs,
): string | undefined {
  if (isExpression(gate?.inputs['check-name']) && !flagInputs['check-name']) return undefined;
  const inputs = { ...resolveInputs(gate, flagInputs), ...flagInputs };
  const fileText = settingsFile instanceof Error ? null : settingsFile;
  return salvageSettings(inputs, fileText)['check-name'];
}

export function diagnoseInstallation(
  installation: Installation,
  flagInputs: SettingInputs,
): Checkup[] {
  const { files, protection, pulls } = installation;
  const parsed = parseWorkflows(files instanceof Error ? [] : files);
  const gates = findGates(parsed.workflows);
  const [firstGate, ...otherGates] = gates;
  const { diagnosis, settings } = checkSettings(installation, firstGate, flagInputs);
  const reviewers = flagInputs.reviewers?.toLowerCase().split(/\s*,\s*/) ?? settings?.reviewers;
  const checkName = findCheckName(installation, firstGate, flagInputs);

  const checkups: Checkup[] = [];
  const add = (check: string, found: Diagnosis | Diagnosis[]): void => {
    for (const each of [found].flat()) checkups.push({ check, ...each });
  };

  add('workflow', checkWorkflow(installation, parsed));
  if (firstGate) {
    add('triggers', checkTriggers([firstGate, ...otherGates], parsed, protection, reviewers ?? []));
    for (const gate of gates) add('permissions', checkPermissions(gate, parsed, settings));
  } else {
    add('triggers', NO_WORKFLOW);
    add('permissions', NO_WORKFLOW);
  }
  if (checkName === undefined) {
    for (const check of ['required', 'source', 'job names']) add(check, NO_CHECK_NAME);
  } else {
    add('required', checkRequired(protection, gates, checkName));
    add('source', checkSource(installation, firstGate, checkName));
    add('job names', checkJobNames(installation, parsed, checkName));
  }
  add('settings', diagnosis);
  for (const gate of otherGates) {
    const other = checkSettings(installation, gate, flagInputs).diagnosis;
    if (other.state === 'wrong') add('settings', other);
  }
  add('reviewer', checkReviewers(reviewers, pulls));
  return checkups;
}
