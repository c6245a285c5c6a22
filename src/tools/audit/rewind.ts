// A merged pull request as it stood at the merge, as far as GitHub's times allow.
import type { CheckRun, Post, Snapshot } from '../../core/snapshot/schema.js';
import { listPosts, parseTime } from '../../core/snapshot/timeline.js';
import { plural } from '../../lib/text/words.js';

/** An imported pull request can carry a merge older than itself, which dates nothing. */
function mergeTime({ pull: { mergedAt, createdAt }, takenAt }: Snapshot): string {
  return mergedAt !== null && parseTime(mergedAt) >= parseTime(createdAt) ? mergedAt : takenAt;
}

/** The posts that stood at the merge and were edited later. Rewinding them takes their history. */
export function editedSinceMerge(snapshot: Snapshot): Post[] {
  const merged = parseTime(mergeTime(snapshot));
  return listPosts(snapshot).filter(
    ({ at, lastEdit }) => parseTime(at) <= merged && lastEdit && parseTime(lastEdit.at) > merged,
  );
}

/** `changes` says what has happened since. */
export function rewound(today: Snapshot): { snapshot: Snapshot; changes: string[] } {
  const takenAt = mergeTime(today);
  const isEarly = ({ at }: { at: string }) => parseTime(at) <= parseTime(takenAt);
  const edited = new Set(editedSinceMerge(today));
  const asItStood = <T extends Post>(post: T): T => {
    const history = edited.has(post) ? (post.history?.filter(isEarly) ?? []) : [];
    const [last] = history;
    return typeof last?.body === 'string'
      ? {
          ...post,
          body: last.body,
          history,
          lastEdit: history.length > 1 ? { editor: last.editor, at: last.at } : null,
        }
      : post;
  };
  const earlier = <T extends Post>(posts: readonly T[]) => posts.filter(isEarly).map(asItStood);
  const endedLate = ({ completedAt }: CheckRun) =>
    completedAt !== null && !isEarly({ at: completedAt });
  const snapshot: Snapshot = {
    ...today,
    takenAt,
    reviews: earlier(today.reviews),
    comments: earlier(today.comments),
    threads: today.threads.flatMap((thread) => {
      const comments = earlier(thread.comments);
      // GitHub gives no time for a resolve. A thread that was first answered later was most likely open.
      const wasOpen = comments.length === 1 && thread.comments.length > 1;
      return comments.length
        ? [{ ...thread, comments, ...(wasOpen && { isResolved: false, resolvedBy: null }) }]
        : [];
    }),
    reactions: today.reactions.filter(isEarly),
    events: today.events.filter(isEarly),
    statuses: today.statuses.filter(isEarly),
    checkRuns: today.checkRuns
      .filter(({ startedAt }) => isEarly({ at: startedAt }))
      .map((run) =>
        endedLate(run) ? { ...run, isCompleted: false, conclusion: null, completedAt: null } : run,
      ),
  };
  const counts = [
    [listPosts(today).filter((post) => !isEarly(post) && post.body !== '').length, 'post', 'added'],
    [edited.size, 'post', 'edited'],
    [today.checkRuns.filter(endedLate).length, 'check run', 'finished'],
  ] as const;
  return {
    snapshot,
    changes: counts.flatMap(([count, what, how]) => (count ? `${plural(count, what)} ${how}` : [])),
  };
}
