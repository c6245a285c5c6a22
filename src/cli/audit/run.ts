import { checkInputs, loadSettings } from '../../core/config/settings.js';
import { connect } from '../../github/connect/connect.js';
import { mergedPulls } from '../../github/read/listing.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { runInterruptibly } from '../../lib/terminal/interruption.js';
import { showProgress, type Progress } from '../../lib/terminal/progress.js';
import { parseSince } from '../../lib/terminal/since.js';
import { auditPulls, isComplete, type Audit } from '../../tools/audit/audit.js';
import { buildAuditJson, renderAudit } from '../../tools/audit/report.js';
import { printJson, printLines, printNote } from '../shared/output.js';
import { readSettingFlags } from '../shared/setting-flags.js';
import { gatherInputs, namesReviewers, readRepositorySettings } from '../shared/settings.js';

const DEFAULT_LIMIT = 30;
const DEFAULT_LIMIT_WITH_SINCE = 1000;

export interface AuditOptions {
  repo?: string;
  since?: string;
  limit?: number;
  json?: boolean;
}

function readWindow({ since, limit }: AuditOptions): { limit: number; since?: number } {
  if (since === undefined) return { limit: limit ?? DEFAULT_LIMIT };
  return { limit: limit ?? DEFAULT_LIMIT_WITH_SINCE, since: parseSince(since, Date.now()) };
}

async function auditRepository(
  options: AuditOptions,
  progress: Progress,
  signal: AbortSignal,
): Promise<Audit> {
  const flagInputs = readSettingFlags(options);
  checkInputs(flagInputs);
  const window = readWindow(options);
  const github = await connect({ repo: options.repo, signal });
  const { owner, repo } = github.repository;
  progress.update(`Listing the merged pull requests of ${owner}/${repo}`);

  const inputs = await gatherInputs(github, flagInputs, progress.note);
  const fileText = await readRepositorySettings(github);
  const takesAnyReviewer = !namesReviewers(inputs, fileText);
  // Bad settings are an error even where there is no pull request to judge.
  if (!takesAnyReviewer) loadSettings(inputs, fileText);

  const pulls = await mergedPulls(github, window);
  if (options.limit === undefined && pulls.length === DEFAULT_LIMIT_WITH_SINCE) {
    progress.note(`Only the latest ${pulls.length} are judged. Raise --limit for more.`);
  }
  return auditPulls(github, pulls, { inputs, takesAnyReviewer, onProgress: progress.update });
}

export function runAudit(options: AuditOptions): Promise<number> {
  return runInterruptibly(async (signal) => {
    let audit: Audit;
    try {
      audit = await showProgress((progress) => auditRepository(options, progress, signal));
    } catch (error) {
      if (!signal.aborted) throw error;
      printNote('Interrupted before any pull request was judged.');
      return EXIT.error;
    }
    if (options.json) printJson(buildAuditJson(audit));
    else printLines(renderAudit(audit, choosePaint()));
    return isComplete(audit) ? EXIT.ok : EXIT.error;
  });
}
