// What the runner hands the Action.
import { readFileSync } from 'node:fs';
import { debug } from '@actions/core';
import { SettingsError } from '../core/config/error.js';
import { Values } from '../core/config/schema.js';
import type { SettingInputs } from '../core/config/settings.js';
import type { Connection } from '../github/client.js';
import { isEnterpriseServer, toGraphqlUrl } from '../github/hosts.js';
import type { Clock } from '../lib/system/clock.js';
import { escapeLog } from '../lib/text/escape.js';
import { resemblesWord } from '../lib/text/similarity.js';

export type Environment = Readonly<Record<string, string | undefined>>;

const SETTING_NAMES = Values.keyof().options;

/** A misspelt input is kept, so that it is an error. The runner passes one that is not given as empty. */
export function readInputs(environment: Environment): SettingInputs {
  const inputs: Record<string, string> = {};
  for (const [name, value] of Object.entries(environment)) {
    if (!name.startsWith('INPUT_') || !value?.trim()) continue;
    const key = name.slice('INPUT_'.length).toLowerCase();
    // A runner's own environment can hold such variables as INPUT_METHOD.
    if (SETTING_NAMES.some((setting) => resemblesWord(key, setting))) inputs[key] = value;
  }
  return inputs;
}

export function readEventFile({ GITHUB_EVENT_PATH: path }: Environment): unknown {
  return path ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

function writeDebugLine(line: string): void {
  debug(escapeLog(line));
}

export function readConnection(environment: Environment, clock: Clock): Connection {
  const token = readInputs(environment)['github-token']?.trim();
  if (!token)
    throw new SettingsError(
      "`github-token` is empty. Leave the input out to use the workflow's token.",
    );
  const [owner, repo] = (environment.GITHUB_REPOSITORY ?? '').split('/');
  if (!owner || !repo)
    throw new SettingsError(
      'GITHUB_REPOSITORY is not set. Outside a workflow, use the `interlock` command.',
    );
  const apiUrl = environment.GITHUB_API_URL || 'https://api.github.com';
  return {
    token,
    owner,
    repo,
    apiUrl,
    clock,
    ...(environment.RUNNER_DEBUG === '1' && { debug: writeDebugLine }),
    graphqlUrl: environment.GITHUB_GRAPHQL_URL || toGraphqlUrl(apiUrl),
    isEnterpriseServer: isEnterpriseServer(environment.GITHUB_SERVER_URL || 'https://github.com'),
  };
}
