import type { Outcome } from '../gate/judge.js';
import { writeHeadline } from './headline.js';
import { findNextAction, formatNextAction } from './next.js';
import { CAUSES } from './phrases.js';
import { formatResultLine } from './result.js';

export const REPORT_VERSION = 1;

/** The report for programs. Unlike the summary, it is never cut. */
export function buildJsonReport(outcome: Outcome) {
  const { verdict, head, pull, findings, statuses, rejected, opinion } = outcome;
  return {
    version: REPORT_VERSION,
    verdict: verdict.word,
    result: formatResultLine(outcome),
    head,
    pullRequest: pull?.number ?? null,
    headline: writeHeadline(outcome),
    ...(verdict.word === 'ERROR' && { error: verdict.message }),
    next: formatNextAction(findNextAction(outcome)),
    findings: findings.map(
      ({
        id,
        reviewer,
        kind,
        hold,
        severity,
        path,
        lines,
        title,
        quote,
        url,
        count,
        disposition,
      }) => ({
        ...{ id, reviewer, kind, severity, path },
        line: lines?.[0] ?? null,
        endLine: lines?.[1] ?? null,
        ...{ title, url },
        ...disposition,
        ...('cause' in disposition && { why: CAUSES[disposition.cause] }),
        ...{ hold, count, quote },
      }),
    ),
    reviewers: statuses.map(({ name, role, progress, isTimedOut }) => ({
      name,
      role,
      ...progress,
      timedOut: isTimedOut,
    })),
    proofs: verdict.word === 'CLEAN' ? verdict.proofs : [],
    rejectedCommands: rejected,
    classifier: opinion,
  };
}

export type Report = ReturnType<typeof buildJsonReport>;
