// What `init` says once it has written the files.
import { findPublishedName } from '../../../core/config/settings.js';
import { joinWords } from '../../../lib/text/words.js';
import { indent } from '../../../lib/text/paint.js';
import { WORKFLOWS_FOLDER } from '../repository/workflows.js';
import type { Plan } from './plan.js';
import type { PlannedFile } from './recipes.js';

function describeReviewers({ request: { detected }, settings }: Plan): string[] {
  const names = settings.reviewers.join(', ');
  if (!detected) return [`Reviewers: ${names}.`];
  const lines = [`Reviewers: ${names}, as seen on the latest pull requests.`];
  if (detected.occasional.length > 0) {
    lines.push(
      `Left as other bots, whose findings hold but who are not waited for: ${joinWords(detected.occasional)}.`,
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
  if (recipe === 'reusable') {
    return [
      `Commit ${WORKFLOWS_FOLDER} to the organization's .github repository, and merge it into main.`,
      "If that repository is private, let the organization's others use its workflows, under Settings > Actions.",
      'In each repository, run `interlock init --recipe caller`.',
    ];
  }
  const steps: string[] = [];
  let source = '';
  if (recipe === 'app-token') {
    source = ' with the App as its source';
    steps.push(
      'Create a GitHub App that can read contents and pull requests and write checks and statuses, and install it here.',
      `Create the environment review-gate, limited to ${branch}, with the variable INTERLOCK_APP_ID and the secret INTERLOCK_APP_KEY.`,
    );
  }
  if (recipe === 'lean') {
    steps.push(
      `Turn on "Require conversation resolution" for ${branch}, since a reply starts no job.`,
    );
  }
  steps.push(
    `Commit ${WORKFLOWS_FOLDER}, and merge it into ${branch}.`,
    `Open another pull request, and wait for "${findPublishedName(settings)}" to appear among its checks.`,
    settings.trial
      ? `Require nothing yet. To end the trial, remove \`trial\`, and then require the status check "${checkName}"${source}.`
      : `Only then, in the ruleset or protection rule for ${branch}, require the status check "${checkName}"${source}.`,
    'Run `interlock doctor` to check the result.',
  );
  return steps;
}

function renderEnding(files: readonly PlannedFile[], steps: readonly string[]): string[] {
  const numbered = steps.map((step, index) => `${index + 1}. ${step}`);
  return [...files.map(({ path }) => `Wrote ${path}`), '', 'Next:', ...indent(numbered)];
}

export function renderCallerPlan(files: readonly PlannedFile[], organization: string): string[] {
  return renderEnding(files, [
    `If ${organization}/.github has no reusable workflow yet, run \`interlock init --recipe reusable\` there.`,
    `To take the organization's settings, put \`extends: ${organization}/.github\` in .github/interlock.yml.`,
    'Commit .github, and merge it into the default branch.',
    'Run `interlock doctor` to see what is left to do.',
  ]);
}

export function renderPlan(plan: Plan): string[] {
  return [
    ...describeReviewers(plan),
    describeRecipe(plan),
    `Preset: ${plan.settings.preset}.`,
    ...renderEnding(plan.files, listNextSteps(plan)),
  ];
}
