// What the gate's token needs, and what a workflow grants it.
import type { Settings } from '../../../core/config/settings.js';
import type { Gate, WorkflowJob } from './gates.js';
import type { Workflow } from './workflows.js';

const LEVELS = ['none', 'read', 'write'];
const WORKFLOW_TOKEN = /^\$\{\{\s*(?:github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/i;

export interface Permission {
  scope: string;
  level: string;
}

/** Levels by scope, or `read-all` or `write-all`. */
export type Grant = NonNullable<Workflow['permissions']>;

export function usesWorkflowToken({ inputs }: Gate): boolean {
  const token = inputs['github-token'];
  return token === undefined || WORKFLOW_TOKEN.test(token.trim());
}

export function listNeededPermissions(
  inputs: Gate['inputs'],
  settings: Settings | undefined,
): Permission[] {
  const asksForReviews = settings?.['request-review'] && !inputs['request-token'];
  return [
    { scope: 'contents', level: 'read' },
    { scope: 'pull-requests', level: asksForReviews || settings?.comment ? 'write' : 'read' },
    { scope: 'checks', level: 'write' },
    { scope: 'statuses', level: 'write' },
  ];
}

/** A job's own list replaces the workflow's; they are never merged. */
export function findGrant({ job, workflow }: WorkflowJob): Grant | undefined {
  return job.permissions ?? workflow.permissions ?? undefined;
}

export function isGranted({ scope, level }: Permission, grant: Grant): boolean {
  const granted = typeof grant === 'string' ? grant.replace(/-all$/, '') : grant[scope];
  return LEVELS.indexOf(granted ?? 'none') >= LEVELS.indexOf(level);
}
