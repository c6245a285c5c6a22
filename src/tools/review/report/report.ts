// The run summary. It is what `--json` prints, and what the terminal and the job summary are made from.
import type { Severity } from '../../../core/reviewers/severity.js';
import type { Loss, Skipped } from '../coverage.js';
import type { Grouping } from '../diff/groups.js';
import type { CiState } from '../evidence/ci.js';
import type { Hardware } from '../evidence/hardware.js';
import type { Statistics } from '../feedback/statistics.js';
import type { Category, Finding, Place, Rejection } from '../finding.js';
import type { Entry, Tracked } from '../ledger/schema.js';
import type { Tokens } from '../model/meter.js';
import type { ToolingSummary } from '../pipeline/evidence.js';
import type { Receipt } from '../post/send.js';
import { PROMPTS_HASH } from '../prompts/index.js';
import type { Verdict } from '../rules/verdict.js';

/** A finding of this run also has every field of its schema. */
export interface Reported {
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

export interface Report extends Grouping {
  version: 1;
  /** `saved` is an earlier run's draft, and `judged` a run that only judged replies. */
  status: 'reviewed' | 'saved' | 'judged' | 'nothing-new' | 'stopped' | 'blocked';
  /** Why it stopped. */
  reason: string | null;
  pr: number | null;
  head: string;
  mergeBase: string | null;
  mode: Entry['mode'] | null;
  verdict: Verdict | null;
  /** `none` where this run reviewed no code. */
  coverage: Entry['coverage'];
  lost: Loss[];
  skipped: Skipped[];
  findings: Reported[];
  alreadyRaised: Reported[];
  cut: Reported[];
  earlier: (Reported & Pick<Tracked, 'state' | 'recheck'>)[];
  judgements: Entry['judgements'];
  rejected: (Reported & Pick<Rejection, 'by' | 'why'>)[];
  dimensions: string[];
  ci: CiState | null;
  hardware: Hardware | null;
  tooling: ToolingSummary | null;
  posting: Receipt[];
  overLength: string[];
  heldThreads: { finding: string; url: string }[];
  statistics: Statistics | null;
  tokens: Tokens;
  prompts: string;
}

export const reportOf = (details: Pick<Report, 'status' | 'head'> & Partial<Report>): Report => ({
  version: 1,
  ...{ reason: null, pr: null, mergeBase: null, mode: null, verdict: null },
  coverage: 'none',
  lost: [],
  skipped: [],
  findings: [],
  alreadyRaised: [],
  cut: [],
  earlier: [],
  judgements: [],
  rejected: [],
  ...{ groups: [], overCap: false, dimensions: [], ci: null, hardware: null, tooling: null },
  ...{ posting: [], overLength: [], heldThreads: [], statistics: null },
  tokens: { prompt: 0, completion: 0, total: 0, calls: 0, estimated: false },
  prompts: PROMPTS_HASH,
  ...details,
});

export const reportFinding = (finding: Finding, id = finding.id): Reported => ({
  ...finding,
  id,
  path: finding.file,
  confidence: finding.adjusted_confidence,
});

export function reportTracked(finding: Tracked): Report['earlier'][number] {
  const { id, file, line, severity, category, confidence, description, state, recheck } = finding;
  const details = { suggestion: finding.fix, also_affects: finding.alsoAffects };
  return {
    id,
    path: file,
    line,
    severity,
    category,
    confidence,
    description,
    ...details,
    state,
    recheck,
  };
}

export function reportRejection({ candidate, by, why }: Rejection): Report['rejected'][number] {
  const { id, file, line, severity, category, confidence, description, suggestion } = candidate;
  return {
    id,
    path: file,
    line,
    severity,
    category,
    confidence,
    description,
    suggestion,
    also_affects: [],
    by,
    why,
  };
}

/** 0 is done, whatever was found. 1 is lost coverage or a post that needs a person. 2 is nothing attempted. */
export function exitCodeOf({ status, coverage, posting }: Report): 0 | 1 | 2 {
  const [first] = posting;
  if (first?.state === 'pending' && first.problem) return 2;
  const isUnfinished = posting.some(
    ({ state, handedOver, problem }) => state === 'partial' || handedOver || problem,
  );
  return status === 'blocked' || coverage === 'lost' || isUnfinished ? 1 : 0;
}
