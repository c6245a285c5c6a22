// A column for each week, split by the kind of decision. Widths are percentages, so that it fits any screen.
import { toLength } from '../../../lib/html/length.js';
import { html, type Markup } from '../../../lib/html/markup.js';
import { plural } from '../../../lib/text/words.js';
import { DECISION_KINDS } from '../decisions.js';
import type { DecisionLog } from './log.js';
import { KIND_LABELS } from './wording.js';

type Week = DecisionLog['weeks'][number];

const BASELINE_PX = 190;
const MAX_HEIGHT_PX = 170;
/** A few weeks would otherwise be drawn as wide as the page. */
const MIN_SLOTS = 6;
/** More would overlap on a phone. */
const MAX_DATE_LABELS = 4;
const MAX_COUNTED_COLUMNS = 16;

function describeWeek({ week, judged, decisions }: Week): string {
  return `Week of ${week}: ${plural(decisions, 'decision')} on ${plural(judged, 'pull request')}`;
}

function renderColumn(week: Week, x: string, width: string, pixelsEach: number): Markup {
  const segments: Markup[] = [];
  let top = BASELINE_PX;
  for (const kind of DECISION_KINDS) {
    const count = week.byKind[kind];
    if (count === 0) continue;
    const height = count * pixelsEach;
    top -= height;
    segments.push(
      html`<rect
        class="mark ${kind}"
        x="${x}"
        width="${width}"
        y="${top.toFixed(1)}"
        height="${height.toFixed(1)}"
      >
        <title>${describeWeek(week)}. ${KIND_LABELS[kind]}: ${count}</title>
      </rect>`,
    );
  }
  return html`${segments}`;
}

export function renderTrend(weeks: readonly Week[]): Markup {
  const slots = Math.max(MIN_SLOTS, weeks.length);
  const largest = weeks.reduce((most, { decisions }) => Math.max(most, decisions), 1);
  const pixelsEach = MAX_HEIGHT_PX / largest;
  const labelEvery = Math.ceil(slots / MAX_DATE_LABELS);

  const columns = weeks.map((week, index) => {
    const left = toLength((index + 0.15) / slots);
    const middle = toLength((index + 0.5) / slots);
    const countY = (BASELINE_PX - week.decisions * pixelsEach - 5).toFixed(1);
    const isCounted = weeks.length <= MAX_COUNTED_COLUMNS || week.decisions === largest;
    // A date starts at its column, so the last few columns have no room for one.
    const isDated = index % labelEvery === 0 && index + labelEvery <= slots;
    return html`${renderColumn(week, left, toLength(0.7 / slots), pixelsEach)}
    ${isCounted && html`<text x="${middle}" y="${countY}" text-anchor="middle">${week.decisions}</text>`}
    ${isDated && html`<text x="${left}" y="${BASELINE_PX + 18}">${week.week}</text>`}`;
  });
  return html`<svg
    height="${BASELINE_PX + 24}"
    role="img"
    aria-label="Decisions by week. The table below has the figures."
  >
    <line class="track" x1="0" x2="100%" y1="${BASELINE_PX}" y2="${BASELINE_PX}" />
    ${columns}
  </svg>`;
}
