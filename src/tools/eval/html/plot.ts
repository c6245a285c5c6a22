// A plot of one rate against another, with a line for each series.
import { toLength } from '../../../lib/html/length.js';
import { html, type Markup } from '../../../lib/html/markup.js';
import { formatPercent } from '../statistics.js';
import { renderLegend, TICKS, type Tone } from './charts.js';

/** Both run from 0 to 1. */
export interface Point {
  x: number;
  y: number;
  label: string;
}

export interface Series {
  label: string;
  tone: Tone;
  points: Point[];
}

export interface Axes {
  x: string;
  y: string;
}

/** Further right, a label goes to the left of its point. */
const MAX_X_FOR_RIGHT_LABEL = 0.75;
/** Labels of points that are closer than this would be written over each other. */
const LABEL_WIDTH = 0.2;
const LABEL_HEIGHT = 0.045;

const toTop = (y: number): string => toLength(1 - y);

function renderGrid(): Markup[] {
  return TICKS.map(({ position }) => {
    const x = toLength(position);
    const y = toTop(position);
    const label = formatPercent(position);
    return html`<line class="track" x1="${x}" x2="${x}" y1="0" y2="100%" />
      <line class="track" x1="0" x2="100%" y1="${y}" y2="${y}" />
      <text x="${x}" y="100%" dy="22" text-anchor="middle">${label}</text>
      <text x="-12" y="${y}" dy="4" text-anchor="end">${label}</text>`;
  });
}

function renderPath({ tone, points }: Series): Markup[] {
  return points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    const [x1, y1, x2, y2] = [toLength(from.x), toTop(from.y), toLength(to.x), toTop(to.y)];
    return html`<line class="path ${tone}" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}" />`;
  });
}

/** Above its point, or moved towards the middle until it clears the labels in `placed`, which it joins. */
function placeLabel(point: Point, placed: Point[]): Point {
  const label = { ...point, y: point.y + LABEL_HEIGHT / 2 };
  const collides = (other: Point): boolean =>
    Math.abs(other.x - label.x) < LABEL_WIDTH && Math.abs(other.y - label.y) < LABEL_HEIGHT * 0.9;
  const step = point.y > 0.5 ? -LABEL_HEIGHT : LABEL_HEIGHT;
  while (placed.some(collides)) label.y += step;
  placed.push(label);
  return label;
}

function renderPoints(series: Series, axes: Axes, placed: Point[]): Markup[] {
  return series.points.map((point) => {
    const { x, y, label } = point;
    const rates = `${axes.y} ${formatPercent(y)}, ${axes.x} ${formatPercent(x)}`;
    const [dx, anchor] = x > MAX_X_FOR_RIGHT_LABEL ? [-9, 'end'] : [9, 'start'];
    const top = toTop(placeLabel(point, placed).y);
    return html`<g class="point ${series.tone}">
      <title>${series.label}, ${label}: ${rates}</title>
      <circle class="mark" cx="${toLength(x)}" cy="${toTop(y)}" r="5" />
      <text x="${toLength(x)}" y="${top}" dx="${dx}" text-anchor="${anchor}">${label}</text>
    </g>`;
  });
}

export function renderPlot(allSeries: readonly Series[], axes: Axes): Markup {
  const placed: Point[] = [];
  return html`<div class="plot">
      <svg height="320" role="img" aria-label="${axes.y} against ${axes.x}">
        ${renderGrid()}
        <text x="-46" y="-26">${axes.y}</text>
        <text x="100%" y="100%" dy="40" text-anchor="end">${axes.x}</text>
        ${allSeries.map(renderPath)}
        ${allSeries.map((series) => renderPoints(series, axes, placed))}
      </svg>
    </div>
    ${renderLegend(allSeries)}`;
}
