import { plural } from '../../text/words.js';
import { placeOf, type Case } from '../files/cases.js';
import { firstLine } from '../mine/message.js';
import type { Comparison } from '../score/compare.js';
import { LINE_TOLERANCE, type Outcome, type Score } from '../score/score.js';
import { percent } from '../score/statistics.js';
import { caveatsOf, conclusionOf, differencesOf, whereFound } from '../score/text.js';
import { intervalChart, labelled, percentAxis, type Tone } from './charts.js';
import { html, type Content, type Markup } from './markup.js';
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

const caseCell = (id: string, title: string): Markup =>
  html`${title}<br /><code class="soft">${id}</code>`;

/** A table for each reviewer that has rows, under its name where there are several. */
function byReviewer(
  scores: readonly Score[],
  headings: string[],
  rowsOf: (score: Score) => Content[][],
): Content {
  const tables = scores.flatMap((score) => {
    const rows = rowsOf(score);
    return rows.length === 0
      ? []
      : [scores.length > 1 && html`<h3>${score.name}</h3>`, table(headings, rows)];
  });
  return tables.length > 0 ? tables : html`<p>None.</p>`;
}

const misses = (score: Score): Content[][] =>
  score.misses.map(({ id, title, bug, reason }) => [
    caseCell(id, title),
    html`${bug.description}<br /><code class="soft">${placeOf(bug)}</code>`,
    reason,
  ]);

const falseAlarms = (score: Score): Content[][] =>
  score.false_alarms.map(({ id, title, findings }) => [
    caseCell(id, title),
    findings.map(
      (finding) =>
        html`<div>
          <span class="tag bad">${finding.severity}</span>
          <code>${whereFound(finding)}</code> ${finding.title ?? null}
        </div>`,
    ),
  ]);

const unscored = (score: Score): Content[][] => [
  ...score.failed.map(({ id, title, error }) => [caseCell(id, title), error]),
  ...score.missing.map(({ id, title }) => [caseCell(id, title), 'no result']),
];

function matrix(cases: readonly Case[], scores: readonly Score[]): Markup {
  const rows = cases.map((item, index) => [
    caseCell(item.id, firstLine(item.intent)),
    item.kind === 'positive' ? 'bug' : 'clean',
    ...scores.map((score) => {
      const [label, tone] = OUTCOMES[score.cases[index]?.outcome ?? 'missing'];
      return html`<span class="tag ${tone}">${label}</span>`;
    }),
  ]);
  return table(['Case', 'Kind', ...scores.map(({ name }) => name)], rows);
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
  return page(
    'Reviewer scorecard',
    `${plural(bugs, 'confirmed bug')} and ${plural(cases.length - bugs, 'clean change')}. A dot is the measured rate, and its band the 95% confidence interval.`,
    [
      comparison &&
        card(
          conclusionOf(comparison),
          `On the ${plural(comparison.compared, 'case')} that both runs scored.`,
          differencesOf(comparison).map(
            ([label, value]) => html`<p><span class="soft">${label}:</span> ${value}</p>`,
          ),
          comparison.improved ? 'good' : 'bad',
        ),
      charts(scores),
      caveats.length > 0 && card('Read with care', null, caveats, 'amber'),
      card(
        'Misses',
        'Confirmed bugs that would have passed the gate.',
        byReviewer(scores, ['Change', 'Bug', 'Why it is a miss'], misses),
      ),
      card(
        'False alarms',
        'Clean changes that would have been held. Check them: one may be a bug that nobody has met yet.',
        byReviewer(scores, ['Change', 'Blocking findings'], falseAlarms),
      ),
      scores.some((score) => unscored(score).length > 0) &&
        card(
          'Not scored',
          'These count neither for nor against a reviewer.',
          byReviewer(scores, ['Change', 'Cause'], unscored),
        ),
      card('Case by case', null, matrix(cases, scores)),
    ],
  );
}
