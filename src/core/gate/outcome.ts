// What the gate hands to a report.
import type { Settings } from '../config/settings.js';
import type { Opinion } from '../snapshot/schema.js';
import type { CommandResult } from './command-results.js';
import type { ExemptionObstacle } from './completion/exemptions.js';
import type { ReviewerStatus } from './completion/status.js';
import type { MissingFacts } from './facts/facts.js';
import type { Finding } from './findings/finding.js';
import type { Reading } from './reading/reading.js';
import { type ErrorReason, rankVerdict, type Verdict } from './verdict.js';

/** A verdict with all that a report shows beside it. */
export interface Outcome {
  verdict: Verdict;
  /** Null where not even the commit could be read. */
  head: string | null;
  pull: { number: number; url: string } | null;
  /** Why this pull request's verdict stands on a commit that is not only its own. */
  shared?: 'head' | 'queue';
  findings: Finding[];
  statuses: ReviewerStatus[];
  commands: CommandResult[];
  opinion: Opinion | null;
  /** Each set of settings that it had to pass under, first the one that gave the verdict. Empty where none could be read. */
  policies: readonly Settings[];
  exemptionObstacle?: ExemptionObstacle | undefined;
  /** The default branch's settings are invalid, and this pull request mends them. */
  isRepair?: boolean;
  /** Of a bug in Interlock. For the log alone. */
  stack?: string;
}

export interface Judgement extends Outcome {
  head: string;
  readings: Reading[];
  /** The ids of comments in which a decider has the reviewer asked again. */
  rechecks: string[];
  /** It is on, and the review is complete. */
  mayAskClassifier: boolean;
  passedSections: Finding[];
  lastWrite: LastWrite;
  missing: MissingFacts;
}

/** What the reviewers have written about the head. */
export interface LastWrite {
  at: number;
  digest: string;
  /** A summary is waiting for the reaction that would complete it. */
  awaitsReaction: boolean;
}

export type Subject = Partial<Pick<Outcome, 'head' | 'pull'>>;

/** An outcome with nothing to show but its verdict. */
export function createBareOutcome(verdict: Verdict, subject: Subject = {}): Outcome {
  return {
    verdict,
    head: null,
    pull: null,
    findings: [],
    statuses: [],
    commands: [],
    opinion: null,
    policies: [],
    ...subject,
  };
}

export function createErrorOutcome(
  reason: ErrorReason,
  message: string,
  subject: Subject = {},
): Outcome {
  return createBareOutcome({ word: 'ERROR', reason, message }, subject);
}

/** Orders pull requests that share a commit, the worst first and the same whichever of them asks. */
export function compareWorstFirst(a: Outcome, b: Outcome): number {
  return (
    rankVerdict(a.verdict) - rankVerdict(b.verdict) || (a.pull?.number ?? 0) - (b.pull?.number ?? 0)
  );
}
