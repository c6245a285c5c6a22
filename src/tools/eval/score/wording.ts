// What the terminal and the page both say about a score.
import type { Finding } from '../../../core/findings-file/finding.js';
import { joinWords, plural } from '../../../lib/text/words.js';
import { formatPercent } from '../statistics.js';
import type { Comparison } from './compare.js';
import type { Score } from './score.js';

const SIGNIFICANCE_LEVEL = 0.05;

export function formatLocation({ path, line }: Finding): string {
  if (path === null) return 'no file';
  return line === null ? path : `${path}:${line}`;
}

/** What a reader must know before trusting the two rates. */
export function listCaveats(score: Score): string[] {
  const caveats: string[] = [];
  const unscored = score.failed.length + score.missing.length;
  if (unscored > 0) {
    const recall = formatPercent(score.worst_case.recall);
    const alarms = formatPercent(score.worst_case.clean_false_alarm_rate);
    caveats.push(
      `${plural(unscored, 'case')} not scored. At worst, recall is ${recall} and false alarms are ${alarms}.`,
    );
  }
  const lists: [label: string, items: string[]][] = [
    ['Left out as unconfirmed', score.unconfirmed],
    ['Results that match no case', score.unmatched_results],
    ['Severities that were read as not blocking', score.unknown_severities],
  ];
  for (const [label, items] of lists) {
    if (items.length > 0) caveats.push(`${label}: ${items.join(', ')}.`);
  }
  return caveats;
}

export function writeConclusion({ improved, reasons }: Comparison): string {
  if (!improved) return `Not better than the baseline: ${joinWords(reasons)}.`;
  return 'Better than the baseline: recall rose, with no more false alarms or rounds.';
}

function formatIds(ids: readonly string[]): string {
  return ids.join(', ') || 'none';
}

function describeRounds({ rounds }: Comparison): string {
  if (!rounds) return 'not recorded in both runs';
  return `${rounds.before} before, ${rounds.after} now, over ${plural(rounds.cases, 'case')}`;
}

function describeChance({ p_value: p }: Comparison): string {
  const chance = p < SIGNIFICANCE_LEVEL ? 'unlikely to be chance' : 'could be chance';
  return `${chance} (p = ${p.toPrecision(2)})`;
}

export function listDifferences(comparison: Comparison): [label: string, value: string][] {
  const differences: [string, string][] = [
    ['Newly caught', formatIds(comparison.newly_caught)],
    ['Newly missed', formatIds(comparison.newly_missed)],
    ['New false alarms', formatIds(comparison.new_false_alarms)],
    ['Cleared false alarms', formatIds(comparison.cleared_false_alarms)],
    ['Rounds', describeRounds(comparison)],
    ['Change in recall', describeChance(comparison)],
  ];
  if (comparison.no_longer_scored.length > 0) {
    differences.push(['No longer scored', formatIds(comparison.no_longer_scored)]);
  }
  return differences;
}
