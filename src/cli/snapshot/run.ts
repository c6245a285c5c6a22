import { SettingsError } from '../../core/config/error.js';
import { MAINTAINER } from '../../core/config/schema.js';
import {
  checkInputs,
  loadSettings,
  type SettingInputs,
  type Settings,
  withoutSecrets,
} from '../../core/config/settings.js';
import { judge } from '../../core/gate/judge.js';
import { formatResultLine } from '../../core/report/result.js';
import { listSecrets, scrubSnapshot } from '../../core/report/scrub.js';
import type { SettingsFile, Snapshot } from '../../core/snapshot/schema.js';
import type { GitHub } from '../../github/client.js';
import { connectToPull } from '../../github/connect/connect.js';
import { ignoreGitHubFailure } from '../../github/failure.js';
import { readSnapshot } from '../../github/read/snapshot.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { writeOutput } from '../../lib/terminal/files.js';
import { Evaluator } from '../../run/evaluator.js';
import { gatherFacts } from '../../run/gather.js';
import { printJson, printNote, printWarning } from '../shared/output.js';
import { choosePull, type PullOptions } from '../shared/pull.js';
import { readSettingFlags } from '../shared/setting-flags.js';
import { gatherInputs, namesReviewers } from '../shared/settings.js';

export interface SnapshotOptions extends PullOptions {
  out?: string;
  /** Another spelling of `out`. */
  output?: string;
}

/** A broken settings file may be the very thing to report, so only a mistyped flag stops the snapshot. */
function loadSettingsIfAny(
  inputs: SettingInputs,
  file: SettingsFile,
  flagKeys: readonly string[],
): Settings | undefined {
  try {
    loadSettings({ reviewers: MAINTAINER }, file);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    printWarning(error.message);
    return undefined;
  }
  if (namesReviewers(inputs, file)) return loadSettings(inputs, file, flagKeys);
  printNote('No setting names a reviewer, so a replay will need --reviewers.');
  return undefined;
}

function haveSameResult(a: Snapshot, b: Snapshot, settings: Settings): boolean {
  return formatResultLine(judge(a, settings)) === formatResultLine(judge(b, settings));
}

async function takeSnapshot(
  github: GitHub,
  number: number,
  inputs: SettingInputs,
  flagKeys: string[],
): Promise<Snapshot> {
  const evaluator = new Evaluator(github, inputs, printNote, flagKeys);
  const { organization } = evaluator;
  const { snapshot } = await readSnapshot(github, number, {
    inputs: withoutSecrets(inputs),
    withOthers: false,
    organization,
  });
  const settings = loadSettingsIfAny(inputs, snapshot.settingsFile, flagKeys);

  let complete = await gatherFacts(github, { ...snapshot, flagKeys }, organization, printNote);
  // Only evaluating learns the classifier's opinion, and whose token asks for reviews.
  if (settings) {
    const evaluation = await evaluator.evaluateSnapshot(complete).catch(ignoreGitHubFailure);
    complete = evaluation?.snapshot ?? complete;
  }

  const redacted = scrubSnapshot(complete, [github.connection.token, ...listSecrets(inputs)]);
  if (settings && !haveSameResult(redacted, complete, settings)) {
    printWarning('redacting a credential changed the verdict that this snapshot replays to.');
  }
  return redacted;
}

export async function runSnapshot(
  pull: string | undefined,
  options: SnapshotOptions,
): Promise<number> {
  const flagInputs = readSettingFlags(options);
  checkInputs(flagInputs);
  const { github, number } = await connectToPull(choosePull(pull, options.pr), {
    repo: options.repo,
  });
  const inputs = await gatherInputs(github, flagInputs, printNote);
  const snapshot = await takeSnapshot(github, number, inputs, Object.keys(flagInputs));

  const file = options.out ?? options.output ?? '-';
  if (file === '-') printJson(snapshot);
  else await writeOutput(file, `${JSON.stringify(snapshot, null, 2)}\n`);
  return EXIT.ok;
}
