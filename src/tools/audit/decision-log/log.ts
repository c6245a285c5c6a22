// The decisions of a repository or an organization, with what they add up to. This is `audit --decisions --json`.
import { parseTime } from '../../../core/snapshot/timeline.js';
import type { PullWindow } from '../../../github/read/listing.js';
import { groupBy } from '../../../lib/text/collections.js';
import { DAY_MS } from '../../../lib/text/duration.js';
import type { Fleet, FleetRow } from '../../../run/fleet.js';
import { type Batch, CAVEATS } from '../batch.js';
import { type DecidedPull, DECISION_KINDS, type DecisionKind } from '../decisions.js';
import { describeGap, isFleetComplete, listPullRows } from '../organization.js';

const DECISIONS_VERSION = 1;
const WEEK_MS = 7 * DAY_MS;
/** The first Monday of 1970. */
const FIRST_MONDAY_MS = 4 * DAY_MS;

const RIGHTS_CAVEAT =
  'A decision by someone who is no longer a decider is not listed. Name them in --deciders or --overriders to see it.';

function flattenDecisions({ decisions, ...pull }: DecidedPull) {
  return decisions.map((decision) => ({
    repository: pull.repository,
    pullRequest: pull.number,
    pullRequestTitle: pull.title,
    pullRequestUrl: pull.url,
    author: pull.author,
    mergedAt: pull.mergedAt,
    ...decision,
  }));
}
export type LoggedDecision = ReturnType<typeof flattenDecisions>[number];

export function countDecisions(decisions: readonly { kind: DecisionKind; byAuthor: boolean }[]) {
  const byKind = Object.fromEntries(DECISION_KINDS.map((kind) => [kind, 0])) as Record<
    DecisionKind,
    number
  >;
  for (const { kind } of decisions) byKind[kind] += 1;
  const byAuthor = decisions.filter((decision) => decision.byAuthor).length;
  return { decisions: decisions.length, byAuthor, byKind };
}

function sumPulls(pulls: readonly DecidedPull[]) {
  return { judged: pulls.length, ...countDecisions(pulls.flatMap(({ decisions }) => decisions)) };
}
export type Totals = ReturnType<typeof sumPulls>;

/** Its Monday, in UTC. */
function findWeek({ mergedAt }: DecidedPull): number {
  const weeks = Math.floor((parseTime(mergedAt) - FIRST_MONDAY_MS) / WEEK_MS);
  return FIRST_MONDAY_MS + weeks * WEEK_MS;
}

/** By the week of the merge, with the quiet weeks between. `pulls` come with the latest merge first. */
export function sumWeeks(pulls: readonly DecidedPull[]): (Totals & { week: string })[] {
  const [latest] = pulls;
  const earliest = pulls.at(-1);
  if (!latest || !earliest) return [];
  const byWeek = groupBy(pulls, (pull) => String(findWeek(pull)));
  const weeks = [];
  for (let monday = findWeek(earliest); monday <= findWeek(latest); monday += WEEK_MS) {
    const week = new Date(monday).toISOString().slice(0, 10);
    weeks.push({ week, ...sumPulls(byWeek.get(String(monday)) ?? []) });
  }
  return weeks;
}

function summarizeRepository(row: FleetRow<Batch<DecidedPull>>) {
  return {
    repository: row.repository,
    state: row.state,
    gap: describeGap(row) ?? null,
    totals: row.state === 'read' ? sumPulls(row.value.rows) : null,
    notJudged: row.state === 'read' ? row.value.failures : [],
  };
}

function formatTime(time: number | undefined): string | null {
  return time === undefined ? null : new Date(time).toISOString();
}

/** A list that the limit cut short must not pass for the whole period's. */
function describeLimit({ rows }: Fleet<Batch<DecidedPull>>, { limit }: PullWindow): string[] {
  if (!rows.some((row) => row.state === 'read' && row.value.listed >= limit)) return [];
  return [`Only a repository's latest ${limit} merges are listed. Raise --limit for more.`];
}

/** `scope` is the organization's name, or the one repository's. */
export function buildDecisionLog(
  scope: string,
  fleet: Fleet<Batch<DecidedPull>>,
  window: PullWindow,
) {
  const pulls = listPullRows(fleet).sort((a, b) => parseTime(b.mergedAt) - parseTime(a.mergedAt));
  return {
    version: DECISIONS_VERSION,
    scope,
    since: formatTime(window.since),
    until: formatTime(window.until),
    complete: isFleetComplete(fleet),
    stopped: fleet.stopped,
    totals: sumPulls(pulls),
    weeks: sumWeeks(pulls),
    repositories: fleet.rows.map(summarizeRepository),
    decisions: pulls.flatMap(flattenDecisions),
    caveats: [...describeLimit(fleet, window), ...CAVEATS, RIGHTS_CAVEAT],
  };
}
export type DecisionLog = ReturnType<typeof buildDecisionLog>;
