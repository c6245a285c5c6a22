// Reads workflow files far enough to find the gate in them.
import { parse } from 'yaml';
import { z } from 'zod';
import type { SettingInputs } from '../../../core/config/settings.js';
import { errorMessage } from '../../../lib/text/words.js';

export const WORKFLOWS_FOLDER = '.github/workflows';

export interface WorkflowFile {
  /** For another repository's, as `uses` names it: OWNER/REPO/PATH@REF. */
  path: string;
  /** Null where GitHub gave no text. */
  text: string | null;
}

const Scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const Names = z.union([Scalar.transform((name) => [name]), z.array(Scalar)]);
const Permissions = z.union([z.string(), z.record(z.string(), z.string())]).nullish();

const Inputs = z.record(z.string(), Scalar.nullable()).nullish().transform(normalizeInputs);
const InputDeclaration = z.object({ default: Scalar.nullish() }).nullable();

const Filters = z.object({
  /** The default of each input that the event declares. */
  inputs: z
    .record(
      z.string(),
      InputDeclaration.transform((declared) => declared?.default ?? null),
    )
    .nullable()
    .transform(normalizeInputs)
    .optional(),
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
  with: Inputs,
});
export type Step = z.infer<typeof Step>;

const Job = z.object({
  name: Scalar.nullish(),
  uses: z.string().optional(),
  with: Inputs,
  secrets: z.union([z.literal('inherit'), Inputs]).default({}),
  if: Scalar.nullish(),
  'runs-on': z.unknown().optional(),
  environment: z.unknown().optional(),
  permissions: Permissions,
  steps: z.array(Step).default([]),
});
export type Job = z.infer<typeof Job>;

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

export function isWorkflowName(fileName: string): boolean {
  return /\.ya?ml$/.test(fileName);
}

/** All that can be told of a file that cannot be parsed. */
export function namesInterlock({ path, text }: WorkflowFile): boolean {
  return /interlock/i.test(`${path} ${text ?? ''}`);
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
