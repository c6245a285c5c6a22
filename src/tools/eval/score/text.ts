// A scorecard for the terminal.
import type { Finding } from '../../../core/findings-file/finding.js';
import { escapeLog } from '../../../lib/text/escape.js';
import { joinParagraphs } from '../../../lib/text/paint.js';
import { clip, plural } from '../../../lib/text/words.js';
import { formatPlace } from '../files/cases.js';
import { formatInterval, formatPercent, type Interval } from '../statistics.js';
import type { Comparison } from './compare.js';
import type { CaseLabel, Score } from './score.js';
import type { Scorecard } from './scorecard.js';
import { formatLocation, listCaveats, listDifferences, writeConclusion } from './wording.js';

const MAX_LINE_CHARACTERS = 160;

function toSafeLine(text: string): string {
  return clip(escapeLog(text), MAX_LINE_CHARACTERS);
}

function formatRate(label: string, rate: number | null, counts: string, interval: Interval) {
  const start = `  ${label.padEnd(14)}${formatPercent(rate).padStart(6)}`;
  if (rate === null) return `${start}  (no such case was scored)`;
  return `${start}  (${counts}; 95% interval ${formatInterval(interval)})`;
}

function renderRates(score: Score): string[] {
  const { positives, clean, clean_false_alarm_rate: alarmRate } = score;
  const caught = `${positives.caught} of ${plural(positives.scored, 'bug')} caught`;
  const alarms = `${clean.false_alarms} of ${plural(clean.scored, 'clean case')}`;
  const lines = [
    toSafeLine(score.name),
    formatRate('Recall', score.recall, caught, score.recall_interval),
    formatRate('False alarms', alarmRate, alarms, score.clean_false_alarm_interval),
  ];
  for (const caveat of listCaveats(score)) lines.push(`  ${escapeLog(caveat)}`);
  return lines;
}

function renderCases<T extends CaseLabel>(
  heading: string,
  cases: readonly T[],
  listDetails: (item: T) => string[],
): string[] {
  if (cases.length === 0) return [];
  const lines = [`${heading} (${cases.length})`];
  for (const item of cases) {
    lines.push(`  ${toSafeLine(`${item.id}  ${item.title}`)}`);
    for (const detail of listDetails(item)) lines.push(`      ${toSafeLine(detail)}`);
  }
  return lines;
}

function describeFinding(finding: Finding): string {
  return `${formatLocation(finding)} ${finding.severity ?? ''} ${finding.title ?? ''}`;
}

/** In paragraphs. */
function renderScore(score: Score): string[][] {
  return [
    renderRates(score),
    renderCases('Misses', score.misses, ({ bug, reason }) => [
      `${formatPlace(bug)} ${bug.description}`,
      reason,
    ]),
    renderCases('False alarms', score.false_alarms, (item) => item.findings.map(describeFinding)),
    renderCases('Failed', score.failed, ({ error }) => [error]),
    renderCases('No result', score.missing, () => []),
  ];
}

function renderComparison(baseline: Score, comparison: Comparison): string[] {
  const recall = formatPercent(baseline.recall);
  const alarms = formatPercent(baseline.clean_false_alarm_rate);
  const cases = plural(comparison.compared, 'case');
  return [
    `Against ${toSafeLine(baseline.name)} (recall ${recall}, false alarms ${alarms}), on the ${cases} that both scored`,
    ...listDifferences(comparison).map(([label, value]) => `  ${label.padEnd(22)}${value}`),
    '',
    writeConclusion(comparison),
  ];
}

export function renderScorecard({ runs, against }: Scorecard): string[] {
  const paragraphs = runs.flatMap(renderScore);
  if (against) paragraphs.push(renderComparison(against.baseline, against.comparison));
  return joinParagraphs(...paragraphs).slice(0, -1);
}
