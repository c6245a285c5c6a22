// Each kind of finding: the verdict that it causes, what names it, and what a push does to it.
// Reviewers do not repeat themselves, so an empty commit must launder nothing.
import { LOOSE_TEXT, type Note } from '../../reviewers/reviewer.js';
import { findDismissal } from '../commands/decisions.js';
import { isUnderGitHubFolder } from '../facts/commits.js';
import { type BoundStatement, isCurrent, type Reading } from '../reading/reading.js';
import { deriveUnreadableId } from '../reading/unreadable.js';
import {
  type AllowingSetting,
  type Finding,
  type FindingContext,
  type FindingHold,
  type FindingKind,
  type LapseCause,
  type NotedCause,
  OPEN,
  type Raising,
} from './finding.js';
import {
  findBodyFindingLapse,
  findCurrentPath,
  findUnreadFileLapse,
  listSkipsSinceRead,
} from './lapse.js';
import { normalizeTitle } from './sameness.js';

/** A kind of finding that a reader reports as a note. */
export interface NoteRule {
  kind: FindingKind;
  note: Note['kind'];
  /** Whether this raising says anything about the pull request as it stands. */
  stillApplies: (raising: Raising, context: FindingContext) => boolean;
  /** What its id is made from, besides the reviewer and the kind of note. */
  identity: (note: Note, reading: Reading) => unknown[];
  /** It is told from its twins by its lines, which are followed from commit to commit. */
  followsLines?: boolean;
  /** Why a finding that still applies has gone away by itself. */
  findLapse?: (finding: Finding, context: FindingContext) => LapseCause | undefined;
  /** The setting that lets it through. */
  findAllowance?: (finding: Finding, context: FindingContext) => AllowingSetting | undefined;
  /** Why it is listed, and never holds. */
  noted?: NotedCause;
  pairs?: Finding['pairs'];
}

const HOLDS: Record<FindingKind, FindingHold> = {
  thread: 'SUGGESTIONS',
  'changes-requested': 'SUGGESTIONS',
  miscount: 'MISCOUNT',
  body: 'NITPICKS',
  'unread-file': 'NITPICKS',
  'unread-commit': 'NITPICKS',
  premerge: 'PREMERGE',
  risk: 'RISK',
  configuration: 'RISK',
  settings: 'RISK',
  'filtered-file': 'RISK',
  'unknown-layout': 'UNREAD',
  'unknown-section': 'UNREAD',
  'format-drift': 'UNREAD',
  'other-review': 'OTHERBOT',
};

const always = () => true;
const belongsToHead = ({ statement }: Raising) => isCurrent(statement);

/** An unknown layout is shown in full, so whoever dismisses it has read its sections too. */
function isShownInFull({ note, statement }: Raising, context: FindingContext): boolean {
  if (statement.signal.is !== 'unreadable') return false;
  return (
    statement.atHead ||
    note.headings.includes(LOOSE_TEXT) ||
    findDismissal(
      deriveUnreadableId(context.reading, statement),
      context.clearings,
      context.facts,
    ) !== undefined
  );
}

/** A file that was once too large to read stays unread when it is later skipped as similar. */
function allowSkippedFile(finding: Finding, context: FindingContext): AllowingSetting | undefined {
  if (context.facts.settings['skipped-files'] === 'hold') return undefined;
  const names = [finding.path, findCurrentPath(finding.path, context.facts)];
  if (names.some((name) => isUnderGitHubFolder(name ?? ''))) return undefined;
  const isMild = listSkipsSinceRead(finding, context).every(
    ({ note }) => note.skipReason === 'similar-or-trivial',
  );
  return isMild ? 'skipped-files' : undefined;
}

function allowWarning(
  { raisings }: Finding,
  { facts }: FindingContext,
): AllowingSetting | undefined {
  const isMild = raisings.every(({ note }) => note.isWarning);
  return isMild && facts.settings['premerge-warnings'] === 'list' ? 'premerge-warnings' : undefined;
}

/** A miscount in a review stands like a finding with no lines. In a check run or a summary, it belongs to its commit. */
export const doesClaimStand = (statement: BoundStatement): boolean =>
  statement.source.surface === 'review' || isCurrent(statement);

/** A section that the reader let through, as the hold that it becomes if the classifier objects. */
const passedSection = (note: 'drift' | 'harmless'): NoteRule => ({
  kind: 'unknown-section',
  note,
  stillApplies: (raising) => belongsToHead(raising) && raising.note.title !== '',
  identity: ({ title }, { idCommit }) => ['classifier', idCommit, title],
  pairs: { format: 'classifier' },
});

export const NOTE_RULES = {
  // Stands under the same id, until the patch changes near its lines and the reviewer lets it go.
  bodyFinding: {
    kind: 'body',
    note: 'finding',
    stillApplies: always,
    identity: ({ path, title, key }) => [path, normalizeTitle(title), key ?? null],
    followsLines: true,
    findLapse: findBodyFindingLapse,
  },
  // Stands where the reviewer's later reviews cover only new commits.
  unknownSection: {
    kind: 'unknown-section',
    note: 'section',
    stillApplies: (raising, context) =>
      !raising.statement.isOverwritten &&
      (raising.statement.atHead || context.reading.reviewer.isIncremental === true) &&
      !isShownInFull(raising, context),
    identity: ({ title, key }) => [title, key],
    pairs: { format: 'section' },
  },
  // Stands until a later review reads it, or it leaves the pull request.
  namedUnreadFile: {
    kind: 'unread-file',
    note: 'unread-file',
    stillApplies: ({ note }) => note.path !== null,
    identity: ({ path }) => [path],
    findLapse: findUnreadFileLapse,
    findAllowance: allowSkippedFile,
  },
  // Is judged afresh. Its title has its name and its result, so a dismissal lasts as long as they do.
  failedCheck: {
    kind: 'premerge',
    note: 'premerge',
    stillApplies: ({ statement: { isOverwritten, atHead, source } }) =>
      !isOverwritten && (atHead || source.surface !== 'review'),
    // One that is only counted has no name to last by.
    identity: ({ title, key }, { idCommit }) =>
      key === undefined ? [title.toLowerCase()] : [title, idCommit],
    findAllowance: allowWarning,
  },
  // These belong to their commit, as do their dismissals, and return with it.
  unnamedUnreadFiles: {
    kind: 'unread-file',
    note: 'unread-file',
    stillApplies: (raising) => raising.note.path === null && belongsToHead(raising),
    identity: ({ title }, { idCommit }) => [idCommit, title],
    findLapse: findUnreadFileLapse,
  },
  assessment: {
    kind: 'risk',
    note: 'risk',
    stillApplies: belongsToHead,
    identity: ({ title }, { idCommit }) => [idCommit, title],
  },
  passedDrift: passedSection('drift'),
  passedHarmless: passedSection('harmless'),
  // These are listed, and never hold.
  filteredFile: {
    kind: 'filtered-file',
    note: 'filtered',
    stillApplies: ({ note, statement }, { facts }) =>
      statement.atHead || facts.isChanged(note.path),
    identity: ({ path }) => [path],
    noted: 'path-filters',
  },
  formatDrift: {
    kind: 'format-drift',
    note: 'drift',
    stillApplies: belongsToHead,
    identity: ({ title }) => [title],
    noted: 'not-work',
  },
} satisfies Record<string, NoteRule>;

type Essentials = Pick<Finding, 'id' | 'reviewer' | 'kind' | 'title' | 'url'>;

export function createFinding(fields: Essentials & Partial<Finding>): Finding {
  return {
    hold: HOLDS[fields.kind],
    severity: null,
    path: null,
    lines: null,
    quote: '',
    count: 1,
    atHead: true,
    formerIds: [],
    raisings: [],
    appearances: [],
    disposition: OPEN,
    ...fields,
  };
}
