// The report for programs. Unlike the summary, it is never cut.
import { type Finding, pickShownRaising } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/outcome.js';
import { formatLogin } from '../snapshot/actors.js';
import { writeHeadline } from './headline.js';
import { findNextAction, formatNextAction } from './next.js';
import { CAUSES, describeExemptionObstacle } from './phrases.js';
import { listAppliedSettings, listHiddenSettingNotes, listRuleNames } from './policy.js';
import { listRejectedCommands } from './rejections.js';
import { formatResultLine } from './result.js';

export const REPORT_VERSION = 1;

/** All that the reviewer wrote of it. */
export function readFindingBody({ thread, raisings, title, quote }: Finding): string {
  if (thread) return thread.first.body;
  const [first, ...later] = raisings;
  const whole = first && pickShownRaising([first, ...later]).note.body;
  if (whole !== undefined) return whole;
  return quote.includes(title) ? quote : `${title}\n\n${quote}`.trimEnd();
}

function toJsonFinding(finding: Finding) {
  const { id, reviewer, kind, hold, severity, path, lines, title, url, disposition, thread } =
    finding;
  return {
    id,
    reviewer,
    kind,
    severity,
    path,
    line: lines?.[0] ?? null,
    endLine: lines?.[1] ?? null,
    title,
    body: readFindingBody(finding),
    url,
    ...disposition,
    ...('cause' in disposition && { why: CAUSES[disposition.cause] }),
    hold,
    count: finding.count,
    quote: finding.quote,
    remedy: finding.remedy ?? null,
    rule: finding.ruleName ?? null,
    replies: (thread?.replies ?? []).map((reply) => ({
      by: formatLogin(reply.author),
      at: reply.at,
      body: reply.body,
      url: reply.url,
    })),
  };
}

export function buildJsonReport(outcome: Outcome) {
  const { verdict, head, pull, findings, statuses, opinion, policies } = outcome;
  return {
    version: REPORT_VERSION,
    verdict: verdict.word,
    result: formatResultLine(outcome),
    head,
    pullRequest: pull?.number ?? null,
    headline: writeHeadline(outcome),
    ...(verdict.word === 'ERROR' && { error: verdict.message }),
    next: formatNextAction(findNextAction(outcome)),
    findings: findings.map(toJsonFinding),
    reviewers: statuses.map(({ name, role, progress, isTimedOut }) => ({
      name,
      role,
      ...progress,
      timedOut: isTimedOut,
    })),
    proofs: verdict.word === 'CLEAN' ? verdict.proofs : [],
    rejectedCommands: listRejectedCommands(outcome),
    classifier: opinion,
    rules: listRuleNames(outcome),
    settings: listAppliedSettings(outcome),
    notes: [
      ...(policies[0] ? listHiddenSettingNotes(policies[0]) : []),
      ...(outcome.exemptionObstacle ? [describeExemptionObstacle(outcome.exemptionObstacle)] : []),
    ],
  };
}

export type Report = ReturnType<typeof buildJsonReport>;
