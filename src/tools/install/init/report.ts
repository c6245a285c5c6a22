// What `init` says once it has written the files.
import { indent } from '../../../lib/text/paint.js';
import { WORKFLOWS_FOLDER } from '../repository/workflows.js';
import type { Plan } from './plan.js';

function describeReviewers({ request: { detected }, settings }: Plan): string[] {
  const names = settings.reviewers.join(', ');
  if (!detected) return [`Reviewers: ${names}.`];
  const lines = [`Reviewers: ${names}, as seen on the latest pull requests.`];
  if (detected.require && settings.require === 'any') {
    lines.push(
      'They do not all review every pull request, so one of them is enough (require: any).',
    );
  }
  return lines;
}

function describeRecipe({ request, recipe }: Plan): string {
  if (request.recipe) return `Recipe: ${recipe}.`;
  const why = request.repository?.isPublic ? 'public, so forks can open pull requests' : 'private';
  return `Recipe: ${recipe}, since the repository is ${why}.`;
}

function listNextSteps({ request, recipe, settings }: Plan): string[] {
  const branch = request.repository?.defaultBranch ?? 'the default branch';
  const checkName = settings['check-name'];
  const steps: string[] = [];
  let source = '';
  if (recipe === 'app-token') {
    source = ' with the App as its source';
    steps.push(
      'Create a GitHub App that can read contents and pull requests and write checks and statuses, and install it here.',
      `Create the environment review-gate, limited to ${branch}, with the variable INTERLOCK_APP_ID and the secret INTERLOCK_APP_KEY.`,
    );
  }
  steps.push(
    `Commit ${WORKFLOWS_FOLDER}, and merge it into ${branch}.`,
    `Open another pull request, and wait for "${checkName}" to appear among its checks.`,
    `Only then, in the ruleset or protection rule for ${branch}, require the status check "${checkName}"${source}.`,
    'Run `interlock doctor` to check the result.',
  );
  return steps.map((step, index) => `${index + 1}. ${step}`);
}

export function renderPlan(plan: Plan): string[] {
  return [
    ...describeReviewers(plan),
    describeRecipe(plan),
    ...plan.files.map(({ path }) => `Wrote ${path}`),
    '',
    'Next:',
    ...indent(listNextSteps(plan)),
  ];
}
