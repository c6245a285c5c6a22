import type { Outcome } from '../gate/judge.js';
import { headline } from './headline.js';
import { nextAction, nextActionLine } from './next.js';
import { resultLine } from './result.js';

export const REPORT_VERSION = 1;

/** The report for programs. Unlike the summary, it is never cut. */
export function jsonReport(outcome: Outcome) {
  const { verdict, head, pull, findings, roster, rejected, opinion } = outcome;
  return {
    version: REPORT_VERSION,
    verdict: verdict.word,
    result: resultLine(outcome),
    head,
    pullRequest: pull?.number ?? null,
    headline: headline(outcome),
    ...(verdict.word === 'ERROR' && { error: verdict.message }),
    next: nextActionLine(nextAction(outcome)),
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
        ...{ hold, count, quote },
      }),
    ),
    reviewers: roster.map(({ name, role, progress, isTimedOut }) => ({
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

export type Report = ReturnType<typeof jsonReport>;
