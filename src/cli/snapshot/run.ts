import { SettingsError } from '../../core/config/error.js';
import { MAINTAINER } from '../../core/config/schema.js';
import {
  checkInputs,
  loadSettings,
  withoutSecrets,
  type SettingInputs,
  type Settings,
} from '../../core/config/settings.js';
import { judge } from '../../core/gate/judge.js';
import { formatResultLine } from '../../core/report/result.js';
import { listSecrets, scrubSnapshot } from '../../core/report/scrub.js';
import { connectToPull } from '../../github/connect/connect.js';
import { readSnapshot } from '../../github/read/snapshot.js';
import { writeOutput } from '../../lib/terminal/files.js';
import { Evaluator } from '../../run/evaluator.js';
import { gatherFacts } from '../../run/gather.js';
import { print, say } from '../shared/output.js';
import { credentialsIn, namesReviewers, withWorkflowInputs } from '../shared/settings.js';

/** A broken settings file may be the very thing to report, so only a mistyped flag stops the snapshot. */
async function settingsIfAny(
  given: SettingInputs,
  fileText: string | null,
): Promise<Settings | undefined> {
  try {
    loadSettings({ reviewers: MAINTAINER }, fileText);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    say(`warning: ${error.message}`);
    return undefined;
  }
  if (namesReviewers(given, fileText)) return loadSettings(given, fileText);
  say('No setting names a reviewer, so a replay will need --reviewers.');
  return undefined;
}

export async function snapshot(
  pull: string | undefined,
  typed: SettingInputs,
  { repo, out }: { repo: string | undefined; out: string | undefined },
): Promise<void> {
  checkInputs(typed);
  const { github, number } = await connectToPull(pull, { repo });
  const given = {
    ...(await withWorkflowInputs(github, typed, say)),
    ...credentialsIn(process.env),
  };
  const read = await readSnapshot(github, number, {
    inputs: withoutSecrets(given),
    withOthers: false,
  });
  const settings = await settingsIfAny(given, read.snapshot.settingsFile);

  let whole = await gatherFacts(github, read.snapshot, say);
  if (settings && (settings.classifier !== 'off' || settings['request-token']))
    whole = (await new Evaluator(github, given, say).evaluateSnapshot(whole)).snapshot;
  const safe = scrubSnapshot(whole, [github.connection.token, ...listSecrets(given)]);
  if (
    settings &&
    formatResultLine(judge(safe, settings)) !== formatResultLine(judge(whole, settings))
  )
    say('warning: redacting a credential changed the verdict that this snapshot replays to.');

  const text = JSON.stringify(safe, null, 2);
  if (out === undefined || out === '-') print([text]);
  else await writeOutput(out, `${text}\n`);
}
