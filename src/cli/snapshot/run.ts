import { SettingsError } from '../../core/config/error.js';
import { MAINTAINER } from '../../core/config/schema.js';
import {
  checkInputs,
  loadSettings,
  withoutSecrets,
  type Given,
  type Settings,
} from '../../core/config/settings.js';
import { writeOutput } from '../../lib/terminal/files.js';
import { judge } from '../../core/gate/judge.js';
import { readSnapshot } from '../../github/read/snapshot.js';
import { resultLine } from '../../core/report/result.js';
import { gatherFacts } from '../../run/gather.js';
import { Observer } from '../../run/observer.js';
import { scrubbed, secretsIn } from '../../core/report/scrub.js';
import { connectToPull } from '../../github/connect/connect.js';
import { print, say } from '../output.js';
import { credentialsIn, namesReviewers, withWorkflowInputs } from '../settings.js';

/** A broken settings file may be the very thing to report, so only a mistyped flag stops the snapshot. */
async function settingsIfAny(given: Given, fileText: string | null): Promise<Settings | undefined> {
  try {
    await loadSettings({ reviewers: MAINTAINER }, fileText);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    say(`warning: ${error.message}`);
    return undefined;
  }
  if (await namesReviewers(given, fileText)) return loadSettings(given, fileText);
  say('No setting names a reviewer, so a replay will need --reviewers.');
  return undefined;
}

export async function snapshot(
  pull: string | undefined,
  typed: Given,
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
    whole = (await new Observer(github, given, say).judge(whole)).snapshot;
  const safe = await scrubbed(whole, [github.connection.token, ...secretsIn(given)]);
  if (settings && resultLine(judge(safe, settings)) !== resultLine(judge(whole, settings)))
    say('warning: redacting a credential changed the verdict that this snapshot replays to.');

  const text = JSON.stringify(safe, null, 2);
  if (out === undefined || out === '-') print([text]);
  else await writeOutput(out, `${text}\n`);
}
