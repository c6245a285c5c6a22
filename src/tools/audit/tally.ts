// What one merged pull request shows, and what they add up to. These are the keys of `audit --json`.
import { isOpen, type Finding } from '../../core/gate/findings/finding.js';
import { judge } from '../../core/gate/judge.js';
import type { Verdict } from '../../core/gate/verdict.js';
import type { PullEvaluation } from '../../core/gate/waiting/state.js';
import { countFindings, formatResultLine } from '../../core/report/result.js';
import { SEVERITIES, type Severity } from '../../core/reviewers/severity.js';

/** No review is coming to a pull request that has been merged. */
export function isUnreviewed(word: Verdict['word']): boolean {
  return word === 'NOT_REVIEWED' || word === 'PENDING' || word === 'TIMEOUT';
}

function listHoldingLevels({ snapshot, settings }: PullEvaluation): Severity[] {
  return SEVERITIES.filter((level) => {
    const { verdict } = judge(snapshot, { ...settings, 'block-on': level });
    return verdict.word !== 'CLEAN';
  });
}

function summarizeFinding({ id, reviewer, kind, hold, severity, title, url }: Finding) {
  return { id, reviewer, kind, hold, severity, title, url };
}

export function buildRow(
  atMerge: PullEvaluation,
  today: PullEvaluation,
  changedSinceMerge: string[],
) {
  const { number, url, title, mergedAt, head } = atMerge.snapshot.pull;
  const { verdict, findings } = atMerge.judgement;
  const open = findings.filter(isOpen);
  return {
    number,
    url,
    title,
    mergedAt,
    head,
    verdict: verdict.word,
    result: formatResultLine(atMerge.judgement),
    unreviewed: isUnreviewed(verdict.word),
    hiddenFindings: countFindings(open.filter(({ kind }) => kind === 'body')),
    silentThreads: countFindings(open.filter(({ hold }) => hold === 'UNREPLIED')),
    openThreads: countFindings(open.filter(({ hold }) => hold === 'SUGGESTIONS')),
    heldWithBlockOn: listHoldingLevels(atMerge),
    changedSinceMerge,
    verdictToday: today.judgement.verdict.word,
    resultToday: formatResultLine(today.judgement),
    findings: open.map(summarizeFinding),
  };
}
export type Row = ReturnType<typeof buildRow>;

export function sumRows(rows: readonly Row[]) {
  const count = (matches: (row: Row) => boolean) => rows.filter(matches).length;
  const heldWithBlockOn: Record<string, number> = {};
  for (const level of SEVERITIES) {
    heldWithBlockOn[level] = count((row) => row.heldWithBlockOn.includes(level));
  }
  return {
    judged: rows.length,
    clean: count((row) => row.verdict === 'CLEAN'),
    unreviewed: count((row) => row.unreviewed),
    withHiddenFindings: count((row) => row.hiddenFindings > 0),
    withSilentThreads: count((row) => row.silentThreads > 0),
    withOpenThreads: count((row) => row.openThreads > 0),
    heldWithBlockOn,
  };
}
