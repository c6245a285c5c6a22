// The shipped recipes, filled in for one repository.
import { stringify } from 'yaml';
import { DEFAULT_TIMEOUT } from '../../../core/config/schema.js';
import type { SettingInputs, Settings } from '../../../core/config/settings.js';
import { readPackaged } from '../../../lib/system/package.js';
import { WORKFLOWS_FOLDER } from '../repository/workflows.js';

export const RECIPES = ['default', 'forks', 'app-token'] as const;
export type Recipe = (typeof RECIPES)[number];

export interface PlannedFile {
  path: string;
  text: string;
}

const SPARE_MINUTES = 5;
const EXAMPLE_INPUTS = /^( +)reviewers: .*\n +fallback: .*\n/m;

async function readRecipe(name: string): Promise<string> {
  const text = await readPackaged(`docs/recipes/${name}.yml`);
  // The opening comment says how to choose and copy the recipe, which is now done.
  return text.replaceAll('\r\n', '\n').replace(/^(?:#.*\n)+/, '');
}

function formatYamlValue(value: string): string {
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
function raiseJobTimeout(workflow: string, { timeout, fallback }: Settings): string {
  const waitSeconds = (1 + fallback.length) * (timeout || DEFAULT_TIMEOUT);
  const minutes = Math.ceil(waitSeconds / 60) + SPARE_MINUTES;
  return workflow.replace(/(?<=timeout-minutes: )\d+/, (written) =>
    String(Math.max(Number(written), minutes)),
  );
}

export async function fillRecipe(
  recipe: Recipe,
  inputs: SettingInputs,
  settings: Settings,
): Promise<PlannedFile[]> {
  let workflow = setInputs(await readRecipe(recipe), inputs);
  workflow = raiseJobTimeout(workflow, settings);
  if (settings['request-review']) {
    workflow = workflow.replace('pull-requests: read', 'pull-requests: write');
  }
  const files = [{ path: `${WORKFLOWS_FOLDER}/interlock.yml`, text: workflow }];
  if (recipe !== 'default') {
    const relay = await readRecipe(`${recipe}-relay`);
    files.push({ path: `${WORKFLOWS_FOLDER}/interlock-relay.yml`, text: relay });
  }
  return files;
}
