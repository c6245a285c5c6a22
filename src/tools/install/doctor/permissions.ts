// Whether the gate's token may read the pull request and publish the check.
import type { Settings } from '../../../core/config/settings.js';
import { joinWords } from '../../../lib/text/words.js';
import { findEntry, type Gate } from '../repository/gates.js';
import {
  findGrant,
  type Grant,
  isGranted,
  listNeededPermissions,
  type Permission,
  usesWorkflowToken,
} from '../repository/grants.js';
import { type Diagnosis, fine, unchecked, wrong } from './checkup.js';

const STEP_TOKEN = /\bsteps\.([\w-]+)\.outputs\.token\b/;
/** How the inputs of actions/create-github-app-token name a permission. */
const APP_INPUT_PREFIX = 'permission-';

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

function formatPermissions(permissions: readonly Permission[], prefix = ''): string {
  return joinWords(permissions.map(({ scope, level }) => `\`${prefix}${scope}: ${level}\``));
}

function checkOwnToken(gate: Gate, needed: readonly Permission[]): Diagnosis {
  const grant = findAppGrant(gate);
  if (!grant) {
    return unchecked(
      `The step brings its own \`github-token\`, which needs ${formatPermissions(needed)}.`,
    );
  }
  const lacking = needed.filter((permission) => !isGranted(permission, grant));
  if (lacking.length === 0)
    return fine(`The job \`${gate.jobId}\` has ${formatPermissions(needed)}.`);
  return wrong(
    `The job \`${gate.jobId}\` lacks ${formatPermissions(lacking)}.`,
    `Set ${formatPermissions(lacking, APP_INPUT_PREFIX)} on the step that makes the token in ${gate.workflow.path}, and grant the App the same.`,
  );
}

/** GitHub does not start a called workflow that asks for more than its caller has. */
function listAskedPermissions(gate: Gate): Permission[] {
  const grant = gate.callers.length > 0 ? findGrant(gate) : undefined;
  if (typeof grant !== 'object') return [];
  return Object.entries(grant).map(([scope, level]) => ({ scope, level }));
}

function checkWorkflowToken(gate: Gate, needed: readonly Permission[]): Diagnosis {
  const entry = findEntry(gate);
  if (!findGrant(entry)) {
    return wrong(
      `The job \`${entry.jobId}\` states no permissions, and GitHub's default for new repositories cannot publish a check.`,
      `Add ${formatPermissions(needed)} under the job's \`permissions\` in ${entry.workflow.path}.`,
    );
  }
  // A called job that states none has its caller's.
  for (const place of [...gate.callers, gate]) {
    const grant = findGrant(place) ?? 'write-all';
    let lacking = needed.filter((permission) => !isGranted(permission, grant));
    if (lacking.length === 0)
      lacking = listAskedPermissions(gate).filter((asked) => !isGranted(asked, grant));
    if (lacking.length === 0) continue;
    return wrong(
      `The job \`${place.jobId}\` lacks ${formatPermissions(lacking)}.`,
      `Set ${formatPermissions(lacking)} under the job's \`permissions\` in ${place.workflow.path}.`,
    );
  }
  return fine(`The job \`${entry.jobId}\` has ${formatPermissions(needed)}.`);
}

export function checkPermissions(gate: Gate, settings: Settings | undefined): Diagnosis {
  const needed = listNeededPermissions(gate.inputs, settings);
  return usesWorkflowToken(gate) ? checkWorkflowToken(gate, needed) : checkOwnToken(gate, needed);
}
