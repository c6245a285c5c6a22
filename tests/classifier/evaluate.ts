import { z } from 'zod';
import { scoreLabels, THRESHOLD, type Endpoint } from '../../src/run/classifier/api.js';
import { digestCriteria, type Criteria } from '../../src/run/classifier/criteria.js';

const RUNS = 3;

/** From the project's root, where npm runs its scripts. */
export const OWN_HEADINGS_FILE = 'tests/classifier/headings.json';

export const LabelledSet = z.object({
  headings: z.array(z.object({ heading: z.string(), holdsWork: z.boolean() })).min(1),
});

/** Scores criteria on labelled headings. A heading's answer is its mean score over the runs. */
export async function evaluate(
  criteria: Criteria,
  { headings }: z.infer<typeof LabelledSet>,
  endpoint: Endpoint,
) {
  const runs: number[][] = [];
  while (runs.length < RUNS) {
    const scores = await scoreLabels(
      headings.map(({ heading }) => heading),
      criteria,
      endpoint,
    );
    const unscored = scores.filter((score) => score === undefined).length;
    if (unscored)
      throw new Error(
        `Run ${runs.length + 1} is incomplete: ${unscored} of ${scores.length} unscored.`,
      );
    runs.push(scores);
  }
  const results = headings.map((labelled, index) => {
    const scores = runs.map((run) => run[index]);
    return {
      ...labelled,
      saysWork: scores.reduce((sum, score) => sum + score) / RUNS >= THRESHOLD,
      flips: new Set(scores.map((score) => score >= THRESHOLD)).size > 1,
    };
  });
  const share = (items: typeof results, test: (result: (typeof results)[number]) => boolean) =>
    items.length ? items.filter(test).length / items.length : null;
  const work = results.filter(({ holdsWork }) => holdsWork);
  return {
    criteria: digestCriteria(criteria),
    accuracy: share(results, ({ saysWork, holdsWork }) => saysWork === holdsWork),
    recall: share(work, ({ saysWork }) => saysWork),
    flipRate: share(results, ({ flips }) => flips),
    falsePositives: results
      .filter(({ saysWork, holdsWork }) => saysWork && !holdsWork)
      .map(({ heading }) => heading),
    missed: work.filter(({ saysWork }) => !saysWork).map(({ heading }) => heading),
  };
}
