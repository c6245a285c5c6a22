// One reviewer's part in one pull request, from the gate's own judgement of it.
import { listOwnLines } from '../../../core/gate/commands/parse.js';
import type { Finding, FindingKind } from '../../../core/gate/findings/finding.js';
import type { Judgement } from '../../../core/gate/judge.js';
import { parsePost } from '../../../core/markup/parse.js';
import { joinLines } from '../../../core/markup/walk.js';
import { isAtLeast, type Severity } from '../../../core/reviewers/severity.js';
import { isSameActor } from '../../../core/snapshot/actors.js';
import { parseTime } from '../../../core/snapshot/timeline.js';
import { answerIn, type AnswerKind } from './answers.js';

export interface Remark {
  finding: Finding;
  answer: AnswerKind;
  /** Each time that the reviewer raised it. */
  raised: { commit: string | null; at: number }[];
}

export interface ReviewRecord {
  remarks: Remark[];
  /** The commits that it is known to have reviewed, in order. */
  reviewed: string[];
  /** It took part. A thread from an account that other tools may share does not show that. */
  isActive: boolean;
  /** Why the remarks may not be all that it said. */
  doubt: string | undefined;
}

const UNREADABLE: readonly FindingKind[] = ['miscount', 'unknown-layout', 'unknown-section'];


function answerTo(finding: Finding): AnswerKind {
  const { disposition } = finding;
  const [first, ...later] = finding.thread?.comments ?? [];
  const replies = later.filter(({ isPending }) => !isPending);
  const words = [
    ...replies
      .filter(({ author }) => !isSameActor(author, first?.author))
      .map((reply) => joinLines(listOwnLines(parsePost(reply)))),
    ...(disposition.state === 'dismissed' ? [disposition.decision.reason] : []),
  ];
  const said = words.map(answerIn).findLast((answer) => answer !== 'unclear');
  if (said) return said;
  if (disposition.state === 'addressed') {
    const isWithdrawn = replies.some(
      ({ author, body }) => isSameActor(author, first?.author) && /withdraw/i.test(body),
    );
    return isWithdrawn ? 'wrong' : 'fixed';
  }
  return disposition.state === 'lapsed' ? 'fixed' : 'unclear';
}

function timesRaised(finding: Finding): Remark['raised'] {
  if (!finding.thread) return finding.raisings.map(({ statement: { commit, at } }) => ({ commit, at }));
  return [{ commit: finding.thread.first.commit, at: parseTime(finding.thread.first.at) }];
}

export function recordOf(name: string, judgement: Judgement): ReviewRecord {
  const { head, findings, readings, statuses: roster } = judgement;
  const own = findings.filter(({ reviewer, hold }) => reviewer === name && hold !== 'OTHERBOT');
  const remarks = own
    .filter(({ kind }) => kind === 'thread' || kind === 'body')
    .map((finding) => ({ finding, answer: answerTo(finding), raised: timesRaised(finding) }));
  const reading = readings.find(({ reviewer }) => reviewer.name === name);
  const said = reading?.statements ?? [];
  const hasOwnAccount = typeof reading?.reviewer.account?.id === 'number';
  const completions = said.filter(({ signal }) => signal.is === 'finished');
  const earlier = [...completions, ...remarks.flatMap(({ raised }) => raised)]
    .sort((a, b) => a.at - b.at)
    .flatMap(({ commit }) => (commit === null || commit === head ? [] : [commit]));
  // Only the gate's own proof shows that the head was finished; a finding on it does not.
  const isFinished = roster.some(
    (member) => member.name === name && member.progress.state === 'finished',
  );
  return {
    remarks,
    reviewed: [...new Set(earlier), ...(isFinished ? [head] : [])],
    isActive:
      (hasOwnAccount && remarks.length > 0) ||
      said.some(({ signal }) => ['finished', 'unreadable'].includes(signal.is)),
    doubt: own.find(
      ({ kind, disposition }) => UNREADABLE.includes(kind) && disposition.state !== 'allowed',
    )?.title,
  };
}

/** A round is one reviewed commit. */
export interface Rounds {
  /** Those that raised a holding finding, and the passing one. */
  count: number;
  hasPassed: boolean;
}

/** Quiet rounds on the way are not counted, since several vendors leave no trace of them. */
export function roundsOf({ remarks, reviewed }: ReviewRecord, floor: Severity): Rounds {
  const raised = remarks
    .filter(({ finding: { severity } }) => severity === null || isAtLeast(severity, floor))
    .flatMap((remark) => remark.raised);
  const loud = new Set(raised.flatMap(({ commit }) => commit ?? []));
  const last = reviewed.at(-1);
  const isUnfinished = [...loud].some((commit) => !reviewed.includes(commit));
  const hasPassed = last !== undefined && !loud.has(last) && !isUnfinished;
  return { count: loud.size + Number(hasPassed), hasPassed };
}
