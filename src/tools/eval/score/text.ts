// A scorecard for the terminal.
import { escapeLog } from '../../../lib/text/escape.js';
import { alignColumns, indent, joinParagraphs } from '../../../lib/text/paint.js';
import { clip, plural } from '../../../lib/text/words.js';
import { formatPlace, type Bug } from '../files/cases.js';
import { formatInterval, formatPercent, type Interval } from '../statistics.js';
import type { Comparison } from './compare.js';
import type { CaseLabel, Score } from './score.js';
import type { Scorecard } from './scorecard.js';
import {
  describeFinding,
  describeRule,
  listCaveats,
  listDifferences,
  MAX_LISTED_FINDINGS,
  tabulateThresholds,
  writeConclusion,
} from './wording.js';

const MAX_LINE_CHARACTERS = 160;
const MAX_LISTED_CASES = 20;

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
    `${toSafeLine(score.name)}, counting ${describeRule(score)}`,
    formatRate('Recall', score.recall, caught, score.recall_interval),
  ];
  if (score.chance_recall !== null) {
    const chance = formatPercent(score.chance_recall).padStart(6);
    lines.push(
      `  By chance     ${chance}  (the recall of as many findings on random changed lines)`,
    );
  }
  lines.push(formatRate('False alarms', alarmRate, alarms, score.clean_false_alarm_interval));
  for (const caveat of listCaveats(score)) lines.push(`  ${escapeLog(caveat)}`);
  return lines;
}

interface Entry extends CaseLabel {
  details: string[];
}

function capLines(lines: readonly string[], max: number): string[] {
  if (lines.length <= max) return [...lines];
  return [...lines.slice(0, max), `… and ${lines.length - max} more; --all lists them`];
}

function renderCases(heading: string, entries: readonly Entry[], listsAll: boolean): string[] {
  if (entries.length === 0) return [];
  const listed = listsAll ? entries : entries.slice(0, MAX_LISTED_CASES);
  const lines = [`${heading} (${entries.length})`];
  for (const { id, title, details } of listed) {
    lines.push(`  ${toSafeLine(`${id}  ${title}`)}`);
    for (const detail of capLines(details, listsAll ? Infinity : MAX_LISTED_FINDINGS)) {
      lines.push(`      ${toSafeLine(detail)}`);
    }
  }
  const unlisted = entries.length - listed.length;
  if (unlisted > 0) lines.push(`  … and ${unlisted} more; --all lists them`);
  return lines;
}

function describeBug(bug: Bug): string {
  return `${formatPlace(bug)} ${bug.description}`;
}

function describeCatch({ bug, findings }: Score['catches'][number]): string[] {
  const found = findings.map(
    (finding) => `${finding.accepted ? 'accepted' : 'unjudged'}: ${describeFinding(finding)}`,
  );
  return [`the bug: ${describeBug(bug)}`, ...found];
}

/** In paragraphs. */
function renderScore(score: Score, listsAll: boolean): string[][] {
  function renderList<T extends CaseLabel>(
    heading: string,
    cases: readonly T[],
    listDetails: (item: T) => string[],
  ): string[] {
    const entries = cases.map((item) => ({ ...item, details: listDetails(item) }));
    return renderCases(heading, entries, listsAll);
  }
  return [
    renderRates(score),
    indent(alignColumns(tabulateThresholds(score))),
    renderList('Catches', score.catches, describeCatch),
    renderList('Misses', score.misses, ({ bug, reason }) => [describeBug(bug), reason]),
    renderList('False alarms', score.false_alarms, (item) => item.findings.map(describeFinding)),
    renderList('Failed', score.failed, ({ error }) => [error]),
    renderList('No result', score.missing, () => []),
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

export function renderScorecard({ runs, against }: Scorecard, listsAll: boolean): string[] {
  const paragraphs = runs.flatMap((score) => renderScore(score, listsAll));
  if (against) paragraphs.push(renderComparison(against.baseline, against.comparison));
  return joinParagraphs(...paragraphs).slice(0, -1);
}
