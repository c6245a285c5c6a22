// Scores one run. These are the keys of `eval score --json`.
import type { Finding } from '../../../core/findings-file/finding.js';
import { SEVERITIES, type Severity } from '../../../core/reviewers/severity.js';
import type { Bug, Case, CaseSet } from '../files/cases.js';
import type { Result } from '../files/results.js';
import { takeFirstLine } from '../git/message.js';
import { computeShare, computeWilsonInterval, type Interval } from '../statistics.js';
import { hasUnknownSeverity, normalizeSeverity, type BlockOn } from './match.js';
import {
  assessCase,
  isScored,
  type Assessment,
  type CaseOutcome,
  type CatchingFinding,
  type ScoringRules,
} from './outcome.js';

export interface CaseScore {
  id: string;
  kind: Case['kind'];
  outcome: CaseOutcome;
  rounds: number | null;
}

export interface CaseLabel {
  id: string;
  title: string;
}

/** The cases that a reader will want to look into. */
interface CaseLists {
  /** `accepted`: a person has said that one of the findings is about the bug. */
  catches: (CaseLabel & { bug: Bug; findings: CatchingFinding[]; accepted: boolean })[];
  misses: (CaseLabel & { bug: Bug; reason: string })[];
  false_alarms: (CaseLabel & { findings: Finding[] })[];
  failed: (CaseLabel & { error: string })[];
  missing: CaseLabel[];
}

export interface Rates {
  recall: number | null;
  recall_interval: Interval;
  /** The recall of as many findings on changed lines at random. Null unless every change was read. */
  chance_recall: number | null;
  clean_false_alarm_rate: number | null;
  clean_false_alarm_interval: Interval;
  /** The two rates if every case that failed or has no result had gone against the reviewer. */
  worst_case: { recall: number | null; clean_false_alarm_rate: number | null };
  positives: { total: number; scored: number; caught: number };
  clean: { total: number; scored: number; false_alarms: number };
}

export interface ThresholdRates extends Rates {
  block_on: Severity;
}

export interface Score extends Rates, CaseLists {
  name: string;
  block_on: BlockOn;
  changed_lines_only: boolean;
  /** The rates at each of the gate's levels, the mildest first. */
  thresholds: ThresholdRates[];
  cases: CaseScore[];
  unconfirmed: string[];
  /** Results whose id is no case's. */
  unmatched_results: string[];
  /** Words whose weight is a guess. They block at every level of the gate, and not by default. */
  unknown_severities: string[];
}

interface AssessedCase {
  item: Case;
  assessment: Assessment;
}

function listCases(assessed: readonly AssessedCase[]): CaseLists {
  const lists: CaseLists = { catches: [], misses: [], false_alarms: [], failed: [], missing: [] };
  for (const { item, assessment } of assessed) {
    const label = { id: item.id, title: takeFirstLine(item.intent) };
    if (assessment.outcome === 'caught') {
      const { bug, findings } = assessment;
      const accepted = findings.some((finding) => finding.accepted);
      lists.catches.push({ ...label, bug, findings, accepted });
    } else if (assessment.outcome === 'missed') {
      lists.misses.push({ ...label, bug: assessment.bug, reason: assessment.reason });
    } else if (assessment.outcome === 'false_alarm') {
      lists.false_alarms.push({ ...label, findings: assessment.findings });
    } else if (assessment.outcome === 'failed') {
      lists.failed.push({ ...label, error: assessment.error });
    } else if (assessment.outcome === 'missing') {
      lists.missing.push(label);
    }
  }
  return lists;
}

function computeChanceRecall(assessed: readonly AssessedCase[]): number | null {
  let expectedCatches = 0;
  let bugs = 0;
  for (const { assessment } of assessed) {
    if (!('chance' in assessment)) continue;
    if (assessment.chance === null) return null;
    expectedCatches += assessment.chance;
    bugs += 1;
  }
  return computeShare(expectedCatches, bugs);
}

function computeRates(assessed: readonly AssessedCase[]): Rates {
  const counts = { caught: 0, missed: 0, false_alarm: 0, quiet: 0, failed: 0, missing: 0 };
  const totals = { positive: 0, clean: 0 };
  for (const { item, assessment } of assessed) {
    counts[assessment.outcome] += 1;
    totals[item.kind] += 1;
  }
  const { caught, missed, false_alarm: alarms, quiet } = counts;
  return {
    recall: computeShare(caught, caught + missed),
    recall_interval: computeWilsonInterval(caught, caught + missed),
    chance_recall: computeChanceRecall(assessed),
    clean_false_alarm_rate: computeShare(alarms, alarms + quiet),
    clean_false_alarm_interval: computeWilsonInterval(alarms, alarms + quiet),
    worst_case: {
      recall: computeShare(caught, totals.positive),
      clean_false_alarm_rate: computeShare(totals.clean - quiet, totals.clean),
    },
    positives: { total: totals.positive, scored: caught + missed, caught },
    clean: { total: totals.clean, scored: alarms + quiet, false_alarms: alarms },
  };
}

function listUnknownSeverities(results: readonly Result[], blockOn: BlockOn): string[] {
  const findings = results.flatMap((result) => ('findings' in result ? result.findings : []));
  const unknown = findings.filter((finding) => hasUnknownSeverity(finding, blockOn));
  return [...new Set(unknown.map(normalizeSeverity))].sort();
}

function summarizeCase({ item, assessment }: AssessedCase, result: Result | undefined): CaseScore {
  const { outcome } = assessment;
  const rounds = isScored(outcome) && result && 'findings' in result ? result.rounds : null;
  return { id: item.id, kind: item.kind, outcome, rounds: rounds ?? null };
}

export function scoreRun(
  name: string,
  { cases, unconfirmed }: CaseSet,
  results: readonly Result[],
  rules: ScoringRules,
): Score {
  const resultsById = new Map(results.map((result) => [result.id, result]));
  const assessAll = (blockOn: BlockOn): AssessedCase[] =>
    cases.map((item) => ({
      item,
      assessment: assessCase(item, resultsById.get(item.id), { ...rules, blockOn }),
    }));

  const assessed = assessAll(rules.blockOn);
  const knownIds = new Set(cases.map(({ id }) => id).concat(unconfirmed));
  return {
    name,
    block_on: rules.blockOn,
    changed_lines_only: rules.changedLinesOnly,
    ...computeRates(assessed),
    thresholds: SEVERITIES.map((level) => ({ block_on: level, ...computeRates(assessAll(level)) })),
    ...listCases(assessed),
    cases: assessed.map((each) => summarizeCase(each, resultsById.get(each.item.id))),
    unconfirmed,
    unmatched_results: results.map(({ id }) => id).filter((id) => !knownIds.has(id)),
    unknown_severities: listUnknownSeverities(results, rules.blockOn),
  };
}
