// A workflow's triggers, `if` and concurrency group, evaluated by GitHub's own expression engine.
import { readFileSync } from 'node:fs';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { parse } from 'yaml';
import type { WorkflowEvent } from '../support/events.js';

interface Job {
  name?: string;
  if: string;
  'runs-on': string;
  'timeout-minutes': number;
  concurrency: { group: string; 'cancel-in-progress': boolean };
  permissions?: Record<string, string>;
  steps: { with: Record<string, string | number> }[];
}

export interface Workflow {
  name: string;
  on: Record<string, { types?: string[] } | null>;
  jobs: Record<string, Job>;
}

export function readWorkflow(path: string): Workflow {
  return parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'));
}

export function readRecipe(name: string): Workflow {
  return readWorkflow(`docs/recipes/${name}`);
}

export function getFirstJob(workflow: Workflow): Job {
  return Object.values(workflow.jobs)[0];
}

function evaluate(expression: string, { name, payload }: WorkflowEvent, runId = 0): string {
  const github = { event_name: name, event: payload, run_id: runId };
  const tree = new Parser(new Lexer(expression).lex().tokens, ['github'], []).parse();
  const context = JSON.parse(JSON.stringify({ github }), data.reviver);
  return new Evaluator(tree, context).evaluate().coerceString();
}

export function startsJob(workflow: Workflow, event: WorkflowEvent): boolean {
  if (!(event.name in workflow.on)) {
    return false;
  }
  const types = workflow.on[event.name]?.types;
  if (types && !types.includes(String(event.payload.action))) {
    return false;
  }
  return evaluate(`!!(${getFirstJob(workflow).if})`, event) === 'true';
}

export function findConcurrencyGroup(
  workflow: Workflow,
  event: WorkflowEvent,
  runId: number,
): string {
  const { group } = getFirstJob(workflow).concurrency;
  return group.replace(/\$\{\{([^]*?)\}\}/g, (_, expression) => evaluate(expression, event, runId));
}
