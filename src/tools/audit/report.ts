import type { Verdict } from '../../core/gate/verdict.js';
import { escapeLog } from '../../lib/text/escape.js';
import { alignColumns, indent, joinParagraphs, type Paint } from '../../lib/text/paint.js';
import { clip, joinWords, plural } from '../../lib/text/words.js';
import { type Batch, CAVEATS, isComplete, STOP_REASONS } from './batch.js';
import { isUnreviewed, sumRows, type Row } from './tally.js';

export const AUDIT_VERSION = 1;
const MAX_TITLE_CHARACTERS = 40;

export type Audit = Batch<Row>;

export function buildAuditJson(audit: Audit) {
  return {
    version: AUDIT_VERSION,
    repository: audit.repository,
    listed: audit.listed,
    complete: isComplete(audit),
    stopped: audit.stopped,
    reviewers: audit.reviewers,
    totals: sumRows(audit.rows),
    pullRequests: audit.rows,
    notJudged: audit.failures,
    caveats: CAVEATS,
  };
}

function nameVerdict(word: Verdict['word']): string {
  return isUnreviewed(word) ? 'NOT_REVIEWED' : word;
}

function describeReviewers(reviewers: readonly string[]): string {
  if (reviewers.length === 0) return 'no AI reviewer seen';
  const label = reviewers.length === 1 ? 'reviewer' : 'reviewers';
  return `${label}: ${reviewers.join(', ')}`;
}

function renderHeading(audit: Audit, paint: Paint): string[] {
  const { repository, listed, rows, reviewers, stopped } = audit;
  let judged = plural(listed, 'merged pull request');
  if (rows.length < listed) judged = `${rows.length} of ${judged}`;
  const lines = [
    paint('bold', `${repository}: ${judged} judged (${describeReviewers(reviewers)})`),
  ];
  if (stopped) lines.push(paint('yellow', `The audit is incomplete: ${STOP_REASONS[stopped]}.`));
  return lines;
}

function formatShare(count: number, total: number, label: string): string[] {
  const paddedCount = String(count).padStart(String(total).length);
  const percent = `${Math.round((100 * count) / total)}%`;
  return [`${paddedCount} of ${total}`, percent.padStart(4), label];
}

export function renderTotals(rows: readonly Row[], paint: Paint): string[] {
  if (rows.length === 0) return [];
  const totals = sumRows(rows);
  const share = (count: number, label: string) => formatShare(count, rows.length, label);
  const byKind = alignColumns([
    share(totals.unreviewed, 'merged with no review of their last commit'),
    share(totals.withHiddenFindings, "merged with findings hidden in a review's text"),
    share(totals.withSilentThreads, 'merged with threads closed in silence'),
    share(totals.withOpenThreads, 'merged with threads still open'),
    share(totals.withPremergeChecks, 'merged with failed pre-merge checks'),
    share(totals.clean, 'would have passed'),
  ]);
  const byPreset = Object.entries(totals.heldWithPreset).map(([preset, count]) => {
    const toClear = plural(totals.toClearWithPreset[preset] ?? 0, 'item');
    return share(count, `with preset: ${preset} (${toClear} to clear)`);
  });
  const byLevel = Object.entries(totals.heldWithBlockOn).map(([level, count]) =>
    share(count, `with block-on: ${level}`),
  );
  const held = alignColumns([...byPreset, ...byLevel]);
  return [...indent(byKind), '', paint('bold', 'The gate would have held'), ...indent(held)];
}

function formatCells(row: Row): string[] {
  return [
    row.mergedAt?.slice(0, 10) ?? '',
    nameVerdict(row.verdict),
    String(row.hiddenFindings || '-'),
    String(row.silentThreads || '-'),
    String(row.openThreads || '-'),
    String(row.premergeChecks || '-'),
    escapeLog(row.url),
    clip(escapeLog(row.title), MAX_TITLE_CHARACTERS),
  ];
}

function renderHeldPulls(rows: readonly Row[], paint: Paint): string[] {
  const held = rows.filter(({ verdict }) => verdict !== 'CLEAN');
  if (held.length === 0) return [];
  const [heading = '', ...lines] = alignColumns([
    ['Merged', 'At the merge', 'Hidden', 'Silent', 'Open', 'Pre-merge', 'Pull request', ''],
    ...held.map(formatCells),
  ]);
  return [paint('bold', heading), ...lines];
}

function renderFailures(failures: Audit['failures'], paint: Paint): string[] {
  if (failures.length === 0) return [];
  const lines = failures.map(({ url, error }) => escapeLog(`${url}: ${error}`));
  return [paint('bold', 'Could not be judged'), ...indent(lines)];
}

function describeChange(row: Row): string {
  let line = `${row.url}: ${joinWords(row.changedSinceMerge)} after the merge`;
  const today = nameVerdict(row.verdictToday);
  if (today !== nameVerdict(row.verdict)) line += `; today it is ${today}`;
  return escapeLog(`${line}.`);
}

function renderChanges(rows: readonly Row[], paint: Paint): string[] {
  if (rows.length === 0) return [];
  const lines = rows.filter((row) => row.changedSinceMerge.length > 0).map(describeChange);
  return [
    paint('bold', "Where today's state may differ from the state at the merge"),
    ...indent(lines.concat(CAVEATS)),
  ];
}

export function renderAudit(audit: Audit, paint: Paint): string[] {
  if (audit.listed === 0) return [`${audit.repository} has no merged pull request in that period.`];
  const lines = joinParagraphs(
    renderHeading(audit, paint),
    renderTotals(audit.rows, paint),
    renderHeldPulls(audit.rows, paint),
    renderFailures(audit.failures, paint),
    renderChanges(audit.rows, paint),
  );
  return lines.slice(0, -1);
}
