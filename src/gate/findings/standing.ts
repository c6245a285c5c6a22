// What stands across pushes: reviewers do not repeat themselves, so an empty commit must launder nothing.
import { changedNear } from '../../snapshot/patch.js';
import { wording } from '../../text/similarity.js';
import type { Facts } from '../facts.js';
import type { Finding } from '../finding.js';
import { counts, type Evidence, type Reading } from '../reading.js';
import { commitKey, findingFrom, isCurrent, raisedIn, type Raised } from './raised.js';

export interface BodyFinding extends Finding {
  raised: Raised;
}

const lapsed = (why: string) => ({ disposition: { state: 'lapsed', why } }) as const;

function wereLinesChanged(
  { note: { path, lines }, evidence: { commit, atHead } }: Raised,
  facts: Facts,
): boolean {
  if (
    atHead ||
    path === null ||
    lines === null ||
    commit === null ||
    !/^[0-9a-f]{7,64}$/.test(commit)
  )
    return false;
  const [before, after] = [
    facts.changesTo(path, commit),
    facts.changesTo(path, facts.snapshot.pull.head),
  ];
  return before !== undefined && after !== undefined && changedNear(before, after, lines);
}

export function bodyFindings(reading: Reading, hasFinished: boolean, facts: Facts): BodyFinding[] {
  const all = raisedIn(reading, 'finding', ({ path, title, key }) => [
    path,
    wording(title) || title,
    key ?? null,
  ]);
  // A summary lists, without their place, findings that a review gives in full.
  const placed = new Set(
    all.filter(({ note }) => note.path !== null).map(({ note }) => wording(note.title)),
  );
  return all
    .filter(
      ({ note, evidence }) =>
        note.path !== null ||
        evidence.source.surface !== 'comment' ||
        !placed.has(wording(note.title)),
    )
    .map((raised) => {
      const hasLapsed = hasFinished && wereLinesChanged(raised, facts);
      const ending = hasLapsed
        ? lapsed('its lines changed, and the reviewer did not raise it again')
        : {};
      return {
        ...findingFrom(raised, reading, facts, { kind: 'body', hold: 'NITPICKS', ...ending }),
        raised,
      };
    });
}

function wasReadLater({ note: { path }, all }: Raised, { reviewer, evidence }: Reading): boolean {
  const last = Math.max(...all.map((time) => evidence.indexOf(time.evidence)));
  const readsIt = (later: Evidence) => {
    if (later.notes.some((note) => note.kind === 'unread-file' && note.path === null)) return false;
    if (!reviewer.isIncremental) return later.signal.is === 'finished' && counts(later);
    return (
      path !== null &&
      later.filesRead?.includes(path) === true &&
      later.source.at > (evidence[last]?.source.at ?? Infinity)
    );
  };
  return evidence.slice(last + 1).some(readsIt);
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
      : wasReadLater(raised, reading)
        ? lapsed('a later review read it')
        : {};
    return findingFrom(raised, reading, facts, {
      kind: 'unread-file',
      hold: 'NITPICKS',
      ...ending,
    });
  });
}

export function unknownSections(reading: Reading, facts: Facts): Finding[] {
  return raisedIn(reading, 'section', ({ title, key, headings }, said) => {
    // An unknown layout is shown in full already.
    if (said.signal.is === 'unreadable' && headings.includes('text outside any section'))
      return undefined;
    return !said.isOverwritten && (said.atHead || reading.reviewer.isIncremental)
      ? [title, key]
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
  raisedIn(reading, 'premerge', ({ title, key }, said) =>
    said.isOverwritten
      ? undefined
      : key === undefined
        ? [title.toLowerCase()]
        : [title, commitKey(reading)],
  ).map((raised) => findingFrom(raised, reading, facts, { kind: 'premerge', hold: 'PREMERGE' }));
