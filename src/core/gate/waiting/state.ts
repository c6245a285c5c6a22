// What a run that watches one pull request remembers, hears and does.
import type { Settings } from '../../config/settings.js';
import type { Snapshot } from '../../snapshot/schema.js';
import type { ReviewerStatus, Timing } from '../completion/status.js';
import type { Judgement } from '../outcome.js';
import { NOTHING_SEEN, type Settling } from './settling.js';

export interface PullEvaluation {
  snapshot: Snapshot;
  settings: Settings;
  judgement: Judgement;
}

/** The pull request that was asked about, and the one whose verdict stands on its head commit. */
export interface CommitEvaluation {
  own: PullEvaluation;
  worst: PullEvaluation;
  /** The open pull requests with this head, drafts aside. */
  sharers: readonly number[];
  /** Those of them, and the one that was asked about, that are in a merge queue. */
  queued: readonly PullEvaluation[];
}

/** What the event says has happened, which a replica of GitHub may not show yet. */
export type Expectation =
  | { kind: 'push'; sha: string; before: string | undefined }
  /** The pull request was opened, reopened, marked ready, made a draft or given another base. */
  | { kind: 'pull'; fields: Partial<Pick<Snapshot['pull'], 'state' | 'isDraft' | 'baseBranch'>> }
  | { kind: 'dismissed-review'; id: string }
  /** A review, a comment or a reply. `editedAt` is there if the event is its edit. */
  | { kind: 'post'; id: string; editedAt?: string };

export interface WatchOptions {
  number: number;
  /** Wait for the reviewer, as opposed to looking once. */
  waits: boolean;
  /** The comment that started the run, in case it is a recheck or a reply. */
  commentId?: string;
  /** A reply in a thread may have started the run. */
  followsReply?: boolean;
  /** The event is about this commit, and concerns the pull request only while that is its head. */
  onlyAt?: string;
  expects?: Expectation;
  /** Leave asking again after a quota refusal to someone else. */
  neverRetries?: boolean;
  /** End on the verdict, without the short watch that follows a reply or a request. */
  neverWatches?: boolean;
}

export interface WatchState {
  options: WatchOptions;
  startedAt: number;
  /** A run that began as a single look can come to wait. */
  waits: boolean;
  /** The inputs' at first, since only a read brings the settings file. */
  timeoutMs: number;
  intervalMs: number;
  /** The latest, once a read has succeeded. */
  evaluation: CommitEvaluation | undefined;
  /** When the time of each reviewer that this run has waited for is up. */
  deadlines: Readonly<Record<string, number>>;
  /** The reviewers that this run has asked, or found that another run is asking. */
  asked: readonly string[];
  settling: Settling;
  laggingReads: number;
  finalWrites: number;
  hasBaseline: boolean;
}

export type Stage = 'settling' | 'waiting' | 'final';

/** With `moved`, the evaluation is the last of the old head. With `closed`, there was nothing to judge. */
export interface WatchResult {
  why: 'final' | 'moved' | 'closed';
  evaluation: CommitEvaluation;
}

export type Step =
  | { do: 'read'; at: number }
  | { do: 'show'; evaluation: CommitEvaluation; stage: Stage }
  | { do: 'ask'; evaluation: CommitEvaluation; reviewers: ReviewerStatus[] }
  /** Learn what "unchanged" looks like. */
  | { do: 'take-baseline'; evaluation: CommitEvaluation }
  /** Ends early at a change. */
  | { do: 'poll'; evaluation: CommitEvaluation; until: number }
  | { do: 'watch-threads'; threadIds: string[]; until: number }
  /** Show that GitHub is failing, and pause. */
  | { do: 'retry-after-outage'; at: number }
  | { do: 'give-up' }
  | { do: 'finish'; result: WatchResult };

/** How a step ended. */
export type WatchEvent =
  | { type: 'evaluated'; evaluation: CommitEvaluation }
  | { type: 'shown'; stage: Stage; wrote: boolean }
  /** There is reason to read again. */
  | { type: 'woken' }
  | { type: 'nothing-changed' }
  /** GitHub knows no such pull request. */
  | { type: 'not-found' }
  /** In a way that may go away by itself. */
  | { type: 'failed'; retryAfterMs: number };

export function startWatch(
  options: WatchOptions,
  { timeout, interval }: Pick<Settings, 'timeout' | 'interval'>,
  now: number,
): WatchState {
  return {
    options,
    startedAt: now,
    waits: options.waits,
    timeoutMs: timeout * 1000,
    intervalMs: interval * 1000,
    evaluation: undefined,
    deadlines: {},
    asked: [],
    settling: NOTHING_SEEN,
    laggingReads: 0,
    finalWrites: 0,
    hasBaseline: false,
  };
}

/** No retry sleeps past this time. */
export function findRunDeadline({ startedAt, timeoutMs, deadlines }: WatchState): number {
  return Math.max(startedAt + timeoutMs, ...Object.values(deadlines));
}

export function findTiming({ waits, deadlines }: WatchState, now: number): Timing {
  if (!waits) return 'look';
  const waitedOut = Object.entries(deadlines).filter(([, deadline]) => deadline <= now);
  return { waitedOut: waitedOut.map(([name]) => name) };
}
