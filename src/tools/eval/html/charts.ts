import { percent, type Interval } from '../score/statistics.js';
import { html, type Content, type Markup } from './markup.js';

export type Tone = 'good' | 'bad' | 'blue' | 'amber' | 'grey';

export interface Part {
  label: string;
  count: number;
  tone: Tone;
}

const at = (fraction: number): string => `${(fraction * 100).toFixed(2)}%`;
const TICKS = [0, 0.25, 0.5, 0.75, 1];

export const labelled = (name: string, figure: Content): Markup =>
  html`<div class="row">
    <span class="name">${name}</span><span class="figure">${figure}</span>
  </div>`;

/** A dot for the rate on a band for its interval, on a scale from 0 to 100%. */
export function intervalChart(rate: number | null, [low, high]: Interval, tone: Tone): Markup {
  const label = `${percent(rate)}, interval ${percent(low)} to ${percent(high)}`;
  return html`<svg class="${tone}" height="22" role="img" aria-label="${label}">
    <title>${label}</title>
    <line class="track" x1="0" x2="100%" y1="11" y2="11" />
    ${TICKS.map((tick) => html`<line class="track" x1="${at(tick)}" x2="${at(tick)}" y1="4" y2="18" />`)}
    ${
      rate !== null &&
      html`<rect class="band" x="${at(low)}" width="${at(high - low)}" y="4" height="14" rx="7" />
        <circle class="mark" cx="${at(rate)}" cy="11" r="7" />`
    }
  </svg>`;
}

export const percentAxis = html`<svg height="18" aria-hidden="true">
  ${TICKS.map((tick) => {
    const anchor = tick === 0 ? 'start' : tick === 1 ? 'end' : 'middle';
    return html`<text x="${at(tick)}" y="14" text-anchor="${anchor}">${percent(tick)}</text>`;
  })}
</svg>`;

/** One bar, split in proportion to the parts. */
export function stackedBar(parts: readonly Part[]): Markup {
  const total = parts.reduce((sum, { count }) => sum + count, 0);
  let start = 0;
  const segments = parts
    .filter(({ count }) => count > 0)
    .map(({ label, count, tone }) => {
      const [x, width] = [start, count / total];
      start += width;
      return html`<g class="${tone}">
        <title>${label}: ${count}</title>
        <rect class="mark" x="${at(x)}" width="${at(width)}" height="24" />
        ${width > 0.06 && html`<text class="inside" x="${at(x + width / 2)}" y="16.5" text-anchor="middle">${count}</text>`}
      </g>`;
    });
  const label = parts.map(({ label, count }) => `${label}: ${count}`).join(', ');
  return html`<svg height="24" role="img" aria-label="${label}">
    <line class="track" x1="0" x2="100%" y1="12" y2="12" />
    ${segments}
  </svg>`;
}

export const legend = (parts: readonly Omit<Part, 'count'>[]): Markup =>
  html`<div class="legend soft">
    ${parts.map(({ label, tone }) => html`<span class="${tone}"><i></i>${label}</span>`)}
  </div>`;

/** A column for each part, with its count above and its label below. */
export function columns(parts: readonly Part[]): Markup {
  const [floor, tallest] = [84, 64];
  const most = Math.max(1, ...parts.map(({ count }) => count));
  const label = parts.map(({ label, count }) => `${label}: ${count}`).join(', ');
  return html`<svg height="104" role="img" aria-label="${label}">
    <line class="track" x1="0" x2="100%" y1="${floor}" y2="${floor}" />
    ${parts.map(({ label, count, tone }, index) => {
      const height = Math.round((count / most) * tallest);
      const across = (fraction: number): string => at((index + fraction) / parts.length);
      return html`<g class="${tone}">
        <rect
          class="mark"
          x="${across(0.2)}"
          width="${at(0.6 / parts.length)}"
          y="${floor - height}"
          height="${height}"
          rx="2"
        />
        <text x="${across(0.5)}" y="${floor - height - 5}" text-anchor="middle"
          >${count > 0 && count}</text
        >
        <text x="${across(0.5)}" y="${floor + 16}" text-anchor="middle">${label}</text>
      </g>`;
    })}
  </svg>`;
}
