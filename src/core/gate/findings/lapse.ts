// When a finding from an earlier commit goes away with nobody's decision.
import { normalizeWords } from '../../../lib/text/similarity.js';
import type { Note, Reviewer } from '../../reviewers/reviewer.js';
import { hasChangedNear } from '../../snapshot/patch.js';
import { precedes, SHA } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { isCompletion, isCurrent, type BoundStatement, type Reading } from '../reading/reading.js';
import type { Finding, FindingContext, LapseCause } from './finding.js';

/** A title as it is compared: the same whatever its case, punctuation and line numbers. */
export const normalizeTitle = (title: string): string => normalizeWords(title) || title;

/** A review that is edited is no new review. A summary that is rewritten may still be about an older commit. */
function follows(later: BoundStatement, earlier: BoundStatement, { snapshot }: Facts): boolean {
  const writtenAt = ({ at, source }: BoundStatement) =>
    source.surface === 'review' ? at : source.at;
  return writtenAt(later) > writtenAt(earlier) && !precedes(later.commit, earlier.commit, snapshot);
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

  const isChangedAt = (sha: string) => {
    const before = facts.readChanges(path, raisedOn);
    const after = facts.readChanges(path, sha);
    return before !== undefined && after !== undefined && hasChangedNear(before, after, lines);
  };
  const { head } = facts.snapshot.pull;
  if (hasFinished) return isChangedAt(head) ? 'lines-changed' : undefined;
  // It does not come back with the next push, which a stand-in may be the one to review.
  const reviewed = reading.statements.findLast(
    (later) => isCompletion(later) && later.commit !== raisedOn && follows(later, raised, facts),
  )?.commit;
  return reviewed && isChangedAt(reviewed) && isChangedAt(head) ? 'lines-changed' : undefined;
}

function readsFile(statement: BoundStatement, path: string | null, reviewer: Reviewer): boolean {
  if (statement.notes.some((note) => note.kind === 'unread-file' && note.path === null)) {
    return false;
  }
  if (!reviewer.isIncremental) return isCompletion(statement);
  return path !== null && statement.filesRead?.includes(path) === true;
}

export function findUnreadFileLapse(
  { path, atHead, raisings }: Finding,
  { reading, facts }: FindingContext,
): LapseCause | undefined {
  if (!atHead && !facts.isChanged(path)) return 'file-left';
  const wasRead = reading.statements.some(
    (later) =>
      readsFile(later, path, reading.reviewer) &&
      raisings.every(({ statement }) => follows(later, statement, facts)),
  );
  return wasRead ? 'read-later' : undefined;
}
