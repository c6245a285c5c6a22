// A review of a branch, with no GitHub. It is always a full one, and carries nothing from run to run.
import { findCommit } from '../../lib/system/git.js';
import { joinWords, plural } from '../../lib/text/words.js';
import type { Repository } from './checkout/repository.js';
import { describeHardwareBlocker } from './evidence/hardware.js';
import { Agents } from './model/agents.js';
import { NO_HISTORY, readChange } from './pipeline/change.js';
import { examineChange, listCoverageLosses } from './pipeline/examine.js';
import { gatherHardware } from './pipeline/hardware.js';
import type { ReviewLog, ReviewOptions } from './pipeline/options.js';
import { concludeReview, type Evidence } from './report/conclusion.js';
import { createReport, type ReviewReport } from './report/report.js';
import { ReviewError } from './terms/errors.js';

const MAX_NAMED_UNTRACKED = 3;

async function pinBranch(repository: Repository, baseName: string, log: ReviewLog) {
  const [head, base, untracked] = await Promise.all([
    findCommit(repository.root, 'HEAD'),
    findCommit(repository.root, baseName),
    repository.requireClean(),
  ]);
  if (!head) throw new ReviewError(`${repository.root} has no commit to review.`);
  if (!base) {
    throw new ReviewError(
      `The base "${baseName}" names no commit in this checkout. Fetch it, or check its spelling.`,
    );
  }
  if (untracked.length > 0) {
    const examples = joinWords(untracked.slice(0, MAX_NAMED_UNTRACKED));
    log.warn(
      `${plural(untracked.length, 'untracked path')} will not be reviewed, such as ${examples}`,
    );
  }
  return { base, head };
}

export async function reviewBranch(
  repository: Repository,
  baseName: string,
  options: ReviewOptions,
): Promise<ReviewReport> {
  options.progress('Preflight: pinning the head');
  const { base, head } = await pinBranch(repository, baseName, options);
  const change = await readChange(repository, { base, head }, options.intent);
  if (change.files.length === 0) {
    const reason = `The head has no changes against ${baseName}.`;
    return createReport({ status: 'stopped', head, reason });
  }

  const agents = new Agents(options.models, { head: change.tree, base: change.mergeBaseTree });
  const hardware = await gatherHardware(agents, change, options);
  const reason = describeHardwareBlocker(hardware, change.rules.hardware.blockers);
  if (reason) return createReport({ status: 'blocked', head, reason, hardware });

  const examination = await examineChange(agents, change, NO_HISTORY, options);
  options.progress('Output: the report');
  const lost = listCoverageLosses(agents, examination);
  const evidence: Evidence = { lost, ci: 'unobserved', hardware, isDraft: false };
  const details = concludeReview(change, NO_HISTORY, examination, evidence);
  return createReport({
    ...details,
    mode: 'full',
    head,
    limitations: agents.listLimitations(),
    tokens: agents.meter.tokens,
  });
}
