// The decisions as one page, which loads nothing.
import { type Content, html, type Markup } from '../../../lib/html/markup.js';
import { renderCard, renderPage, renderTable } from '../../../lib/html/page.js';
import { groupBy } from '../../../lib/text/collections.js';
import { clip } from '../../../lib/text/words.js';
import { DECISION_KINDS } from '../decisions.js';
import { countDecisions, type DecisionLog, type LoggedDecision } from './log.js';
import { renderTrend } from './trend.js';
import { describeDecider, describeTime, describeTotals, KIND_LABELS, listGaps } from './wording.js';

/** A browser labours over many more. The CSV has them all. */
const MAX_DECISIONS_LISTED = 2000;
const MAX_TEXT_LENGTH = 500;
const COUNT_HEADINGS = [...DECISION_KINDS.map((kind) => KIND_LABELS[kind]), 'By author'];

const STYLE = html`<style>
  .dismissal {
    --tone: var(--bad);
  }
  .fix {
    --tone: var(--good);
  }
  .answer {
    --tone: var(--blue);
  }
  .approval {
    --tone: light-dark(#0e8fa3, #7fdbe8);
  }
  .stand-in {
    --tone: var(--amber);
  }
  .exemption {
    --tone: var(--grey);
  }
  .override {
    --tone: light-dark(#8a2bb8, #d2a8ff);
  }
  a {
    color: var(--blue);
  }
  summary {
    margin-top: 0.9rem;
    cursor: pointer;
  }
  .counts table,
  .listing table {
    min-width: 54rem;
  }
  .counts table {
    table-layout: auto;
    font-variant-numeric: tabular-nums;
  }
  .counts th {
    width: auto;
    white-space: nowrap;
  }
  .counts :is(th, td):not(:first-child) {
    text-align: right;
  }
  .listing th:first-child {
    width: 14%;
  }
  .listing th:nth-child(2) {
    width: 11%;
  }
  .listing th:nth-child(3) {
    width: 16%;
  }
</style>`;

function formatCounts({ byKind, byAuthor }: ReturnType<typeof countDecisions>): Content[] {
  const counts = [...DECISION_KINDS.map((kind) => byKind[kind]), byAuthor];
  return counts.map((count) => count || html`<span class="soft">–</span>`);
}

function renderCounts(headings: string[], rows: Content[][]): Markup {
  return html`<div class="counts">${renderTable([...headings, ...COUNT_HEADINGS], rows)}</div>`;
}

function renderLink(url: string, text: string): Content {
  return /^https?:\/\//.test(url) ? html`<a href="${url}">${text}</a>` : text;
}

function renderGaps(log: DecisionLog): Content {
  if (log.complete) return null;
  const lines = listGaps(log).map((line) => html`<p>${line}</p>`);
  return renderCard('This page is incomplete', 'Decisions may be missing.', lines, 'amber');
}

function renderWeeks({ weeks, totals }: DecisionLog): Markup {
  const legend = DECISION_KINDS.map(
    (kind) => html`<span class="${kind}"><i></i>${KIND_LABELS[kind]} ${totals.byKind[kind]}</span>`,
  );
  const rows = weeks.map((week) => [week.week, week.judged, ...formatCounts(week)]);
  const body = html`${renderTrend(weeks)}
    <div class="legend soft">${legend}</div>
    <details>
      <summary class="soft">The figures</summary>
      ${renderCounts(['Week of', 'Merged'], rows)}
    </details>`;
  return renderCard('Week by week', 'By the week of the merge, from Monday, in UTC.', body);
}

function renderPeople({ decisions }: DecisionLog): Markup {
  const people = [...groupBy(decisions, ({ by }) => by ?? 'the settings')];
  people.sort(([, a], [, b]) => b.length - a.length);
  const rows = people.map(([name, theirs]) => [name, ...formatCounts(countDecisions(theirs))]);
  const note = 'The last column counts decisions on their own pull requests.';
  return renderCard('Who decided', note, renderCounts(['Who'], rows));
}

function renderRepositories({ repositories }: DecisionLog): Content {
  if (repositories.length === 1) return null;
  const active = repositories.flatMap(({ repository, totals }) =>
    totals?.decisions ? { repository, totals } : [],
  );
  active.sort((a, b) => b.totals.decisions - a.totals.decisions);
  const rows = active.map(({ repository, totals }) => [
    repository,
    totals.judged,
    ...formatCounts(totals),
  ]);
  const note = `The ${active.length} of ${repositories.length} that have a decision listed.`;
  return renderCard('Repositories', note, renderCounts(['Repository', 'Merged'], rows));
}

function formatDecision(decision: LoggedDecision): Content[] {
  const { kind, severity, subject, reason, url, repository, pullRequest, pullRequestUrl } =
    decision;
  return [
    renderLink(url, describeTime(decision)),
    html`<span class="tag ${kind}">${kind}</span>`,
    describeDecider(decision),
    html`${severity !== null && html`<b>${severity}</b> · `}${clip(subject, MAX_TEXT_LENGTH)}
      <div class="soft">${renderLink(pullRequestUrl, `${repository}#${pullRequest}`)}</div>`,
    clip(reason, MAX_TEXT_LENGTH),
  ];
}

function renderListing({ decisions }: DecisionLog): Markup {
  const rows = decisions.slice(0, MAX_DECISIONS_LISTED).map(formatDecision);
  const cut = `These are ${rows.length} of ${decisions.length}; --csv gives them all.`;
  const note = ['The latest merge first. ', rows.length < decisions.length && cut];
  const table = renderTable(['When (UTC)', 'Decision', 'By', 'About', 'Reason'], rows);
  return renderCard('The decisions', note, html`<div class="listing">${table}</div>`);
}

export function renderDecisionsPage(log: DecisionLog): string {
  const cards =
    log.decisions.length === 0
      ? []
      : [renderWeeks(log), renderPeople(log), renderRepositories(log), renderListing(log)];
  const caveats = renderCard('What this cannot show', log.caveats.join(' '), null);
  const body = [STYLE, renderGaps(log), cards, caveats];
  return renderPage(`Who waived what in ${log.scope}`, `${describeTotals(log)}.`, body);
}
