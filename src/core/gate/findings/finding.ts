// What a finding is. rules.ts says how each kind behaves.
import type { Note } from '../../reviewers/reviewer.js';
import type { Severity } from '../../reviewers/severity.js';
import type { Thread, ThreadComment } from '../../snapshot/schema.js';
import type { Decision } from '../commands/decisions.js';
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
  | 'premerge'
  | 'risk'
  | 'configuration'
  | 'unknown-layout'
  | 'unknown-section'
  | 'other-review'
  | 'filtered-file'
  | 'format-drift';

export type LapseCause = 'lines-changed' | 'file-left' | 'read-later';
export type NotedCause = 'path-filters' | 'not-work';
export type AddressedCause = 'marked-by-reviewer' | 'findings-cleared';

/** Whether a finding holds and, if not, what let it go. */
export type Disposition =
  | { state: 'open' }
  | { state: 'resolved' | 'dismissed'; decision: Decision }
  | { state: 'addressed'; cause: AddressedCause }
  | { state: 'lapsed'; cause: LapseCause }
  | { state: 'noted'; cause: NotedCause }
  | { state: 'allowed'; setting: 'block-on' | 'ignore-bots' | 'harmless-sections' };

export const OPEN: Disposition = { state: 'open' };

/** One time that a reviewer wrote a finding in a body. */
export interface Raising {
  note: Note;
  statement: BoundStatement;
}

/** A thread with the comment that opened it. */
export interface OpenedThread extends Thread {
  first: ThreadComment;
}

export interface Finding {
  /** The same on every run. Dismissals name it, so how it is derived must never change. */
  id: string;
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
  thread?: OpenedThread;
  /** An assessment that needs no decision of its own. */
  clearsWithFindings?: boolean;
  /** Pairs for the RESULT line, such as a miscount's `claimed`. */
  pairs?: Record<string, string | number>;
  disposition: Disposition;
}

/** What the findings of one reviewer are worked out from. */
export interface FindingContext {
  reading: Reading;
  facts: Facts;
  dismissals: ReadonlyMap<string, Decision>;
  /** The reviewer itself has finished the head. */
  hasFinished: boolean;
}

export const isOpen = ({ disposition }: Pick<Finding, 'disposition'>): boolean =>
  disposition.state === 'open';

/** The raising that a report shows: the latest at the head, or else the latest. */
export function pickShownRaising(raisings: readonly [Raising, ...Raising[]]): Raising {
  return raisings.findLast(({ statement }) => statement.atHead) ?? raisings.at(-1) ?? raisings[0];
}
