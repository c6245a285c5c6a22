import { plural } from '../../../lib/text/words.js';
import type { Feedback } from '../feedback/gather.js';
import { outlineOf, type Outline } from './outline.js';

const ADVICE = {
  suppress: 'Suppress: say in REVIEW.md that this is not to be reported',
  'lower-severity': 'Lower its severity: say in REVIEW.md how much it matters',
  'propose-rule': 'Propose a rule: write it into the instruction files',
  none: 'Watch: no threshold is reached',
};

const counts = (counted: Record<string, number>): string[] =>
  Object.entries(counted).flatMap(([name, count]) => (count > 0 ? `${name}: ${count}` : []));

export function feedbackOutline({
  read,
  reviewed,
  comments,
  signals,
  clusters,
  miscalibrations,
  runs,
}: Feedback): Outline {
  const survival = `${runs.survived} of ${plural(runs.generated, 'candidate')} confirmed, ${runs.batched} batched, ${runs.cut} over the budget`;
  return outlineOf({
    headline:
      reviewed > 0
        ? `${plural(comments, 'comment')} in ${reviewed} of the last ${plural(read, 'pull request')}`
        : `None of the last ${plural(read, 'pull request')} has a review by Interlock. If another account posts them, name it with --account.`,
    tone: 'plain',
    sections: {
      Signals: counts(signals).map((text) => ({ text })),
      Patterns: clusters.map((cluster) => ({
        text: `${ADVICE[cluster.advice ?? 'none']} (impact ${cluster.impact.toFixed(2)})`,
        details: [
          `${cluster.category}: ${cluster.example}`,
          `${plural(cluster.instances, 'comment')} on ${plural(cluster.pulls.length, 'pull request')}; ${counts(cluster.signals).join(', ')}`,
          ...cluster.urls.slice(0, 3),
        ],
      })),
      Verdicts: miscalibrations.map(({ pr, signal, why }) => ({
        text: `#${pr} ${signal}: ${why}`,
      })),
      [`${plural(runs.count, 'run')} in this clone`]:
        runs.count > 0
          ? [
              {
                text: survival,
                details: [counts(runs.categories), counts(runs.guards)]
                  .map((list) => list.join(', '))
                  .filter(Boolean),
              },
            ]
          : [],
    },
    footer: 'This is advice only. Nothing was changed.',
  });
}
