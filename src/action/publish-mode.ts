// `mode: publish`.
import { resolve } from 'node:path';
import { error as annotate, info, setOutput } from '@actions/core';
import { SettingsError } from '../core/config/error.js';
import { checkInputs, type SettingInputs } from '../core/config/settings.js';
import { GitHub } from '../github/client.js';
import { GitHubFailure } from '../github/failure.js';
import type { Clock } from '../lib/system/clock.js';
import { UsageError } from '../lib/terminal/exit.js';
import { escapeLog } from '../lib/text/escape.js';
import { Cancelled } from '../run/failure.js';
import { FindingsError } from '../tools/publish/file.js';
import { publishFindings, type PublishResult } from '../tools/publish/publish.js';
import { listReportLines, listResultWords } from '../tools/publish/report.js';
import { type Environment, readConnection } from './environment.js';
import { appendSummary } from './files.js';
import { findPullNumber, writeError, writeResult } from './step.js';

async function publishFromInputs(
  given: SettingInputs,
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
): Promise<PublishResult> {
  const { findings, commit, 'pull-request': pullInput } = checkInputs(given);
  if (!findings || !commit) {
    const missing = findings ? 'commit' : 'findings';
    throw new SettingsError(
      `\`${missing}\` is required with \`mode: publish\`. There is no default.`,
    );
  }
  const number = findPullNumber(pullInput, environment);
  const workspace = environment.GITHUB_WORKSPACE ?? '.';
  const github = new GitHub({ ...readConnection(environment, clock), signal });
  return publishFindings(github, { number, file: resolve(workspace, findings), commit, workspace });
}

function writeOutputs(result: PublishResult, environment: Environment): void {
  const lines = listReportLines(result).map(escapeLog);
  appendSummary(`${lines.join('\n\n')}\n`, environment);
  for (const line of lines) info(line);
  setOutput('head-sha', result.commit);
  writeResult(...listResultWords(result));
}

/** Returns the exit code. */
export async function runPublishMode(
  given: SettingInputs,
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
): Promise<number> {
  try {
    writeOutputs(await publishFromInputs(given, environment, clock, signal), environment);
    return 0;
  } catch (error) {
    if (error instanceof FindingsError) {
      annotate(escapeLog(error.message));
      writeResult('ERROR', 'reason=findings');
    } else {
      writeError(signal.aborted ? new Cancelled() : error, [GitHubFailure, UsageError, Cancelled]);
    }
    return 1;
  }
}
