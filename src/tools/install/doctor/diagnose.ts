// Every line of `interlock doctor`, in order.
import { salvageSettings } from '../../../core/config/salvage.js';
import { findPublishedName, type SettingInputs } from '../../../core/config/settings.js';
import { findGates, type Gate, isExpression } from '../repository/gates.js';
import { isLean } from '../repository/lean.js';
import { namesInterlock, type ParsedWorkflows, parseWorkflows } from '../repository/workflows.js';
import { type Checkup, type Diagnosis, fine, unchecked } from './checkup.js';
import { type Installation, resolveInputs } from './installation.js';
import { checkLean } from './lean.js';
import { checkCodeOwners, checkSharedFile, checkTeams } from './people.js';
import { checkPermissions } from './permissions.js';
import { checkRequired, checkSource, checkTrial, findAbandonedNames } from './required.js';
import { checkReviewers } from './reviewers.js';
import { checkRules } from './rules.js';
import { checkHiddenSettings, checkSettings, type SettingsCheck } from './settings.js';
import { checkTriggers } from './triggers.js';
import { checkJobNames, checkWorkflow } from './workflow.js';

/** `absent` means that every workflow was read, and none runs Interlock. */
export type Stage = 'absent' | 'trial' | 'not-required' | 'required' | 'unknown';

export interface Examination {
  stage: Stage;
  checks: Checkup[];
}

interface Subject {
  installation: Installation;
  parsed: ParsedWorkflows;
  gates: Gate[];
  flagInputs: SettingInputs;
}

const NO_WORKFLOW = unchecked('There is no workflow to check.');
const NO_CHECK_NAME = unchecked(
  '`check-name` is not known before a run. Give it with --check-name.',
);
const NO_TRIAL = unchecked('`trial` is not known before a run. Give --trial or --no-trial.');

function toCheckups(check: string, found: Diagnosis | Diagnosis[]): Checkup[] {
  return [found].flat().map((diagnosis) => ({ check, ...diagnosis }));
}

function findNaming({ installation, flagInputs }: Subject, gate: Gate | undefined) {
  const { settingsFile } = installation;
  const inputs = { ...resolveInputs(gate, flagInputs), ...flagInputs };
  return salvageSettings(inputs, settingsFile instanceof Error ? null : settingsFile);
}

function isLeftToRun({ gates, flagInputs }: Subject, key: string): boolean {
  return isExpression(gates[0]?.inputs[key]) && !flagInputs[key];
}

function findStage(subject: Subject): Stage {
  const { files, called, protection } = subject.installation;
  const [gate] = subject.gates;
  if (!gate) {
    const isUnread = files instanceof Error || called.unreadable.length > 0;
    return isUnread || subject.parsed.unreadable.some(namesInterlock) ? 'unknown' : 'absent';
  }
  if (isLeftToRun(subject, 'check-name') || isLeftToRun(subject, 'trial')) return 'unknown';
  const naming = findNaming(subject, gate);
  if (naming.trial) return 'trial';
  if (protection.checks.some(({ name }) => name === naming['check-name'])) return 'required';
  return protection.unread.length > 0 ? 'unknown' : 'not-required';
}

function examineWorkflows(
  subject: Subject,
  { settings, reviewers = [] }: SettingsCheck,
): Checkup[] {
  const { installation, parsed, gates } = subject;
  const workflow = toCheckups('workflow', checkWorkflow(installation, parsed, gates));
  const [gate, ...others] = gates;
  if (!gate)
    return [
      ...workflow,
      ...toCheckups('triggers', NO_WORKFLOW),
      ...toCheckups('permissions', NO_WORKFLOW),
    ];

  const bots = settings?.readers.filter(({ name }) => reviewers.includes(name)) ?? [];
  const needs = { bots, isLean: isLean(gate, findNaming(subject, gate)) };
  return [
    ...workflow,
    ...toCheckups(
      'triggers',
      checkTriggers([gate, ...others], parsed, installation.protection, needs),
    ),
    ...toCheckups('lean', settings ? checkLean(gate, settings) : []),
    ...gates.flatMap((each) => toCheckups('permissions', checkPermissions(each, settings))),
  ];
}

function examineRequirement(subject: Subject, stage: Stage): Checkup[] {
  const { installation, parsed, gates } = subject;
  if (isLeftToRun(subject, 'check-name')) {
    return ['required', 'source', 'job names'].flatMap((check) => toCheckups(check, NO_CHECK_NAME));
  }
  const { protection } = installation;
  const checkName = findNaming(subject, gates[0])['check-name'];
  const jobNames = toCheckups('job names', checkJobNames(installation, parsed, checkName));
  if (isLeftToRun(subject, 'trial'))
    return [...toCheckups('required', NO_TRIAL), ...toCheckups('source', NO_TRIAL), ...jobNames];

  const published = gates.map((gate) => findPublishedName(findNaming(subject, gate)));
  if (stage === 'trial' && !published.includes(checkName)) {
    return [
      ...toCheckups('required', checkTrial(protection, checkName)),
      ...toCheckups('source', fine('A trial needs no rule.')),
      ...jobNames,
    ];
  }
  const required = checkRequired(protection, gates, checkName);
  const abandoned =
    stage === 'absent' || stage === 'required'
      ? findAbandonedNames(protection, checkName, published)
      : [];
  return [
    ...toCheckups('required', abandoned.length > 0 ? abandoned : required),
    ...toCheckups('source', checkSource(installation, gates[0], checkName)),
    ...jobNames,
  ];
}

function examineSettings(
  { installation, gates, flagInputs }: Subject,
  { diagnosis, settings }: SettingsCheck,
): Checkup[] {
  const [gate, ...otherGates] = gates;
  const others = otherGates.map(
    (other) => checkSettings(installation, other, flagInputs).diagnosis,
  );
  const validity = toCheckups('settings', [
    diagnosis,
    ...others.filter(({ state }) => state === 'wrong'),
  ]);
  if (!settings) return validity;
  return [
    ...validity,
    ...toCheckups('settings', gate ? checkHiddenSettings(settings, gate) : []),
    ...toCheckups('settings', checkCodeOwners(settings)),
    ...toCheckups('extends', checkSharedFile(settings, installation.isSharedFilePrivate, gate)),
    ...toCheckups('rules', checkRules(settings, installation.folders)),
    ...toCheckups('teams', checkTeams(installation.teams, gate)),
  ];
}

export function diagnoseInstallation(
  installation: Installation,
  flagInputs: SettingInputs,
): Examination {
  const { files, called, pulls } = installation;
  const parsed = parseWorkflows(files instanceof Error ? [] : files);
  const gates = findGates(parsed.workflows, called.workflows);
  const subject = { installation, parsed, gates, flagInputs };
  const stage = findStage(subject);
  const loaded = checkSettings(installation, gates[0], flagInputs);
  const reviewers = flagInputs.reviewers?.toLowerCase().split(/\s*,\s*/) ?? loaded.reviewers;
  const checks = [
    ...examineWorkflows(subject, { ...loaded, reviewers }),
    ...examineRequirement(subject, stage),
    ...examineSettings(subject, loaded),
    ...toCheckups('reviewer', checkReviewers(reviewers, pulls)),
  ];
  return { stage, checks };
}
