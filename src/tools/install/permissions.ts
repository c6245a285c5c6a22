import { joinWords } from '../../lib/text/words.js';
import { about, type Checkup } from './checkup.js';
import { callersOf, type Gate, type Workflow } from './workflows.js';

const { fine, wrong, unchecked } = about('permissions');

const LEVELS = ['none', 'read', 'write'];
const WORKFLOW_TOKEN = /^\$\{\{\s*(?:github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/i;

export const usesWorkflowToken = ({ inputs: { 'github-token': token } }: Gate): boolean =>
  token === undefined || WORKFLOW_TOKEN.test(token.trim());

/** What the step that makes an App's token asks for, if it narrows the App's permissions at all. */
function askedOfApp({ inputs, job }: Gate): Record<string, string> | undefined {
  const id = /\bsteps\.([\w-]+)\.outputs\.token\b/.exec(inputs['github-token'] ?? '')?.[1];
  const asked = Object.entries(job.steps.find((step) => id && step.id === id)?.with ?? {})
    .filter(([key]) => key.startsWith('permission-'))
    .map(([key, level]): [string, string] => [key.slice('permission-'.length), level]);
  return asked.length ? Object.fromEntries(asked) : undefined;
}

export function checkPermissions(
  gate: Gate,
  workflows: readonly Workflow[],
  requestsReviews: boolean,
): Checkup {
  const { workflow, job, jobId, inputs } = gate;
  const isOwn = usesWorkflowToken(gate);
  const needed = Object.entries({
    contents: 'read',
    'pull-requests': requestsReviews && !inputs['request-token'] ? 'write' : 'read',
    checks: 'write',
    statuses: 'write',
  });
  const spelt = (scopes: typeof needed, prefix = '') =>
    joinWords(scopes.map(([scope, level]) => `\`${prefix}${scope}: ${level}\``));
  const [caller] = callersOf(gate, workflows);
  // A job's own list replaces the workflow's; they are never merged.
  const granted = isOwn
    ? (job.permissions ??
      workflow.permissions ??
      caller?.job.permissions ??
      caller?.workflow.permissions)
    : askedOfApp(gate);
  if (!granted) {
    return isOwn
      ? wrong(
          `The job \`${jobId}\` states no permissions, and GitHub's default for new repositories cannot publish a check.`,
          `Add ${spelt(needed)} under the job's \`permissions\` in ${workflow.path}.`,
        )
      : unchecked(`The step brings its own \`github-token\`, which needs ${spelt(needed)}.`);
  }
  const levelOf = (scope: string) =>
    typeof granted === 'string' ? granted.replace(/-all$/, '') : (granted[scope] ?? 'none');
  const lacking = needed.filter(
    ([scope, level]) => LEVELS.indexOf(levelOf(scope)) < LEVELS.indexOf(level),
  );
  if (!lacking.length) return fine(`The job \`${jobId}\` has ${spelt(needed)}.`);
  return wrong(
    `The job \`${jobId}\` lacks ${spelt(lacking)}.`,
    isOwn
      ? `Set ${spelt(lacking)} under the job's \`permissions\` in ${workflow.path}.`
      : `Set ${spelt(lacking, 'permission-')} on the step that makes the token in ${workflow.path}, and grant the App the same.`,
  );
}
