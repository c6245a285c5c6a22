// The noise report as a web page.
import { plural } from '../../../lib/text/words.js';
import { ANSWERS, type AnswerKind } from '../hosted/answers.js';
import {
  renderCaption,
  renderColumnChart,
  renderLegend,
  renderStackedBar,
  type Part,
  type Tone,
} from '../html/charts.js';
import { html, type Content, type Markup } from '../../../lib/html/markup.js';
import { renderCard, renderPage, renderTable } from '../../../lib/html/page.js';
import { formatPercent } from '../statistics.js';
import type { Noise, NoiseReport } from './summary.js';
import { describeRounds, describeScope, labelAnswer, listGaps } from './wording.js';

const TONES: Record<AnswerKind, Tone> = {
  fixed: 'good',
  wrong: 'bad',
  intentional: 'blue',
  not_important: 'amber',
  unclear: 'grey',
};
const LEGEND = ANSWERS.map((kind) => ({ kind, label: labelAnswer(kind), tone: TONES[kind] }));
/** The last column also takes all later rounds. */
const MAX_ROUND_COLUMNS = 5;

function renderAnswers({ reviewer, findings, answers }: Noise): Content {
  const fixedShare = findings > 0 && html`<b>${formatPercent(answers.fixed / findings)}</b> fixed`;
  const figure = html`<span class="soft">${plural(findings, 'finding')}</span> &nbsp; ${fixedShare}`;
  const parts = LEGEND.map(({ kind, label, tone }) => ({ label, tone, count: answers[kind] }));
  return [renderCaption(reviewer, figure), renderStackedBar(parts)];
}

function listRoundColumns(noise: Noise): Part[] {
  const passed = noise.pulls.filter(({ standing }) => standing === 'passed');
  const columns: Part[] = [];
  for (let round = 1; round < MAX_ROUND_COLUMNS; round++) {
    columns.push({ label: String(round), count: noise.rounds.spread[round] ?? 0, tone: 'blue' });
  }
  const later = passed.filter(({ rounds }) => rounds >= MAX_ROUND_COLUMNS);
  columns.push({ label: `${MAX_ROUND_COLUMNS}+`, count: later.length, tone: 'blue' });
  columns.push({ label: 'never', count: noise.rounds.never_passed, tone: 'bad' });
  return columns;
}

function renderRounds(noise: Noise): Markup {
  const figure = html`<span class="soft">${plural(noise.reviewed, 'pull request')}</span>`;
  return html`<div>
    ${renderCaption(noise.reviewer, figure)} ${renderColumnChart(listRoundColumns(noise))}
    <p class="soft">${describeRounds(noise)}</p>
  </div>`;
}

function renderCharts(reviewers: readonly Noise[]): Content {
  if (reviewers.length === 0) return null;
  return [
    renderCard(
      'How findings were answered',
      'From replies, dismissals and what the reviewer marked as addressed.',
      [reviewers.map(renderAnswers), renderLegend(LEGEND)],
    ),
    renderCard(
      'Rounds to pass',
      'Pull requests by the round in which they passed.',
      html`<div class="pair">${reviewers.map(renderRounds)}</div>`,
    ),
  ];
}

/** Only a web address becomes a link, so that a `javascript:` one cannot. */
function renderPullLink(number: number, url: string): Content {
  return /^https?:\/\//.test(url) ? html`<a href="${url}">#${number}</a>` : `#${number}`;
}

function listWrongFindings({ reviewer, pulls }: Noise): Content[][] {
  const rows: Content[][] = [];
  for (const { number, findings } of pulls) {
    for (const { title, severity, url, answer } of findings) {
      if (answer !== 'wrong') continue;
      rows.push([title, reviewer, severity ?? 'none', renderPullLink(number, url)]);
    }
  }
  return rows;
}

function renderWrongFindings(reviewers: readonly Noise[]): Content {
  const rows = reviewers.flatMap(listWrongFindings);
  if (rows.length === 0) return null;
  return renderCard(
    'Answered as wrong',
    'The place to start when tuning a reviewer.',
    renderTable(['Finding', 'Reviewer', 'Severity', 'Pull request'], rows),
  );
}

export function renderNoisePage(report: NoiseReport): string {
  const gaps = listGaps(report).map((gap) => html`<p>${gap}</p>`);
  return renderPage('Reviewer noise', describeScope(report), [
    gaps.length > 0 && renderCard('Read with care', null, gaps, 'amber'),
    renderCharts(report.reviewers),
    renderWrongFindings(report.reviewers),
  ]);
}
