// A review of a branch, with no GitHub. It is always a full one, and carries nothing from run to run.
import { joinWords, plural } from '../../lib/text/words.js';
import type { Repository } from './checkout/repository.js';
import { Refusal } from './coverage.js';
import { Agents } from './model/agents.js';
import { conclusionOf } from './pipeline/conclusion.js';
import { blockerStop, hardwareOf } from './pipeline/evidence.js';
import { examine, lossesOf } from './pipeline/examine.js';
import { NO_HISTORY, subjectOf, type ReviewOptions } from './pipeline/subject.js';
import { reportOf, type Report } from './report/report.js';

export async function reviewBranch(
  repository: Repository,
  baseName: string,
  options: ReviewOptions,
): Promise<Report> {
  options.progress('Preflight: pinning the head');
  const [head, base, untracked] = await Promise.all([
    repository.commit('HEAD'),
    repository.commit(baseName),
    repository.requireClean(),
  ]);
  if (!head) throw new Refusal(`${repository.root} has no commit to review.`);
  if (!base)
    throw new Refusal(
      `The base "${baseName}" names no commit in this checkout. Fetch it, or check its spelling.`,
    );
  if (untracked.length > 0)
    options.warn(
      `${plural(untracked.length, 'untracked path')} will not be reviewed, such as ${joinWords(untracked.slice(0, 3))}`,
    );

  const subject = await subjectOf(repository, { base, head }, options.intent);
  if (subject.files.length === 0)
    return reportOf({
      status: 'stopped',
      head,
      reason: `The head has no changes against ${baseName}.`,
    });
  const agents = new Agents(options.models, subject.tree);
  const hardware = await hardwareOf(agents, subject, options);
  const reason = blockerStop(hardware, subject);
  if (reason) return reportOf({ status: 'blocked', head, reason, hardware });

  const examination = await examine(agents, subject, NO_HISTORY, options);
  options.progress('Output: the report');
  const evidence = {
    lost: lossesOf(agents, examination.split),
    ci: 'unobserved',
    hardware,
    isDraft: false,
  } as const;
  return reportOf({
    ...conclusionOf(subject, NO_HISTORY, examination, evidence),
    ...{ status: 'reviewed', mode: 'full', head, tokens: agents.meter.tokens },
  });
}
