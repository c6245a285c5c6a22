import { error as annotate, info, saveState, setSecret, warning } from '@actions/core';
import { salvageSettings } from '../core/config/salvage.js';
import { INPUT_ONLY, SECRETS } from '../core/config/schema.js';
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
import type { RunResult } from '../run/job.js';
import { type Environment, readConnection, readEventFile, readInputs } from './environment.js';
import { findTarget, mayBeReadOnly, parsePayload } from './event.js';
import { writeOutputs } from './outputs.js';
import { withdrawUnconfirmed } from './post.js';

const READ_ONLY =
  "GitHub gives this run a read-only token, so it published nothing. The verdict is published by the next run from the default branch: the relay's workflow_run, the reviewer's comment or check, the schedule, or a `/interlock recheck` comment.";
const NO_SECRETS =
  'GitHub gives this run no secrets, so it has no `org-token` and published nothing. The verdict is published by the next run from the default branch.';
const MOVED = 'The head moved, so this run stopped. The new head has a run of its own.';

interface Finish {
  results: RunResult[];
  failsJob: boolean;
  isReadOnly: boolean;
}

async function run(
  inputs: SettingInputs,
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
  random: () => number,
): Promise<Finish> {
  const name = environment.GITHUB_EVENT_NAME ?? '';
  const payload = parsePayload(readEventFile(environment));
  // Other bad settings come to light with the first read, which finds the commit whose pass they withdraw.
  const input = INPUT_ONLY['pull-request'].safeParse(inputs['pull-request']);
  const target = input.success
    ? findTarget(name, payload, input.data)
    : ({ kind: 'none' } as const);
  const { timeout } = salvageSettings(inputs, null);
  const github = new GitHub({ ...readConnection(environment, clock), signal }, timeout * 1000);
  const evaluator = new Evaluator(github, inputs, (line) => {
    info(escapeLog(line));
  });
  const isReadOnly = mayBeReadOnly(name, payload);
  let unconfirmed: UnconfirmedPass | undefined;
  const onUnconfirmed = (pass: UnconfirmedPass | undefined) => {
    if (pass !== unconfirmed) saveState('unconfirmed', (unconfirmed = pass) ?? 'none');
  };
  try {
    const publisher = new CheckPublisher({
      mayBeReadOnly: isReadOnly,
      lacksSecrets: isReadOnly && inputs['org-token'] === undefined,
      renewsDigests: target.kind === 'all',
      onUnconfirmed,
    });
    const conversation = new Conversation((line) => {
      warning(escapeLog(line));
    });
    const job = { evaluator, publisher, conversation, random };
    const results = await runGate(target, job);
    // A pass whose write or withdrawal failed is left for the post step to try again.
    if (!results.some(({ unpublished }) => unpublished)) onUnconfirmed(undefined);
    if (!results.length) checkInputs(inputs);
    const settings = salvageSettings(inputs, evaluator.settingsFile ?? null);
    return { results, isReadOnly, failsJob: settings['fail-job'] && !settings.trial };
  } catch (error) {
    if (unconfirmed && (await withdrawUnconfirmed(unconfirmed, environment, clock)))
      onUnconfirmed(undefined);
    throw error;
  }
}

/** Returns the exit code. */
export async function main(
  environment: Environment,
  clock: Clock,
  signal: AbortSignal,
  random = Math.random,
): Promise<number> {
  const inputs = readInputs(environment);
  for (const secret of SECRETS.flatMap((key) => inputs[key] ?? [])) setSecret(secret);
  const mode = INPUT_ONLY.mode.safeParse(inputs.mode).data;
  if (mode === 'review')
    return (await import('./review-mode.js')).review(inputs, environment, clock, signal);
  if (mode === 'publish')
    return (await import('./publish-mode.js')).publish(inputs, environment, clock, signal);
  const { results, failsJob, isReadOnly } = await run(
    inputs,
    environment,
    clock,
    signal,
    random,
  ).catch((error: unknown): Finish => {
    const outcome = toErrorOutcome(signal.aborted ? new Cancelled() : error);
    return { results: [{ outcome, snapshot: undefined }], failsJob: true, isReadOnly: false };
  });
  const [worst, ...rest] = results.sort((a, b) => compareWorstFirst(a.outcome, b.outcome));
  if (!worst) {
    info('This event concerns no open pull request.');
    return 0;
  }

  const isByDesign = ({ unpublished }: RunResult) =>
    isReadOnly && unpublished?.kind === 'permission';
  const faults = new Set(
    results.flatMap((result) => {
      const { verdict } = result.outcome;
      if (result.lacksSecrets) return [];
      if (verdict.word === 'ERROR' && verdict.reason === 'config') return [verdict.message];
      return result.unpublished && !isByDesign(result)
        ? [`Could not publish the verdict. ${result.unpublished.message}`]
        : [];
    }),
  );
  for (const fault of faults) annotate(escapeLog(fault));
  const notices = [
    ...(results.some(isByDesign) ? [READ_ONLY] : []),
    ...(worst.lacksSecrets ? [NO_SECRETS] : []),
    ...(worst.hasHeadMoved ? [MOVED] : []),
  ];
  writeOutputs([worst, ...rest], notices, environment);
  const isHeld = worst.outcome.verdict.word !== 'CLEAN' && !worst.lacksSecrets;
  return faults.size > 0 || (failsJob && isHeld) ? 1 : 0;
}
