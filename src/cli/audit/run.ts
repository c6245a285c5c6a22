import { checkInputs, loadSettings, type SettingInputs } from '../../core/config/settings.js';
import { connect } from '../../github/connect/connect.js';
import { mergedPulls } from '../../github/read/listing.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { runInterruptibly } from '../../lib/terminal/interruption.js';
import { Progress } from '../../lib/terminal/progress.js';
import { parseSince } from '../../lib/terminal/since.js';
import { auditPulls } from '../../tools/audit/audit.js';
import { auditJson, auditText } from '../../tools/audit/report.js';
import { readSettingsText } from '../../tools/install/queries.js';
import { print } from '../shared/output.js';
import { credentialsIn, namesReviewers, withWorkflowInputs } from '../shared/settings.js';

const DEFAULT_LIMIT = 30;
const DEFAULT_LIMIT_SINCE = 1000;

interface Flags {
  repo?: string;
  since?: string;
  limit?: number;
  json?: boolean;
}

async function auditUntilStopped(
  typed: SettingInputs,
  flags: Flags,
  signal: AbortSignal,
): Promise<number> {
  checkInputs(typed);
  const since = flags.since === undefined ? undefined : parseSince(flags.since, Date.now());
  const limit = flags.limit ?? (since === undefined ? DEFAULT_LIMIT : DEFAULT_LIMIT_SINCE);
  const progress = new Progress();
  try {
    const github = await connect({ repo: flags.repo, signal });
    const repository = `${github.connection.owner}/${github.connection.repo}`;
    progress.update(`Listing the merged pull requests of ${repository}`);
    const given = {
      ...(await withWorkflowInputs(github, typed, progress.note.bind(progress))),
      ...credentialsIn(process.env),
    };
    const fileText = await readSettingsText(github);
    const takesAnyReviewer = !namesReviewers(given, fileText);
    if (!takesAnyReviewer) loadSettings(given, fileText);
    const pulls = await mergedPulls(github, { limit, since });
    if (pulls.length === DEFAULT_LIMIT_SINCE && flags.limit === undefined)
      progress.note(`Only the latest ${limit} are judged. Raise --limit for more.`);
    const result = await auditPulls(github, pulls, {
      given,
      takesAnyReviewer,
      onProgress({ number }, position) {
        progress.update(`Judging #${number} (${position} of ${pulls.length})`);
      },
    });
    progress.stop();
    const scope = { repository, listed: pulls.length };
    const json = auditJson(result, scope);
    print(flags.json ? [JSON.stringify(json, null, 2)] : auditText(result, scope, choosePaint()));
    return json.complete ? EXIT.ok : EXIT.error;
  } catch (error) {
    if (!signal.aborted) throw error;
    progress.note('Interrupted before any pull request was judged.');
    return EXIT.error;
  } finally {
    progress.stop();
  }
}

export const audit = (typed: SettingInputs, flags: Flags): Promise<number> =>
  runInterruptibly((signal) => auditUntilStopped(typed, flags, signal));
