import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { loadSettingsForEveryReviewer } from '../../core/config/every-reviewer.js';
import { readSettingsFile } from '../../core/config/file.js';
import { MAINTAINER, SETTINGS_FILE } from '../../core/config/schema.js';
import { checkInputs, loadSettings, type SettingInputs } from '../../core/config/settings.js';
import type { GitHub } from '../../github/client.js';
import { askGit } from '../../github/connect/checkout.js';
import { connect } from '../../github/connect/connect.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { readIfPresent, saveFile } from '../../lib/terminal/files.js';
import { Progress } from '../../lib/terminal/progress.js';
import { indent } from '../../lib/text/paint.js';
import { joinWords, plural } from '../../lib/text/words.js';
import { readRepository } from '../../tools/install/queries.js';
import {
  filesFor,
  remainingSteps,
  reviewersSeen,
  type Planned,
  type Recipe,
} from '../../tools/install/recipes.js';
import { survey } from '../../tools/install/survey.js';
import { gatesIn, parseWorkflows, WORKFLOWS } from '../../tools/install/workflows.js';
import { print } from '../shared/output.js';
import { namesReviewers } from '../shared/settings.js';

export interface InitFlags {
  repo?: string;
  recipe?: Recipe;
  force?: boolean;
  dryRun?: boolean;
}

async function detectReviewers(github: GitHub, fileText: string | null): Promise<SettingInputs> {
  const progress = new Progress();
  const settings = loadSettingsForEveryReviewer(fileText);
  const pulls = await survey(github, settings, progress.update.bind(progress)).finally(() => {
    progress.stop();
  });
  const seen = reviewersSeen(pulls);
  if (seen) return seen;
  throw new UsageError(
    `No AI reviewer was found on the latest ${plural(pulls.length, 'pull request')}. Name yours with --reviewers: ${joinWords(settings.reviewers, 'or')}.`,
  );
}

/** Refuses before anything is written, so that a recipe is never left half installed. */
async function checkNothingIsLost(root: string, planned: readonly Planned[]): Promise<void> {
  for (const { path, text } of planned) {
    const present = await readIfPresent(join(root, path));
    if (present !== null && present.replaceAll('\r\n', '\n') !== text)
      throw new UsageError(
        `${path} already exists, so nothing was written. Add --force to replace it, or --dry-run to see the new one.`,
      );
  }
  const names = await readdir(join(root, WORKFLOWS)).catch(() => []);
  const others = names
    .map((name) => `${WORKFLOWS}/${name}`)
    .filter((path) => /\.ya?ml$/.test(path) && !planned.some((file) => file.path === path));
  const files = await Promise.all(
    others.map(async (path) => ({ path, text: await readIfPresent(join(root, path)) })),
  );
  const [gate] = gatesIn(parseWorkflows(files).workflows);
  if (gate)
    throw new UsageError(
      `${gate.workflow.path} already runs Interlock, so nothing was written. Remove it first, or add --force to write a second workflow.`,
    );
}

export async function init(
  typed: SettingInputs,
  { repo, recipe: chosen, force, dryRun }: InitFlags,
): Promise<void> {
  checkInputs(typed);
  const root = (await askGit('.', 'rev-parse', '--show-toplevel')) || '.';
  const fileText = await readIfPresent(join(root, SETTINGS_FILE));
  const isNamed = namesReviewers(typed, fileText);
  const github = chosen && isNamed ? undefined : await connect({ repo });
  const repository = github && (await readRepository(github));
  const seen = github && !isNamed ? await detectReviewers(github, fileText) : {};

  // An input would override the settings file, so a preset is left out where the file has the key.
  const inFile = readSettingsFile(fileText);
  const presets = Object.entries({ ...seen, fallback: MAINTAINER }).filter(
    ([key]) => !(key in inFile),
  );
  const inputs: SettingInputs = {
    ...(typed.reviewers && { reviewers: typed.reviewers }),
    ...Object.fromEntries(presets),
    ...typed,
  };
  const settings = loadSettings(inputs, fileText);
  const recipe = chosen ?? (repository?.isPublic ? 'forks' : 'default');
  const planned = await filesFor(recipe, inputs, settings);
  if (dryRun) {
    print(planned.map(({ path, text }) => `---\n# ${path}\n${text.trimEnd()}`));
    return;
  }
  if (!force) await checkNothingIsLost(root, planned);
  for (const { path, text } of planned) await saveFile(join(root, path), text);

  const why = repository?.isPublic ? 'public, so forks can open pull requests' : 'private';
  print([
    `Reviewers: ${settings.reviewers.join(', ')}${isNamed ? '' : ', as seen on the latest pull requests'}.`,
    ...(seen.require && settings.require === 'any'
      ? ['They do not all review every pull request, so one of them is enough (require: any).']
      : []),
    `Recipe: ${recipe}${chosen ? '' : `, since the repository is ${why}`}.`,
    ...planned.map(({ path }) => `Wrote ${path}`),
    '',
    'Next:',
    ...indent(
      remainingSteps(
        recipe,
        settings['check-name'],
        repository?.defaultBranch ?? 'the default branch',
      ),
    ),
  ]);
}
