// Rechecks standing findings, and judges the replies to them.
import { clip } from '../../../lib/text/words.js';
import { follow, linesOf, type ChangedFile } from '../diff/patch.js';
import type { Place } from '../finding.js';
import { isStanding } from '../ledger/history.js';
import { keyOf } from '../ledger/pushback.js';
import type { Entry, Tracked } from '../ledger/schema.js';
import type { Agents } from '../model/agents.js';
import { Judgement, Rechecks, unanswered } from '../model/answers.js';
import { afterJudgement, afterRecheck } from '../rules/standing.js';
import { codeAt, inBatches } from './excerpts.js';
import type { History, Subject } from './subject.js';

const FINDINGS_AT_ONCE = 8;

/** Something to say in a finding's thread. */
export interface Remark {
  finding: string;
  kind: 'fix' | 'concession' | 'rebuttal';
  text: string;
  key: string | null;
}

export interface Revisited {
  /** Every earlier finding, changed or not. */
  findings: Tracked[];
  remarks: Remark[];
  judgements: Entry['judgements'];
}

const changeTo = (changes: readonly ChangedFile[], file: string) =>
  changes.find(({ path, previousPath }) => (previousPath ?? path) === file);

function moved(place: Place, changes: readonly ChangedFile[]): Place {
  const change = changeTo(changes, place.file);
  return change
    ? { file: change.path, line: follow(change, place.line) }
    : { file: place.file, line: place.line };
}

async function described({ tree }: Subject, history: History, finding: Tracked) {
  const { id, file, line, severity, evidence, fix, alsoAffects } = finding;
  const description = history.publishedText.get(id) ?? finding.description;
  return {
    id,
    file,
    line,
    severity,
    description,
    evidence,
    fix,
    alsoAffects,
    code: await codeAt(tree, file, line),
  };
}

async function recheck(agents: Agents, subject: Subject, history: History) {
  const { repository, tree } = subject;
  const due = history.findings.filter(({ id }) => history.due.includes(id));
  const updated = new Map<string, Tracked>();
  const remarks: Remark[] = [];

  const recheckSince = async (earlierHead: string) => {
    // A force-push may have taken the earlier head away, and then the change is not known.
    const changes = (await repository.commit(earlierHead))
      ? await repository.diff(earlierHead, tree.commit)
      : null;
    const findings = due.filter(({ checkedAt }) => checkedAt === earlierHead);
    if (changes?.length === 0) {
      // An empty commit fixes nothing, whatever a model might say.
      for (const finding of findings)
        updated.set(finding.id, {
          ...finding,
          checkedAt: tree.commit,
          ...(isStanding(finding) && { recheck: 'not_fixed' }),
        });
      return;
    }
    const recheckBatch = async (batch: Tracked[]) => {
      const current = batch.map((finding) => ({
        change: linesOf(changeTo(changes ?? [], finding.file))
          .map(({ kind, text }) => kind + text)
          .join('\n'),
        finding: {
          ...finding,
          ...moved(finding, changes ?? []),
          alsoAffects: finding.alsoAffects.map((place) => moved(place, changes ?? [])),
        },
      }));
      const data = await Promise.all(
        current.map(async ({ finding, change }) => ({
          ...(await described(subject, history, finding)),
          change: changes ? clip(change, 6000) : '(not known)',
        })),
      );
      const answered = await agents.ask({
        agent: 'fix-verifier',
        data: { findings: data },
        answer: Rechecks,
        fault: ({ rechecks }) =>
          unanswered(
            batch.map(({ id }) => id),
            rechecks,
          ),
        files: batch.map(({ file }) => file),
      });
      for (const { finding } of current) {
        const result = answered?.answer.rechecks.find(({ id }) => id === finding.id);
        if (!result) continue;
        const after = afterRecheck(finding, result, tree.commit);
        updated.set(finding.id, after);
        if (!isStanding(after))
          remarks.push({ finding: finding.id, kind: 'fix', text: result.note, key: null });
      }
    };
    await Promise.all(inBatches(findings, FINDINGS_AT_ONCE).map(recheckBatch));
  };
  await Promise.all([...new Set(due.map(({ checkedAt }) => checkedAt))].map(recheckSince));
  return {
    findings: history.findings.map((finding) => updated.get(finding.id) ?? finding),
    remarks,
  };
}

export async function revisit(
  agents: Agents,
  subject: Subject,
  history: History,
): Promise<Revisited> {
  const { findings, remarks } = await recheck(agents, subject, history);
  const judgements: Entry['judgements'] = [];

  const judge = async (finding: Tracked): Promise<Tracked> => {
    const dispute = history.disputes.find((conversation) => conversation.finding.id === finding.id);
    if (!dispute || finding.state === 'fixed' || finding.state === 'na') return finding;
    const thread = dispute.thread.comments.map(({ author, body, isMine }) => ({
      author: isMine ? 'this review' : author,
      body: clip(body, 4000),
    }));
    const answered = await agents.ask({
      agent: 'dispute-judge',
      data: {
        instructions: subject.instructions,
        finding: await described(subject, history, finding),
        thread,
      },
      answer: Judgement,
      files: [finding.file],
    });
    if (!answered) return finding;
    const { judgement: outcome, reason: text } = answered.answer;
    const key = keyOf(dispute.pushback);
    judgements.push({ finding: finding.id, key, outcome });
    if (outcome !== 'disputed' && !history.isUnattended)
      remarks.push({
        finding: finding.id,
        kind: outcome === 'upheld' ? 'rebuttal' : 'concession',
        text,
        key,
      });
    const after = afterJudgement(finding, answered.answer, history.isUnattended);
    return isStanding(finding) ? after : { ...after, checkedAt: subject.tree.commit };
  };
  const judged = await Promise.all(findings.map(judge));
  const byFinding = (a: { finding: string }, b: { finding: string }) =>
    a.finding.localeCompare(b.finding, 'en', { numeric: true });
  return {
    findings: judged,
    remarks: remarks.sort(byFinding),
    judgements: judgements.sort(byFinding),
  };
}
