// What a run of the Action is given, and what it gives back.
import type { Outcome } from '../core/gate/outcome.js';
import type { WatchOptions } from '../core/gate/waiting/state.js';
import type { Snapshot } from '../core/snapshot/schema.js';
import type { GitHubFailure } from '../github/failure.js';
import type { GroupAddress } from '../github/read/queue.js';
import type { CheckPublisher } from './check-publisher.js';
import type { Conversation } from './conversation.js';
import type { Evaluator } from './evaluator.js';

export interface PullTarget extends WatchOptions {
  kind: 'pull';
  /** The head in the payload, for when nothing can be read. */
  sha?: string;
  /** A commit that was its head, and may still be another's. */
  before?: string;
  /** It is one of many that a sweep reads, which writes nothing on one that it could not read. */
  isSwept?: boolean;
}

export interface GroupTarget extends GroupAddress {
  kind: 'group';
}

export interface SweepTarget {
  kind: 'all';
  /** A manual run trusts no digest. */
  readsEverything: boolean;
}

/** Where an event says to look. */
export type Target =
  | PullTarget
  | GroupTarget
  | { kind: 'commit'; sha: string; waits: boolean; followsReply: boolean }
  | SweepTarget
  | { kind: 'none' };

export interface Job {
  evaluator: Evaluator;
  publisher: CheckPublisher;
  conversation: Conversation;
  /** Draws the pull requests that a sweep reads although they seem unchanged. */
  random: () => number;
}

export interface RunResult {
  outcome: Outcome;
  snapshot: Snapshot | undefined;
  /** The head moved on while the run was at work. */
  hasHeadMoved?: boolean;
  unpublished?: GitHubFailure;
  /** It published nothing, since it was given no `org-token` to judge with. */
  lacksSecrets?: boolean;
}
