// A scorecard as a web page.
import type { Finding } from '../../../core/findings-file/finding.js';
import { clip, plural } from '../../../lib/text/words.js';
import { type Case, formatPlace } from '../files/cases.js';
import { joinFindingText } from '../files/results.js';
import { takeFirstLine } from '../git/message.js';
import {
  renderCaption,
  renderIntervalChart,
  renderPercentAxis,
  type Tone,
} from '../html/charts.js';
import { type Content, html, type Markup } from '../../../lib/html/markup.js';
import { renderCard, renderPage, renderTable } from '../../../lib/html/page.js';
import { formatPercent } from '../statistics.js';
import type { Comparison } from './compare.js';
import { MAX_DISTANCE_LINES } from './match.js';
import type { CaseOutcome } from './outcome.js';
import type { Score } from './score.js';
import type { Scorecard } from './scorecard.js';
import { renderThresholdCard } from './thresholds.js';
import {
  describeRule,
  formatLocation,
  listCaveats,
  listDifferences,
  MAX_LISTED_FINDINGS,
  writeConclusion,
} from './wording.js';

const MAX_FINDING_CHARACTERS = 300;

const TAGS: Record<CaseOutcome, { label: string; tone: Tone }> = {
  caught: { label: '✓ caught', tone: 'good' },
  quiet: { label: '✓ quiet', tone: 'good' },
  missed: { label: '✗ missed', tone: 'bad' },
  false_alarm: { label: '✗ false alarm', tone: 'bad' },
  failed: { label: '! failed', tone: 'amber' },
  missing: { label: '– no result', tone: 'grey' },
};

function renderFigure(rate: number | null, part: number, total: number): Markup {
  return html`<span class="soft">${part} of ${total}</span> &nbsp;<b>${formatPercent(rate)}</b>`;
}

function renderRecall({ name, recall, recall_interval, chance_recall, positives }: Score): Content {
  return [
    renderCaption(name, renderFigure(recall, positives.caught, positives.scored)),
    renderIntervalChart(recall, recall_interval, 'good'),
    chance_recall !== null &&
      html`<div class="soft">${formatPercent(chance_recall)} by chance</div>`,
  ];
}

function renderAlarmRate(score: Score): Content {
  const { name, clean, clean_false_alarm_rate: rate } = score;
  return [
    renderCaption(name, renderFigure(rate, clean.false_alarms, clean.scored)),
    renderIntervalChart(rate, score.clean_false_alarm_interval, 'bad'),
  ];
}

function renderCharts(scores: readonly Score[]): Markup {
  const recall = renderCard(
    'Recall',
    `Bugs with a blocking finding within ${MAX_DISTANCE_LINES} lines. Higher is better.`,
    [scores.map(renderRecall), renderPercentAxis()],
  );
  const alarms = renderCard(
    'False alarms',
    'Clean cases with a blocking finding. Lower is better.',
    [scores.map(renderAlarmRate), renderPercentAxis()],
  );
  return html`<div class="pair">${recall} ${alarms}</div>`;
}

function renderCaseCell(item: Case): Markup {
  const title = html`${takeFirstLine(item.intent)} <code class="soft">${item.id}</code>`;
  if (item.kind === 'clean') return title;
  return html`${title}
    <div class="soft">${item.bug.description} <code>${formatPlace(item.bug)}</code></div>`;
}

function renderFinding(finding: Finding): Markup {
  const text = clip(joinFindingText(finding), MAX_FINDING_CHARACTERS);
  return html`<div class="soft">
    ${finding.severity} <code>${formatLocation(finding)}</code> ${text}
  </div>`;
}

function renderFindings(findings: readonly Finding[]): Content {
  const unlisted = findings.length - MAX_LISTED_FINDINGS;
  return [
    findings.slice(0, MAX_LISTED_FINDINGS).map(renderFinding),
    unlisted > 0 && html`<div class="soft">… and ${unlisted} more</div>`,
  ];
}

/** What one reviewer made of one case, and why. */
function renderOutcomeCell(score: Score, { id }: Case): Markup {
  const hasId = (item: { id: string }): boolean => item.id === id;
  const { label, tone } = TAGS[score.cases.find(hasId)?.outcome ?? 'missing'];
  const cause = score.misses.find(hasId)?.reason ?? score.failed.find(hasId)?.error;
  const caught = score.catches.find(hasId);
  const findings = caught?.findings ?? score.false_alarms.find(hasId)?.findings ?? [];
  return html`<span class="tag ${tone}">${label}</span>
    ${caught !== undefined && html`<span class="soft">${caught.accepted ? 'accepted' : 'unjudged'}</span>`}
    ${cause !== undefined && html`<div class="soft">${cause}</div>`} ${renderFindings(findings)}`;
}

/** A row for each case and a column for each reviewer. */
function renderCaseTable(cases: readonly Case[], scores: readonly Score[]): Markup {
  if (cases.length === 0) return html`<p>None.</p>`;
  const rows: Markup[][] = [];
  for (const item of cases) {
    rows.push([renderCaseCell(item), ...scores.map((score) => renderOutcomeCell(score, item))]);
  }
  return renderTable(['Change', ...scores.map(({ name }) => name)], rows);
}

function renderCaseCards(cases: readonly Case[], scores: readonly Score[]): Content {
  const missedIds = new Set(scores.flatMap(({ misses }) => misses).map(({ id }) => id));
  const alarmIds = new Set(scores.flatMap((score) => score.false_alarms).map(({ id }) => id));
  const missed = cases.filter(({ id }) => missedIds.has(id));
  const alarmed = cases.filter(({ id }) => alarmIds.has(id));
  const caughtIds = new Set(scores.flatMap(({ catches }) => catches).map(({ id }) => id));
  const rest = cases.filter(({ id }) => !missedIds.has(id) && !alarmIds.has(id));
  const caught = rest.filter(({ id }) => caughtIds.has(id));
  const others = rest.filter(({ id }) => !caughtIds.has(id));
  return [
    renderCard(
      'Misses',
      'Confirmed bugs that drew no blocking finding.',
      renderCaseTable(missed, scores),
    ),
    renderCard(
      'False alarms',
      'Clean changes that drew a blocking finding. Check each: it may be a bug that nobody has met yet.',
      renderCaseTable(alarmed, scores),
    ),
    renderCard(
      'Catches',
      'A finding counts by its place until someone judges it. Check that it is about the bug.',
      renderCaseTable(caught, scores),
    ),
    renderCard(
      'The other cases',
      'A case that failed or has no result counts neither way.',
      renderCaseTable(others, scores),
    ),
  ];
}

function renderComparison(comparison: Comparison): Markup {
  const differences = listDifferences(comparison).map(
    ([label, value]) =>
      html`<dt class="soft">${label}</dt>
        <dd>${value}</dd>`,
  );
  return renderCard(
    writeConclusion(comparison),
    `On the ${plural(comparison.compared, 'case')} that both runs scored.`,
    html`<dl>${differences}</dl>`,
    comparison.passed ? 'good' : 'bad',
  );
}

function renderCaveats(scores: readonly Score[]): Content {
  const caveats: Markup[] = [];
  for (const score of scores) {
    for (const caveat of listCaveats(score)) {
      caveats.push(html`<p><b>${score.name}</b>: ${caveat}</p>`);
    }
  }
  return caveats.length > 0 && renderCard('Read with care', null, caveats, 'amber');
}

export function renderScorePage({ cases, runs, against }: Scorecard): string {
  const scores = runs.concat(against?.baseline ?? []);
  const bugs = cases.filter(({ kind }) => kind === 'positive').length;
  const rule = scores[0] ? `, counting ${describeRule(scores[0])}` : '';
  const lead = `${plural(bugs, 'confirmed bug')} and ${plural(cases.length - bugs, 'clean change')}${rule}. A dot is the measured rate, and its band the 95% confidence interval.`;
  return renderPage('Reviewer scorecard', lead, [
    against !== undefined && renderComparison(against.comparison),
    renderCharts(scores),
    renderCaveats(scores),
    renderThresholdCard(scores),
    renderCaseCards(cases, scores),
  ]);
}
