// Finding out whether a write landed, when its answer was lost.

// How far before a snapshot a post may date that it does not have.
const MARGIN_MS = 60_000;

/** The time from which to list posts, in order to see all that a snapshot lacks. */
export function findReadBackStart(takenAt: string): string {
  return new Date(Date.parse(takenAt) - MARGIN_MS).toISOString();
}
