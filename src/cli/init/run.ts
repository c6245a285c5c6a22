import { join } from 'node:path';
import { SETTINGS_FILE } from '../../core/config/schema.js';
import { checkInputs } from '../../core/config/settings.js';
import { connect } from '../../github/connect/connect.js';
import { askGit } from '../../lib/system/git.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { readIfPresent, saveFile } from '../../lib/terminal/files.js';
import { showProgress } from '../../lib/terminal/progress.js';
import { detectReviewers } from '../../tools/install/init/detect.js';
import { refuseToLoseFiles } from '../../tools/install/init/existing.js';
import { planInstallation, type Plan, type PlanRequest } from '../../tools/install/init/plan.js';
import type { Recipe } from '../../tools/install/init/recipes.js';
import { renderPlan } from '../../tools/install/init/report.js';
import { readRepository } from '../../tools/install/repository/files.js';
import { printLines } from '../shared/output.js';
import { readSettingFlags } from '../shared/setting-flags.js';
import { namesReviewers } from '../shared/settings.js';

export interface InitOptions {
  repo?: string;
  recipe?: Recipe;
  force?: boolean;
  dryRun?: boolean;
}

/** GitHub is asked only for what the user left open. */
async function makePlan(root: string, options: InitOptions): Promise<Plan> {
  const flagInputs = readSettingFlags(options);
  checkInputs(flagInputs);
  const fileText = await readIfPresent(join(root, SETTINGS_FILE));
  const request: PlanRequest = { flagInputs, fileText, recipe: options.recipe };
  const isNamed = namesReviewers(flagInputs, fileText);
  if (options.recipe && isNamed) return planInstallation(request);

  const github = await connect({ repo: options.repo });
  request.repository = await readRepository(github);
  if (!isNamed) {
    request.detected = await showProgress(({ update }) =>
      detectReviewers(github, fileText, update),
    );
  }
  return planInstallation(request);
}

export async function runInit(options: InitOptions): Promise<number> {
  const root = (await askGit('.', ['rev-parse', '--show-toplevel'])) || '.';
  const plan = await makePlan(root, options);
  if (options.dryRun) {
    printLines(plan.files.map(({ path, text }) => `---\n# ${path}\n${text.trimEnd()}`));
    return EXIT.ok;
  }
  if (!options.force) await refuseToLoseFiles(root, plan.files);
  for (const { path, text } of plan.files) await saveFile(join(root, path), text);
  printLines(renderPlan(plan));
  return EXIT.ok;
}
