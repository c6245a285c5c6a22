// The contract between the gate and a reader. A reader says what each post means; the gate decides.
import type { Document, Section } from '../markup/nodes.js';
import type { CheckRun, Review, Status } from '../snapshot/schema.js';
import type { Severity } from './severity.js';

export interface Source {
  surface: 'review' | 'comment' | 'check' | 'status' | 'reaction';
  id: string;
  url: string;
  /** When the reviewer last wrote it, in milliseconds. */
  at: number;
}

/** A post as the reviewer wrote it, whatever a person did to it afterwards. */
export interface ParsedPost {
  source: Source;
  body: string;
  root: Section;
  damage: Document['damage'];
  createdAt: number;
}

/** A thread that a review opened. */
export interface ReviewThread {
  /** Of its first comment. */
  id: string;
  path: string | null;
  body: string;
}

export interface ParsedReview extends ParsedPost, Pick<Review, 'state' | 'commit'> {
  threads?: readonly ReviewThread[];
}

/** Everything that one reviewer posted. Its identity has been checked. */
export interface ReviewerPosts {
  head: string;
  /** When the head arrived. */
  headAt: number;
  /** Every commit that the pull request is known to have had. */
  commits: readonly string[];
  reviews: ParsedReview[];
  comments: ParsedPost[];
  /** On the head, oldest first. */
  checks: (CheckRun & { source: Source })[];
  statuses: (Status & { source: Source })[];
  reactions: { content: string; source: Source }[];
}

export type RefusalReason = 'quota' | 'skipped' | 'paused' | 'failed' | 'too-large';

export type Signal =
  | { is: 'finished' }
  | { is: 'working' }
  | {
      is: 'refused';
      reason: RefusalReason;
      detail: string;
      /** How long it said to wait before asking again. */
      waitMs?: number;
      /** The repository's own filters left it nothing to read. */
      isFiltered?: boolean;
    }
  | { is: 'unreadable'; format: string; body: string }
  | { is: 'nothing'; why: string };

export interface Place {
  path: string | null;
  lines: [first: number, last: number] | null;
}

/** The heading of text that stands in no section. */
export const LOOSE_TEXT = 'text outside any section';

export interface Release1Reading {
  title: string;
  path: string | null;
  key?: string;
  /** It took this and its siblings for one finding. Each now has an id of its own, and the old one covers them all. */
  isShared?: boolean;
}

/** Something that a body says besides its verdict. */
export interface Note extends Place {
  /** `filtered`, `drift` and `harmless` are listed at most; the others can hold. */
  kind:
    'finding' | 'unread-file' | 'premerge' | 'risk' | 'section' | 'filtered' | 'drift' | 'harmless';
  title: string;
  severity: Severity | null;
  quote: string;
  /** Its whole text, where the title and the quote leave some out, such as a folded fix. */
  body?: string;
  /** The names of the sections that it stands in, for `harmless-sections`. */
  headings: string[];
  /** How many it stands for, where the reviewer counts things without naming them. */
  count: number;
  /** Tells it from another with the same title and path. */
  key?: string;
  /** The reviewer's stated count includes this finding, although it has no thread. */
  isClaimed?: boolean;
  /** The list that it stands in does not say which findings also got a thread. One that did counts once. */
  mayHaveThread?: boolean;
  /** Where release 1 read this finding otherwise. Its id is still made from that reading. */
  release1?: Release1Reading;
  /** Why an unread file was passed over, where that changes what can be done about it. */
  skipReason?: 'similar-or-trivial' | 'too-large';
  /** A pre-merge check that is named, and only warned or was inconclusive. */
  isWarning?: boolean;
  /** An assessment that only asks for a person's look. */
  asksForPerson?: boolean;
}

export interface Claim {
  count: number;
  /** How many of them may be threads from earlier reviews. */
  carried?: number;
  /** The threads that it links, by the id of their first comment. */
  threads?: string[];
}

/** What one post says. */
export interface Statement {
  source: Source;
  /** A sha or its first digits. Null where the post names no commit, which can never be `finished`. */
  commit: string | null;
  signal: Signal;
  /** When the signal was given, if that is not when the post was last written. */
  at?: number;
  claim?: Claim;
  notes?: Note[];
  filesRead?: string[];
  /** Threads that the reviewer says are dealt with. */
  settledThreads?: string[];
  /** The severities that it gives its threads, by the id of their first comment. */
  threadSeverities?: Record<string, Severity>;
  /** It read only what came after this commit: a sha, or its first digits. */
  rangeStart?: string;
  /** It read only what came after its previous review, and names no range. */
  continuesLastReview?: boolean;
  /** It answered its ordinary command without reviewing, so only its full review will help. */
  wantsFullReview?: boolean;
  /** It gave a review up because the head moved, and does not say of which commit. */
  refusesEarlierCommit?: boolean;
  /** It will be a completion if a reaction follows. */
  awaitsReaction?: boolean;
  /** The reader has accounted for all of its text, although it gives neither a verdict nor a count. */
  isKnownLayout?: boolean;
  /** The reader saw where its result ends, so nothing is lost if the rest is cut off. */
  isWhole?: boolean;
}

export type ReviewRequest =
  | { by: 'comment'; command: string; fullCommand?: string; recognise: RegExp }
  | { by: 'reviewer'; login: string };

export interface Reviewer {
  /** As in the `reviewers` setting. */
  name: string;
  title: string;
  /** Ids identify it. The login and the slug stand in on an Enterprise Server, or where the id is null. */
  account: { id: number | null; login: string | null; type?: 'User' } | null;
  check?: { appId: number | null; appSlug: string | null; name: string };
  /** Only its check run says that it has finished. */
  endsOnCheck?: boolean;
  statusContext?: string;
  reacts?: boolean;
  /** Its account does other work too, in comments or in any post, so those are no sign of the reviewer. */
  sharesAccount?: 'comments' | 'wholly';
  /** How a person has it review, where no request through GitHub does. */
  howToRun?: string;
  /** It rewrites one comment, so that earlier findings survive only in the edit history. */
  rewritesSummary?: boolean;
  /** It rewrites one comment that holds only its result, which matters again if the head returns. */
  rewritesResult?: boolean;
  /** It resolves a thread of its own only once a push has fixed it, and never on someone's order. */
  resolvesFixedThreads?: boolean;
  /** Its later reviews cover only new commits. */
  isIncremental?: boolean;
  /** It cannot lift a request for changes by approving, so its next finished review does. */
  neverApproves?: boolean;
  /** The files through which a pull request can tell it what to skip. */
  configuration?: RegExp;
  request?: ReviewRequest;
  read(output: ReviewerPosts): Statement[];
  /** Whether a comment is an answer to someone, and so never was its summary. */
  isReply?(comment: Document): boolean;
  readThread(first: Document): { title: string; severity: Severity | null };
  /** Whether one of its own comments in a thread marks the finding addressed or withdrawn. */
  settlesThread?(comment: Document, place: 'finding' | 'reply'): boolean;
}

/** For a bot that gives no verdict for each head. `reviewers` and `fallback` cannot name it. */
export interface OtherBotReader extends Reviewer {
  /** For whoever tries. */
  whyNotRequired: string;
}
