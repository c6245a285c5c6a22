import { escapeLog } from '../../../lib/text/escape.js';
import { clip, joinWords, plural } from '../../../lib/text/words.js';
import { placeOf } from '../files/cases.js';
import type { Finding } from '../files/findings.js';
import type { Comparison } from './compare.js';
import type { Score } from './score.js';
import { percent, type Interval } from './statistics.js';

const safe = (text: string): string => clip(escapeLog(text), 160);

export const span = ([low, high]: Interval): string => `${percent(low)} to ${percent(high)}`;

export const whereFound = ({ path, line }: Finding): string =>
  path === null ? 'no file' : line === null ? path : `${path}:${line}`;

const section = (heading: string, items: readonly string[][]): string[] =>
  items.length === 0
    ? []
    : [
        '',
        `${heading} (${items.length})`,
        ...items.flatMap(([first = '', ...rest]) => [
          `  ${safe(first)}`,
          ...rest.map((line) => `      ${safe(line)}`),
        ]),
      ];

/** What a reader must know before trusting the two rates. */
export function caveatsOf(score: Score): string[] {
  const unscored = score.failed.length + score.missing.length;
  const { recall, clean_false_alarm_rate: alarms } = score.worst_case;
  return [
    unscored > 0 &&
      `${plural(unscored, 'case')} not scored. At worst, recall is ${percent(recall)} and false alarms are ${percent(alarms)}.`,
    score.unconfirmed.length > 0 && `Left out as unconfirmed: ${score.unconfirmed.join(', ')}.`,
    score.unmatched_results.length > 0 &&
      `Results that match no case: ${score.unmatched_results.join(', ')}.`,
    score.unknown_severities.length > 0 &&
      `Severities that were read as not blocking: ${score.unknown_severities.join(', ')}.`,
  ].filter((caveat) => caveat !== false);
}

function rate(label: string, value: number | null, counts: string, interval: Interval): string {
  const detail =
    value === null ? 'no such case was scored' : `${counts}; 95% interval ${span(interval)}`;
  return `  ${label.padEnd(14)}${percent(value).padStart(6)}  (${detail})`;
}

export function scoreText(score: Score): string {
  const { positives, clean } = score;
  const caught = `${positives.caught} of ${plural(positives.scored, 'bug')} caught`;
  const alarms = `${clean.false_alarms} of ${plural(clean.scored, 'clean case')}`;
  return [
    safe(score.name),
    rate('Recall', score.recall, caught, score.recall_interval),
    rate('False alarms', score.clean_false_alarm_rate, alarms, score.clean_false_alarm_interval),
    ...caveatsOf(score).map((caveat) => `  ${escapeLog(caveat)}`),
    ...section(
      'Misses',
      score.misses.map(({ id, title, bug, reason }) => [
        `${id}  ${title}`,
        `${placeOf(bug)} ${bug.description}`,
        reason,
      ]),
    ),
    ...section(
      'False alarms',
      score.false_alarms.map(({ id, title, findings }) => [
        `${id}  ${title}`,
        ...findings.map((one) => `${whereFound(one)} ${one.severity ?? ''} ${one.title ?? ''}`),
      ]),
    ),
    ...section(
      'Failed',
      score.failed.map(({ id, title, error }) => [`${id}  ${title}`, error]),
    ),
    ...section(
      'No result',
      score.missing.map(({ id, title }) => [`${id}  ${title}`]),
    ),
  ].join('\n');
}

export const conclusionOf = ({ improved, reasons }: Comparison): string =>
  improved
    ? 'Better than the baseline: recall rose, with no more false alarms or rounds.'
    : `Not better than the baseline: ${joinWords(reasons)}.`;

/** The differences between two runs, as label and value. */
export function differencesOf(comparison: Comparison): [string, string][] {
  const ids = (list: string[]): string => list.join(', ') || 'none';
  const { rounds, p_value: p, no_longer_scored: unscored } = comparison;
  const chance = p < 0.05 ? 'unlikely to be chance' : 'could be chance';
  const rows: [string, string][] = [
    ['Newly caught', ids(comparison.newly_caught)],
    ['Newly missed', ids(comparison.newly_missed)],
    ['New false alarms', ids(comparison.new_false_alarms)],
    ['Cleared false alarms', ids(comparison.cleared_false_alarms)],
    [
      'Rounds',
      rounds
        ? `${rounds.before} before, ${rounds.after} now, over ${plural(rounds.cases, 'case')}`
        : 'not recorded in both runs',
    ],
    ['Change in recall', `${chance} (p = ${p.toPrecision(2)})`],
  ];
  return unscored.length > 0 ? [...rows, ['No longer scored', ids(unscored)]] : rows;
}

export function comparisonText(baseline: Score, comparison: Comparison): string {
  return [
    `Against ${safe(baseline.name)} (recall ${percent(baseline.recall)}, false alarms ${percent(baseline.clean_false_alarm_rate)}), on the ${plural(comparison.compared, 'case')} that both scored`,
    ...differencesOf(comparison).map(([label, value]) => `  ${label.padEnd(22)}${value}`),
    '',
    conclusionOf(comparison),
  ].join('\n');
}
