// A merged pull request as it stood at the merge, as far as GitHub's times allow.
import type { CheckRun, Post, Snapshot, Thread } from '../../core/snapshot/schema.js';
import { listPosts, parseTime } from '../../core/snapshot/timeline.js';
import { plural } from '../../lib/text/words.js';

/** An imported pull request can carry a merge older than itself, which dates nothing. */
function findMergeTime({ pull: { mergedAt, createdAt }, takenAt }: Snapshot): string {
  return mergedAt !== null && parseTime(mergedAt) >= parseTime(createdAt) ? mergedAt : takenAt;
}

function isAfter(time: string | null | undefined, mergedAt: string): boolean {
  return typeof time === 'string' && parseTime(time) > parseTime(mergedAt);
}

function dropLater<T extends { at: string }>(items: readonly T[], mergedAt: string): T[] {
  return items.filter(({ at }) => !isAfter(at, mergedAt));
}

function rewindPost<T extends Post>(post: T, mergedAt: string): T {
  if (!isAfter(post.lastEdit?.at, mergedAt)) return post;
  const history = dropLater(post.history ?? [], mergedAt);
  const [revision] = history;
  if (typeof revision?.body !== 'string') return post;
  // The oldest revision is the post as it was first written.
  const lastEdit = history.length > 1 ? { editor: revision.editor, at: revision.at } : null;
  return { ...post, body: revision.body, history, lastEdit };
}

function rewindPosts<T extends Post>(posts: readonly T[], mergedAt: string): T[] {
  return dropLater(posts, mergedAt).map((post) => rewindPost(post, mergedAt));
}

function rewindThread(thread: Thread, mergedAt: string): Thread {
  const comments = rewindPosts(thread.comments, mergedAt);
  // GitHub gives no time for a resolve. A thread that was first answered later was most likely open.
  if (comments.length === 1 && thread.comments.length > 1) {
    return { ...thread, comments, isResolved: false, resolvedBy: null };
  }
  return { ...thread, comments };
}

function rewindCheckRun(run: CheckRun, mergedAt: string): CheckRun {
  if (!isAfter(run.completedAt, mergedAt)) return run;
  return { ...run, isCompleted: false, conclusion: null, completedAt: null };
}

/** The posts that stood at the merge and were edited later. Rewinding them takes their history. */
export function listPostsEditedSinceMerge(today: Snapshot): Post[] {
  const mergedAt = findMergeTime(today);
  const posts = dropLater(listPosts(today), mergedAt);
  return posts.filter(({ lastEdit }) => isAfter(lastEdit?.at, mergedAt));
}

export function rewindToMerge(today: Snapshot): Snapshot {
  const mergedAt = findMergeTime(today);
  const threads = today.threads.map((thread) => rewindThread(thread, mergedAt));
  const startedRuns = today.checkRuns.filter(({ startedAt }) => !isAfter(startedAt, mergedAt));
  return {
    ...today,
    takenAt: mergedAt,
    reviews: rewindPosts(today.reviews, mergedAt),
    comments: rewindPosts(today.comments, mergedAt),
    threads: threads.filter(({ comments }) => comments.length > 0),
    reactions: dropLater(today.reactions, mergedAt),
    events: dropLater(today.events, mergedAt),
    statuses: dropLater(today.statuses, mergedAt),
    checkRuns: startedRuns.map((run) => rewindCheckRun(run, mergedAt)),
  };
}

/** Such as "2 posts added". */
export function describeChangesSinceMerge(today: Snapshot): string[] {
  const mergedAt = findMergeTime(today);
  const added = listPosts(today).filter(({ at, body }) => isAfter(at, mergedAt) && body !== '');
  const edited = listPostsEditedSinceMerge(today);
  const finished = today.checkRuns.filter(({ completedAt }) => isAfter(completedAt, mergedAt));

  const changes: string[] = [];
  if (added.length > 0) changes.push(`${plural(added.length, 'post')} added`);
  if (edited.length > 0) changes.push(`${plural(edited.length, 'post')} edited`);
  if (finished.length > 0) changes.push(`${plural(finished.length, 'check run')} finished`);
  return changes;
}
