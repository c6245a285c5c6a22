// Fills in what the user left open: the reviewers, the recipe and the preset.
import { loadSettingsForEveryReviewer } from '../../core/config/every-reviewer.js';
import type { GitHub } from '../../github/client.js';
import { connect } from '../../github/connect/connect.js';
import { GitHubFailure } from '../../github/failure.js';
import { Organization } from '../../github/read/organization.js';
import { runDialogue } from '../../lib/terminal/dialogue.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { showProgress } from '../../lib/terminal/progress.js';
import { joinWords, plural } from '../../lib/text/words.js';
import { chooseReviewers } from '../../tools/install/init/detect.js';
import {
  listFileKeys,
  type Plan,
  planInstallation,
  type PlanRequest,
} from '../../tools/install/init/plan.js';
import {
  askForPreset,
  comparePresets,
  renderComparison,
} from '../../tools/install/init/presets.js';
import { readRepository } from '../../tools/install/repository/files.js';
import { type SurveyedPull, surveyPulls } from '../../tools/install/repository/survey.js';
import { printWarning } from '../shared/output.js';
import { namesReviewers, readOrgToken } from '../shared/settings.js';
import type { Checkout, InitOptions } from './options.js';

export interface Draft {
  plan: Plan;
  /** Where they were read to find the reviewers. */
  pulls?: SurveyedPull[];
}

function readLatestPulls(github: GitHub, { file }: PlanRequest): Promise<SurveyedPull[]> {
  const organization = new Organization(github, readOrgToken());
  return showProgress(async ({ update }) => {
    update('Looking at the latest pull requests');
    const pulls: SurveyedPull[] = [];
    for await (const pull of surveyPulls(github, loadSettingsForEveryReviewer(file), organization))
      pulls.push(pull);
    return pulls;
  });
}

/** GitHub is asked only for what the user left open. */
export async function draftPlan(request: PlanRequest, { repo }: InitOptions): Promise<Draft> {
  const isNamed = namesReviewers(request.flagInputs, request.file);
  if (request.recipe && isNamed) return { plan: await planInstallation(request) };

  const github = await connect({ repo });
  const repository = await readRepository(github);
  if (isNamed) return { plan: await planInstallation({ ...request, repository }) };

  const pulls = await readLatestPulls(github, request);
  const detected = chooseReviewers(pulls);
  if (!detected) {
    const known = joinWords(loadSettingsForEveryReviewer(request.file).reviewers, 'or');
    throw new UsageError(
      `No AI reviewer was found on the latest ${plural(pulls.length, 'pull request')}. Name yours with --reviewers: ${known}.`,
    );
  }
  return { plan: await planInstallation({ ...request, repository, detected }), pulls };
}

/** It is advice, so `init` goes on without it. */
async function describePresets({ plan, pulls }: Draft, { repo }: InitOptions): Promise<string[]> {
  try {
    const github = await connect({ repo, retryBudgetMs: 0 });
    const surveyed = pulls ?? (await readLatestPulls(github, plan.request));
    const snapshots = surveyed.map(({ snapshot }) => ({
      ...snapshot,
      settingsFile: plan.request.file,
    }));
    const orgToken = readOrgToken();
    const inputs = { ...plan.settings.inputs };
    if (orgToken) inputs['org-token'] = orgToken;
    return await showProgress(async ({ update }) => {
      update('Judging them under each preset');
      return renderComparison(await comparePresets(github, snapshots, inputs));
    });
  } catch (error) {
    if (!(error instanceof GitHubFailure || error instanceof UsageError)) throw error;
    printWarning(`the presets could not be compared. ${error.message}`);
    return [];
  }
}

/** Shows what each preset would have held, and on a terminal asks for one. */
export async function settlePreset(
  draft: Draft,
  { canAsk }: Checkout,
  options: InitOptions,
): Promise<Plan> {
  const { request } = draft.plan;
  if ('preset' in request.flagInputs || listFileKeys(request.file).includes('preset'))
    return draft.plan;
  // A script that names the recipe and the reviewers needs no network.
  if (!canAsk && !request.repository) return draft.plan;

  const lines = await describePresets(draft, options);
  if (!canAsk && lines.length > 0) lines.push('To choose balanced, add --preset balanced.');
  // With --dry-run, stdout is the files alone.
  if (lines.length > 0)
    (options.dryRun ? process.stderr : process.stdout).write(`${lines.join('\n')}\n\n`);
  if (!canAsk) return draft.plan;

  const preset = await runDialogue(askForPreset);
  if (preset === 'strict') return draft.plan;
  return planInstallation({ ...request, flagInputs: { ...request.flagInputs, preset } });
}
