import type { Event, Post, Snapshot } from './schema.js';

export const NEVER = -Infinity;

export const parseTime = (iso: string): number => Date.parse(iso);

/** When its text was last changed, by anyone. */
export const lastWriteTime = (post: Post): number => parseTime((post.lastEdit ?? post).at);

export const latestTime = (times: readonly number[]): number =>
  times.reduce((a, b) => Math.max(a, b), NEVER);

export const lastEventTime = ({ events }: Snapshot, ...types: Event['type'][]): number =>
  latestTime(
    events.filter((event) => types.includes(event.type)).map((event) => parseTime(event.at)),
  );

/** Oldest first. */
export const listEvents = ({ events }: Snapshot, wanted: Event['type']): Event[] =>
  events.filter(({ type }) => type === wanted).sort((a, b) => parseTime(a.at) - parseTime(b.at));

/** When the head arrived. Its author sets a commit's date, so that is only the last resort. */
export function headArrivalTime(snapshot: Snapshot): number {
  const { headSeenAt, head, createdAt } = snapshot.pull;
  const seenAt =
    headSeenAt ?? snapshot.commits.find(({ sha }) => sha === head)?.committedAt ?? createdAt;
  return Math.max(
    Math.min(parseTime(seenAt), parseTime(snapshot.takenAt)),
    lastEventTime(snapshot, 'force-push'),
  );
}

export function listKnownCommits({ pull, commits, events, reviews }: Snapshot): string[] {
  const shas = [
    pull.head,
    ...commits.map(({ sha }) => sha),
    ...events.map(({ before }) => before),
    ...reviews.map(({ commit }) => commit),
  ];
  return [...new Set(shas)].filter((sha) => sha !== null);
}

/** Oldest first. Times are whole seconds, so ids break ties. */
export const sortPosts = <T extends Post>(posts: readonly T[]): T[] =>
  posts.toSorted((a, b) => parseTime(a.at) - parseTime(b.at) || Number(a.id) - Number(b.id));

export const listPosts = ({ reviews, comments, threads }: Snapshot): Post[] => [
  ...reviews,
  ...comments,
  ...threads.flatMap((thread) => thread.comments),
];
