// Scores one run. These are the keys of `eval score --json`.
import type { Finding } from '../../../core/findings-file/finding.js';
import type { Bug, Case, CaseSet } from '../files/cases.js';
import { isStale, type Result } from '../files/results.js';
import { takeFirstLine } from '../git/message.js';
import { computeShare, computeWilsonInterval, type Interval } from '../statistics.js';
import {
  catchesBug,
  explainMiss,
  hasUnknownSeverity,
  isBlocking,
  normalizeSeverity,
} from './match.js';

export type CaseOutcome = 'caught' | 'missed' | 'false_alarm' | 'quiet' | 'failed' | 'missing';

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
interface Problems {
  misses: (CaseLabel & { bug: Bug; reason: string })[];
  false_alarms: (CaseLabel & { findings: Finding[] })[];
  failed: (CaseLabel & { error: string })[];
  missing: CaseLabel[];
}

export interface Score extends Problems {
  name: string;
  recall: number | null;
  recall_interval: Interval;
  clean_false_alarm_rate: number | null;
  clean_false_alarm_interval: Interval;
  /** The two rates if every case that failed or has no result had gone against the reviewer. */
  worst_case: { recall: number | null; clean_false_alarm_rate: number | null };
  positives: { total: number; scored: number; caught: number };
  clean: { total: number; scored: number; false_alarms: number };
  cases: CaseScore[];
  unconfirmed: string[];
  /** Results whose id is no case's. */
  unmatched_results: string[];
  /** Neither blocking nor known to be mild. They are scored as not blocking. */
  unknown_severities: string[];
}

export function isScored(outcome: CaseOutcome): boolean {
  return outcome !== 'failed' && outcome !== 'missing';
}

/** Adds the case to `problems`, unless it went well. */
function judgeCase(item: Case, result: Result | undefined, problems: Problems): CaseOutcome {
  const { id } = item;
  const title = takeFirstLine(item.intent);
  if (!result) {
    problems.missing.push({ id, title });
    return 'missing';
  }
  if ('error' in result || isStale(result, item)) {
    const error = 'error' in result ? result.error : 'its result is for other commits';
    problems.failed.push({ id, title, error });
    return 'failed';
  }
  if (item.kind === 'clean') {
    const findings = result.findings.filter(isBlocking);
    if (findings.length === 0) return 'quiet';
    problems.false_alarms.push({ id, title, findings });
    return 'false_alarm';
  }
  const { bug } = item;
  if (result.findings.some((finding) => catchesBug(finding, bug))) return 'caught';
  problems.misses.push({ id, title, bug, reason: explainMiss(bug, result.findings) });
  return 'missed';
}

function computeRates(cases: readonly CaseScore[]) {
  const counts = { caught: 0, missed: 0, false_alarm: 0, quiet: 0, failed: 0, missing: 0 };
  const totals = { positive: 0, clean: 0 };
  for (const { kind, outcome } of cases) {
    counts[outcome] += 1;
    totals[kind] += 1;
  }
  const { caught, missed, false_alarm: alarms, quiet } = counts;
  return {
    recall: computeShare(caught, caught + missed),
    recall_interval: computeWilsonInterval(caught, caught + missed),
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

function listUnknownSeverities(results: readonly Result[]): string[] {
  const findings = results.flatMap((result) => ('findings' in result ? result.findings : []));
  const words = new Set(findings.filter(hasUnknownSeverity).map(normalizeSeverity));
  return [...words].sort();
}

export function scoreRun(name: string, caseSet: CaseSet, results: readonly Result[]): Score {
  const resultsById = new Map(results.map((result) => [result.id, result]));
  const problems: Problems = { misses: [], false_alarms: [], failed: [], missing: [] };
  const cases: CaseScore[] = [];
  for (const item of caseSet.cases) {
    const result = resultsById.get(item.id);
    const outcome = judgeCase(item, result, problems);
    const rounds = isScored(outcome) && result && 'findings' in result ? result.rounds : null;
    cases.push({ id: item.id, kind: item.kind, outcome, rounds: rounds ?? null });
  }
  const knownIds = new Set(cases.map(({ id }) => id).concat(caseSet.unconfirmed));
  return {
    name,
    ...computeRates(cases),
    ...problems,
    cases,
    unconfirmed: caseSet.unconfirmed,
    unmatched_results: results.map(({ id }) => id).filter((id) => !knownIds.has(id)),
    unknown_severities: listUnknownSeverities(results),
  };
}
