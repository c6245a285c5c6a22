// How far one reviewer has got with the head.
import type { RefusalReason } from '../../reviewers/reviewer.js';
import { latestTime } from '../../snapshot/timeline.js';
import type { Decision } from '../commands/decisions.js';
import { speaksForHead, type BoundStatement, type Reading } from '../reading/reading.js';
import { deriveUnreadableId } from '../reading/unreadable.js';

/** A positive statement that a commit was reviewed, or needs no review. Nothing passes without one. */
export type Proof =
  | { by: 'reviewer'; reviewer: string; commit: string; url: string }
  | { by: 'dismissal' | 'maintainer'; reviewer: string; commit: string; decision: Decision }
  | { by: 'exemption'; setting: 'exempt-authors' | 'exempt-paths' };

export type Progress =
  | { state: 'finished'; proof: Proof }
  | { state: 'unreadable'; url: string }
  | { state: 'working'; url: string; since: number }
  | { state: 'refused'; url: string; reason: RefusalReason; detail: string }
  | { state: 'absent' };

export function findProgress(
  reading: Reading,
  askedAt: number,
  dismissals: ReadonlyMap<string, Decision>,
  head: string,
): Progress {
  const standing = reading.statements.filter(speaksForHead).toSorted((a, b) => a.at - b.at);
  const saying = (is: BoundStatement['signal']['is']) =>
    standing.filter(({ signal }) => signal.is === is);
  const reviewer = reading.reviewer.name;

  const work = saying('working').at(-1);
  const endings = [...saying('finished'), ...saying('unreadable'), ...saying('refused')];
  // Times are whole seconds. In a tie, the work may still be going on.
  if (work && work.at >= latestTime(endings.map(({ at }) => at)))
    return { state: 'working', url: work.source.url, since: work.at };

  const completion = saying('finished').at(-1);
  if (completion?.commit)
    return {
      state: 'finished',
      proof: { by: 'reviewer', reviewer, commit: completion.commit, url: completion.source.url },
    };

  for (const said of saying('unreadable')) {
    const decision = dismissals.get(deriveUnreadableId(reading, said));
    if (decision)
      return {
        state: 'finished',
        proof: { by: 'dismissal', reviewer, commit: said.commit ?? head, decision },
      };
  }

  const [unread, refusal] = [saying('unreadable').at(-1), saying('refused').at(-1)];
  if (
    refusal?.signal.is === 'refused' &&
    refusal.at >= askedAt &&
    !(unread && unread.at > refusal.at)
  ) {
    return {
      state: 'refused',
      url: refusal.source.url,
      reason: refusal.signal.reason,
      detail: refusal.signal.detail,
    };
  }
  return unread ? { state: 'unreadable', url: unread.source.url } : { state: 'absent' };
}
