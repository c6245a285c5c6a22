import { z } from 'zod';
import { CATEGORIES, GUARDS, type Guard } from '../finding.js';
import type { Examination } from '../pipeline/examine.js';
import type { Verdict } from '../rules/verdict.js';

const Counts = z.record(z.string(), z.number());

export const Statistics = z.object({
  generated: z.number(),
  survived: z.number(),
  batched: z.number(),
  cut: z.number(),
  categories: Counts,
  /** How often each guard fired. */
  guards: Counts,
});
export type Statistics = z.infer<typeof Statistics>;

export function statisticsOf(
  { counts, findings, selection, rejected }: Examination,
  verdict: Verdict,
): Statistics {
  const batches = [...selection.shown, ...selection.cut].filter(({ batched }) => batched);
  const otherwise: Partial<Record<Guard, number>> = {
    G3: selection.alreadyRaised.length,
    G4: batches.length,
    G7: counts.regraded,
    G8: selection.cut.length,
    G10: verdict.calibration.length,
  };
  const fired = (guard: Guard) =>
    rejected.filter(({ by }) => by === guard).length + (otherwise[guard] ?? 0);
  return {
    generated: counts.generated,
    survived: counts.survived,
    batched: batches.reduce((sum, { also_affects }) => sum + also_affects.length + 1, 0),
    cut: selection.cut.length,
    categories: Object.fromEntries(
      CATEGORIES.map((name) => [name, findings.filter(({ category }) => category === name).length]),
    ),
    guards: Object.fromEntries(GUARDS.map((guard) => [guard, fired(guard)])),
  };
}

export function total(runs: readonly Statistics[]): Statistics {
  const sum = (read: (run: Statistics) => number | undefined) =>
    runs.reduce((all, run) => all + (read(run) ?? 0), 0);
  return {
    generated: sum((run) => run.generated),
    survived: sum((run) => run.survived),
    batched: sum((run) => run.batched),
    cut: sum((run) => run.cut),
    categories: Object.fromEntries(
      CATEGORIES.map((name) => [name, sum((run) => run.categories[name])]),
    ),
    guards: Object.fromEntries(GUARDS.map((guard) => [guard, sum((run) => run.guards[guard])])),
  };
}
