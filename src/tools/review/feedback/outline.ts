// Feedback, for a person to read.
import { plural } from '../../../lib/text/words.js';
import { type Outline, type OutlineItem, toItems } from '../report/outline.js';
import { FEEDBACK_RULES_PATH } from '../rules/instructions.js';
import type { Cluster } from './advice.js';
import type { Feedback } from './gather.js';

const MAX_EXAMPLE_URLS = 3;

const ADVICE = {
  suppress: 'Suppress it',
  'lower-severity': 'Lower its severity',
  'propose-rule': 'Make it a rule',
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
    text: `${cluster.id} ${ADVICE[cluster.advice ?? 'none']} (impact ${cluster.impact.toFixed(2)})`,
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

function writeFooter({ clusters }: Feedback, added: readonly string[] | undefined): string {
  if (added?.length) {
    return `Added ${plural(added.length, 'rule')} to ${FEEDBACK_RULES_PATH}. Commit it: reviews read it from the base branch.`;
  }
  if (added) return `There was no rule to add to ${FEEDBACK_RULES_PATH}.`;
  if (clusters.every(({ advice }) => !advice)) return 'Nothing was changed.';
  return 'Nothing was changed. To make rules of this advice, add --accept with its ids, or all.';
}

/** `added` holds the patterns that became rules, where any were accepted. */
export function outlineFeedback(feedback: Feedback, added?: readonly string[]): Outline {
  const { signals, clusters, miscalibrations, runs } = feedback;
  return {
    headline: writeHeadline(feedback),
    sections: {
      Signals: toItems(listCounts(signals)),
      Patterns: clusters.map(outlineCluster),
      Verdicts: toItems(miscalibrations.map(({ pr, signal, why }) => `#${pr} ${signal}: ${why}`)),
      [`${plural(runs.count, 'run')} in this clone`]: outlineTotals(runs),
    },
    footer: writeFooter(feedback, added),
  };
}
