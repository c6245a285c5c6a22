// `mode: review`. Choosing it authorises automatic posting.
import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { error as annotate, info, setOutput, setSecret, warning } from '@actions/core';
import { SettingsError } from '../core/config/error.js';
import { checkInputs, type SettingInputs } from '../core/config/settings.js';
import { GitHub } from '../github/client.js';
import type { Clock } from '../lib/system/clock.js';
import { escapeLog } from '../lib/text/escape.js';
import { clip, errorMessage } from '../lib/text/words.js';
import { Repository } from '../tools/review/checkout/repository.js';
import { HeadMoved } from '../tools/review/coverage.js';
import { inMemory } from '../tools/review/ledger/store.js';
import { optionsFrom } from '../tools/review/options.js';
import { Session } from '../tools/review/post/session.js';
import { reviewPull } from '../tools/review/pull/review.js';
import { asMarkdown, asTerminal } from '../tools/review/report/render.js';
import { exitCodeOf, type Report } from '../tools/review/report/report.js';
import { summaryOf } from '../tools/review/report/summary.js';
import { readConnection, readEventFile, type Environment } from './environment.js';
import { findTarget, parsePayload } from './event.js';

// A step's summary takes 1 MiB, and a character up to three bytes.
const LONGEST_SUMMARY = 340_000;

const log = (line: string) => {
  info(escapeLog(line));
};

const warn = (line: string) => {
  warning(escapeLog(line));
};

async function run(
  given: SettingInputs,
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
): Promise<Report> {
  const inputs = checkInputs(given);
  const { 'model-url': modelUrl, model } = inputs;
  if (!modelUrl || !model)
    throw new SettingsError(
      `\`${modelUrl ? 'model' : 'model-url'}\` is required with \`mode: review\`. There is no default.`,
    );
  const target = findTarget(
    environment.GITHUB_EVENT_NAME ?? '',
    parsePayload(readEventFile(environment)),
    inputs['pull-request'],
  );
  if (target.kind !== 'pull')
    throw new SettingsError(
      'This event names no pull request to review. Give its number as `pull-request`.',
    );
  const key = inputs['model-key'] ?? environment.INTERLOCK_MODEL_KEY;
  if (key) setSecret(key);

  const workspace = environment.GITHUB_WORKSPACE ?? '.';
  const choices = {
    ...{ modelUrl, model, key, signal, boards: inputs.boards },
    fastModel: inputs['fast-model'],
    tokenBudget: inputs['token-budget'],
    agentTimeout: inputs['agent-timeout'],
    exclude: inputs['review-exclude'],
    hardware: inputs.hardware && resolve(workspace, inputs.hardware),
  };
  const [options, repository] = await Promise.all([
    optionsFrom(choices, { progress: log, warn }),
    Repository.open(workspace),
  ]);
  const connection = { ...readConnection(environment, clock), signal };
  log('Preflight: rebuilding the ledger from the pull request');
  const session = await Session.open(
    new GitHub(connection),
    inMemory(`${connection.owner}/${connection.repo}`, target.number),
    { isUnattended: true },
  );
  return reviewPull(repository, session, {
    ...options,
    posting: 'automatic',
    isBare: true,
    isForced: false,
    includeDraft: false,
    reason: undefined,
    checkName: given['check-name'] && inputs['check-name'],
    workflowRun: environment.GITHUB_RUN_ID,
  });
}

/** Never CLEAN: only the gate may say that. */
function wordFor({ status, coverage, posting: [receipt] }: Report): string {
  if (coverage === 'lost') return 'COVERAGE_LOST';
  if (status !== 'reviewed') return status.toUpperCase().replace('-', '_');
  return receipt?.event ?? 'NOT_POSTED';
}

function end(verdict: string, details = ''): void {
  setOutput('verdict', verdict);
  setOutput('result', `RESULT=${verdict}${details}`);
  info(`RESULT=${verdict}${details}`);
}

/** Returns the exit code. */
export async function review(
  given: SettingInputs,
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
): Promise<number> {
  let report: Report;
  try {
    report = await run(given, environment, clock, signal);
  } catch (error) {
    if (error instanceof HeadMoved) {
      log('The head moved, so this run stopped. The new head has a run of its own.');
      end('STOPPED');
      return 0;
    }
    annotate(
      errorMessage(signal.aborted ? 'The run was cancelled.' : error)
        .split('\n')
        .map(escapeLog)
        .join('\n'),
    );
    end('ERROR', error instanceof SettingsError ? ' reason=config' : '');
    return 1;
  }

  const path = join(
    mkdtempSync(join(environment.RUNNER_TEMP ?? tmpdir(), 'interlock-')),
    'review.json',
  );
  writeFileSync(path, JSON.stringify(report, null, 2));
  setOutput('report-path', path);
  setOutput('head-sha', report.head);
  const summary = summaryOf(report);
  if (environment.GITHUB_STEP_SUMMARY)
    appendFileSync(environment.GITHUB_STEP_SUMMARY, clip(asMarkdown(summary), LONGEST_SUMMARY));
  info(asTerminal(summary, false));
  end(
    wordFor(report),
    report.verdict ? ` class=${report.verdict.class} findings=${report.findings.length}` : '',
  );
  return Math.min(1, exitCodeOf(report));
}
