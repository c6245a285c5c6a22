// The part of the page that compares the gate's thresholds.
import type { Tone } from '../html/charts.js';
import { html, type Content, type Markup } from '../../../lib/html/markup.js';
import { renderCard, renderTable } from '../../../lib/html/page.js';
import { renderPlot, type Point, type Series } from '../html/plot.js';
import type { Score } from './score.js';
import { tabulateThresholds } from './wording.js';

const TONES: readonly Tone[] = ['blue', 'amber', 'good', 'bad', 'grey'];

/** Thresholds with the same rates are neighbours, and share a point such as "nit to medium". */
function listPoints({ thresholds }: Score): Point[] {
  const points: Point[] = [];
  let firstLevel = '';
  for (const { block_on: level, recall: y, clean_false_alarm_rate: x } of thresholds) {
    if (x === null || y === null) continue;
    const last = points.at(-1);
    if (last?.x === x && last.y === y) {
      last.label = `${firstLevel} to ${level}`;
    } else {
      firstLevel = level;
      points.push({ x, y, label: level });
    }
  }
  return points;
}

function renderTradeOff(scores: readonly Score[]): Markup {
  const series: Series[] = scores.map((score, index) => ({
    label: score.name,
    tone: TONES[index % TONES.length] ?? 'grey',
    points: listPoints(score),
  }));
  if (series.every(({ points }) => points.length === 0)) {
    return html`<p>A plot needs both a scored bug and a scored clean case.</p>`;
  }
  return renderPlot(series, { x: 'False alarms', y: 'Recall' });
}

function renderThresholdTable(score: Score): Content {
  const [[, ...levels] = [], ...rows] = tabulateThresholds(score);
  return html`<div class="figures">${renderTable([score.name, ...levels], rows)}</div>`;
}

export function renderThresholdCard(scores: readonly Score[]): Markup {
  return renderCard(
    'Which threshold?',
    'Each point is one value of block-on. The top left corner is best.',
    [renderTradeOff(scores), scores.map(renderThresholdTable)],
  );
}
