import type { Event, Post, Snapshot } from './schema.js';

export const NEVER = -Infinity;

export const timeOf = (iso: string): number => Date.parse(iso);

/** When its text was last changed, by anyone. */
export const writtenAt = (post: Post): number => timeOf((post.lastEdit ?? post).at);

export const latest = (times: readonly number[]): number =>
  times.reduce((a, b) => Math.max(a, b), NEVER);

export const lastEvent = ({ events }: Snapshot, ...types: Event['type'][]): number =>
  latest(events.filter((event) => types.includes(event.type)).map((event) => timeOf(event.at)));

/** Oldest first. */
export const forcePushes = ({ events }: Snapshot): Event[] =>
  events.filter(({ type }) => type === 'force-push').sort((a, b) => timeOf(a.at) - timeOf(b.at));

/** When the head arrived. Its author sets a commit's date, so that is only the last resort. */
export function headArrival(snapshot: Snapshot): number {
  const { headSeenAt, head, createdAt } = snapshot.pull;
  const seenAt =
    headSeenAt ?? snapshot.commits.find(({ sha }) => sha === head)?.committedAt ?? createdAt;
  return Math.max(
    Math.min(timeOf(seenAt), timeOf(snapshot.takenAt)),
    lastEvent(snapshot, 'force-push'),
  );
}

export function knownCommits({ pull, commits, events, reviews }: Snapshot): string[] {
  const shas = [
    pull.head,
    ...commits.map(({ sha }) => sha),
    ...events.map(({ before }) => before),
    ...reviews.map(({ commit }) => commit),
  ];
  return [...new Set(shas)].filter((sha) => sha !== null);
}

/** Oldest first. Times are whole seconds, so ids break ties. */
export const inOrder = <T extends Post>(posts: readonly T[]): T[] =>
  posts.toSorted((a, b) => timeOf(a.at) - timeOf(b.at) || Number(a.id) - Number(b.id));

export const postsIn = ({ reviews, comments, threads }: Snapshot): Post[] => [
  ...reviews,
  ...comments,
  ...threads.flatMap((thread) => thread.comments),
];
