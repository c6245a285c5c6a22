import type { Severity } from '../../../core/reviewers/severity.js';
import { ANSWERS, type AnswerKind } from '../hosted/answers.js';
import { roundsOf, type ReviewRecord } from '../hosted/record.js';
import { share } from '../score/statistics.js';

export interface Observation {
  pull: { number: number; url: string; isOpen: boolean };
  record: ReviewRecord;
}

type Standing = 'passed' | 'never_passed' | 'still_open' | 'unreadable' | 'not_reviewed';

export interface Noise {
  reviewer: string;
  /** The pull requests that it reviewed. */
  reviewed: number;
  findings: number;
  answers: Record<AnswerKind, number>;
  rounds: {
    /** The shares are of `passed` plus `never_passed`. */
    passed: number;
    never_passed: number;
    first_round_share: number | null;
    never_share: number | null;
    median: number | null;
    p90: number | null;
    max: number | null;
    /** How many pull requests passed in each round, by the round's number. */
    spread: Record<string, number>;
    still_open: number;
    unreadable: number;
  };
  pulls: {
    number: number;
    url: string;
    standing: Standing;
    rounds: number;
    findings: { title: string; severity: Severity | null; url: string; answer: AnswerKind }[];
  }[];
}

function describe({ pull, record }: Observation, floor: Severity): Noise['pulls'][number] {
  const { count, hasPassed } = roundsOf(record, floor);
  const unpassed = count === 0 ? 'not_reviewed' : pull.isOpen ? 'still_open' : 'never_passed';
  return {
    number: pull.number,
    url: pull.url,
    standing: record.doubt !== undefined ? 'unreadable' : hasPassed ? 'passed' : unpassed,
    rounds: count,
    findings: record.remarks.map(({ finding: { title, severity, url }, answer }) => ({
      title,
      severity,
      url,
      answer,
    })),
  };
}

/** By nearest rank, so that it is always a number of rounds that occurred. */
const quantile = (sorted: readonly number[], fraction: number): number | null =>
  sorted[Math.ceil(sorted.length * fraction) - 1] ?? null;

export function noiseOf(
  reviewer: string,
  observations: readonly Observation[],
  floor: Severity,
): Noise {
  const pulls = observations
    .map((observation) => describe(observation, floor))
    .filter(({ standing, findings }) => standing !== 'not_reviewed' || findings.length > 0);
  const having = (standing: Standing): Noise['pulls'] =>
    pulls.filter((pull) => pull.standing === standing);
  const answers = pulls.flatMap(({ findings }) => findings.map(({ answer }) => answer));
  const passes = having('passed')
    .map(({ rounds }) => rounds)
    .sort((a, b) => a - b);
  const never = having('never_passed').length;
  const spread: Record<string, number> = {};
  for (const rounds of passes) spread[rounds] = (spread[rounds] ?? 0) + 1;
  return {
    reviewer,
    reviewed: pulls.length,
    findings: answers.length,
    answers: Object.fromEntries(
      ANSWERS.map((kind) => [kind, answers.filter((answer) => answer === kind).length]),
    ) as Noise['answers'],
    rounds: {
      passed: passes.length,
      never_passed: never,
      first_round_share: share(spread[1] ?? 0, passes.length + never),
      never_share: share(never, passes.length + never),
      median: quantile(passes, 0.5),
      p90: quantile(passes, 0.9),
      max: quantile(passes, 1),
      spread,
      still_open: having('still_open').length,
      unreadable: having('unreadable').length,
    },
    pulls,
  };
}

export interface NoiseReport {
  version: number;
  repository: string;
  /** How many pull requests were read, and which could not be. */
  read: number;
  unread: { number: number; error: string }[];
  /** Why the reading ended before the last pull request. */
  stopped: string | null;
  block_on: Severity;
  reviewers: Noise[];
}
