import { plural } from '../../../lib/text/words.js';
import { ANSWERS, type AnswerKind } from '../hosted/answers.js';
import type { Noise, NoiseReport } from '../noise/summary.js';
import { answerLabel, gapsIn, leadOf, roundsSentence } from '../noise/text.js';
import { percent, share } from '../score/statistics.js';
import { columns, labelled, legend, stackedBar, type Part, type Tone } from './charts.js';
import { html, type Content, type Markup } from './markup.js';
import { card, page, table } from './page.js';

const TONES: Record<AnswerKind, Tone> = {
  fixed: 'good',
  wrong: 'bad',
  intentional: 'blue',
  not_important: 'amber',
  unclear: 'grey',
};
const KEY = ANSWERS.map((kind) => ({ kind, label: answerLabel(kind), tone: TONES[kind] }));
const LAST_COLUMN = 5;

const answersChart = ({ reviewer, findings, answers }: Noise): Content => [
  labelled(
    reviewer,
    html`<span class="soft">${plural(findings, 'finding')}</span> &nbsp;
      ${findings > 0 && html`<b>${percent(share(answers.fixed, findings))}</b> fixed`}`,
  ),
  stackedBar(KEY.map(({ kind, ...part }) => ({ ...part, count: answers[kind] }))),
];

function roundsChart(noise: Noise): Markup {
  const passes = noise.pulls.filter(({ standing }) => standing === 'passed');
  const parts = Array.from({ length: LAST_COLUMN }, (_, index): Part => {
    const round = index + 1;
    const count = passes.filter(({ rounds }) => Math.min(rounds, LAST_COLUMN) === round).length;
    return { label: round === LAST_COLUMN ? `${round}+` : String(round), count, tone: 'blue' };
  });
  return html`<div>
    ${labelled(noise.reviewer, html`<span class="soft">${plural(noise.reviewed, 'pull request')}</span>`)}
    ${columns([...parts, { label: 'never', count: noise.rounds.never_passed, tone: 'bad' }])}
    <p class="soft">${roundsSentence(noise)}</p>
  </div>`;
}

const wrongFindings = ({ reviewer, pulls }: Noise): Content[][] =>
  pulls.flatMap(({ number, findings }) =>
    findings
      .filter(({ answer }) => answer === 'wrong')
      .map(({ title, severity, url }) => [
        title,
        reviewer,
        severity ?? 'none',
        /^https?:\/\//.test(url) ? html`<a href="${url}">#${number}</a>` : `#${number}`,
      ]),
  );

export function noisePage(report: NoiseReport): string {
  const { reviewers } = report;
  const gaps = gapsIn(report).map((gap) => html`<p>${gap}</p>`);
  const wrong = reviewers.flatMap(wrongFindings);
  return page('Reviewer noise', leadOf(report), [
    gaps.length > 0 && card('Read with care', null, gaps, 'amber'),
    reviewers.length > 0 && [
      card(
        'How findings were answered',
        'From replies, dismissals and what the reviewer marked as addressed.',
        [reviewers.map(answersChart), legend(KEY)],
      ),
      card(
        'Rounds to pass',
        'Pull requests by the round in which they passed.',
        html`<div class="pair">${reviewers.map(roundsChart)}</div>`,
      ),
    ],
    wrong.length > 0 &&
      card(
        'Answered as wrong',
        'The place to start when tuning a reviewer.',
        table(['Finding', 'Reviewer', 'Severity', 'Pull request'], wrong),
      ),
  ]);
}
