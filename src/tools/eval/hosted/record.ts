// One reviewer's part in one pull request, from the gate's own judgement of it.
import { listOwnLines } from '../../../core/gate/commands/parse.js';
import type { Finding, FindingKind } from '../../../core/gate/findings/finding.js';
import type { Judgement } from '../../../core/gate/outcome.js';
import { parsePost } from '../../../core/markup/parse.js';
import { joinLines } from '../../../core/markup/walk.js';
import { isAtLeast, type Severity } from '../../../core/reviewers/severity.js';
import { isSameActor } from '../../../core/snapshot/actors.js';
import { parseTime } from '../../../core/snapshot/timeline.js';
import { type AnswerKind, classifyReply } from './answers.js';

export interface AnsweredFinding {
  finding: Finding;
  answer: AnswerKind;
  /** Each time that the reviewer raised it. */
  raisings: { commit: string | null; at: number }[];
}

export interface ReviewRecord {
  findings: AnsweredFinding[];
  /** The commits that it is known to have reviewed, in order. */
  reviewed: string[];
  /** It took part. A thread from an account that other tools may share does not show that. */
  isActive: boolean;
  /** Why the findings may not be all that it said. */
  doubt: string | undefined;
}

/** A round is one reviewed commit. */
export interface Rounds {
  /** Those that raised a holding finding, and the passing one. */
  count: number;
  hasPassed: boolean;
}

const UNREADABLE_KINDS: readonly FindingKind[] = ['miscount', 'unknown-layout', 'unknown-section'];

/** The latest clear words of anyone but the reviewer decide. Failing those, what became of the finding. */
function findAnswer({ thread, disposition }: Finding): AnswerKind {
  const [first, ...replies] = thread?.comments ?? [];
  const texts: string[] = [];
  let isWithdrawn = false;
  for (const reply of replies) {
    if (reply.isPending) continue;
    if (!isSameActor(reply.author, first?.author)) {
      texts.push(joinLines(listOwnLines(parsePost(reply))));
    } else if (/withdraw/i.test(reply.body)) {
      isWithdrawn = true;
    }
  }
  if (disposition.state === 'dismissed') texts.push(disposition.decision.reason);

  const answer = texts.map(classifyReply).findLast((kind) => kind !== 'unclear');
  if (answer) return answer;
  if (disposition.state === 'addressed') return isWithdrawn ? 'wrong' : 'fixed';
  if (disposition.state === 'lapsed') return 'fixed';
  return 'unclear';
}

function listRaisings({ thread, raisings }: Finding): AnsweredFinding['raisings'] {
  if (thread) return [{ commit: thread.first.commit, at: parseTime(thread.first.at) }];
  return raisings.map(({ statement: { commit, at } }) => ({ commit, at }));
}

function listReviewedCommits(
  name: string,
  judgement: Judgement,
  signsOfReview: AnsweredFinding['raisings'],
): string[] {
  const commits = new Set<string>();
  for (const { commit } of signsOfReview.toSorted((a, b) => a.at - b.at)) {
    if (commit !== null && commit !== judgement.head) commits.add(commit);
  }
  // Only the gate's own proof shows that the head was finished; a finding on it does not.
  const status = judgement.statuses.find((each) => each.name === name);
  if (status?.progress.state === 'finished') commits.add(judgement.head);
  return [...commits];
}

export function buildRecord(name: string, judgement: Judgement): ReviewRecord {
  const findings: AnsweredFinding[] = [];
  let doubt: string | undefined;
  for (const finding of judgement.findings) {
    if (finding.reviewer !== name || finding.hold === 'OTHERBOT') continue;
    if (finding.kind === 'thread' || finding.kind === 'body') {
      findings.push({ finding, answer: findAnswer(finding), raisings: listRaisings(finding) });
    } else if (UNREADABLE_KINDS.includes(finding.kind) && finding.disposition.state !== 'allowed') {
      doubt ??= finding.title;
    }
  }

  const reading = judgement.readings.find(({ reviewer }) => reviewer.name === name);
  const statements = reading?.statements ?? [];
  const completions = statements.filter(({ signal }) => signal.is === 'finished');
  const raisings = findings.flatMap((each) => each.raisings);
  const reviewed = listReviewedCommits(name, judgement, [...completions, ...raisings]);

  const hasOwnAccount = typeof reading?.reviewer.account?.id === 'number';
  const isActive =
    (hasOwnAccount && findings.length > 0) ||
    statements.some(({ signal }) => signal.is === 'finished' || signal.is === 'unreadable');
  return { findings, reviewed, isActive, doubt };
}

/** Quiet rounds on the way are not counted, since several vendors leave no trace of them. */
export function countRounds({ findings, reviewed }: ReviewRecord, blockOn: Severity): Rounds {
  const heldCommits = new Set<string>();
  for (const { finding, raisings } of findings) {
    if (finding.severity !== null && !isAtLeast(finding.severity, blockOn)) continue;
    for (const { commit } of raisings) {
      if (commit !== null) heldCommits.add(commit);
    }
  }
  const latest = reviewed.at(-1);
  const isStillReviewing = [...heldCommits].some((commit) => !reviewed.includes(commit));
  const hasPassed = latest !== undefined && !heldCommits.has(latest) && !isStillReviewing;
  return { count: hasPassed ? heldCommits.size + 1 : heldCommits.size, hasPassed };
}
