import { parseSeverity } from '../../../core/reviewers/severity.js';
import type { Bug, Case, CaseSet } from '../files/cases.js';
import type { Finding } from '../files/findings.js';
import { isStale, type Result } from '../files/results.js';
import { firstLine } from '../mine/message.js';
import { share, wilson, type Interval } from './statistics.js';

export const LINE_TOLERANCE = 5;
const BLOCKING = ['high', 'critical', 'p0', 'p1', 'important', 'security'];

export const isBlocking = ({ severity }: Finding): boolean =>
  BLOCKING.includes(severity?.trim().toLowerCase() ?? '');

/** Lines between a finding and the bug: 0 inside it, Infinity in another file or with no line. */
function distance({ path, line, start_line: start }: Finding, bug: Bug): number {
  if (path !== bug.path || line === null) return Infinity;
  return Math.max(0, bug.lines[0] - line, Math.min(line, start ?? line) - bug.lines[1]);
}

export type Outcome = 'caught' | 'missed' | 'false_alarm' | 'quiet' | 'failed' | 'missing';

export const isScored = (outcome: Outcome): boolean => !['failed', 'missing'].includes(outcome);

interface About {
  id: string;
  title: string;
}

export interface Score {
  name: string;
  recall: number | null;
  recall_interval: Interval;
  clean_false_alarm_rate: number | null;
  clean_false_alarm_interval: Interval;
  /** The two rates if every case that failed or has no result had gone against the reviewer. */
  worst_case: { recall: number | null; clean_false_alarm_rate: number | null };
  positives: { total: number; scored: number; caught: number };
  clean: { total: number; scored: number; false_alarms: number };
  misses: (About & { bug: Bug; reason: string })[];
  false_alarms: (About & { findings: Finding[] })[];
  failed: (About & { error: string })[];
  missing: About[];
  unconfirmed: string[];
  /** Results whose id is no case's. */
  unmatched_results: string[];
  /** Neither blocking nor known to be mild. They are scored as not blocking. */
  unknown_severities: string[];
  cases: { id: string; kind: Case['kind']; outcome: Outcome; rounds: number | null }[];
}

function whyMissed(bug: Bug, findings: readonly Finding[]): string {
  const mild = findings.find((finding) => distance(finding, bug) <= LINE_TOLERANCE);
  if (mild)
    return `found at line ${mild.line ?? 0}, but as ${mild.severity ?? 'no severity'}, which does not block`;
  const blocking = findings.filter(isBlocking);
  const nearest = blocking.reduce((least, one) => Math.min(least, distance(one, bug)), Infinity);
  if (nearest < Infinity) return `the nearest blocking finding is ${nearest} lines away`;
  if (blocking.some(({ path }) => path === bug.path))
    return 'a blocking finding names the file but no line';
  if (blocking.length > 0) return 'the blocking findings are in other files';
  return findings.length > 0 ? 'no blocking finding' : 'no finding';
}

function outcomeOf(item: Case, findings: readonly Finding[]): Outcome {
  const blocking = findings.filter(isBlocking);
  if (item.kind === 'clean') return blocking.length > 0 ? 'false_alarm' : 'quiet';
  const isCaught = blocking.some((finding) => distance(finding, item.bug) <= LINE_TOLERANCE);
  return isCaught ? 'caught' : 'missed';
}

type Details = Pick<Score, 'misses' | 'false_alarms' | 'failed' | 'missing' | 'cases'>;

function detailsOf(cases: readonly Case[], results: readonly Result[]): Details {
  const byId = new Map(results.map((result) => [result.id, result]));
  const details: Details = { misses: [], false_alarms: [], failed: [], missing: [], cases: [] };
  for (const item of cases) {
    const about = { id: item.id, title: firstLine(item.intent) };
    const note = (outcome: Outcome, rounds?: number): void => {
      details.cases.push({ id: item.id, kind: item.kind, outcome, rounds: rounds ?? null });
    };
    const result = byId.get(item.id);
    if (!result) {
      details.missing.push(about);
      note('missing');
    } else if ('error' in result || isStale(result, item)) {
      const error = 'error' in result ? result.error : 'its result is for other commits';
      details.failed.push({ ...about, error });
      note('failed');
    } else {
      const outcome = outcomeOf(item, result.findings);
      note(outcome, result.rounds);
      if (outcome === 'false_alarm') {
        details.false_alarms.push({ ...about, findings: result.findings.filter(isBlocking) });
      } else if (outcome === 'missed' && item.kind === 'positive') {
        const reason = whyMissed(item.bug, result.findings);
        details.misses.push({ ...about, bug: item.bug, reason });
      }
    }
  }
  return details;
}

function unknownSeverities(results: readonly Result[]): string[] {
  const unknown = results
    .flatMap((result) => ('findings' in result ? result.findings : []))
    .filter((finding) => !isBlocking(finding))
    .map(({ severity }) => severity?.trim().toLowerCase() ?? '(none)')
    // The gate reads "major" as high, so someone may expect it to block here too.
    .filter((word) => [null, 'high'].includes(parseSeverity(word)));
  return [...new Set(unknown)].sort();
}

export function score(name: string, set: CaseSet, results: readonly Result[]): Score {
  const details = detailsOf(set.cases, results);
  const count = (outcome: Outcome): number =>
    details.cases.filter((item) => item.outcome === outcome).length;
  const total = (kind: Case['kind']): number =>
    set.cases.filter((item) => item.kind === kind).length;
  const [caught, alarms] = [count('caught'), count('false_alarm')];
  const positives = { total: total('positive'), scored: caught + count('missed'), caught };
  const clean = { total: total('clean'), scored: alarms + count('quiet'), false_alarms: alarms };
  const known = new Set([...set.cases.map(({ id }) => id), ...set.unconfirmed]);
  return {
    name,
    recall: share(caught, positives.scored),
    recall_interval: wilson(caught, positives.scored),
    clean_false_alarm_rate: share(alarms, clean.scored),
    clean_false_alarm_interval: wilson(alarms, clean.scored),
    worst_case: {
      recall: share(caught, positives.total),
      clean_false_alarm_rate: share(clean.total - count('quiet'), clean.total),
    },
    positives,
    clean,
    ...details,
    unconfirmed: set.unconfirmed,
    unmatched_results: results.map(({ id }) => id).filter((id) => !known.has(id)),
    unknown_severities: unknownSeverities(results),
  };
}
