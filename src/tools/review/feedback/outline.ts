// Feedback, for a person to read.
import { plural } from '../../../lib/text/words.js';
import { toItems, type Outline, type OutlineItem } from '../report/outline.js';
import type { Cluster } from './advice.js';
import type { Feedback } from './gather.js';

const MAX_EXAMPLE_URLS = 3;

const ADVICE = {
  suppress: 'Suppress: say in REVIEW.md that this is not to be reported',
  'lower-severity': 'Lower its severity: say in REVIEW.md how much it matters',
  'propose-rule': 'Propose a rule: write it into the instruction files',
  none: 'Watch: no threshold is reached',
};

function listCounts(counts: Record<string, number>): string[] {
  const nonZero = Object.entries(counts).filter(([, count]) => count > 0);
  return nonZero.map(([name, count]) => `${name}: ${count}`);
}

function writeHeadline({ read, reviewed, comments }: Feedback): string {
  const pulls = plural(read, 'pull request');
  if (reviewed > 0) return `${plural(comments, 'comment')} in ${reviewed} of the last ${pulls}`;
  return `None of the last ${pulls} has a review by Interlock. If another account posts them, name it with --account.`;
}

function outlineCluster(cluster: Cluster): OutlineItem {
  const extent = `${plural(cluster.instances, 'comment')} on ${plural(cluster.pulls.length, 'pull request')}`;
  return {
    text: `${ADVICE[cluster.advice ?? 'none']} (impact ${cluster.impact.toFixed(2)})`,
    details: [
      `${cluster.category}: ${cluster.example}`,
      `${extent}; ${listCounts(cluster.signals).join(', ')}`,
      ...cluster.urls.slice(0, MAX_EXAMPLE_URLS),
    ],
  };
}

function outlineTotals(runs: Feedback['runs']): OutlineItem[] {
  if (runs.count === 0) return [];
  const text = `${runs.survived} of ${plural(runs.generated, 'candidate')} confirmed, ${runs.batched} batched, ${runs.cut} over the budget`;
  const details = [listCounts(runs.categories).join(', '), listCounts(runs.guards).join(', ')];
  return [{ text, details: details.filter(Boolean) }];
}

export function outlineFeedback(feedback: Feedback): Outline {
  const { signals, clusters, miscalibrations, runs } = feedback;
  return {
    headline: writeHeadline(feedback),
    sections: {
      Signals: toItems(listCounts(signals)),
      Patterns: clusters.map(outlineCluster),
      Verdicts: toItems(miscalibrations.map(({ pr, signal, why }) => `#${pr} ${signal}: ${why}`)),
      [`${plural(runs.count, 'run')} in this clone`]: outlineTotals(runs),
    },
    footer: 'This is advice only. Nothing was changed.',
  };
}
