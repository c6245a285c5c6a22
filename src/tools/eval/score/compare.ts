import { plural } from '../../../lib/text/words.js';
import { isScored, type Outcome, type Score } from './score.js';
import { mcnemar } from './statistics.js';

export interface Comparison {
  /** Recall rose, with no more false alarms or rounds. */
  improved: boolean;
  /** Why not. */
  reasons: string[];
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

export function compare(baseline: Score, current: Score): Comparison {
  const before = new Map(baseline.cases.map((item) => [item.id, item]));
  const pairs = current.cases.flatMap((now) => {
    const then = before.get(now.id);
    return then && isScored(then.outcome) ? [{ then, now }] : [];
  });
  const both = pairs.filter(({ now }) => isScored(now.outcome));
  const turned = (outcome: Outcome): string[] =>
    both
      .filter(({ then, now }) => now.outcome === outcome && then.outcome !== outcome)
      .map(({ now }) => now.id);
  const [gained, lost] = [turned('caught'), turned('missed')];
  const cleared = turned('quiet');
  // Also where the baseline has no result: nothing shows that this alarm is an old one.
  const raised = current.false_alarms
    .map(({ id }) => id)
    .filter((id) => before.get(id)?.outcome !== 'false_alarm');
  const unscored = pairs.filter(({ now }) => !isScored(now.outcome)).map(({ now }) => now.id);

  const timed = both.filter(({ then, now }) => then.rounds !== null && now.rounds !== null);
  const sum = (side: 'then' | 'now'): number =>
    timed.reduce((total, pair) => total + (pair[side].rounds ?? 0), 0);
  const rounds = { cases: timed.length, before: sum('then'), after: sum('now') };

  const reasons = [
    gained.length < lost.length && 'recall fell',
    gained.length === lost.length && 'recall did not rise',
    raised.length > cleared.length && plural(raised.length - cleared.length, 'more false alarm'),
    rounds.after > rounds.before && plural(rounds.after - rounds.before, 'more round'),
    unscored.length > 0 &&
      `no result for ${plural(unscored.length, 'case')} that the baseline scored`,
  ].filter((reason) => reason !== false);

  return {
    improved: reasons.length === 0,
    reasons,
    compared: both.length,
    newly_caught: gained,
    newly_missed: lost,
    new_false_alarms: raised,
    cleared_false_alarms: cleared,
    rounds: timed.length > 0 ? rounds : null,
    p_value: mcnemar(gained.length, lost.length),
    no_longer_scored: unscored,
  };
}
