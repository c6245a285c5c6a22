// One reviewer's figures over many pull requests. These are the keys of `eval noise --json`.
import type { Severity } from '../../../core/reviewers/severity.js';
import type { AnswerKind } from '../hosted/answers.js';
import { countRounds, type ReviewRecord, type Rounds } from '../hosted/record.js';
import { computeShare } from '../statistics.js';

export interface ReviewedPull {
  number: number;
  url: string;
  isOpen: boolean;
  record: ReviewRecord;
}

type Standing = 'passed' | 'never_passed' | 'still_open' | 'unreadable' | 'not_reviewed';

interface PullNoise {
  number: number;
  url: string;
  standing: Standing;
  rounds: number;
  findings: { title: string; severity: Severity | null; url: string; answer: AnswerKind }[];
}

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
  pulls: PullNoise[];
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

function findStanding({ isOpen, record }: ReviewedPull, rounds: Rounds): Standing {
  if (record.doubt !== undefined) return 'unreadable';
  if (rounds.hasPassed) return 'passed';
  if (rounds.count === 0) return 'not_reviewed';
  return isOpen ? 'still_open' : 'never_passed';
}

function summarizePull(pull: ReviewedPull, blockOn: Severity): PullNoise {
  const rounds = countRounds(pull.record, blockOn);
  return {
    number: pull.number,
    url: pull.url,
    standing: findStanding(pull, rounds),
    rounds: rounds.count,
    findings: pull.record.findings.map(({ finding: { title, severity, url }, answer }) => ({
      title,
      severity,
      url,
      answer,
    })),
  };
}

/** By nearest rank, so that it is always a number of rounds that occurred. */
function findQuantile(sorted: readonly number[], fraction: number): number | null {
  return sorted[Math.ceil(sorted.length * fraction) - 1] ?? null;
}

function summarizeRounds(pulls: readonly PullNoise[]): Noise['rounds'] {
  const select = (standing: Standing) => pulls.filter((pull) => pull.standing === standing);
  const roundsToPass = select('passed').map(({ rounds }) => rounds);
  roundsToPass.sort((a, b) => a - b);
  const neverPassed = select('never_passed').length;
  const ended = roundsToPass.length + neverPassed;
  const spread: Record<string, number> = {};
  for (const rounds of roundsToPass) spread[rounds] = (spread[rounds] ?? 0) + 1;
  return {
    passed: roundsToPass.length,
    never_passed: neverPassed,
    first_round_share: computeShare(spread[1] ?? 0, ended),
    never_share: computeShare(neverPassed, ended),
    median: findQuantile(roundsToPass, 0.5),
    p90: findQuantile(roundsToPass, 0.9),
    max: findQuantile(roundsToPass, 1),
    spread,
    still_open: select('still_open').length,
    unreadable: select('unreadable').length,
  };
}

export function summarizeNoise(
  reviewer: string,
  reviewedPulls: readonly ReviewedPull[],
  blockOn: Severity,
): Noise {
  const pulls = reviewedPulls
    .map((pull) => summarizePull(pull, blockOn))
    .filter(({ standing, findings }) => standing !== 'not_reviewed' || findings.length > 0);
  const findings = pulls.flatMap((pull) => pull.findings);
  const answers = { fixed: 0, wrong: 0, intentional: 0, not_important: 0, unclear: 0 };
  for (const { answer } of findings) answers[answer] += 1;
  return {
    reviewer,
    reviewed: pulls.length,
    findings: findings.length,
    answers,
    rounds: summarizeRounds(pulls),
    pulls,
  };
}
