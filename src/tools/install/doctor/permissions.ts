// Whether the gate's token may read the pull request and publish the check.
import type { Settings } from '../../../core/config/settings.js';
import { joinWords } from '../../../lib/text/words.js';
import {
  findCallers,
  type Gate,
  type ParsedWorkflows,
  type Workflow,
} from '../repository/workflows.js';
import { type Diagnosis, fine, unchecked, wrong } from './checkup.js';

const LEVELS = ['none', 'read', 'write'];
const WORKFLOW_TOKEN = /^\$\{\{\s*(?:github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/i;
const STEP_TOKEN = /\bsteps\.([\w-]+)\.outputs\.token\b/;
/** How the inputs of actions/create-github-app-token name a permission. */
const APP_INPUT_PREFIX = 'permission-';

interface Permission {
  scope: string;
  level: string;
}

/** Levels by scope, or `read-all` or `write-all`. */
type Grant = NonNullable<Workflow['permissions']>;

export function usesWorkflowToken({ inputs }: Gate): boolean {
  const token = inputs['github-token'];
  return token === undefined || WORKFLOW_TOKEN.test(token.trim());
}

function listNeededPermissions({ inputs }: Gate, settings: Settings | undefined): Permission[] {
  const asksForReviews = settings?.['request-review'] && !inputs['request-token'];
  return [
    { scope: 'contents', level: 'read' },
    { scope: 'pull-requests', level: asksForReviews ? 'write' : 'read' },
    { scope: 'checks', level: 'write' },
    { scope: 'statuses', level: 'write' },
  ];
}

function findWorkflowGrant(gate: Gate, workflows: readonly Workflow[]): Grant | undefined {
  const [caller] = findCallers(gate, workflows);
  // A job's own list replaces the workflow's; they are never merged.
  const own = gate.job.permissions ?? gate.workflow.permissions;
  return own ?? caller?.job.permissions ?? caller?.workflow.permissions ?? undefined;
}

/** What the step that makes an App's token asks for, if it narrows the App's permissions at all. */
function findAppGrant({ inputs, job }: Gate): Grant | undefined {
  const stepId = STEP_TOKEN.exec(inputs['github-token'] ?? '')?.[1];
  if (stepId === undefined) return undefined;
  const step = job.steps.find(({ id }) => id === stepId);
  const levels = new Map<string, string>();
  for (const [key, level] of Object.entries(step?.with ?? {})) {
    if (key.startsWith(APP_INPUT_PREFIX)) levels.set(key.slice(APP_INPUT_PREFIX.length), level);
  }
  return levels.size > 0 ? Object.fromEntries(levels) : undefined;
}

function isGranted({ scope, level }: Permission, grant: Grant): boolean {
  const granted = typeof grant === 'string' ? grant.replace(/-all$/, '') : grant[scope];
  return LEVELS.indexOf(granted ?? 'none') >= LEVELS.indexOf(level);
}

function formatPermissions(permissions: readonly Permission[], prefix = ''): string {
  return joinWords(permissions.map(({ scope, level }) => `\`${prefix}${scope}: ${level}\``));
}

export function checkPermissions(
  gate: Gate,
  { workflows }: ParsedWorkflows,
  settings: Settings | undefined,
): Diagnosis {
  const { path } = gate.workflow;
  const job = `The job \`${gate.jobId}\``;
  const needed = listNeededPermissions(gate, settings);
  const isWorkflowToken = usesWorkflowToken(gate);
  const grant = isWorkflowToken ? findWorkflowGrant(gate, workflows) : findAppGrant(gate);
  if (!grant && isWorkflowToken) {
    return wrong(
      `${job} states no permissions, and GitHub's default for new repositories cannot publish a check.`,
      `Add ${formatPermissions(needed)} under the job's \`permissions\` in ${path}.`,
    );
  }
  if (!grant) {
    return unchecked(
      `The step brings its own \`github-token\`, which needs ${formatPermissions(needed)}.`,
    );
  }

  const lacking = needed.filter((permission) => !isGranted(permission, grant));
  if (lacking.length === 0) return fine(`${job} has ${formatPermissions(needed)}.`);
  const fix = isWorkflowToken
    ? `Set ${formatPermissions(lacking)} under the job's \`permissions\` in ${path}.`
    : `Set ${formatPermissions(lacking, APP_INPUT_PREFIX)} on the step that makes the token in ${path}, and grant the App the same.`;
  return wrong(`${job} lacks ${formatPermissions(lacking)}.`, fix);
}
