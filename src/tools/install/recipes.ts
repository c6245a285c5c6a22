// The shipped recipes, filled in for one repository.
import { stringify } from 'yaml';
import { DEFAULT_TIMEOUT } from '../../core/config/schema.js';
import type { SettingInputs, Settings } from '../../core/config/settings.js';
import { readPackaged } from '../../lib/system/package.js';
import type { Surveyed } from './survey.js';
import { WORKFLOWS } from './workflows.js';

export type Recipe = 'default' | 'forks' | 'app-token';

export interface Planned {
  path: string;
  text: string;
}

const SPARE_MINUTES = 5;
const RECIPE_INPUTS = /^( +)reviewers: .*\n +fallback: .*\n/m;

/** Every reviewer that was seen. Where they do not all come to every pull request, waiting for all would freeze it. */
export function reviewersSeen(pulls: readonly Surveyed[]): SettingInputs | undefined {
  const all = pulls.map(({ reviewers }) => reviewers);
  const working = all.map((reviewers) => reviewers.filter(({ onlyRefused }) => !onlyRefused));
  const teams = (working.some(({ length }) => length) ? working : all).filter(
    ({ length }) => length,
  );
  const names = [...new Set(teams.flat().map(({ name }) => name))];
  if (!names.length) return undefined;
  return {
    reviewers: names.join(', '),
    ...(teams.some(({ length }) => length < names.length) && { require: 'any' }),
  };
}

function filledIn(recipe: string, inputs: SettingInputs, settings: Settings): string {
  if (!RECIPE_INPUTS.test(recipe)) throw new Error('The recipe has no place for the settings.');
  const lines = Object.entries(inputs).map(
    ([key, value]) =>
      `${key}: ${/^(?:[\d.]+|true|false)$/.test(value) ? value : stringify(value, { lineWidth: 0, blockQuote: false }).trim()}`,
  );
  const tried = 1 + settings.fallback.length;
  const minutes = Math.ceil((tried * (settings.timeout || DEFAULT_TIMEOUT)) / 60) + SPARE_MINUTES;
  return recipe
    .replace(RECIPE_INPUTS, (_, margin: string) =>
      lines.map((line) => `${margin}${line}\n`).join(''),
    )
    .replace(/(?<=timeout-minutes: )\d+/, (preset) => String(Math.max(Number(preset), minutes)))
    .replace(/(?<=pull-requests: )read/, settings['request-review'] ? 'write' : 'read');
}

export async function filesFor(
  recipe: Recipe,
  inputs: SettingInputs,
  settings: Settings,
): Promise<Planned[]> {
  // The opening comment says how to choose and copy the recipe, which is now done.
  const read = async (name: string) =>
    (await readPackaged(`docs/recipes/${name}.yml`))
      .replaceAll('\r\n', '\n')
      .replace(/^(?:#.*\n)+/, '');
  return [
    { path: `${WORKFLOWS}/interlock.yml`, text: filledIn(await read(recipe), inputs, settings) },
    ...(recipe === 'default'
      ? []
      : [{ path: `${WORKFLOWS}/interlock-relay.yml`, text: await read(`${recipe}-relay`) }]),
  ];
}

export function remainingSteps(recipe: Recipe, checkName: string, branch: string): string[] {
  const isApp = recipe === 'app-token';
  return [
    ...(isApp
      ? [
          'Create a GitHub App that can read contents and pull requests and write checks and statuses, and install it here.',
          `Create the environment review-gate, limited to ${branch}, with the variable INTERLOCK_APP_ID and the secret INTERLOCK_APP_KEY.`,
        ]
      : []),
    `Commit ${WORKFLOWS}, and merge it into ${branch}.`,
    `Open another pull request, and wait for "${checkName}" to appear among its checks.`,
    `Only then, in the ruleset or protection rule for ${branch}, require the status check "${checkName}"${isApp ? ' with the App as its source' : ''}.`,
    'Run `interlock doctor` to check the result.',
  ].map((step, index) => `${index + 1}. ${step}`);
}
