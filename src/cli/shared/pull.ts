// From a command line to the evaluation of one pull request.
import { SettingsError } from '../../core/config/error.js';
import { checkInputs, type SettingInputs } from '../../core/config/settings.js';
import type { Outcome, Subject } from '../../core/gate/outcome.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { connectToPull } from '../../github/connect/connect.js';
import { findCommit } from '../../lib/system/git.js';
import { UsageError } from '../../lib/terminal/exit.js';
import type { Progress } from '../../lib/terminal/progress.js';
import { shortSha } from '../../lib/text/words.js';
import { Evaluator } from '../../run/evaluator.js';
import { printWarning } from './output.js';
import { readSettingFlags } from './setting-flags.js';
import { gatherInputs } from './settings.js';

/** With the settings flags among them. */
export interface PullOptions {
  /** A number or a URL. Left out, the current branch's pull request. */
  pr?: string | undefined;
  repo?: string;
}

export interface OpenedPull {
  evaluator: Evaluator;
  number: number;
}

export interface OpenContext {
  progress: Progress;
  signal?: AbortSignal;
  /** Inputs that win over the repository's settings unless a flag gives them. */
  unlessTyped?: SettingInputs;
}

/** For a command that takes the pull request as its argument or as a flag. */
export function choosePull(...spellings: (string | undefined)[]): string | undefined {
  const given = spellings.filter((each) => each !== undefined);
  if (given.length > 1) {
    throw new UsageError('Give the pull request once, not also as --pr or --pull-request.');
  }
  return given[0];
}

export async function openPull(
  options: PullOptions,
  { progress, signal, unlessTyped = {} }: OpenContext,
): Promise<OpenedPull> {
  const flagInputs = readSettingFlags(options);
  const { timeout } = checkInputs(flagInputs);
  const { github, number } = await connectToPull(options.pr, {
    repo: options.repo,
    retryBudgetMs: 'timeout' in flagInputs ? timeout * 1000 : undefined,
    signal,
  });
  const gathered = await gatherInputs(github, flagInputs, progress.note);
  const inputs = { ...gathered, ...unlessTyped, ...flagInputs };
  progress.update(`Reading ${github.repository.owner}/${github.repository.repo}#${number}`);
  const evaluator = new Evaluator(github, inputs, progress.note, Object.keys(flagInputs));
  return { evaluator, number };
}

/** The gate publishes bad settings as a verdict. To a command they are an error, but for the pull request that mends them. */
export function requireValidSettings({ verdict, isRepair }: Outcome): void {
  if (verdict.word !== 'ERROR' || verdict.reason !== 'config' || isRepair) return;
  const advice = verdict.needsOrgToken
    ? ' The command takes that token from INTERLOCK_ORG_TOKEN.'
    : '';
  throw new SettingsError(`${verdict.message}${advice}`);
}

export function requireOpenPull({ pull }: Snapshot): void {
  if (pull.state === 'OPEN') return;
  throw new UsageError(
    `Pull request #${pull.number} is ${pull.state.toLowerCase()}, and the gate judges only open ones. Nothing was written.`,
  );
}

export function identifyPull(snapshot: Snapshot | undefined): Subject {
  if (!snapshot) return { head: null, pull: null };
  const { head, number, url } = snapshot.pull;
  return { head, pull: { number, url } };
}

export async function warnIfCheckoutDiffers(head: string): Promise<void> {
  const local = await findCommit('.', 'HEAD');
  if (local === null || local === head) return;
  printWarning(
    `the verdict is about ${shortSha(head)}, and your checkout is at ${shortSha(local)}. Push or pull, then run this again.`,
  );
}
