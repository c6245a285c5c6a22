// What became of a run's candidates, in numbers.
import { z } from 'zod';
import type { Examination } from '../pipeline/examine.js';
import { listPlaces } from '../rules/duplicates.js';
import type { ReviewVerdict } from '../rules/verdict.js';
import { CATEGORIES, GUARDS, type Guard } from '../terms/finding.js';

const Counts = z.record(z.string(), z.number());
type Counts = z.infer<typeof Counts>;

export const ReviewStatistics = z.object({
  generated: z.number(),
  survived: z.number(),
  batched: z.number(),
  cut: z.number(),
  categories: Counts,
  /** How often each guard fired. */
  guards: Counts,
});
export type ReviewStatistics = z.infer<typeof ReviewStatistics>;

export function countStatistics(
  { counts, findings, selection, rejected }: Examination,
  verdict: ReviewVerdict,
): ReviewStatistics {
  const batches = [...selection.shown, ...selection.cut].filter(({ batched }) => batched);

  const categories: Counts = {};
  for (const name of CATEGORIES) {
    categories[name] = findings.filter(({ category }) => category === name).length;
  }

  const firedWithoutRejecting: Partial<Record<Guard, number>> = {
    G3: selection.alreadyRaised.length,
    G4: batches.length,
    G7: counts.regraded,
    G8: selection.cut.length,
    G10: verdict.calibration.length,
  };
  const guards: Counts = {};
  for (const guard of GUARDS) {
    const rejections = rejected.filter(({ by }) => by === guard);
    guards[guard] = rejections.length + (firedWithoutRejecting[guard] ?? 0);
  }

  return {
    generated: counts.generated,
    survived: counts.survived,
    batched: batches.flatMap(listPlaces).length,
    cut: selection.cut.length,
    categories,
    guards,
  };
}

export function sumStatistics(runs: readonly ReviewStatistics[]): ReviewStatistics {
  const sum = (read: (run: ReviewStatistics) => number | undefined) =>
    runs.reduce((total, run) => total + (read(run) ?? 0), 0);
  const categories: Counts = {};
  for (const name of CATEGORIES) {
    categories[name] = sum((run) => run.categories[name]);
  }
  const guards: Counts = {};
  for (const guard of GUARDS) {
    guards[guard] = sum((run) => run.guards[guard]);
  }
  return {
    generated: sum((run) => run.generated),
    survived: sum((run) => run.survived),
    batched: sum((run) => run.batched),
    cut: sum((run) => run.cut),
    categories,
    guards,
  };
}
