// The verdict is computed from the findings. No model has a say in it.
import { plural } from '../../../lib/text/words.js';
import type { CiState } from '../evidence/ci.js';
import { describeHardwareGap, listRegressedBoards } from '../evidence/hardware.js';
import { CATEGORIES, type Category, type Defect } from '../terms/finding.js';
import {
  type BlockerFacts,
  type BlockerGuard,
  listBlockers,
  listDistinctDefects,
} from './blockers.js';

export const EVENTS = ['REQUEST_CHANGES', 'COMMENT', 'APPROVE'] as const;
export type ReviewEvent = (typeof EVENTS)[number];

export interface VerdictFacts extends BlockerFacts {
  disputed: number;
  /** Critical and high reports that code discarded, and no verifier refuted. */
  discarded: number;
  /** How many earlier findings this run found fixed, or no longer applicable. */
  fixed: number;
  coverageLost: boolean;
  ci: CiState;
  isDraft: boolean;
}

export interface ReviewVerdict {
  event: ReviewEvent;
  class: string;
  /** Every row that applies. The first decided. */
  reasons: string[];
  /** The calibration guards that changed or confirmed the event. */
  calibration: string[];
}

const CLASSES: Record<Category, string> = {
  BUG: 'bugs',
  SEC: 'security',
  PERF: 'performance',
  CONV: 'conventions',
  ARCH: 'architecture',
  TEST: 'tests',
};
const BLOCKER_GUARDS: BlockerGuard[] = ['VC1', 'VC3', 'VC4', 'VC6'];

function decideClass(facts: VerdictFacts, defects: readonly Defect[]): string {
  if (facts.unfixed.length > 0) return 'fix-incomplete';
  const hasRegression = listRegressedBoards(facts.hardware).length > 0;
  if (hasRegression && defects.length === 0) return CLASSES.BUG;
  const mayPass = !facts.coverageLost && facts.discarded === 0 && !hasRegression;
  if (mayPass && facts.fixed > 0) return 'fix-verified';
  if (mayPass && defects.length === 0 && facts.disputed === 0) return 'clean';

  const critical = defects.filter(({ severity }) => severity === 'critical');
  if (critical.some(({ category }) => category === 'SEC')) return CLASSES.SEC;
  if (critical.some(({ category }) => category === 'BUG')) return CLASSES.BUG;
  for (const category of CATEGORIES) {
    const count = defects.filter((defect) => defect.category === category).length;
    if (count > defects.length / 2) return CLASSES[category];
  }
  return 'mixed';
}

/** What stands in the way of an approval, besides findings, without requesting changes. */
function listReservations(facts: VerdictFacts): string[] {
  const { disputed, discarded, coverageLost, ci, hardware } = facts;
  const reservations = [];
  if (discarded > 0) {
    reservations.push(
      `${plural(discarded, 'critical or high report')} discarded without verification`,
    );
  }
  if (disputed > 0) reservations.push(plural(disputed, 'disputed finding'));
  if (coverageLost) reservations.push('coverage lost');
  if (ci !== 'green') reservations.push(`CI is ${ci}`);
  const hardwareGap = describeHardwareGap(hardware);
  if (hardwareGap) reservations.push(hardwareGap);
  return reservations;
}

export function isPassingClass(verdictClass: string | undefined): boolean {
  return verdictClass === 'clean' || verdictClass === 'fix-verified';
}

export function decideVerdict(facts: VerdictFacts): ReviewVerdict {
  const defects = listDistinctDefects([...facts.fresh, ...facts.unfixed]);
  const reasons = listBlockers(facts);
  const isBlocked = reasons.length > 0;
  const calibration = new Set<string>();
  for (const guard of BLOCKER_GUARDS) {
    const isBlockedWithout = listBlockers(facts, guard).length > 0;
    if (isBlockedWithout !== isBlocked) calibration.add(guard);
  }

  if (!isBlocked && defects.length > 0) {
    reasons.push(plural(defects.length, 'finding'));
    calibration.add('VC2');
  }
  reasons.push(...listReservations(facts));
  const isSpotless = reasons.length === 0;
  if (isSpotless && facts.policy.auto_approve === false) {
    reasons.push("the project's review_policy turns approval off");
    calibration.add('VC3');
  }
  // A draft is neither approved nor blocked.
  if (facts.isDraft && (isBlocked || isSpotless)) {
    reasons.push('the pull request is a draft');
    calibration.add('VC5');
  }

  let event: ReviewEvent = 'COMMENT';
  if (reasons.length === 0) {
    event = 'APPROVE';
    reasons.push('no findings, full coverage and green CI');
  } else if (isBlocked && !facts.isDraft) {
    event = 'REQUEST_CHANGES';
  }
  return {
    event,
    class: decideClass(facts, defects),
    reasons,
    calibration: [...calibration].sort(),
  };
}
