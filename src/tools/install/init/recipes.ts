// The shipped recipes, filled in for one repository.
import { stringify } from 'yaml';
import { DEFAULT_TIMEOUT } from '../../../core/config/schema.js';
import type { SettingInputs, Settings } from '../../../core/config/settings.js';
import { readPackaged } from '../../../lib/system/package.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { listNeededPermissions } from '../repository/grants.js';
import { explainLeanMisfit, findSuiteApp, listConfiguredBots } from '../repository/lean.js';
import { WORKFLOWS_FOLDER } from '../repository/workflows.js';

export const RECIPES = ['default', 'lean', 'forks', 'app-token', 'reusable', 'caller'] as const;
export type Recipe = (typeof RECIPES)[number];

export interface PlannedFile {
  path: string;
  text: string;
}

export const CALLER_HAS_NO_SETTINGS =
  'A caller has no settings. Put them in .github/interlock.yml, or in the reusable workflow.';

const SPARE_MINUTES = 5;
const EXAMPLE_INPUTS = /^( +)reviewers: .*\n +fallback: .*\n/m;

const EXAMPLE_ORGANIZATION = /(?<=uses: )acme(?=\/)/;
/** In the lean recipe, the bots whose reviews can wait for their check suites. */
export const LISTED_LOGINS = /(?<=fromJSON\(')[^']*(?='\), github\.event\.sender\.login)/;
const LISTED_APPS = /(?<=fromJSON\(')[^']*(?='\), github\.event\.check_suite)/;

export async function readRecipe(name: string): Promise<string> {
  const text = await readPackaged(`docs/recipes/${name}.yml`);
  // The opening comment says how to choose and copy the recipe, which is now done.
  return text.replaceAll('\r\n', '\n').replace(/^(?:#.*\n)+/, '');
}

export function formatYamlValue(value: string): string {
  // Every input is text to the runner, so these need none of the quotes that YAML would add.
  if (/^(?:[\d.]+|true|false)$/.test(value)) return value;
  return stringify(value, { lineWidth: 0, blockQuote: false }).trim();
}

function setInputs(workflow: string, inputs: SettingInputs): string {
  const margin = EXAMPLE_INPUTS.exec(workflow)?.[1];
  if (margin === undefined) throw new Error('The recipe has no place for the settings.');
  let lines = '';
  for (const [key, value] of Object.entries(inputs)) {
    lines += `${margin}${key}: ${formatYamlValue(value)}\n`;
  }
  // As a string, the replacement would have its `$` signs expanded.
  return workflow.replace(EXAMPLE_INPUTS, () => lines);
}

/** The job must outlast the wait for the reviewer and then for each fallback. */
export function findJobMinutes({ timeout, fallback }: Settings): number {
  const waitSeconds = (1 + fallback.length) * (timeout || DEFAULT_TIMEOUT);
  return Math.ceil(waitSeconds / 60) + SPARE_MINUTES;
}

function raiseJobTimeout(workflow: string, settings: Settings): string {
  return workflow.replace(/(?<=timeout-minutes: )\d+/, (written) =>
    String(Math.max(Number(written), findJobMinutes(settings))),
  );
}

/** For a JSON array inside an expression's quotes. */
function formatNames(names: readonly string[]): string {
  return `[${names.map((name) => JSON.stringify(name)).join(', ')}]`.replaceAll("'", "''");
}

/** The lean recipe for these reviewers. Other apps stay listed, so that a change of reviewer still wakes it. */
export async function readLeanRecipe(settings: Settings): Promise<string> {
  const apps: string[] = [];
  for (const bot of listConfiguredBots(settings)) {
    const app = findSuiteApp(bot);
    if (app === undefined) throw new UsageError(`${explainLeanMisfit(bot)} Use --recipe default.`);
    apps.push(app);
  }
  const recipe = await readRecipe('lean');
  return recipe
    .replace(LISTED_LOGINS, () => formatNames(apps.map((app) => `${app}[bot]`)))
    .replace(LISTED_APPS, (listed) =>
      formatNames([...new Set([...(JSON.parse(listed) as string[]), ...apps])]),
    );
}

async function fillLeanRecipe(inputs: SettingInputs, settings: Settings): Promise<string> {
  if ('timeout' in inputs && settings.timeout > 0) {
    throw new UsageError(
      'A lean workflow never waits. Leave out --timeout, or use --recipe default.',
    );
  }
  // The recipe has its own `timeout: 0`.
  const others = Object.entries(inputs).filter(([key]) => key !== 'timeout');
  return setInputs(await readLeanRecipe(settings), Object.fromEntries(others));
}

/** A caller has no settings of its own. */
export async function fillCaller(organization: string): Promise<PlannedFile[]> {
  const recipe = await readRecipe('caller');
  const text = recipe.replace(EXAMPLE_ORGANIZATION, () => organization);
  return [{ path: `${WORKFLOWS_FOLDER}/interlock.yml`, text }];
}

export async function fillRecipe(
  recipe: Exclude<Recipe, 'caller'>,
  inputs: SettingInputs,
  settings: Settings,
): Promise<PlannedFile[]> {
  let workflow =
    recipe === 'lean'
      ? await fillLeanRecipe(inputs, settings)
      : raiseJobTimeout(setInputs(await readRecipe(recipe), inputs), settings);
  for (const { scope, level } of listNeededPermissions(inputs, settings)) {
    workflow = workflow.replace(`${scope}: read`, `${scope}: ${level}`);
  }
  const name = recipe === 'reusable' ? 'interlock-reusable' : 'interlock';
  const files = [{ path: `${WORKFLOWS_FOLDER}/${name}.yml`, text: workflow }];
  if (recipe === 'forks' || recipe === 'app-token') {
    const relay = await readRecipe(`${recipe}-relay`);
    files.push({ path: `${WORKFLOWS_FOLDER}/interlock-relay.yml`, text: relay });
  }
  return files;
}
