import { digest } from '../../../lib/text/digest.js';
import type { Note } from '../../reviewers/reviewer.js';
import type { Severity } from '../../reviewers/severity.js';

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

export interface Decision {
  by: string;
  at: string;
  reason: string;
  url: string;
  /** The pull request's author decided on their own change. */
  byAuthor: boolean;
}

export type Disposition =
  | { state: 'open' }
  | { state: 'resolved' | 'dismissed'; decision: Decision }
  | { state: 'addressed' | 'lapsed' | 'noted'; why: string }
  | { state: 'allowed'; setting: 'block-on' | 'ignore-bots' | 'harmless-sections' };

export const OPEN: Disposition = { state: 'open' };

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
  /** An assessment that needs no decision of its own. */
  clearsWithFindings?: boolean;
  /** Pairs for the RESULT line, such as a miscount's `claimed`. */
  pairs?: Record<string, string | number>;
  disposition: Disposition;
}

export const FINDING_ID = /^f-[0-9a-f]{8}$/;

export const deriveFindingId = (...identity: unknown[]): string => `f-${digest(identity, 8)}`;

export const isOpen = ({ disposition }: Pick<Finding, 'disposition'>): boolean =>
  disposition.state === 'open';

type Essentials = Pick<Finding, 'id' | 'reviewer' | 'kind' | 'hold' | 'title' | 'url'>;

export const createFinding = (fields: Essentials & Partial<Finding>): Finding => ({
  severity: null,
  path: null,
  lines: null,
  quote: '',
  count: 1,
  atHead: true,
  disposition: OPEN,
  ...fields,
});
