// What stands across pushes: reviewers do not repeat themselves, so an empty commit must launder nothing.
import { normalizeWords } from '../../../lib/text/similarity.js';
import type { Note } from '../../reviewers/reviewer.js';
import { hasChangedNear } from '../../snapshot/patch.js';
import { precedes, SHA } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import type { Decision, Finding } from './finding.js';
import { isCompletion, type BoundStatement, type Reading } from '../reading/reading.js';
import { commitKey, findingFrom, isCurrent, raisedIn, type Raised } from './raised.js';
import { deriveUnreadableId } from './unreadable.js';

export interface BodyFinding extends Finding {
  raised: Raised;
}

const lapsed = (why: string) => ({ disposition: { state: 'lapsed', why } }) as const;

/** A review that is edited is no new review. A summary that is rewritten may still be about an older commit. */
function follows(later: BoundStatement, earlier: BoundStatement, { snapshot }: Facts): boolean {
  const timeOf = ({ at, source }: BoundStatement) => (source.surface === 'review' ? at : source.at);
  return timeOf(later) > timeOf(earlier) && !precedes(later.commit, earlier.commit, snapshot);
}

/** Whether the reviewer has finished a commit on which the finding's lines are changed, as they still are. */
function wasFixed(
  { note: { path, lines }, evidence: raising }: Raised,
  reading: Reading,
  hasFinished: boolean,
  facts: Facts,
): boolean {
  const commit = raising.commit ?? '';
  if (raising.atHead || path === null || lines === null || !SHA.test(commit)) return false;
  const isChangedAt = (sha: string) => {
    const [before, after] = [facts.readChanges(path, commit), facts.readChanges(path, sha)];
    return before !== undefined && after !== undefined && hasChangedNear(before, after, lines);
  };
  const { head } = facts.snapshot.pull;
  if (hasFinished) return isChangedAt(head);
  // It does not come back with the next push, which a stand-in may be the one to review.
  const reviewed = reading.statements.findLast(
    (said) => isCompletion(said) && said.commit !== commit && follows(said, raising, facts),
  )?.commit;
  return Boolean(reviewed && isChangedAt(reviewed) && isChangedAt(head));
}

export function bodyFindings(reading: Reading, hasFinished: boolean, facts: Facts): BodyFinding[] {
  const all = raisedIn(reading, 'finding', ({ path, title, key }) => [
    path,
    normalizeWords(title) || title,
    key ?? null,
  ]);
  // A summary lists, without their place, findings that a review gives in full.
  const textOf = ({ note }: Raised) => normalizeWords(note.title) || note.title;
  const placed = new Set(all.filter(({ note }) => note.path !== null).map(textOf));
  const isEcho = (raised: Raised) =>
    raised.note.path === null &&
    raised.evidence.source.surface === 'comment' &&
    placed.has(textOf(raised));
  const stillListed = new Set(
    all.filter((raised) => isEcho(raised) && isCurrent(raised.evidence)).map(textOf),
  );
  return all
    .filter((raised) => !isEcho(raised))
    .map((raised) => {
      const ending =
        !stillListed.has(textOf(raised)) && wasFixed(raised, reading, hasFinished, facts)
          ? lapsed('its lines changed, and the reviewer did not raise it again')
          : {};
      return {
        ...findingFrom(raised, reading, facts, { kind: 'body', hold: 'NITPICKS', ...ending }),
        raised,
      };
    });
}

function wasReadLater(
  { note: { path }, all }: Raised,
  { reviewer, statements: evidence }: Reading,
  facts: Facts,
): boolean {
  const readsIt = (later: BoundStatement) => {
    if (later.notes.some((note) => note.kind === 'unread-file' && note.path === null)) return false;
    if (!reviewer.isIncremental) return isCompletion(later);
    return later.filesRead?.some((file) => file === path) === true;
  };
  return evidence.some(
    (later) => readsIt(later) && all.every((skip) => follows(later, skip.evidence, facts)),
  );
}

export function unreadFiles(reading: Reading, facts: Facts): Finding[] {
  const changed = new Set(facts.snapshot.files.map(({ path }) => path));
  return raisedIn(reading, 'unread-file', ({ path, title }, said) => {
    if (path !== null) return [path];
    return isCurrent(said) ? [commitKey(reading), title] : undefined;
  }).map((raised) => {
    const hasLeft = !raised.evidence.atHead && !changed.has(raised.note.path ?? '');
    const ending = hasLeft
      ? lapsed('the file left the pull request')
      : wasReadLater(raised, reading, facts)
        ? lapsed('a later review read it')
        : {};
    return findingFrom(raised, reading, facts, {
      kind: 'unread-file',
      hold: 'NITPICKS',
      ...ending,
    });
  });
}

export function unknownSections(
  reading: Reading,
  dismissals: ReadonlyMap<string, Decision>,
  facts: Facts,
): Finding[] {
  // An unknown layout is shown in full, so whoever dismisses it has read its sections too.
  const isCovered = ({ headings }: Note, said: BoundStatement) =>
    said.signal.is === 'unreadable' &&
    (said.atHead ||
      headings.includes('text outside any section') ||
      dismissals.has(deriveUnreadableId(reading, said)));
  return raisedIn(reading, 'section', (note, said) => {
    if (isCovered(note, said)) return undefined;
    return !said.isOverwritten && (said.atHead || reading.reviewer.isIncremental)
      ? [note.title, note.key]
      : undefined;
  }).map((raised) =>
    findingFrom(raised, reading, facts, {
      kind: 'unknown-section',
      hold: 'UNREAD',
      pairs: { format: 'section' },
    }),
  );
}

/** Judged afresh from today's summary. The id holds the name and the result, so a dismissal lasts as long as they do. */
export const failedChecks = (reading: Reading, facts: Facts): Finding[] =>
  raisedIn(reading, 'premerge', ({ title, key }, said) => {
    if (said.isOverwritten || (said.source.surface === 'review' && !said.atHead)) return undefined;
    // One that is only counted has no name to last by.
    return key === undefined ? [title.toLowerCase()] : [title, commitKey(reading)];
  }).map((raised) => findingFrom(raised, reading, facts, { kind: 'premerge', hold: 'PREMERGE' }));
