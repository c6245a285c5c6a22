/** Something that the review should have looked at and did not. One is enough to rule out "clean". */
export interface Loss {
  /** The agent or the file. */
  what: string;
  why: string;
  files: string[];
}

/** A changed file that is deliberately not reviewed. It is named, and it is no loss. */
export interface Skipped {
  path: string;
  why: 'binary' | 'excluded' | 'large lockfile';
}

/** The review declines to go on, and nothing was sent. The message says what to do about it. */
export class Refusal extends Error {}

export class HeadMoved extends Refusal {}
