// Charts as inline SVG. Widths are percentages, so that they fit any screen.
import { toLength } from '../../../lib/html/length.js';
import { type Content, html, type Markup } from '../../../lib/html/markup.js';
import { formatInterval, formatPercent, type Interval } from '../statistics.js';

export type Tone = 'good' | 'bad' | 'blue' | 'amber' | 'grey';

export interface Part {
  label: string;
  count: number;
  tone: Tone;
}

export const TICKS = [
  { position: 0, anchor: 'start' },
  { position: 0.25, anchor: 'middle' },
  { position: 0.5, anchor: 'middle' },
  { position: 0.75, anchor: 'middle' },
  { position: 1, anchor: 'end' },
];
/** A narrower segment of a bar has no room for its count. */
const MIN_LABELLED_SHARE = 0.06;
const COLUMN_BASELINE_PX = 84;
const MAX_COLUMN_HEIGHT_PX = 64;

/** For screen readers. */
function describeParts(parts: readonly Part[]): string {
  return parts.map(({ label, count }) => `${label}: ${count}`).join(', ');
}

export function renderCaption(name: string, figure: Content): Markup {
  return html`<div class="row">
    <span class="name">${name}</span><span class="figure">${figure}</span>
  </div>`;
}

function renderRate(rate: number, [low, high]: Interval): Markup {
  const x = toLength(low);
  const width = toLength(high - low);
  return html`<rect class="band" x="${x}" width="${width}" y="4" height="14" rx="7" />
    <circle class="mark" cx="${toLength(rate)}" cy="11" r="7" />`;
}

/** A dot for the rate on a band for its interval, on a scale from 0 to 100%. */
export function renderIntervalChart(rate: number | null, interval: Interval, tone: Tone): Markup {
  const label = `${formatPercent(rate)}, interval ${formatInterval(interval)}`;
  const ticks = TICKS.map(({ position }) => {
    const x = toLength(position);
    return html`<line class="track" x1="${x}" x2="${x}" y1="4" y2="18" />`;
  });
  return html`<svg class="${tone}" height="22" role="img" aria-label="${label}">
    <title>${label}</title>
    <line class="track" x1="0" x2="100%" y1="11" y2="11" />
    ${ticks} ${rate !== null && renderRate(rate, interval)}
  </svg>`;
}

export function renderPercentAxis(): Markup {
  const labels = TICKS.map(({ position, anchor }) => {
    const label = formatPercent(position);
    return html`<text x="${toLength(position)}" y="14" text-anchor="${anchor}">${label}</text>`;
  });
  return html`<svg height="18" aria-hidden="true">${labels}</svg>`;
}

function renderSegment({ label, count, tone }: Part, start: number, width: number): Markup {
  const middle = toLength(start + width / 2);
  const text = html`<text class="inside" x="${middle}" y="16.5" text-anchor="middle"
    >${count}</text
  >`;
  return html`<g class="${tone}">
    <title>${label}: ${count}</title>
    <rect class="mark" x="${toLength(start)}" width="${toLength(width)}" height="24" />
    ${width > MIN_LABELLED_SHARE && text}
  </g>`;
}

/** One bar, split in proportion to the parts. */
export function renderStackedBar(parts: readonly Part[]): Markup {
  const total = parts.reduce((sum, { count }) => sum + count, 0);
  const segments: Markup[] = [];
  let start = 0;
  for (const part of parts) {
    if (part.count === 0) continue;
    const width = part.count / total;
    segments.push(renderSegment(part, start, width));
    start += width;
  }
  return html`<svg height="24" role="img" aria-label="${describeParts(parts)}">
    <line class="track" x1="0" x2="100%" y1="12" y2="12" />
    ${segments}
  </svg>`;
}

export function renderLegend(parts: readonly Omit<Part, 'count'>[]): Markup {
  return html`<div class="legend soft">
    ${parts.map(({ label, tone }) => html`<span class="${tone}"><i></i>${label}</span>`)}
  </div>`;
}

/** A column for each part, with its count above and its label below. */
export function renderColumnChart(parts: readonly Part[]): Markup {
  const largest = Math.max(1, ...parts.map(({ count }) => count));
  const width = toLength(0.6 / parts.length);
  const columns = parts.map(({ label, count, tone }, index) => {
    const height = Math.round((count / largest) * MAX_COLUMN_HEIGHT_PX);
    const top = COLUMN_BASELINE_PX - height;
    const left = toLength((index + 0.2) / parts.length);
    const middle = toLength((index + 0.5) / parts.length);
    return html`<g class="${tone}">
      <rect class="mark" x="${left}" width="${width}" y="${top}" height="${height}" rx="2" />
      <text x="${middle}" y="${top - 5}" text-anchor="middle">${count > 0 && count}</text>
      <text x="${middle}" y="${COLUMN_BASELINE_PX + 16}" text-anchor="middle">${label}</text>
    </g>`;
  });
  return html`<svg height="104" role="img" aria-label="${describeParts(parts)}">
    <line class="track" x1="0" x2="100%" y1="${COLUMN_BASELINE_PX}" y2="${COLUMN_BASELINE_PX}" />
    ${columns}
  </svg>`;
}
