// What a finding is. rules.ts says how each kind behaves.
import type { Note, Place } from '../../reviewers/reviewer.js';
import type { Severity } from '../../reviewers/severity.js';
import type { Thread, ThreadComment } from '../../snapshot/schema.js';
import type { Clearings, Decision } from '../commands/decisions.js';
import type { Facts } from '../facts/facts.js';
import type { BoundStatement, Reading } from '../reading/reading.js';

/** The verdicts that findings cause, in the order in which they name the result. */
export const FINDING_HOLDS = [
  'ERROR',
  'SUGGESTIONS',
  'MISCOUNT',
  'NITPICKS',
  'PREMERGE',
  'RISK',
  'UNREAD',
  'UNREPLIED',
  'OTHERBOT',
] as const;
export type FindingHold = (typeof FINDING_HOLDS)[number];

export type FindingKind =
  | 'thread'
  | 'changes-requested'
  | 'miscount'
  | 'body'
  | 'unread-file'
  | 'unread-commit'
  | 'premerge'
  | 'risk'
  | 'configuration'
  | 'settings'
  | 'unknown-layout'
  | 'unknown-section'
  | 'other-review'
  | 'filtered-file'
  | 'format-drift';

export type LapseCause = 'lines-changed' | 'file-left' | 'read-later';
export type NotedCause = 'path-filters' | 'not-work' | 'not-required';
export type AddressedCause = 'marked-by-reviewer' | 'resolved-by-reviewer' | 'findings-cleared';

/** The settings that can let a finding through. */
export type AllowingSetting =
  | 'block-on'
  | 'ignore-bots'
  | 'harmless-sections'
  | 'premerge-warnings'
  | 'skipped-files'
  | 'max-rounds'
  | 'approval-decides';

/** What clears a finding. A dismissal always does too. */
export type Remedy =
  /** Reply, and resolve. */
  | 'answer'
  /** It is resolved already. */
  | 'reply'
  /** Someone who may not clear it resolved it, so a further reply would clear nothing. */
  | 'dismiss'
  /** Change its lines and push. */
  | 'fix'
  /** It cannot lapse, so say that it is fixed or declined. */
  | 'decide'
  /** Put right what a check names. */
  | 'mend'
  | 'full-review'
  | 'read'
  /** It clears with the findings that came with it. */
  | 'none';

/** Whether a finding holds and, if not, what let it go. */
export type Disposition =
  | { state: 'open' }
  | { state: 'resolved' | 'dismissed' | 'fixed'; decision: Decision }
  | { state: 'addressed'; cause: AddressedCause }
  | { state: 'lapsed'; cause: LapseCause }
  | { state: 'noted'; cause: NotedCause }
  | { state: 'allowed'; setting: AllowingSetting; decision?: Decision }
  /** It would hold, but for an override. */
  | { state: 'owed' };

/** Stands where a reviewer's name would. No reviewer can have it. */
export const RAISED_BY_INTERLOCK = '(interlock)';

export const OPEN: Disposition = { state: 'open' };
export const OWED: Disposition = { state: 'owed' };

/** When and where a finding was raised, in a body or as a thread. Its lines are that commit's. */
export interface Appearance extends Place {
  commit: string | null;
  at: number;
  reviewId: string | null;
  severity: Severity | null;
}

/** One time that a reviewer wrote a finding in a body. */
export interface Raising {
  note: Note;
  statement: BoundStatement;
}

/** A thread with the comment that opened it. */
export interface OpenedThread extends Thread {
  first: ThreadComment;
  /** Without those in a review that is still pending. */
  replies: ThreadComment[];
}

export interface Finding {
  /** The same on every run. Dismissals name it, so how it is derived must never change. */
  id: string;
  /** Other ids that it has gone by, under which a decision counts too. */
  formerIds: readonly string[];
  reviewer: string;
  kind: FindingKind;
  /** What it causes while it is open. */
  hold: FindingHold;
  title: string;
  severity: Severity | null;
  path: string | null;
  lines: Note['lines'];
  url: string;
  quote: string;
  /** How many it stands for. */
  count: number;
  /** It was raised at the head, so its lines are the head's. */
  atHead: boolean;
  /** Oldest first. Empty unless it was written in a body. */
  raisings: readonly Raising[];
  /** Oldest first. Empty for what nobody could fix, such as an unknown layout. */
  appearances: readonly Appearance[];
  thread?: OpenedThread;
  /** An assessment or a review that needs no decision of its own. */
  clearsWithFindings?: boolean;
  /** Pairs for the RESULT line, such as a miscount's `claimed`. */
  pairs?: Record<string, string | number>;
  disposition: Disposition;
  /** Set on those that hold. */
  remedy?: Remedy;
  /** The rule under whose settings it has this disposition. */
  ruleName?: string | undefined;
}

/** What the findings of one reviewer are worked out from. */
export interface FindingContext {
  reading: Reading;
  facts: Facts;
  clearings: Clearings;
  /** The reviewer itself has finished the head. */
  hasFinished: boolean;
  wasReadByStandIn: (commit: string) => boolean;
}

export const isOpen = ({ disposition }: Pick<Finding, 'disposition'>): boolean =>
  disposition.state === 'open';

/** The raising that a report shows: the latest at the head, or else the latest. */
export function pickShownRaising(raisings: readonly [Raising, ...Raising[]]): Raising {
  return raisings.findLast(({ statement }) => statement.atHead) ?? raisings.at(-1) ?? raisings[0];
}
