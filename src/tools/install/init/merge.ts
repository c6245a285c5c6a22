// Takes from a recipe what belongs to the recipe: its triggers, and its job's `if` and queue.
import { digest } from '../../../lib/text/digest.js';
import type { Workflow } from '../repository/workflows.js';
import { LISTED_LOGINS } from './recipes.js';
import type { YamlText } from './yaml-text.js';

/** The `if` of each recipe of each earlier release, as `digestCondition` gives it. Any other has been edited. */
const SHIPPED_CONDITIONS = [
  // 1.0: default, forks, its relay, app-token, its relay
  'f883aa11f5031f48',
  'f237b5e4bd0d1cc8',
  'c5232a5d420b7e75',
  '0ef06fc604c7e4f5',
  '9b97b19b80cf6f8b',
];

/** What `pull_request` runs on where it names no types. The other events run on all of theirs. */
const DEFAULT_PULL_TYPES = ['opened', 'synchronize', 'reopened'];

/** A workflow's text, and how it read before any change. */
export interface Source {
  yaml: YamlText;
  workflow: Workflow;
  jobId: string;
}

/** Leaves out the spacing, and what `init` fills in. */
function digestCondition(condition: string): string {
  return digest([condition.replace(LISTED_LOGINS, '').replace(/\s+/g, '')]);
}

function addTypes(own: Source, event: string, needed: readonly string[]): void {
  const defaults = event === 'pull_request' ? DEFAULT_PULL_TYPES : needed;
  const written = own.workflow.on[event]?.types ?? defaults;
  const types = new Set([...written, ...needed]);
  if (needed.every((type) => written.includes(type))) return;
  own.yaml.write(['on', event, 'types'], [`types: [${[...types].join(', ')}]`]);
}

/** Only adds: the user's own events, filters and schedule stay. */
export function mergeTriggers(own: Source, recipe: Source): void {
  const { on } = own.workflow;
  const written = own.yaml.get(['on']);
  if (typeof written === 'string' || Array.isArray(written)) {
    own.yaml.set(['on'], Object.fromEntries(Object.keys(on).map((event) => [event, null])));
  }
  for (const [event, { types }] of Object.entries(recipe.workflow.on)) {
    if (event === 'pull_request' && on.pull_request_target) continue;
    if (!on[event]) own.yaml.write(['on', event], recipe.yaml.copy(['on', event]));
    else if (types) addTypes(own, event, types);
  }

  // A manual run with no number reads every pull request.
  const number = ['on', 'workflow_dispatch', 'inputs', 'pull-request'];
  if (own.yaml.get([...number, 'required']) === true && recipe.yaml.get(number)) {
    for (const key of ['description', 'required'])
      own.yaml.write([...number, key], recipe.yaml.copy([...number, key]));
  }
}

/** `kept` where the recipe's would undo an edit, or shut out an event that the user added. */
export function mergeCondition(
  own: Source,
  recipe: Source,
  replacesEdits: boolean,
): 'current' | 'kept' {
  const written = own.workflow.jobs[own.jobId]?.if;
  const current = recipe.workflow.jobs[recipe.jobId]?.if;
  if (!current || digestCondition(written ?? '') === digestCondition(current)) return 'current';

  const isOwn = written
    ? !SHIPPED_CONDITIONS.includes(digestCondition(written))
    : Object.keys(own.workflow.on).some((event) => !recipe.workflow.on[event]);
  if (isOwn && !replacesEdits) return 'kept';
  own.yaml.write(['jobs', own.jobId, 'if'], recipe.yaml.copy(['jobs', recipe.jobId, 'if']));
  return 'current';
}

/** Adds the recipe's concurrency group where the workflow has none. */
export function mergeQueue(own: Source, recipe: Source): void {
  const path = ['jobs', own.jobId, 'concurrency'];
  const recipePath = ['jobs', recipe.jobId, 'concurrency'];
  if (own.yaml.get(path) ?? own.yaml.get(['concurrency'])) return;
  if (recipe.yaml.get(recipePath)) own.yaml.write(path, recipe.yaml.copy(recipePath));
}
