// `mode: gate`, the default.
import { error as annotate, info, saveState, warning } from '@actions/core';
import { salvageSettings } from '../core/config/salvage.js';
import { INPUT_ONLY } from '../core/config/schema.js';
import { checkInputs, type SettingInputs } from '../core/config/settings.js';
import { compareWorstFirst } from '../core/gate/outcome.js';
import { GitHub } from '../github/client.js';
import type { Clock } from '../lib/system/clock.js';
import { escapeLog } from '../lib/text/escape.js';
import { CheckPublisher, type UnconfirmedPass } from '../run/check-publisher.js';
import { Conversation } from '../run/conversation.js';
import { Evaluator } from '../run/evaluator.js';
import { Cancelled, toErrorOutcome } from '../run/failure.js';
import { runGate } from '../run/gate.js';
import type { RunResult, Target } from '../run/job.js';
import { type Environment, readConnection, readEventFile } from './environment.js';
import { findTarget, mayBeReadOnly } from './event.js';
import { writeOutputs } from './outputs.js';
import { parsePayload, type Payload } from './payload.js';
import { withdrawUnconfirmed } from './post.js';
import { HEAD_MOVED } from './step.js';

const READ_ONLY =
  "GitHub gives this run a read-only token, so it published nothing. The verdict is published by the next run from the default branch: the relay's workflow_run, the reviewer's comment or check, the schedule, or a `/interlock recheck` comment.";
const NO_SECRETS =
  'GitHub gives this run no secrets, so it has no `org-token` and published nothing. The verdict is published by the next run from the default branch.';

interface GateRun {
  results: RunResult[];
  /** Whether a hold fails the job, as well as the check. */
  failsJob: boolean;
  isReadOnly: boolean;
}

function logLine(line: string): void {
  info(escapeLog(line));
}

function logWarning(line: string): void {
  warning(escapeLog(line));
}

function chooseTarget(eventName: string, payload: Payload, inputs: SettingInputs): Target {
  // Other bad settings come to light with the first read, which finds the commit whose pass they withdraw.
  const pullInput = INPUT_ONLY['pull-request'].safeParse(inputs['pull-request']);
  if (!pullInput.success) return { kind: 'none' };
  return findTarget(eventName, payload, pullInput.data);
}

async function judgeEvent(
  inputs: SettingInputs,
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
  random: () => number,
): Promise<GateRun> {
  const eventName = environment.GITHUB_EVENT_NAME ?? '';
  const payload = parsePayload(readEventFile(environment));
  const target = chooseTarget(eventName, payload, inputs);
  const isReadOnly = mayBeReadOnly(eventName, payload);
  const { timeout } = salvageSettings(inputs, null);
  const github = new GitHub({ ...readConnection(environment, clock), signal }, timeout * 1000);
  const evaluator = new Evaluator(github, inputs, logLine);

  let unconfirmed: UnconfirmedPass | undefined;
  function saveUnconfirmed(pass: UnconfirmedPass | undefined): void {
    if (pass === unconfirmed) return;
    unconfirmed = pass;
    saveState('unconfirmed', pass ?? 'none');
  }

  const publisher = new CheckPublisher({
    mayBeReadOnly: isReadOnly,
    lacksSecrets: isReadOnly && inputs['org-token'] === undefined,
    renewsDigests: target.kind === 'all',
    onUnconfirmed: saveUnconfirmed,
  });
  const conversation = new Conversation(logWarning);
  try {
    const results = await runGate(target, { evaluator, publisher, conversation, random });
    // A pass whose write or withdrawal failed is left for the post step to try again.
    if (!results.some(({ unpublished }) => unpublished)) saveUnconfirmed(undefined);
    if (results.length === 0) {
      // Nothing was judged, so nothing has checked the inputs yet.
      checkInputs(inputs);
      // A sweep has said what it read and what it left.
      if (target.kind !== 'all') info('This event concerns no open pull request.');
    }
    const settings = salvageSettings(inputs, evaluator.settingsFile ?? null);
    return { results, isReadOnly, failsJob: settings['fail-job'] && !settings.trial };
  } catch (error) {
    if (unconfirmed) {
      const isWithdrawn = await withdrawUnconfirmed(unconfirmed, environment, clock);
      if (isWithdrawn) saveUnconfirmed(undefined);
    }
    throw error;
  }
}

function isUnpublishedByDesign({ unpublished }: RunResult, isReadOnly: boolean): boolean {
  return isReadOnly && unpublished?.kind === 'permission';
}

/** What fails the job whatever `fail-job` says, each once. */
function listFaults({ results, isReadOnly }: GateRun): string[] {
  const faults = new Set<string>();
  for (const result of results) {
    if (result.lacksSecrets) continue;
    const { verdict } = result.outcome;
    if (verdict.word === 'ERROR' && verdict.reason === 'config') {
      faults.add(verdict.message);
    } else if (result.unpublished && !isUnpublishedByDesign(result, isReadOnly)) {
      faults.add(`Could not publish the verdict. ${result.unpublished.message}`);
    }
  }
  return [...faults];
}

function listNotices({ results, isReadOnly }: GateRun, worst: RunResult): string[] {
  const notices: string[] = [];
  if (results.some((result) => isUnpublishedByDesign(result, isReadOnly))) notices.push(READ_ONLY);
  if (worst.lacksSecrets) notices.push(NO_SECRETS);
  if (worst.hasHeadMoved) notices.push(HEAD_MOVED);
  return notices;
}

/** Returns the exit code. */
export async function runGateMode(
  inputs: SettingInputs,
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
  random: () => number,
): Promise<number> {
  let run: GateRun;
  try {
    run = await judgeEvent(inputs, environment, clock, signal, random);
  } catch (error) {
    const outcome = toErrorOutcome(signal.aborted ? new Cancelled() : error);
    run = { results: [{ outcome, snapshot: undefined }], failsJob: true, isReadOnly: false };
  }
  const [worst, ...others] = run.results.sort((a, b) => compareWorstFirst(a.outcome, b.outcome));
  if (!worst) return 0;

  const faults = listFaults(run);
  for (const fault of faults) annotate(escapeLog(fault));
  writeOutputs([worst, ...others], listNotices(run, worst), environment);
  const isHeld = worst.outcome.verdict.word !== 'CLEAN' && !worst.lacksSecrets;
  return faults.length > 0 || (run.failsJob && isHeld) ? 1 : 0;
}
