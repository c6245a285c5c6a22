// `mode: review`. Choosing it authorises automatic posting.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { info, setOutput, setSecret, warning } from '@actions/core';
import { SettingsError } from '../core/config/error.js';
import { checkInputs, type SettingInputs } from '../core/config/settings.js';
import { GitHub } from '../github/client.js';
import { GitHubFailure } from '../github/failure.js';
import type { Clock } from '../lib/system/clock.js';
import { GitError } from '../lib/system/git.js';
import { escapeLog } from '../lib/text/escape.js';
import { PLAIN } from '../lib/text/paint.js';
import { clip } from '../lib/text/words.js';
import { Cancelled } from '../run/failure.js';
import { Repository } from '../tools/review/checkout/repository.js';
import { createMemoryStore } from '../tools/review/ledger/store.js';
import {
  loadReviewOptions,
  type ReviewChoices,
  type ReviewLog,
} from '../tools/review/pipeline/options.js';
import { PullSession } from '../tools/review/post/session.js';
import { reviewPull } from '../tools/review/pull/review.js';
import { renderForTerminal, renderMarkdown } from '../tools/review/report/render.js';
import { decideEnding, type ReviewReport } from '../tools/review/report/report.js';
import { outlineReport } from '../tools/review/report/summary.js';
import { HeadMovedError, ReviewError } from '../tools/review/terms/errors.js';
import { type Environment, readConnection } from './environment.js';
import { appendSummary, createReportFolder } from './files.js';
import { findPullNumber, HEAD_MOVED, writeError, writeResult } from './step.js';

// A step's summary takes 1 MiB, and a character up to three bytes.
const MAX_SUMMARY_CHARACTERS = 340_000;

/** Their messages name a cause outside Interlock. */
const EXPECTED_ERRORS = [ReviewError, GitHubFailure, GitError, Cancelled];

const LOG: ReviewLog = {
  progress(line) {
    info(escapeLog(line));
  },
  warn(line) {
    warning(escapeLog(line));
  },
  pause: () => undefined,
};

type CheckedInputs = ReturnType<typeof checkInputs>;

function readChoices(
  inputs: CheckedInputs,
  environment: Environment,
  workspace: string,
): ReviewChoices {
  const { 'model-url': modelUrl, model } = inputs;
  if (!modelUrl || !model) {
    const missing = modelUrl ? 'model' : 'model-url';
    throw new SettingsError(
      `\`${missing}\` is required with \`mode: review\`. There is no default.`,
    );
  }
  return {
    modelUrl,
    model,
    key: inputs['model-key'] ?? environment.INTERLOCK_MODEL_KEY,
    fastModel: inputs['fast-model'],
    modelHeader: [environment.INTERLOCK_MODEL_HEADERS ?? '', inputs['model-headers'] ?? ''],
    maxOutputTokens: inputs['max-output-tokens'],
    temperature: inputs.temperature,
    reasoningEffort: inputs['reasoning-effort'],
    partSize: inputs['part-size'],
    concurrency: inputs.concurrency,
    transcript: inputs.transcript && resolve(workspace, inputs.transcript),
    tokenBudget: inputs['token-budget'],
    agentTimeout: inputs['agent-timeout'],
    exclude: inputs['review-exclude'],
    boards: inputs.boards,
    hardware: inputs.hardware && resolve(workspace, inputs.hardware),
  };
}

async function reviewFromInputs(
  given: SettingInputs,
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
): Promise<ReviewReport> {
  const inputs = checkInputs(given);
  const workspace = environment.GITHUB_WORKSPACE ?? '.';
  const choices = readChoices(inputs, environment, workspace);
  if (choices.key) setSecret(choices.key);
  const number = findPullNumber(inputs['pull-request'], environment);
  const [options, repository] = await Promise.all([
    loadReviewOptions({ ...choices, signal }, LOG),
    Repository.open(workspace),
  ]);

  const connection = { ...readConnection(environment, clock), signal };
  LOG.progress('Preflight: rebuilding the ledger from the pull request');
  const store = createMemoryStore(`${connection.owner}/${connection.repo}`, number);
  const session = await PullSession.open(new GitHub(connection), store, { isUnattended: true });
  return reviewPull(repository, session, {
    ...options,
    posting: 'automatic',
    headSource: 'fetched',
    isForced: false,
    includeDraft: false,
    reason: undefined,
    // Its default must not hide the name in the settings file.
    checkName: given['check-name'] ? inputs['check-name'] : undefined,
    workflowRun: environment.GITHUB_RUN_ID,
  });
}

/** Never CLEAN: only the gate may say that. */
function chooseVerdictWord({ status, coverage, posting }: ReviewReport): string {
  if (coverage === 'lost') return 'COVERAGE_LOST';
  if (status !== 'reviewed') return status.toUpperCase().replace('-', '_');
  return posting[0]?.event ?? 'NOT_POSTED';
}

function writeReport(report: ReviewReport, environment: Environment): void {
  const path = join(createReportFolder(environment), 'review.json');
  writeFileSync(path, JSON.stringify(report, null, 2));
  setOutput('report-path', path);
  setOutput('head-sha', report.head);

  const outline = outlineReport(report);
  appendSummary(clip(renderMarkdown(outline), MAX_SUMMARY_CHARACTERS), environment);
  info(renderForTerminal(outline, PLAIN));

  const word = chooseVerdictWord(report);
  if (report.verdict) {
    writeResult(word, `class=${report.verdict.class}`, `findings=${report.findings.length}`);
  } else {
    writeResult(word);
  }
}

/** Returns the exit code. */
export async function runReviewMode(
  given: SettingInputs,
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
): Promise<number> {
  let report: ReviewReport;
  try {
    report = await reviewFromInputs(given, environment, clock, signal);
  } catch (error) {
    if (error instanceof HeadMovedError) {
      LOG.progress(HEAD_MOVED);
      writeResult('STOPPED');
      return 0;
    }
    writeError(signal.aborted ? new Cancelled() : error, EXPECTED_ERRORS);
    return 1;
  }
  writeReport(report, environment);
  return decideEnding(report) === 'done' ? 0 : 1;
}
