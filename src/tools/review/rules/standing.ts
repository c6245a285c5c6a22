// What becomes of earlier findings in a re-review.
import { worse, type Finding, type Rejection } from '../finding.js';
import { isStanding } from '../ledger/history.js';
import type { Tracked } from '../ledger/schema.js';
import type { Judgement, Recheck } from '../model/answers.js';
import { saySame } from './duplicates.js';

export function afterRecheck(finding: Tracked, recheck: Recheck, head: string): Tracked {
  const { status } = recheck;
  // Unfixed leaves `upheld` and `disputed` as they are, and reopens only what had been called fixed.
  const unfixed = isStanding(finding) ? finding.state : 'open';
  return {
    ...finding,
    state: status === 'fixed' || status === 'na' ? status : unfixed,
    severity: (recheck.new_facts?.trim() ? recheck.severity : null) ?? finding.severity,
    recheck: status,
    checkedAt: head,
  };
}

/**
 * A concession withdraws a finding only once a person has published it. Where no person can,
 * as in a workflow, the finding is disputed: it stops blocking, and is left to people.
 */
export function afterJudgement(
  finding: Tracked,
  { judgement }: Judgement,
  isUnattended: boolean,
): Tracked {
  if (judgement !== 'withdrawn') return { ...finding, state: judgement };
  return isUnattended && isStanding(finding) ? { ...finding, state: 'disputed' } : finding;
}

export interface Reconciled {
  fresh: Finding[];
  earlier: Tracked[];
  rejected: Rejection[];
}

/** A new report of an earlier finding is that finding: it is not posted twice, and not revived once set aside. */
export function reconcile(findings: readonly Finding[], known: readonly Tracked[]): Reconciled {
  const earlier = [...known];
  const fresh: Finding[] = [];
  const rejected: Rejection[] = [];
  for (const finding of findings) {
    const index = earlier.findIndex(
      (old) =>
        (isStanding(old) || old.state === 'withdrawn' || old.state === 'dropped') &&
        old.category === finding.category &&
        [old, ...old.alsoAffects].some(({ file }) => file === finding.file) &&
        saySame(old.description, finding.description),
    );
    const old = earlier[index];
    if (!old) fresh.push(finding);
    else if (isStanding(old)) {
      const isNewPlace = ![old, ...old.alsoAffects].some(
        ({ file, line }) => file === finding.file && line === finding.line,
      );
      const alsoAffects = [
        ...old.alsoAffects,
        ...(isNewPlace ? [{ file: finding.file, line: finding.line }] : []),
      ];
      earlier[index] = { ...old, alsoAffects, severity: worse(old.severity, finding.severity) };
      rejected.push({ by: 'G3', why: `it repeats ${old.id}, which stands`, candidate: finding });
    } else if (old.file === finding.file && Math.abs(old.line - finding.line) <= 5)
      rejected.push({
        by: 'G11',
        why: `it repeats ${old.id}, which was ${old.state}`,
        candidate: finding,
      });
    else fresh.push(finding);
  }
  return { fresh, earlier, rejected };
}
