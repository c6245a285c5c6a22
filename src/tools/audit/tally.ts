// What one merged pull request shows, and what they add up to.
import { isOpen, type Finding } from '../../core/gate/findings/finding.js';
import { judge } from '../../core/gate/judge.js';
import type { Verdict } from '../../core/gate/verdict.js';
import type { PullEvaluation } from '../../core/gate/waiting/state.js';
import { countFindings, formatResultLine } from '../../core/report/result.js';
import { SEVERITIES } from '../../core/reviewers/severity.js';

const UNREVIEWED: readonly Verdict['word'][] = ['NOT_REVIEWED', 'PENDING', 'TIMEOUT'];

/** `look` is at the merge. `since` is what has happened after it, and what that makes of the verdict. */
export function rowOf(
  { snapshot, settings, judgement }: PullEvaluation,
  since: { changes: string[]; result: string },
) {
  const { number, url, title, mergedAt, head } = snapshot.pull;
  const open = judgement.findings.filter(isOpen);
  const count = (isOfKind: (found: Finding) => boolean) => countFindings(open.filter(isOfKind));
  return {
    ...{ number, url, title, mergedAt, head },
    verdict: judgement.verdict.word,
    result: formatResultLine(judgement),
    unreviewed: UNREVIEWED.includes(judgement.verdict.word),
    hiddenFindings: count(({ kind }) => kind === 'body'),
    silentThreads: count(({ hold }) => hold === 'UNREPLIED'),
    openThreads: count(({ hold }) => hold === 'SUGGESTIONS'),
    heldWithBlockOn: SEVERITIES.filter(
      (level) => judge(snapshot, { ...settings, 'block-on': level }).verdict.word !== 'CLEAN',
    ),
    changedSinceMerge: since.changes,
    resultToday: since.result,
    findings: open.map(({ id, reviewer, kind, hold, severity, title, url }) => ({
      id,
      reviewer,
      kind,
      hold,
      severity,
      title,
      url,
    })),
  };
}
export type Row = ReturnType<typeof rowOf>;

export function totalsOf(rows: readonly Row[]) {
  const count = (isSo: (row: Row) => boolean | number) => rows.filter(isSo).length;
  return {
    judged: rows.length,
    clean: count(({ verdict }) => verdict === 'CLEAN'),
    unreviewed: count(({ unreviewed }) => unreviewed),
    withHiddenFindings: count(({ hiddenFindings }) => hiddenFindings),
    withSilentThreads: count(({ silentThreads }) => silentThreads),
    withOpenThreads: count(({ openThreads }) => openThreads),
    heldWithBlockOn: Object.fromEntries(
      SEVERITIES.map((level) => [
        level,
        count(({ heldWithBlockOn }) => heldWithBlockOn.includes(level)),
      ]),
    ),
  };
}
