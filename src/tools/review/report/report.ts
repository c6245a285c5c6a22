// The run summary. It is what `--json` prints, and what the terminal and the job summary are made from.
import type { Severity } from '../../../core/reviewers/severity.js';
import type { Grouping } from '../diff/groups.js';
import type { CiState } from '../evidence/ci.js';
import type { Hardware } from '../evidence/hardware.js';
import type { HeldThread } from '../ledger/pushback.js';
import type { LedgerEntry, ReviewMode } from '../ledger/schema.js';
import { createTokenCount, type TokenCount } from '../model/meter.js';
import type { ToolingSummary } from '../pipeline/tooling.js';
import type { PostResult } from '../post/post.js';
import { PROMPTS_HASH } from '../prompts/index.js';
import type { ReviewVerdict } from '../rules/verdict.js';
import type { CoverageLoss, SkippedFile } from '../terms/coverage.js';
import type { Category, Finding, Objection, Place, Rejection } from '../terms/finding.js';
import type { TrackedFinding } from '../terms/tracked.js';
import type { ReviewStatistics } from './statistics.js';

/** A finding of this run also has every field of its schema. */
export interface ReportedFinding {
  id: string;
  path: string;
  line: number;
  severity: Severity;
  category: Category;
  confidence: number | null;
  description: string;
  suggestion: string | null;
  also_affects: Place[];
}

export type ReportedEarlierFinding = ReportedFinding & Pick<TrackedFinding, 'state' | 'recheck'>;
export type ReportedDiscard = ReportedFinding & Pick<Objection, 'why'>;
export type ReportedRejection = ReportedFinding & Objection;

export interface ReviewReport extends Grouping {
  version: 1;
  /** `saved` is an earlier run's draft, and `judged` a run that only judged replies. */
  status: 'reviewed' | 'saved' | 'judged' | 'nothing-new' | 'stopped' | 'blocked';
  /** Why it stopped. */
  reason: string | null;
  pr: number | null;
  head: string;
  mergeBase: string | null;
  mode: ReviewMode | null;
  verdict: ReviewVerdict | null;
  /** `none` where this run reviewed no code. */
  coverage: LedgerEntry['coverage'];
  lost: CoverageLoss[];
  skipped: SkippedFile[];
  findings: ReportedFinding[];
  alreadyRaised: ReportedFinding[];
  cut: ReportedFinding[];
  earlier: ReportedEarlierFinding[];
  judgements: LedgerEntry['judgements'];
  rejected: ReportedRejection[];
  /** Critical and high reports that code rejected unverified. With any, the review is not clean. */
  discarded: ReportedDiscard[];
  /** Claims about the world outside the repository that no tool could prove. They hold nothing. */
  unverified: ReportedFinding[];
  /** What the model's server refused, so that the agents did without. */
  limitations: string[];
  dimensions: string[];
  ci: CiState | null;
  hardware: Hardware | null;
  tooling: ToolingSummary | null;
  posting: PostResult[];
  overLength: string[];
  heldThreads: HeldThread[];
  statistics: ReviewStatistics | null;
  tokens: TokenCount;
  prompts: string;
}

/** What one step of a run has to say. The rest of the report stays empty. */
export type ReportDetails = Partial<ReviewReport> & Pick<ReviewReport, 'status'>;

export function createReport(details: ReportDetails & { head: string }): ReviewReport {
  return {
    version: 1,
    reason: null,
    pr: null,
    mergeBase: null,
    mode: null,
    verdict: null,
    coverage: 'none',
    lost: [],
    skipped: [],
    findings: [],
    alreadyRaised: [],
    cut: [],
    earlier: [],
    judgements: [],
    rejected: [],
    discarded: [],
    unverified: [],
    limitations: [],
    groups: [],
    overCap: false,
    dimensions: [],
    ci: null,
    hardware: null,
    tooling: null,
    posting: [],
    overLength: [],
    heldThreads: [],
    statistics: null,
    tokens: createTokenCount(),
    prompts: PROMPTS_HASH,
    ...details,
  };
}

export function reportFinding(finding: Finding): ReportedFinding {
  return { ...finding, path: finding.file, confidence: finding.adjusted_confidence };
}

export function reportTrackedFinding(finding: TrackedFinding): ReportedEarlierFinding {
  return {
    id: finding.id,
    path: finding.file,
    line: finding.line,
    severity: finding.severity,
    category: finding.category,
    confidence: finding.confidence,
    description: finding.description,
    suggestion: finding.fix,
    also_affects: finding.alsoAffects,
    state: finding.state,
    recheck: finding.recheck,
  };
}

/** Empty for a finding that was verified. */
export function reportTrackedDiscard(finding: TrackedFinding): ReportedDiscard[] {
  const why = finding.discardedBecause;
  return why ? [{ ...reportTrackedFinding(finding), why }] : [];
}

export function reportRejection({ candidate, by, why }: Rejection): ReportedRejection {
  return {
    id: candidate.id,
    path: candidate.file,
    line: candidate.line,
    severity: candidate.severity,
    category: candidate.category,
    confidence: candidate.confidence,
    description: candidate.description,
    suggestion: candidate.suggestion,
    also_affects: [],
    by,
    why,
  };
}

/**
 * `done` is a review that completed, whatever it found. `unfinished` is lost coverage, a blocker, or
 * a post that needs a person. `refused` is a post that was not attempted.
 */
export function decideEnding({
  status,
  coverage,
  posting,
}: ReviewReport): 'done' | 'unfinished' | 'refused' {
  const [review] = posting;
  if (review?.state === 'pending' && review.problem) return 'refused';
  if (status === 'blocked' || coverage === 'lost') return 'unfinished';
  const needsPerson = posting.some(
    ({ state, handedOver, problem }) => state === 'partial' || handedOver || problem,
  );
  return needsPerson ? 'unfinished' : 'done';
}
