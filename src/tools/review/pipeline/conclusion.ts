import type { Loss } from '../coverage.js';
import type { CiState } from '../evidence/ci.js';
import type { Hardware } from '../evidence/hardware.js';
import { statisticsOf } from '../feedback/statistics.js';
import { reportFinding, reportRejection, reportTracked, type Report } from '../report/report.js';
import { decide, type Verdict } from '../rules/verdict.js';
import type { Examination } from './examine.js';
import type { History, Subject } from './subject.js';

export interface Evidence {
  lost: Loss[];
  ci: CiState;
  hardware: Hardware;
  isDraft: boolean;
}

/** The verdict, and the part of the report that a local review and a pull request's have in common. */
export function conclusionOf(
  subject: Subject,
  history: History,
  examination: Examination,
  { lost, ci, hardware, isDraft }: Evidence,
): Partial<Report> & { verdict: Verdict } {
  const { selection, split, isInternal } = examination;
  const earlier = examination.earlier.findings;
  const among = (...states: string[]) => earlier.filter(({ state }) => states.includes(state));
  const verdict = decide({
    ...{ ci, hardware, isDraft, isInternal, policy: subject.rules.policy },
    fresh: examination.findings,
    unfixed: among('open', 'upheld'),
    disputed: among('disputed').length,
    fixed: among('fixed', 'na').filter(({ id }) => history.due.includes(id)).length,
    coverageLost: lost.length > 0,
  });
  return {
    verdict,
    lost,
    ci,
    hardware,
    mergeBase: subject.mergeBase,
    dimensions: subject.rules.dimensions,
    skipped: split.skipped,
    groups: split.groups,
    overCap: split.overCap,
    tooling: examination.tooling,
    coverage: lost.length > 0 ? 'lost' : 'full',
    findings: selection.shown.map((finding) => reportFinding(finding)),
    alreadyRaised: selection.alreadyRaised.map((finding) => reportFinding(finding)),
    cut: selection.cut.map((finding) => reportFinding(finding)),
    earlier: earlier.map(reportTracked),
    judgements: examination.earlier.judgements,
    rejected: examination.rejected.map(reportRejection),
    statistics: statisticsOf(examination, verdict),
  };
}
