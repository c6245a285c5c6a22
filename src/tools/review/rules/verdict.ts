import { isAtLeast, rankSeverity } from '../../../core/reviewers/severity.js';
import { joinWords, plural } from '../../../lib/text/words.js';
import type { CiState } from '../evidence/ci.js';
import { hardwareGaps, type Hardware } from '../evidence/hardware.js';
import { CATEGORIES, type Category, type Defect } from '../finding.js';
import { sameDefect } from './duplicates.js';
import type { Policy } from './project.js';

export const EVENTS = ['REQUEST_CHANGES', 'COMMENT', 'APPROVE'] as const;
export type ReviewEvent = (typeof EVENTS)[number];

export interface Facts {
  /** New findings and other reviewers' confirmed claims. */
  fresh: readonly (Defect & { follows_earlier_advice?: boolean })[];
  /** Earlier findings that are still open or upheld. */
  unfixed: readonly Defect[];
  disputed: number;
  /** How many earlier findings this run found fixed, or no longer applicable. */
  fixed: number;
  coverageLost: boolean;
  ci: CiState;
  hardware: Hardware;
  policy: Policy;
  isInternal: boolean;
  isDraft: boolean;
}

export interface Verdict {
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

/** Reports of one defect in one file count once, at their strongest grade. */
function distinct(defects: readonly Defect[]): Defect[] {
  const exposed = (defect: Defect) => Number(defect.exposure !== 'internal');
  const kept: Defect[] = [];
  for (const defect of defects.toSorted(
    (a, b) => rankSeverity(b.severity) - rankSeverity(a.severity) || exposed(b) - exposed(a),
  ))
    if (!kept.some((other) => sameDefect(other, defect))) kept.push(defect);
  return kept;
}

type Row = string | false | 0;
const applying = (rows: Row[]): string[] => rows.filter((row) => typeof row === 'string');

/** The rows that request changes, with every calibration guard but `without`. */
function blockers(facts: Facts, without?: string): string[] {
  const policy = without === 'VC3' ? {} : facts.policy;
  const isInternal = without !== 'VC4' && facts.isInternal;
  const fresh = facts.fresh.filter((defect) => without === 'VC6' || !defect.follows_earlier_advice);
  const defects = distinct([...fresh, ...facts.unfixed]).filter(
    ({ severity, category }) =>
      (without === 'VC1' || severity !== 'nit') &&
      !(category === 'CONV' && policy.convention_violations === 'comment'),
  );
  const count = (test: (defect: Defect) => boolean) => defects.filter(test).length;
  const medium = (category: Category) => (defect: Defect) =>
    !isInternal && defect.category === category && defect.severity === 'medium';

  const severe = count(({ severity }) => isAtLeast(severity, 'high'));
  const regressed = facts.hardware.rows.filter(({ regression }) => regression === 'verified');
  const exposed = count((defect) => medium('SEC')(defect) && defect.exposure !== 'internal');
  const bugs = count(medium('BUG'));
  const stances = { CONV: policy.convention_violations, SEC: policy.security_findings };
  const byPolicy = count(
    ({ category }) =>
      (category === 'CONV' || category === 'SEC') && stances[category] === 'request_changes',
  );
  return applying([
    severe && plural(severe, 'critical or high finding'),
    regressed.length > 0 &&
      `a verified hardware regression on ${joinWords(regressed.map(({ board }) => board))}`,
    stances.SEC !== 'comment' &&
      exposed &&
      `${plural(exposed, 'medium security finding')} in public-facing code`,
    bugs >= 3 && `${bugs} medium bugs`,
    byPolicy && `${plural(byPolicy, 'finding')} that the project's review_policy blocks on`,
  ]);
}

function classOf(facts: Facts, defects: readonly Defect[]): string {
  const critical = (wanted: Category) =>
    defects.some(({ category, severity }) => category === wanted && severity === 'critical');
  const most = CATEGORIES.find(
    (wanted) => defects.filter(({ category }) => category === wanted).length > defects.length / 2,
  );
  if (facts.unfixed.length > 0) return 'fix-incomplete';
  if (facts.fixed > 0 && !facts.coverageLost) return 'fix-verified';
  if (defects.length === 0 && !facts.coverageLost && facts.disputed === 0) return 'clean';
  if (critical('SEC')) return CLASSES.SEC;
  if (critical('BUG')) return CLASSES.BUG;
  return most ? CLASSES[most] : 'mixed';
}

/** The verdict is computed from the findings. No model has a say in it. */
export function decide(facts: Facts): Verdict {
  const defects = distinct([...facts.fresh, ...facts.unfixed]);
  const blocking = blockers(facts);
  const remarks = applying([
    blocking.length === 0 && defects.length && plural(defects.length, 'finding'),
    facts.disputed && plural(facts.disputed, 'disputed finding'),
    facts.coverageLost && 'coverage lost',
    facts.ci !== 'green' && `CI is ${facts.ci}`,
    ...hardwareGaps(facts.hardware),
  ]);
  const blocks = blocking.length > 0;
  const withheld = !blocks && remarks.length === 0 && facts.policy.auto_approve === false;
  const changedBy = (guard: string) => blockers(facts, guard).length > 0 !== blocks && guard;
  const capped = facts.isDraft && (blocks || remarks.length === 0);
  const reasons = applying([
    ...blocking,
    ...remarks,
    withheld && "the project's review_policy turns approval off",
    capped && 'the pull request is a draft',
  ]);
  return {
    event: reasons.length === 0 ? 'APPROVE' : blocks && !capped ? 'REQUEST_CHANGES' : 'COMMENT',
    class: classOf(facts, defects),
    reasons: reasons.length > 0 ? reasons : ['no findings, full coverage and green CI'],
    calibration: applying([
      changedBy('VC1'),
      !blocks && defects.length > 0 && 'VC2',
      withheld ? 'VC3' : changedBy('VC3'),
      changedBy('VC4'),
      capped && 'VC5',
      changedBy('VC6'),
    ]),
  };
}
