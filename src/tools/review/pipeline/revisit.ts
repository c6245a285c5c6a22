// Rechecks earlier findings, and then judges the replies to them.
import { clip } from '../../../lib/text/words.js';
import { digestPushback } from '../ledger/pushback.js';
import type { LedgerEntry, Reply } from '../ledger/schema.js';
import type { Agents } from '../model/agents.js';
import { applyJudgement } from '../rules/standing.js';
import { Judgement } from '../terms/answers.js';
import { isGone, isStanding, type TrackedFinding } from '../terms/tracked.js';
import type { Change, ReviewHistory } from './change.js';
import { describeEarlierFinding } from './excerpts.js';
import { recheckFindings } from './recheck.js';

const MAX_REPLY_CHARACTERS = 4000;

/** Something to say in a finding's thread. */
export interface Remark {
  finding: string;
  kind: Reply['kind'];
  text: string;
  /** The digest of the pushback that it answers. */
  key: string | null;
}

export interface RevisitedFindings {
  /** Every earlier finding, changed or not. */
  findings: TrackedFinding[];
  remarks: Remark[];
  judgements: LedgerEntry['judgements'];
}

/** Null where nobody disputes the finding, or the judge was lost. */
async function judgeDispute(
  agents: Agents,
  change: Change,
  history: ReviewHistory,
  finding: TrackedFinding,
) {
  const dispute = history.disputes.find((conversation) => conversation.finding.id === finding.id);
  if (!dispute || isGone(finding)) return null;
  const thread = dispute.thread.comments.map(({ author, body, isMine }) => ({
    author: isMine ? 'this review' : author,
    body: clip(body, MAX_REPLY_CHARACTERS),
  }));
  const result = await agents.ask({
    agent: 'dispute-judge',
    data: {
      instructions: change.instructions,
      finding: await describeEarlierFinding(finding, change.tree, history),
      thread,
    },
    answer: Judgement,
    files: [finding.file],
  });
  if (!result) return null;

  const judged = applyJudgement(finding, result.answer, history.isUnattended);
  return {
    // No recheck looks at a withdrawn finding, so this was its second look at this head.
    finding: isStanding(finding) ? judged : { ...judged, checkedAt: change.tree.commit },
    key: digestPushback(dispute.pushback),
    outcome: result.answer.judgement,
    reason: result.answer.reason,
  };
}

function compareFindingIds(a: { finding: string }, b: { finding: string }): number {
  return a.finding.localeCompare(b.finding, 'en', { numeric: true });
}

export async function revisitFindings(
  agents: Agents,
  change: Change,
  history: ReviewHistory,
): Promise<RevisitedFindings> {
  const findings = new Map(history.findings.map((finding) => [finding.id, finding]));
  const remarks: Remark[] = [];
  const judgements: LedgerEntry['judgements'] = [];

  for (const { finding, fixNote } of await recheckFindings(agents, change, history)) {
    findings.set(finding.id, finding);
    if (fixNote) remarks.push({ finding: finding.id, kind: 'fix', text: fixNote, key: null });
  }

  const judging = Array.from(findings.values(), (finding) =>
    judgeDispute(agents, change, history, finding),
  );
  for (const judged of await Promise.all(judging)) {
    if (!judged) continue;
    const { finding, key, outcome, reason } = judged;
    findings.set(finding.id, finding);
    judgements.push({ finding: finding.id, key, outcome });
    if (outcome === 'disputed' || history.isUnattended) continue;
    const kind = outcome === 'upheld' ? 'rebuttal' : 'concession';
    remarks.push({ finding: finding.id, kind, text: reason, key });
  }

  return {
    findings: [...findings.values()],
    remarks: remarks.sort(compareFindingIds),
    judgements: judgements.sort(compareFindingIds),
  };
}
