// Reads workflow files far enough to find the gate in them.
import { parse } from 'yaml';
import { z } from 'zod';
import type { SettingInputs } from '../../core/config/settings.js';
import { errorMessage } from '../../lib/text/words.js';

export const WORKFLOWS = '.github/workflows';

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

const Triggers = z.union([
  Names.transform((events) =>
    Object.fromEntries(events.map((event): [string, Filters] => [event, {}])),
  ),
  z.record(z.string(), Filters.catch({})),
]);

const Step = z.object({
  id: Scalar.optional(),
  uses: z.string().optional(),
  with: z
    .record(z.string(), Scalar.nullable())
    .nullish()
    // As the runner passes them on: names ignore case, and an empty input is one that was not given.
    .transform((inputs): SettingInputs =>
      Object.fromEntries(
        Object.entries(inputs ?? {}).flatMap(([key, value]) =>
          value?.trim() ? [[key.toLowerCase(), value]] : [],
        ),
      ),
    ),
});
const Job = z.object({
  name: Scalar.nullish(),
  uses: z.string().optional(),
  permissions: Permissions,
  steps: z.array(Step).default([]),
});
const Definition = z.object({
  name: Scalar.nullish(),
  on: Triggers,
  permissions: Permissions,
  jobs: z.record(z.string(), Job),
});
export type Workflow = z.infer<typeof Definition> & { path: string };

export interface Unreadable extends WorkflowFile {
  why: string;
}

export function parseWorkflows(files: readonly WorkflowFile[]): {
  workflows: Workflow[];
  unreadable: Unreadable[];
} {
  const workflows: Workflow[] = [];
  const unreadable: Unreadable[] = [];
  for (const { path, text } of files) {
    try {
      if (text === null) throw new Error('it is not UTF-8 text, or is too large');
      const { data, error } = Definition.safeParse(parse(text, { logLevel: 'error' }));
      if (!data)
        throw new Error(`\`${error.issues[0]?.path.join('.') || 'jobs'}\` is missing or malformed`);
      workflows.push({ ...data, path });
    } catch (error) {
      unreadable.push({ path, text, why: errorMessage(error).replace(/:?\n.*/s, '') });
    }
  }
  return { workflows, unreadable };
}

/** A step that runs Interlock. */
export interface Gate {
  workflow: Workflow;
  jobId: string;
  job: z.infer<typeof Job>;
  inputs: SettingInputs;
}

const isGate = ({ uses = '', with: inputs }: z.infer<typeof Step>): boolean =>
  inputs.mode?.trim().toLowerCase() !== 'review' &&
  (/interlock/i.test(uses.replace(/@.*/, '')) || (uses.startsWith('./') && 'reviewers' in inputs));

export const gatesIn = (workflows: readonly Workflow[]): Gate[] =>
  workflows.flatMap((workflow) =>
    Object.entries(workflow.jobs).flatMap(([jobId, job]) =>
      job.steps.filter(isGate).map((step) => ({ workflow, jobId, job, inputs: step.with })),
    ),
  );

export const isExpression = (value: string | undefined): boolean => value?.includes('${{') ?? false;

/** The inputs whose values are known before a run. */
export const plainInputs = ({ inputs }: Gate): SettingInputs =>
  Object.fromEntries(Object.entries(inputs).filter(([, value]) => !isExpression(value)));

/** The jobs that run the gate's workflow as a reusable one. */
export const callersOf = ({ workflow: { path } }: Gate, workflows: readonly Workflow[]) =>
  workflows.flatMap((workflow) =>
    Object.values(workflow.jobs)
      .filter(({ uses }) => uses === `./${path}`)
      .map((job) => ({ workflow, job })),
  );
