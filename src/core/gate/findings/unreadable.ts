// Where a reviewer spoke and nobody can say what it said.
import { plural } from '../../../lib/text/words.js';
import { MAX_BODY_LENGTH, MAX_NESTING } from '../../markup/nodes.js';
import type { Source } from '../../reviewers/reviewer.js';
import { formatLogin, isSameActor } from '../../snapshot/actors.js';
import { latestTime, listEvents, parseTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';
import { deriveFindingId } from '../facts/ids.js';
import { isReviewerAccount } from '../reading/posts.js';
import { isCurrent } from '../reading/reading.js';
import { deriveUnreadableId, isPastLimit, outlivesItsCommit } from '../reading/unreadable.js';
import { type Finding, type FindingContext, RAISED_BY_INTERLOCK } from './finding.js';
import { collectNoteFindings } from './notes.js';
import { createFinding, NOTE_RULES } from './rules.js';

function describeUnreadable(format: string, surface: Source['surface']): string {
  if (format === 'too-deep') return `A body nested more than ${MAX_NESTING} levels deep`;
  if (format === 'too-long') return `A body of more than ${MAX_BODY_LENGTH} characters`;
  if (format === 'too-much-history') return 'The older revisions of a very long edit history';
  if (isPastLimit(format)) return 'A body with too many parts';
  if (format === 'edited') {
    return `Someone edited this ${surface}, and the reviewer's own text is gone`;
  }
  return `A ${surface} in a layout that Interlock does not know`;
}

export function collectUnknownLayouts({ reading }: FindingContext): Finding[] {
  const findings: Finding[] = [];
  for (const statement of reading.statements) {
    const { signal, source, atHead } = statement;
    if (signal.is !== 'unreadable') continue;
    if (!atHead && !outlivesItsCommit(signal.format)) continue;
    const finding = createFinding({
      id: deriveUnreadableId(reading, statement),
      reviewer: reading.reviewer.name,
      kind: 'unknown-layout',
      title: describeUnreadable(signal.format, source.surface),
      url: source.url,
      quote: signal.body,
      atHead,
      pairs: { format: signal.format },
    });
    findings.push(isPastLimit(signal.format) ? { ...finding, hold: 'ERROR' } : finding);
  }
  return findings;
}

/** Deleting a summary would take its risk and its failed checks with it. */
export function findDeletedComment({ reading, facts }: FindingContext): Finding | undefined {
  const { reviewer, statements } = reading;
  const { snapshot, headArrivedAt } = facts;
  const summaries = statements.filter(
    (statement) =>
      statement.source.surface === 'comment' &&
      statement.signal.is === 'finished' &&
      isCurrent(statement),
  );
  const since = Math.max(headArrivedAt, latestTime(summaries.map(({ source }) => source.at)));
  const deletion = listEvents(snapshot, 'comment-deleted').findLast(
    ({ at, actor, subject }) =>
      parseTime(at) >= since &&
      isReviewerAccount(reviewer, subject, snapshot) &&
      !isSameActor(actor, subject),
  );
  if (!deletion) return undefined;
  return createFinding({
    id: deriveFindingId(reviewer.name, 'deleted', deletion.at),
    reviewer: reviewer.name,
    kind: 'unknown-section',
    title: `${formatLogin(deletion.actor)} deleted a comment by ${reviewer.title}`,
    url: snapshot.pull.url,
    pairs: { format: 'deleted' },
  });
}

/** The sections that the reader let through, each as the hold that it becomes if the classifier objects. */
export function collectPassedSections(context: FindingContext): Finding[] {
  return [
    ...collectNoteFindings(NOTE_RULES.passedDrift, context),
    ...collectNoteFindings(NOTE_RULES.passedHarmless, context),
  ];
}

/** A post that GitHub would not show could hold anything. A person can still read it in a browser. */
export function findUnshownPosts({ snapshot }: Facts): Finding | undefined {
  const { unshownPosts, head, url } = snapshot.pull;
  if (!unshownPosts) return undefined;
  return createFinding({
    id: deriveFindingId('unshown', head, unshownPosts),
    reviewer: RAISED_BY_INTERLOCK,
    kind: 'unknown-section',
    title: `GitHub did not show Interlock ${plural(unshownPosts, 'post')} of this pull request`,
    url,
    pairs: { format: 'unshown' },
  });
}
