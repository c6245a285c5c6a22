import { plural } from '../../../lib/text/words.js';
import { placeOf, type Case } from '../files/cases.js';
import { firstLine } from '../mine/message.js';
import type { Comparison } from '../score/compare.js';
import { LINE_TOLERANCE, type Outcome, type Score } from '../score/score.js';
import { percent } from '../score/statistics.js';
import { caveatsOf, conclusionOf, differencesOf, whereFound } from '../score/text.js';
import { intervalChart, labelled, percentAxis, type Tone } from './charts.js';
import { html, type Markup } from './markup.js';
import { card, page, table } from './page.js';

const OUTCOMES: Record<Outcome, [label: string, tone: Tone]> = {
  caught: ['✓ caught', 'good'],
  quiet: ['✓ quiet', 'good'],
  missed: ['✗ missed', 'bad'],
  false_alarm: ['✗ false alarm', 'bad'],
  failed: ['! failed', 'amber'],
  missing: ['– no result', 'grey'],
};

const figure = (rate: number | null, part: number, total: number): Markup =>
  html`<span class="soft">${part} of ${total}</span> &nbsp;<b>${percent(rate)}</b>`;

function charts(scores: readonly Score[]): Markup {
  const recall = scores.map(({ name, recall: rate, recall_interval: interval, positives }) => [
    labelled(name, figure(rate, positives.caught, positives.scored)),
    intervalChart(rate, interval, 'good'),
  ]);
  const alarms = scores.map((score) => [
    labelled(
      score.name,
      figure(score.clean_false_alarm_rate, score.clean.false_alarms, score.clean.scored),
    ),
    intervalChart(score.clean_false_alarm_rate, score.clean_false_alarm_interval, 'bad'),
  ]);
  return html`<div class="pair">
    ${card('Recall', `Bugs with a blocking finding within ${LINE_TOLERANCE} lines. Higher is better.`, [recall, percentAxis])}
    ${card('False alarms', 'Clean cases with a blocking finding. Lower is better.', [alarms, percentAxis])}
  </div>`;
}

const caseCell = (item: Case): Markup =>
  html`${firstLine(item.intent)}
    <code class="soft">${item.id}</code>
    ${item.kind === 'positive' && html`<div class="soft">${item.bug.description} <code>${placeOf(item.bug)}</code></div>`}`;

/** What one reviewer made of one case, and why. */
function outcomeCell(score: Score, id: string): Markup {
  const isIt = (item: { id: string }): boolean => item.id === id;
  const [label, tone] = OUTCOMES[score.cases.find(isIt)?.outcome ?? 'missing'];
  const cause = score.misses.find(isIt)?.reason ?? score.failed.find(isIt)?.error;
  const alarms = (score.false_alarms.find(isIt)?.findings ?? []).map(
    (finding) =>
      html`<div class="soft">
        ${finding.severity} <code>${whereFound(finding)}</code> ${finding.title ?? null}
      </div>`,
  );
  return html`<span class="tag ${tone}">${label}</span>
    ${cause !== undefined && html`<div class="soft">${cause}</div>`} ${alarms}`;
}

/** A row for each case and a column for each reviewer. */
function sideBySide(cases: readonly Case[], scores: readonly Score[]): Markup {
  if (cases.length === 0) return html`<p>None.</p>`;
  const rows = cases.map((item) => [
    caseCell(item),
    ...scores.map((score) => outcomeCell(score, item.id)),
  ]);
  return table(['Change', ...scores.map(({ name }) => name)], rows);
}

function comparisonCard(comparison: Comparison): Markup {
  return card(
    conclusionOf(comparison),
    `On the ${plural(comparison.compared, 'case')} that both runs scored.`,
    html`<dl>
      ${differencesOf(comparison).map(
        ([label, value]) =>
          html`<dt class="soft">${label}</dt>
            <dd>${value}</dd>`,
      )}
    </dl>`,
    comparison.improved ? 'good' : 'bad',
  );
}

export function scorePage(
  cases: readonly Case[],
  scores: readonly Score[],
  comparison: Comparison | null,
): string {
  const bugs = cases.filter(({ kind }) => kind === 'positive').length;
  const caveats = scores.flatMap((score) =>
    caveatsOf(score).map((caveat) => html`<p><b>${score.name}</b>: ${caveat}</p>`),
  );
  const withAny = (outcome: Outcome): Case[] =>
    cases.filter((_, index) => scores.some((score) => score.cases[index]?.outcome === outcome));
  const [missed, alarmed] = [withAny('missed'), withAny('false_alarm')];
  const others = cases.filter((item) => !missed.includes(item) && !alarmed.includes(item));
  return page(
    'Reviewer scorecard',
    `${plural(bugs, 'confirmed bug')} and ${plural(cases.length - bugs, 'clean change')}. A dot is the measured rate, and its band the 95% confidence interval.`,
    [
      comparison && comparisonCard(comparison),
      charts(scores),
      caveats.length > 0 && card('Read with care', null, caveats, 'amber'),
      card('Misses', 'Confirmed bugs that drew no blocking finding.', sideBySide(missed, scores)),
      card(
        'False alarms',
        'Clean changes that drew a blocking finding. Check each: it may be a bug that nobody has met yet.',
        sideBySide(alarmed, scores),
      ),
      card(
        'The other cases',
        'A case that failed or has no result counts neither way.',
        sideBySide(others, scores),
      ),
    ],
  );
}
