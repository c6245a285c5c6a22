// What becomes of earlier findings in a re-review.
import type { Judgement, Recheck } from '../terms/answers.js';
import { type Finding, pickWorseSeverity, type Rejection } from '../terms/finding.js';
import { isGone, isStanding, listTrackedPlaces, type TrackedFinding } from '../terms/tracked.js';
import { isWordedAlike, MAX_NEARBY_LINES } from './duplicates.js';

export function applyRecheck(
  finding: TrackedFinding,
  recheck: Recheck,
  head: string,
): TrackedFinding {
  const { status, severity, new_facts } = recheck;
  const rechecked = { ...finding, recheck: status, checkedAt: head };
  if (status === 'fixed' || status === 'na') {
    rechecked.state = status;
  } else if (!isStanding(finding)) {
    // Only what had been called fixed is reopened. `upheld` and `disputed` stay as they are.
    rechecked.state = 'open';
  }
  if (severity && new_facts?.trim()) rechecked.severity = severity;
  return rechecked;
}

/**
 * A concession withdraws a finding only once a person has published it. Where no person can,
 * as in a workflow, the finding is disputed: it stops blocking, and is left to people.
 */
export function applyJudgement(
  finding: TrackedFinding,
  { judgement }: Judgement,
  isUnattended: boolean,
): TrackedFinding {
  if (judgement !== 'withdrawn') return { ...finding, state: judgement };
  if (isUnattended && isStanding(finding)) return { ...finding, state: 'disputed' };
  return finding;
}

/**
 * The findings as the verdict and the review's body take them. One that this run concedes stays open
 * in the ledger until the concession is published, but the run does not hold it against the change.
 */
export function disputeConceded(
  findings: readonly TrackedFinding[],
  judgements: readonly { finding: string; outcome: Judgement['judgement'] }[],
): TrackedFinding[] {
  const conceded = judgements.filter(({ outcome }) => outcome === 'withdrawn');
  return findings.map((finding) => {
    const isConceded = isStanding(finding) && conceded.some((one) => one.finding === finding.id);
    return isConceded ? { ...finding, state: 'disputed' } : finding;
  });
}

function isRepeat(finding: Finding, old: TrackedFinding): boolean {
  // A defect that was fixed and is found again is a new finding.
  return (
    !isGone(old) &&
    old.category === finding.category &&
    listTrackedPlaces(old).some(({ file }) => file === finding.file) &&
    isWordedAlike(old.description, finding.description)
  );
}

function absorbRepeat(old: TrackedFinding, { file, line, severity }: Finding): TrackedFinding {
  const isKnownPlace = listTrackedPlaces(old).some(
    (place) => place.file === file && place.line === line,
  );
  return {
    ...old,
    // The repeat is verified, whatever became of the first report.
    discardedBecause: undefined,
    alsoAffects: isKnownPlace ? old.alsoAffects : [...old.alsoAffects, { file, line }],
    severity: pickWorseSeverity(old.severity, severity),
  };
}

export interface ReconciledFindings {
  fresh: Finding[];
  earlier: TrackedFinding[];
  rejected: Rejection[];
}

/** A new report of an earlier finding is that finding: it is not posted twice, and not revived once set aside. */
export function reconcileFindings(
  findings: readonly Finding[],
  known: readonly TrackedFinding[],
): ReconciledFindings {
  const earlier = [...known];
  const fresh: Finding[] = [];
  const rejected: Rejection[] = [];
  for (const finding of findings) {
    const index = earlier.findIndex((old) => isRepeat(finding, old));
    const old = earlier[index];
    if (old && isStanding(old)) {
      earlier[index] = absorbRepeat(old, finding);
      rejected.push({ by: 'G3', why: `it repeats ${old.id}, which stands`, candidate: finding });
    } else if (
      old?.file === finding.file &&
      Math.abs(old.line - finding.line) <= MAX_NEARBY_LINES
    ) {
      const why = `it repeats ${old.id}, which was ${old.state}`;
      rejected.push({ by: 'G11', why, candidate: finding });
    } else {
      fresh.push(finding);
    }
  }
  return { fresh, earlier, rejected };
}
