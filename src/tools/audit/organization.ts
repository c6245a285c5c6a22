// An organization's audit: a row for each repository.
import { PRESET_NAMES } from '../../core/config/presets.js';
import { escapeLog } from '../../lib/text/escape.js';
import { alignColumns, indent, joinParagraphs, type Paint } from '../../lib/text/paint.js';
import { plural } from '../../lib/text/words.js';
import { describeStop, type Fleet, type FleetRow } from '../../run/fleet.js';
import { type Batch, CAVEATS, isComplete, STOP_REASONS } from './batch.js';
import { type Audit, AUDIT_VERSION, buildAuditJson, renderTotals } from './report.js';
import { sumRows } from './tally.js';

const HEADINGS = ['Repository', 'Judged', 'No review', 'Hidden', 'Silent', 'Open', 'Pre-merge'];

export function isFleetComplete({ rows }: Fleet<Batch<unknown>>): boolean {
  return rows.every((row) => row.state === 'read' && isComplete(row.value));
}

export function listPullRows<T>({ rows }: Fleet<Batch<T>>): T[] {
  return rows.flatMap((row) => (row.state === 'read' ? row.value.rows : []));
}

/** What keeps a repository's row from being whole. */
export function describeGap(row: FleetRow<Batch<unknown>>): string | undefined {
  if (row.state === 'not-reached') return 'not reached';
  if (row.state === 'failed') return `failed: ${row.error}`;
  const { listed, rows, stopped, failures } = row.value;
  const cause = stopped ? STOP_REASONS[stopped] : failures[0]?.error;
  if (cause === undefined) return undefined;
  return `${listed - rows.length} of ${listed} not judged: ${cause}`;
}

export function buildOrganizationJson(fleet: Fleet<Audit>) {
  return {
    version: AUDIT_VERSION,
    organization: fleet.organization,
    complete: isFleetComplete(fleet),
    stopped: fleet.stopped,
    totals: sumRows(listPullRows(fleet)),
    repositories: fleet.rows.map((row) => {
      if (row.state !== 'read') return row;
      // They are the same for each, and stand once below.
      return { state: row.state, ...buildAuditJson(row.value), caveats: undefined };
    }),
    caveats: CAVEATS,
  };
}

function formatCounts(row: FleetRow<Audit>): string[] {
  const totals = sumRows(row.state === 'read' ? row.value.rows : []);
  const counts = [
    totals.judged,
    totals.unreviewed,
    totals.withHiddenFindings,
    totals.withSilentThreads,
    totals.withOpenThreads,
    totals.withPremergeChecks,
    ...Object.values(totals.heldWithPreset),
  ];
  // What was not read is not known to be none.
  return counts.map((count) => (row.state === 'read' ? String(count || '-') : '?'));
}

function renderRepositories({ rows }: Fleet<Audit>, paint: Paint): string[] {
  const [heading = '', ...lines] = alignColumns([
    [...HEADINGS, ...PRESET_NAMES.map((preset) => `Held: ${preset}`)],
    ...rows.map((row) => [row.repository, ...formatCounts(row), escapeLog(describeGap(row) ?? '')]),
  ]);
  return [paint('bold', heading), ...lines];
}

export function renderOrganizationAudit(fleet: Fleet<Audit>, paint: Paint): string[] {
  const { organization, rows } = fleet;
  if (rows.length === 0) return [`${organization} has no repository that this token can see.`];
  const pulls = listPullRows(fleet);
  const judged = plural(pulls.length, 'merged pull request');
  const repositories = plural(rows.length, 'repository', 'repositories');
  const stop = describeStop(fleet);
  const lines = joinParagraphs(
    [paint('bold', `${organization}: ${judged} judged, in ${repositories}`)],
    renderTotals(pulls, paint),
    renderRepositories(fleet, paint),
    indent(CAVEATS),
    stop ? [paint('yellow', stop)] : [],
  );
  return lines.slice(0, -1);
}
