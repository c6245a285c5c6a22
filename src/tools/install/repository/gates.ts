// Finds the steps that run Interlock, also through calls to reusable workflows.
import type { SettingInputs } from '../../../core/config/settings.js';
import type { Job, Step, Workflow } from './workflows.js';

/** Longer chains are not followed, which also ends a cycle. */
const MAX_CALL_DEPTH = 4;
const MAX_CALLERS = 20;

/** `${{ inputs.NAME }}`, or with a default, `${{ inputs.NAME || 'text' }}`. */
const INPUT_REFERENCE = /^\$\{\{\s*inputs\.([\w-]+)\s*(?:\|\|\s*'([^']*)'\s*)?\}\}$/i;
const SECRET_REFERENCE = /^\$\{\{\s*secrets\.(?!GITHUB_TOKEN\b)([\w-]+)\s*\}\}$/i;

export interface WorkflowJob {
  workflow: Workflow;
  jobId: string;
  job: Job;
}

/** A step that runs Interlock. */
export interface Gate extends WorkflowJob {
  /** With what its callers pass filled in. */
  inputs: SettingInputs;
  /** The jobs that call its workflow, the outermost first. */
  callers: WorkflowJob[];
}

export function runsGate({ uses = '', with: inputs }: Step): boolean {
  if (['review', 'publish'].includes(inputs.mode?.trim().toLowerCase() ?? '')) return false;
  const action = uses.replace(/@.*/, '');
  // A copy of the Action in the repository itself can have any name.
  return /interlock/i.test(action) || (action.startsWith('./') && 'reviewers' in inputs);
}

export function listJobs(workflow: Workflow): WorkflowJob[] {
  return Object.entries(workflow.jobs).map(([jobId, job]) => ({ workflow, jobId, job }));
}

/** The `path` of the workflow that the job calls. `./` means the calling workflow's own repository and ref. */
export function findCalledPath({ workflow, job }: WorkflowJob): string | undefined {
  if (!job.uses?.startsWith('./')) return job.uses;
  const path = job.uses.slice('./'.length);
  const [, repository, ref] = /^([^/]+\/[^/]+)\/\.github\/[^@]+@(.+)$/.exec(workflow.path) ?? [];
  return repository && ref ? `${repository}/${path}@${ref}` : path;
}

/** What a value of the `called` workflow comes to under this caller. Undefined where it is empty. */
function resolveValue(value: string, called: WorkflowJob, caller: Job): string | undefined {
  const [, input, otherwise] = INPUT_REFERENCE.exec(value.trim()) ?? [];
  if (input) {
    const name = input.toLowerCase();
    return caller.with[name] ?? called.workflow.on.workflow_call?.inputs?.[name] ?? otherwise;
  }
  const [, secret] = SECRET_REFERENCE.exec(value.trim()) ?? [];
  // An environment brings secrets of its own.
  if (!secret || caller.secrets === 'inherit' || called.job.environment) return value;
  return caller.secrets[secret.toLowerCase()];
}

function addCaller(gate: Gate, caller: WorkflowJob): Gate {
  const inputs = new Map<string, string>();
  for (const [key, written] of Object.entries(gate.inputs)) {
    const value = resolveValue(written, findEntry(gate), caller.job);
    if (value) inputs.set(key, value);
  }
  return { ...gate, inputs: Object.fromEntries(inputs), callers: [caller, ...gate.callers] };
}

/** Where an event enters: the outermost caller, or else the gate's own job. */
export function findEntry(gate: Gate): WorkflowJob {
  return gate.callers[0] ?? gate;
}

export function isOnlyCalled({ on }: Workflow): boolean {
  return Object.keys(on).join() === 'workflow_call';
}

/** The gates in the workflow's own steps, whether or not anything starts it. */
export function findOwnGates(workflow: Workflow): Gate[] {
  return listJobs(workflow).flatMap((place) =>
    place.job.steps.filter(runsGate).map((step) => ({ ...place, inputs: step.with, callers: [] })),
  );
}

/** `called` are the workflows of other repositories that these call. */
export function findGates(
  workflows: readonly Workflow[],
  called: readonly Workflow[] = [],
): Gate[] {
  const jobs = [...workflows, ...called].flatMap(listJobs);
  const gates: Gate[] = [];
  let level = [...workflows, ...called].flatMap(findOwnGates);
  for (let depth = 0; depth <= MAX_CALL_DEPTH; depth++) {
    const next: Gate[] = [];
    for (const gate of level) {
      const { workflow } = findEntry(gate);
      if (workflows.includes(workflow) && !isOnlyCalled(workflow)) gates.push(gate);
      const callers = jobs.filter((job) => findCalledPath(job) === workflow.path);
      next.push(...callers.map((caller) => addCaller(gate, caller)));
    }
    level = next.slice(0, MAX_CALLERS);
  }
  return gates;
}

export function isExpression(value: string | undefined): boolean {
  return value?.includes('${{') ?? false;
}

/** The inputs whose values are known before a run. */
export function readLiteralInputs({ inputs }: Gate): SettingInputs {
  return Object.fromEntries(Object.entries(inputs).filter(([, value]) => !isExpression(value)));
}
