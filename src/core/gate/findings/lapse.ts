// When a finding from an earlier commit goes away with nobody's decision.
import type { Note, Reviewer } from '../../reviewers/reviewer.js';
import { precedes, SHA } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { hasChangedAround } from '../facts/places.js';
import {
  type BoundStatement,
  findWritingTime,
  isCompletion,
  isCurrent,
  type Reading,
} from '../reading/reading.js';
import type { Finding, FindingContext, LapseCause, Raising } from './finding.js';
import { normalizeTitle } from './sameness.js';

// A change nine lines from a real bug is, as often as not, about something else.
const NEAR_LINES = 2;
const NEAR_LINES_IF_MILD = 10;

/** A summary that is rewritten may still be about an older commit. */
function follows(later: BoundStatement, earlier: BoundStatement, { snapshot }: Facts): boolean {
  return (
    findWritingTime(later) > findWritingTime(earlier) &&
    !precedes(later.commit, earlier.commit, snapshot)
  );
}

function isListedInSummary({ title }: Finding, { statements }: Reading): boolean {
  const isEcho = (note: Note) =>
    note.kind === 'finding' &&
    note.path === null &&
    normalizeTitle(note.title) === normalizeTitle(title);
  return statements.some(
    (statement) =>
      statement.source.surface === 'comment' &&
      isCurrent(statement) &&
      statement.notes.some(isEcho),
  );
}

/** The reviewer has finished a commit on which the finding's lines are changed, as they still are. */
export function findBodyFindingLapse(
  finding: Finding,
  { reading, facts, hasFinished }: FindingContext,
): LapseCause | undefined {
  const { path, lines } = finding;
  const raised = finding.raisings.at(-1)?.statement;
  if (finding.atHead || path === null || lines === null) return undefined;
  if (!raised?.commit || !SHA.test(raised.commit)) return undefined;
  if (isListedInSummary(finding, reading)) return undefined;
  const raisedOn = raised.commit;

  const isMild = finding.severity === 'nit' || finding.severity === 'low';
  const distance = isMild ? NEAR_LINES_IF_MILD : NEAR_LINES;
  const isChangedAt = (sha: string) =>
    hasChangedAround({ commit: raisedOn, path, lines }, distance, sha, facts);
  const { head } = facts.snapshot.pull;
  if (hasFinished) return isChangedAt(head) ? 'lines-changed' : undefined;
  // It does not come back with the next push, which a stand-in may be the one to review.
  const reviewed = reading.statements.findLast(
    (later) => isCompletion(later) && later.commit !== raisedOn && follows(later, raised, facts),
  )?.commit;
  return reviewed && isChangedAt(reviewed) && isChangedAt(head) ? 'lines-changed' : undefined;
}

/** `names` are those that the file has gone by. */
function readsFile(
  statement: BoundStatement,
  names: readonly (string | null)[],
  reviewer: Reviewer,
): boolean {
  // A review can list a file among those that it selected, and then skip it.
  const maySkipIt = (note: Note) =>
    note.kind === 'unread-file' && (note.path === null || names.includes(note.path));
  if (statement.notes.some(maySkipIt)) return false;
  if (!reviewer.isIncremental) return isCompletion(statement);
  return statement.filesRead?.some((path) => names.includes(path)) === true;
}

/** The name that GitHub shows the file under now. */
export function findCurrentPath(path: string | null, { snapshot }: Facts): string | null {
  if (path === null) return null;
  return snapshot.files.find(({ previousPath }) => previousPath === path)?.path ?? path;
}

/** The times that the file was passed over, after the last time that it was read. */
export function listSkipsSinceRead(
  { path, raisings }: Finding,
  { reading, facts }: FindingContext,
): Raising[] {
  const names = [path, findCurrentPath(path, facts)];
  const reads = reading.statements.filter((statement) =>
    readsFile(statement, names, reading.reviewer),
  );
  return raisings.filter((skip) => !reads.some((read) => follows(read, skip.statement, facts)));
}

export function findUnreadFileLapse(
  finding: Finding,
  context: FindingContext,
): LapseCause | undefined {
  const { facts } = context;
  if (!finding.atHead && !facts.isChanged(finding.path) && !wasRenamed(finding, facts)) {
    return 'file-left';
  }
  return listSkipsSinceRead(finding, context).length === 0 ? 'read-later' : undefined;
}

/** A file that GitHub shows under a new name has not left the pull request. */
function wasRenamed({ path }: Finding, facts: Facts): boolean {
  return facts.readChangedPaths()?.some((changed) => changed === path) ?? true;
}
