// The rows of the verdict's table that request changes.
import { isAtLeast, rankSeverity } from '../../../core/reviewers/severity.js';
import { joinWords, plural } from '../../../lib/text/words.js';
import { type Hardware, listRegressedBoards } from '../evidence/hardware.js';
import type { Defect } from '../terms/finding.js';
import { isSameDefect } from './duplicates.js';
import type { ReviewPolicy } from './project-rules.js';

const MIN_BLOCKING_MEDIUM_BUGS = 3;

export interface BlockerFacts {
  /** New findings and other reviewers' confirmed claims. */
  fresh: readonly (Defect & { follows_earlier_advice?: boolean })[];
  /** Earlier findings that are still open or upheld. */
  unfixed: readonly Defect[];
  hardware: Hardware;
  policy: ReviewPolicy;
  isInternal: boolean;
}

/**
 * The calibration guards that decide what blocks. VC1: nits never do. VC3: the project's policy.
 * VC4: an internal service. VC6: code that follows earlier advice.
 */
export type BlockerGuard = 'VC1' | 'VC3' | 'VC4' | 'VC6';

const isExposed = ({ exposure }: Defect): boolean => exposure !== 'internal';

function compareStrongestFirst(a: Defect, b: Defect): number {
  const bySeverity = rankSeverity(b.severity) - rankSeverity(a.severity);
  return bySeverity || Number(isExposed(b)) - Number(isExposed(a));
}

/** Reports of one defect in one file count once, at their strongest grade. */
export function listDistinctDefects(defects: readonly Defect[]): Defect[] {
  const kept: Defect[] = [];
  for (const defect of defects.toSorted(compareStrongestFirst)) {
    if (!kept.some((other) => isSameDefect(other, defect))) kept.push(defect);
  }
  return kept;
}

function isBlockedByPolicy({ category }: Defect, policy: ReviewPolicy): boolean {
  if (category === 'CONV') return policy.convention_violations === 'request_changes';
  return category === 'SEC' && policy.security_findings === 'request_changes';
}

/** Leaving out one guard, with `without`, shows whether it made a difference. */
export function listBlockers(facts: BlockerFacts, without?: BlockerGuard): string[] {
  const policy = without === 'VC3' ? {} : facts.policy;
  const isInternal = without !== 'VC4' && facts.isInternal;
  const fresh = facts.fresh.filter((defect) => without === 'VC6' || !defect.follows_earlier_advice);
  const defects = listDistinctDefects([...fresh, ...facts.unfixed])
    .filter(({ severity }) => without === 'VC1' || severity !== 'nit')
    .filter(({ category }) => category !== 'CONV' || policy.convention_violations !== 'comment');
  const medium = isInternal ? [] : defects.filter(({ severity }) => severity === 'medium');
  const blockers = [];

  const severe = defects.filter(({ severity }) => isAtLeast(severity, 'high'));
  if (severe.length > 0) {
    blockers.push(plural(severe.length, 'critical or high finding'));
  }
  const regressed = listRegressedBoards(facts.hardware);
  if (regressed.length > 0) {
    blockers.push(`a verified hardware regression on ${joinWords(regressed)}`);
  }
  const exposed = medium.filter((defect) => defect.category === 'SEC' && isExposed(defect));
  if (exposed.length > 0 && policy.security_findings !== 'comment') {
    blockers.push(`${plural(exposed.length, 'medium security finding')} in public-facing code`);
  }
  const bugs = medium.filter(({ category }) => category === 'BUG');
  if (bugs.length >= MIN_BLOCKING_MEDIUM_BUGS) {
    blockers.push(`${bugs.length} medium bugs`);
  }
  const byPolicy = defects.filter((defect) => isBlockedByPolicy(defect, policy));
  if (byPolicy.length > 0) {
    blockers.push(
      `${plural(byPolicy.length, 'finding')} that the project's review_policy blocks on`,
    );
  }
  return blockers;
}
