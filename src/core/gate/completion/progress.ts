// How far one reviewer has got with the head.
import type { RefusalReason, Signal } from '../../reviewers/reviewer.js';
import { latestTime, NEVER, parseTime } from '../../snapshot/timeline.js';
import { type Clearings, type Decision, findDismissal } from '../commands/decisions.js';
import type { Facts } from '../facts/facts.js';
import { type Reading, speaksForHead } from '../reading/reading.js';
import { deriveUnreadableId, isUnreadHistory } from '../reading/unreadable.js';

/** A positive statement that a commit was reviewed, or needs no review. Nothing passes without one. */
export type Proof =
  | { by: 'reviewer'; reviewer: string; commit: string; url: string }
  | { by: 'dismissal' | 'maintainer'; reviewer: string; commit: string; decision: Decision }
  | { by: 'override'; commit: string; decision: Decision }
  | { by: 'exemption'; setting: 'exempt-authors' | 'exempt-paths' };

export type Progress =
  | { state: 'finished'; proof: Proof; at: number }
  | { state: 'unreadable'; url: string }
  | { state: 'working'; url: string; since: number }
  | { state: 'refused'; url: string; reason: RefusalReason; detail: string; at: number }
  | { state: 'absent' };

export const isAwaited = ({ state }: Progress): boolean =>
  state === 'absent' || state === 'working';

export function findLastRequestTime({ requests }: Reading): number {
  return latestTime(requests.map(({ at }) => at));
}

export function findProgress(reading: Reading, clearings: Clearings, facts: Facts): Progress {
  // The history of a summary is no review, so it neither stands in one's place nor finishes one.
  const standing = reading.statements
    .filter((statement) => speaksForHead(statement) && !isUnreadHistory(statement))
    .sort((a, b) => a.at - b.at);
  const listSaying = (is: Signal['is']) => standing.filter(({ signal }) => signal.is === is);
  const reviewer = reading.reviewer.name;
  const work = listSaying('working').at(-1);
  const completion = listSaying('finished').at(-1);
  const unread = listSaying('unreadable').at(-1);
  const refusal = listSaying('refused').at(-1);

  // Times are whole seconds. In a tie, the work may still be going on.
  const endedAt = latestTime([completion, unread, refusal].flatMap((ending) => ending?.at ?? []));
  if (work && work.at >= endedAt) return { state: 'working', url: work.source.url, since: work.at };

  if (completion?.commit) {
    const { commit, source, at } = completion;
    return { state: 'finished', proof: { by: 'reviewer', reviewer, commit, url: source.url }, at };
  }

  for (const statement of listSaying('unreadable')) {
    const decision = findDismissal(deriveUnreadableId(reading, statement), clearings, facts);
    if (!decision) continue;
    const commit = statement.commit ?? facts.snapshot.pull.head;
    const proof: Proof = { by: 'dismissal', reviewer, commit, decision };
    return { state: 'finished', proof, at: parseTime(decision.at) };
  }

  const answeredAt = Math.max(findLastRequestTime(reading), unread?.at ?? NEVER);
  if (refusal?.signal.is === 'refused' && refusal.at >= answeredAt) {
    const { reason, detail } = refusal.signal;
    return { state: 'refused', url: refusal.source.url, reason, detail, at: refusal.at };
  }
  return unread ? { state: 'unreadable', url: unread.source.url } : { state: 'absent' };
}
