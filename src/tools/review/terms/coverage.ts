/** Something that the review should have looked at and did not. One is enough to rule out "clean". */
export interface CoverageLoss {
  /** The agent or the file. */
  what: string;
  why: string;
  files: string[];
}

/** A changed file that is deliberately not reviewed. It is named, and it is no loss. */
export interface SkippedFile {
  path: string;
  why: 'binary' | 'excluded' | 'large lockfile';
}
