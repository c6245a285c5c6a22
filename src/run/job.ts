// What a run of the Action is given, and what it gives back.
import type { Outcome } from '../core/gate/judge.js';
import type { WatchOptions } from '../core/gate/waiting/state.js';
import type { Snapshot } from '../core/snapshot/schema.js';
import type { GitHubFailure } from '../github/failure.js';
import type { OpenPull } from '../github/read/shapes.js';
import type { CheckPublisher } from './check-publisher.js';
import type { Evaluator } from './evaluator.js';

export interface PullTarget extends WatchOptions {
  kind: 'pull';
  /** The head in the payload, for when nothing can be read. */
  sha?: string;
  /** A commit that was its head, and may still be another's. */
  before?: string;
  /** The open pull requests, where they were just listed. */
  listed?: readonly OpenPull[];
}

export interface GroupTarget {
  kind: 'group';
  sha: string;
  branch: string;
  number: number | undefined;
}

/** Where an event says to look. */
export type Target =
  | PullTarget
  | GroupTarget
  | { kind: 'commit'; sha: string; waits: boolean; followsReply: boolean }
  | { kind: 'all' }
  | { kind: 'none' };

export interface Job {
  evaluator: Evaluator;
  publisher: CheckPublisher;
}

export interface RunResult {
  outcome: Outcome;
  snapshot: Snapshot | undefined;
  /** The head moved on while the run was at work. */
  hasHeadMoved?: boolean;
  unpublished?: GitHubFailure;
}
