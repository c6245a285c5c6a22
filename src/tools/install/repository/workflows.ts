// Reads workflow files far enough to find the gate in them.
import { parse } from 'yaml';
import { z } from 'zod';
import type { SettingInputs } from '../../../core/config/settings.js';
import { errorMessage } from '../../../lib/text/words.js';

export const WORKFLOWS_FOLDER = '.github/workflows';

export interface WorkflowFile {
  path: string;
  /** Null where GitHub gave no text. */
  text: string | null;
}

const Scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const Names = z.union([Scalar.transform((name) => [name]), z.array(Scalar)]);
const Permissions = z.union([z.string(), z.record(z.string(), z.string())]).nullish();

const Filters = z.object({
  types: Names.optional(),
  workflows: Names.optional(),
  branches: Names.optional(),
  'branches-ignore': Names.optional(),
  paths: Names.optional(),
  'paths-ignore': Names.optional(),
});
export type Filters = z.infer<typeof Filters>;

/** `on: [push]` means `on: { push: {} }`. */
function expandEvents(events: string[]): Record<string, Filters> {
  return Object.fromEntries(events.map((event) => [event, {}]));
}

/** As the runner passes them on: names ignore case, and an empty input is one that was not given. */
function normalizeInputs(written: Record<string, string | null> | null | undefined): SettingInputs {
  const inputs = new Map<string, string>();
  for (const [key, value] of Object.entries(written ?? {})) {
    if (value?.trim()) inputs.set(key.toLowerCase(), value);
  }
  return Object.fromEntries(inputs);
}

const Step = z.object({
  id: Scalar.optional(),
  uses: z.string().optional(),
  with: z.record(z.string(), Scalar.nullable()).nullish().transform(normalizeInputs),
});
const Job = z.object({
  name: Scalar.nullish(),
  uses: z.string().optional(),
  permissions: Permissions,
  steps: z.array(Step).default([]),
});
const Definition = z.object({
  name: Scalar.nullish(),
  on: z.union([Names.transform(expandEvents), z.record(z.string(), Filters.catch({}))]),
  permissions: Permissions,
  jobs: z.record(z.string(), Job),
});
export type Workflow = z.infer<typeof Definition> & { path: string };

export interface ParsedWorkflows {
  workflows: Workflow[];
  unreadable: (WorkflowFile & { why: string })[];
}

export interface WorkflowJob {
  workflow: Workflow;
  job: z.infer<typeof Job>;
}

/** A step that runs Interlock. */
export interface Gate extends WorkflowJob {
  jobId: string;
  inputs: SettingInputs;
}

export function isWorkflowName(fileName: string): boolean {
  return /\.ya?ml$/.test(fileName);
}

function parseWorkflow({ path, text }: WorkflowFile): Workflow {
  if (text === null) throw new Error('it is not UTF-8 text, or is too large');
  const result = Definition.safeParse(parse(text, { logLevel: 'error' }));
  if (result.success) return { ...result.data, path };
  const key = result.error.issues[0]?.path.join('.') || 'jobs';
  throw new Error(`\`${key}\` is missing or malformed`);
}

export function parseWorkflows(files: readonly WorkflowFile[]): ParsedWorkflows {
  const parsed: ParsedWorkflows = { workflows: [], unreadable: [] };
  for (const file of files) {
    try {
      parsed.workflows.push(parseWorkflow(file));
    } catch (error) {
      // YAML's message goes on to quote the file.
      const firstLine = errorMessage(error).replace(/:?\n.*/s, '');
      parsed.unreadable.push({ ...file, why: firstLine });
    }
  }
  return parsed;
}

function runsGate({ uses = '', with: inputs }: z.infer<typeof Step>): boolean {
  if (['review', 'publish'].includes(inputs.mode?.trim().toLowerCase() ?? '')) return false;
  const action = uses.replace(/@.*/, '');
  // A copy of the Action in the repository itself can have any name.
  return /interlock/i.test(action) || (action.startsWith('./') && 'reviewers' in inputs);
}

export function findGates(workflows: readonly Workflow[]): Gate[] {
  const gates: Gate[] = [];
  for (const workflow of workflows) {
    for (const [jobId, job] of Object.entries(workflow.jobs)) {
      for (const step of job.steps.filter(runsGate)) {
        gates.push({ workflow, jobId, job, inputs: step.with });
      }
    }
  }
  return gates;
}

/** The jobs that run the gate's workflow as a reusable one. */
export function findCallers(gate: Gate, workflows: readonly Workflow[]): WorkflowJob[] {
  const callers: WorkflowJob[] = [];
  for (const workflow of workflows) {
    for (const job of Object.values(workflow.jobs)) {
      if (job.uses === `./${gate.workflow.path}`) callers.push({ workflow, job });
    }
  }
  return callers;
}

export function isExpression(value: string | undefined): boolean {
  return value?.includes('${{') ?? false;
}

/** The inputs whose values are known before a run. */
export function readLiteralInputs({ inputs }: Gate): SettingInputs {
  return Object.fromEntries(Object.entries(inputs).filter(([, value]) => !isExpression(value)));
}
