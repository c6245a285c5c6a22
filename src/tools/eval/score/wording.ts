// What the terminal and the page both say about a score.
import type { Finding } from '../../../core/findings-file/finding.js';
import { joinWords, plural } from '../../../lib/text/words.js';
import { joinFindingText } from '../files/results.js';
import { formatPercent } from '../statistics.js';
import type { Comparison } from './compare.js';
import type { Score } from './score.js';

const SIGNIFICANCE_LEVEL = 0.05;
const MAX_LISTED_WORDS = 20;
export const MAX_LISTED_FINDINGS = 5;

export function formatLocation({ path, line }: Finding): string {
  if (path === null) return 'no file';
  return line === null ? path : `${path}:${line}`;
}

export function describeFinding(finding: Finding): string {
  const parts = [formatLocation(finding), finding.severity, joinFindingText(finding)];
  return parts.filter(Boolean).join(' ');
}

function formatList(words: readonly string[]): string {
  const listed = words.slice(0, MAX_LISTED_WORDS).join(', ');
  if (words.length > MAX_LISTED_WORDS)
    return `${listed} and ${words.length - MAX_LISTED_WORDS} more`;
  return listed || 'none';
}

/** Which findings the two rates count. */
export function describeRule({ block_on, changed_lines_only }: Score): string {
  const where = changed_lines_only ? ' on changed lines' : '';
  if (block_on === null) return `high and critical findings${where}`;
  return `findings${where} that hold the gate at block-on: ${block_on}`;
}

/** A row of headings, then a row for each rate. */
export function tabulateThresholds({ thresholds }: Score): string[][] {
  return [
    ['block-on', ...thresholds.map(({ block_on }) => block_on)],
    ['Recall', ...thresholds.map(({ recall }) => formatPercent(recall))],
    ['By chance', ...thresholds.map(({ chance_recall }) => formatPercent(chance_recall))],
    ['False alarms', ...thresholds.map((each) => formatPercent(each.clean_false_alarm_rate))],
  ];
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
  const unjudged = score.catches.filter(({ accepted }) => !accepted).length;
  if (unjudged > 0) {
    caveats.push(
      `${unjudged} of ${plural(score.catches.length, 'catch', 'catches')} counted by place alone. Check them with "interlock eval judge".`,
    );
  }
  if (score.recall !== null && score.chance_recall === null) {
    caveats.push("Recall by chance needs the cases' commits. Name the clone with --dir.");
  }
  const reading = score.block_on === null ? 'not blocking' : 'blocking, as the gate would';
  const lists: [label: string, items: string[]][] = [
    ['Left out as unconfirmed', score.unconfirmed],
    ['Results that match no case', score.unmatched_results],
    [`Severities that were read as ${reading}`, score.unknown_severities],
  ];
  for (const [label, items] of lists) {
    if (items.length > 0) caveats.push(`${label}: ${formatList(items)}.`);
  }
  return caveats;
}

export function writeConclusion({ goal, passed, improved, reasons }: Comparison): string {
  if (improved)
    return 'Better than the baseline: recall rose, with no more false alarms or rounds.';
  if (passed)
    return 'No worse than the baseline: as much recall, and no more false alarms or rounds.';
  if (goal === 'better') return `Not better than the baseline: ${joinWords(reasons)}.`;
  return `Not as good as the baseline: ${joinWords(reasons)}.`;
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
    ['Newly caught', formatList(comparison.newly_caught)],
    ['Newly missed', formatList(comparison.newly_missed)],
    ['New false alarms', formatList(comparison.new_false_alarms)],
    ['Cleared false alarms', formatList(comparison.cleared_false_alarms)],
    ['Rounds', describeRounds(comparison)],
    ['Change in recall', describeChance(comparison)],
  ];
  if (comparison.no_longer_scored.length > 0) {
    differences.push(['No longer scored', formatList(comparison.no_longer_scored)]);
  }
  return differences;
}
