// What one merged pull request shows, and what they add up to. These are the keys of `audit --json`.
import { PRESET_NAMES } from '../../core/config/presets.js';
import { isOpen, type Finding } from '../../core/gate/findings/finding.js';
import type { Outcome } from '../../core/gate/outcome.js';
import type { Verdict } from '../../core/gate/verdict.js';
import type { PullEvaluation } from '../../core/gate/waiting/state.js';
import { countToDo } from '../../core/report/headline.js';
import { countFindings, formatResultLine } from '../../core/report/result.js';
import { SEVERITIES, type Severity } from '../../core/reviewers/severity.js';

/** No review is coming to a pull request that has been merged. */
export function isUnreviewed(word: Verdict['word']): boolean {
  return word === 'NOT_REVIEWED' || word === 'PENDING' || word === 'TIMEOUT';
}

/** The pull request at its merge, as it is judged with each value of `--block-on` and of `--preset`. */
export interface Alternatives {
  byLevel: Map<Severity, Outcome>;
  byPreset: Map<string, Outcome>;
}

function listHolding<Key>(outcomes: ReadonlyMap<Key, Outcome>): Key[] {
  return [...outcomes].filter(([, { verdict }]) => verdict.word !== 'CLEAN').map(([key]) => key);
}

function countToClear(outcomes: ReadonlyMap<string, Outcome>): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const [key, { findings }] of outcomes) counts[key] = countToDo(findings);
  return counts;
}

function summarizeFinding({ id, reviewer, kind, hold, severity, title, url }: Finding) {
  return { id, reviewer, kind, hold, severity, title, url };
}

export function buildRow(
  atMerge: PullEvaluation,
  today: PullEvaluation,
  changedSinceMerge: string[],
  { byLevel, byPreset }: Alternatives,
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
    premergeChecks: countFindings(open.filter(({ hold }) => hold === 'PREMERGE')),
    heldWithBlockOn: listHolding(byLevel),
    heldWithPreset: listHolding(byPreset),
    toClearWithPreset: countToClear(byPreset),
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
  const heldWithPreset: Record<string, number> = {};
  const toClearWithPreset: Record<string, number> = {};
  for (const preset of PRESET_NAMES) {
    heldWithPreset[preset] = count((row) => row.heldWithPreset.includes(preset));
    toClearWithPreset[preset] = rows.reduce(
      (sum, row) => sum + (row.toClearWithPreset[preset] ?? 0),
      0,
    );
  }
  return {
    judged: rows.length,
    clean: count((row) => row.verdict === 'CLEAN'),
    unreviewed: count((row) => row.unreviewed),
    withHiddenFindings: count((row) => row.hiddenFindings > 0),
    withSilentThreads: count((row) => row.silentThreads > 0),
    withOpenThreads: count((row) => row.openThreads > 0),
    withPremergeChecks: count((row) => row.premergeChecks > 0),
    heldWithBlockOn,
    heldWithPreset,
    toClearWithPreset,
  };
}
