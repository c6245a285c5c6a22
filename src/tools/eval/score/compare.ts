// Whether a run did better than an earlier one on the same cases.
import { plural } from '../../../lib/text/words.js';
import { computeMcNemarP } from '../statistics.js';
import { type CaseOutcome, isScored } from './outcome.js';
import type { CaseScore, Score } from './score.js';

export type Goal = 'better' | 'no-worse';

export interface Comparison {
  goal: Goal;
  /** The goal was met. */
  passed: boolean;
  /** Why not. */
  reasons: string[];
  /** Recall rose, with no more false alarms or rounds. */
  improved: boolean;
  /** The number of cases that both runs scored. */
  compared: number;
  newly_caught: string[];
  newly_missed: string[];
  new_false_alarms: string[];
  cleared_false_alarms: string[];
  /** Totals over the cases for which both runs give rounds; null if there are none. */
  rounds: { cases: number; before: number; after: number } | null;
  /** Of the change in recall. */
  p_value: number;
  /** Scored by the baseline only. A run cannot win by failing its hard cases. */
  no_longer_scored: string[];
}

interface Pair {
  before: CaseScore;
  after: CaseScore;
}

function listChangedOutcomes(outcome: CaseOutcome, pairs: readonly Pair[]): string[] {
  return pairs
    .filter(({ before, after }) => after.outcome === outcome && before.outcome !== outcome)
    .map(({ after }) => after.id);
}

/** Also where the baseline has no result: nothing shows that such an alarm is an old one. */
function listNewFalseAlarms(baseline: Score, current: Score): string[] {
  const old = new Set(baseline.false_alarms.map(({ id }) => id));
  return current.false_alarms.map(({ id }) => id).filter((id) => !old.has(id));
}

function sumRounds(pairs: readonly Pair[]): Comparison['rounds'] {
  const totals = { cases: 0, before: 0, after: 0 };
  for (const { before, after } of pairs) {
    if (before.rounds === null || after.rounds === null) continue;
    totals.cases += 1;
    totals.before += before.rounds;
    totals.after += after.rounds;
  }
  return totals.cases > 0 ? totals : null;
}

type Changes = Omit<Comparison, 'goal' | 'passed' | 'reasons' | 'improved'>;

function listShortfalls(changes: Changes, goal: Goal): string[] {
  const { rounds, no_longer_scored: unscored } = changes;
  const moreCaught = changes.newly_caught.length - changes.newly_missed.length;
  const moreAlarms = changes.new_false_alarms.length - changes.cleared_false_alarms.length;
  const moreRounds = rounds ? rounds.after - rounds.before : 0;

  const reasons: string[] = [];
  if (moreCaught < 0) reasons.push('recall fell');
  if (moreCaught === 0 && goal === 'better') reasons.push('recall did not rise');
  // An empty baseline shows nothing, and must not pass every run.
  if (changes.compared === 0 && goal === 'no-worse') reasons.push('no case was scored in both');
  if (moreAlarms > 0) reasons.push(plural(moreAlarms, 'more false alarm'));
  if (moreRounds > 0) reasons.push(plural(moreRounds, 'more round'));
  if (unscored.length > 0) {
    reasons.push(`no result for ${plural(unscored.length, 'case')} that the baseline scored`);
  }
  return reasons;
}

export function compareScores(baseline: Score, current: Score, goal: Goal): Comparison {
  const baselineCases = new Map(baseline.cases.map((item) => [item.id, item]));
  const pairs: Pair[] = [];
  const noLongerScored: string[] = [];
  for (const after of current.cases) {
    const before = baselineCases.get(after.id);
    if (!before || !isScored(before.outcome)) continue;
    if (isScored(after.outcome)) pairs.push({ before, after });
    else noLongerScored.push(after.id);
  }

  const newlyCaught = listChangedOutcomes('caught', pairs);
  const newlyMissed = listChangedOutcomes('missed', pairs);
  const changes = {
    compared: pairs.length,
    newly_caught: newlyCaught,
    newly_missed: newlyMissed,
    new_false_alarms: listNewFalseAlarms(baseline, current),
    cleared_false_alarms: listChangedOutcomes('quiet', pairs),
    rounds: sumRounds(pairs),
    p_value: computeMcNemarP(newlyCaught.length, newlyMissed.length),
    no_longer_scored: noLongerScored,
  };
  const reasons = listShortfalls(changes, goal);
  const improved = listShortfalls(changes, 'better').length === 0;
  return { goal, passed: reasons.length === 0, reasons, improved, ...changes };
}
