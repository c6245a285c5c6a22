// Where a reviewer spoke and nobody can say what it said.
import { MAX_BODY_LENGTH, MAX_NESTING } from '../../markup/nodes.js';
import { formatLogin, isSameActor } from '../../snapshot/actors.js';
import { latestTime, parseTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';
import { createFinding, deriveFindingId, type Finding } from './finding.js';
import type { BoundStatement, Reading } from '../reading/reading.js';
import { isReviewerAccount } from '../reading/posts.js';
import { commitKey, findingFrom, isCurrent, raisedIn } from './raised.js';

const LIMITS: Record<string, string> = {
  'too-deep': `A body nested more than ${MAX_NESTING} levels deep`,
  'too-long': `A body of more than ${MAX_BODY_LENGTH} characters`,
};

/** Text that was edited away, or never read, may have held findings, so a push does not lift it. */
const outlivesItsCommit = (format: string): boolean => format === 'edited' || format in LIMITS;

/** The id under which a person can say that they have read it. */
export function deriveUnreadableId(
  reading: Reading,
  { source, signal, commit }: BoundStatement,
): string {
  const { format, body } = signal.is === 'unreadable' ? signal : { format: '', body: '' };
  // A post that names no commit is tied to the head by its time alone, which must not carry a dismissal on.
  const about = commit ?? (outlivesItsCommit(format) ? source.at : commitKey(reading));
  return deriveFindingId(
    reading.reviewer.name,
    'unknown-layout',
    source.surface,
    source.id,
    about,
    body,
  );
}

export function collectUnknownLayouts(reading: Reading): Finding[] {
  return reading.statements.flatMap((said) => {
    const { signal, source, atHead } = said;
    if (signal.is !== 'unreadable') return [];
    const limit = LIMITS[signal.format];
    if (!atHead && !outlivesItsCommit(signal.format)) return [];
    const title =
      limit ??
      (signal.format === 'edited'
        ? `Someone edited this ${source.surface}, and the reviewer's own text is gone`
        : `A ${source.surface} in a layout that Interlock does not know`);
    const hold = limit
      ? ({ hold: 'ERROR', pairs: { reason: 'limit' } } as const)
      : ({ hold: 'UNREAD', pairs: { format: signal.format } } as const);
    return [
      createFinding({
        id: deriveUnreadableId(reading, said),
        reviewer: reading.reviewer.name,
        kind: 'unknown-layout',
        title,
        url: source.url,
        quote: signal.body,
        atHead,
        ...hold,
      }),
    ];
  });
}

/** Deleting a summary would take its risk and its failed checks with it. */
export function findDeletedComment(
  reading: Reading,
  { snapshot, headArrivedAt: headAt }: Facts,
): Finding[] {
  const { reviewer, statements: evidence } = reading;
  const rewrittenAt = latestTime(
    evidence
      .filter(
        (said) =>
          said.source.surface === 'comment' && said.signal.is === 'finished' && isCurrent(said),
      )
      .map(({ source }) => source.at),
  );
  const [deletion] = snapshot.events
    .filter(
      ({ type, at, actor, subject }) =>
        type === 'comment-deleted' &&
        parseTime(at) >= Math.max(headAt, rewrittenAt) &&
        isReviewerAccount(reviewer, subject, snapshot) &&
        !isSameActor(actor, subject),
    )
    .sort((a, b) => parseTime(b.at) - parseTime(a.at));
  if (!deletion) return [];
  const id = deriveFindingId(reviewer.name, 'deleted', deletion.at);
  const title = `${formatLogin(deletion.actor)} deleted a comment by ${reviewer.title}`;
  return [
    createFinding({
      id,
      reviewer: reviewer.name,
      kind: 'unknown-section',
      hold: 'UNREAD',
      title,
      url: snapshot.pull.url,
      pairs: { format: 'deleted' },
    }),
  ];
}

export const formatDrift = (reading: Reading, facts: Facts): Finding[] =>
  raisedIn(reading, 'drift', ({ title }, said) => (isCurrent(said) ? [title] : undefined)).map(
    (raised) =>
      findingFrom(raised, reading, facts, {
        kind: 'format-drift',
        hold: 'UNREAD',
        disposition: { state: 'noted', why: 'a new section that does not look like work' },
      }),
  );

/** The sections that the reader let through, each as the hold that it becomes if the classifier objects. */
export function passedSections(reading: Reading, facts: Facts): Finding[] {
  return (['drift', 'harmless'] as const).flatMap((kind) =>
    raisedIn(reading, kind, ({ title }, said) =>
      isCurrent(said) && title ? ['classifier', commitKey(reading), title] : undefined,
    ).map((raised) =>
      findingFrom(raised, reading, facts, {
        kind: 'unknown-section',
        hold: 'UNREAD',
        pairs: { format: 'classifier' },
      }),
    ),
  );
}
