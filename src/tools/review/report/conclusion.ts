// The verdict, and the part of the report that a branch's review and a pull request's have in common.
import type { CiState } from '../evidence/ci.js';
import type { Hardware } from '../evidence/hardware.js';
import type { Change, ReviewHistory } from '../pipeline/change.js';
import type { Examination } from '../pipeline/examine.js';
import { disputeConceded } from '../rules/standing.js';
import { decideVerdict } from '../rules/verdict.js';
import type { CoverageLoss } from '../terms/coverage.js';
import { isGone, isUnfixed } from '../terms/tracked.js';
import {
  type ReportDetails,
  reportFinding,
  reportRejection,
  reportTrackedDiscard,
  reportTrackedFinding,
} from './report.js';
import { countStatistics } from './statistics.js';

export interface Evidence {
  lost: CoverageLoss[];
  ci: CiState;
  hardware: Hardware;
  isDraft: boolean;
}

export function concludeReview(
  change: Change,
  history: ReviewHistory,
  examination: Examination,
  { lost, ci, hardware, isDraft }: Evidence,
) {
  const { selection, split } = examination;
  const earlier = examination.earlier.findings;
  const judged = disputeConceded(earlier, examination.earlier.judgements);
  const unfixed = judged.filter(isUnfixed);
  const earlierDiscards = unfixed.flatMap(reportTrackedDiscard);
  const discarded = [...examination.discarded.map(reportRejection), ...earlierDiscards];
  const verdict = decideVerdict({
    fresh: examination.findings,
    unfixed: unfixed.filter(({ discardedBecause }) => !discardedBecause),
    disputed: judged.filter(({ state }) => state === 'disputed').length,
    discarded: discarded.length,
    fixed: earlier.filter(isGone).filter(({ id }) => history.idsToRecheck.includes(id)).length,
    coverageLost: lost.length > 0,
    ci,
    hardware,
    policy: change.rules.policy,
    isInternal: examination.isInternal,
    isDraft,
  });
  return {
    status: 'reviewed',
    verdict,
    lost,
    ci,
    hardware,
    mergeBase: change.mergeBase,
    dimensions: change.rules.dimensions,
    skipped: split.skipped,
    groups: split.groups,
    overCap: split.overCap,
    tooling: examination.tooling,
    coverage: lost.length > 0 ? 'lost' : 'full',
    findings: selection.shown.map(reportFinding),
    alreadyRaised: selection.alreadyRaised.map(reportFinding),
    cut: selection.cut.map(reportFinding),
    earlier: earlier.map(reportTrackedFinding),
    judgements: examination.earlier.judgements,
    rejected: examination.rejected.map(reportRejection),
    discarded,
    unverified: examination.unverified.map(reportRejection),
    statistics: countStatistics(examination, verdict),
  } satisfies ReportDetails;
}
