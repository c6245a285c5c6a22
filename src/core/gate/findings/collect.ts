import { isAtLeast, rankSeverity, SEVERITIES } from '../../reviewers/severity.js';
import type { Facts } from '../facts/facts.js';
import { FINDING_HOLDS, isOpen, type Decision, type Finding } from './finding.js';
import type { Reading } from '../reading/reading.js';
import { isReviewerAccount } from '../reading/posts.js';
import { findChangesRequested, collectFilteredFiles, collectAssessments } from './assessments.js';
import { collectMiscounts } from './miscounts.js';
import { collectOtherBotFindings } from './other-bots.js';
import { bodyFindings, failedChecks, unknownSections, unreadFiles } from './standing.js';
import { listThreads, toThreadFinding } from './threads.js';
import {
  findDeletedComment,
  formatDrift,
  passedSections,
  collectUnknownLayouts,
} from './unreadable.js';

interface Context {
  facts: Facts;
  heads: readonly string[];
  dismissals: ReadonlyMap<string, Decision>;
  /** The reviewers that have themselves finished the head. */
  finished: readonly string[];
}

/** Applies dismissals, then the floor. A finding with no severity is never below it. */
function decide<T extends Finding>(found: T, { dismissals, facts }: Context): T {
  if (!isOpen(found)) return found;
  const decision = dismissals.get(found.id);
  if (decision) return { ...found, disposition: { state: 'dismissed', decision } };
  const isBelowFloor =
    found.severity !== null && !isAtLeast(found.severity, facts.settings['block-on']);
  return isBelowFloor
    ? { ...found, disposition: { state: 'allowed', setting: 'block-on' } }
    : found;
}

function findingsBy(reading: Reading, context: Context): Finding[] {
  const { facts } = context;
  const { reviewer } = reading;
  const { snapshot, settings } = facts;
  const threads = listThreads((author) => isReviewerAccount(reviewer, author, snapshot), facts).map(
    (thread) => decide(toThreadFinding(thread, reading, facts), context),
  );
  const bodies = bodyFindings(reading, context.finished.includes(reviewer.name), facts).map(
    (found) => decide(found, context),
  );
  const vetoed =
    settings.classifier === 'veto'
      ? passedSections(reading, facts).filter(({ id }) => snapshot.opinion?.flagged.includes(id))
      : [];
  return [
    ...threads,
    ...bodies,
    ...findChangesRequested(reading, facts),
    ...collectMiscounts(reading, threads, bodies),
    ...unreadFiles(reading, facts),
    ...failedChecks(reading, facts),
    ...collectAssessments(reading, threads, bodies, facts),
    ...collectFilteredFiles(reading, facts),
    ...collectUnknownLayouts(reading),
    ...unknownSections(reading, context.dismissals, facts),
    ...findDeletedComment(reading, facts),
    ...formatDrift(reading, facts),
    ...vetoed,
  ];
}

const urgency = (found: Finding): number =>
  found.severity ? rankSeverity(found.severity) : SEVERITIES.indexOf('medium');
const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Everything that any bot said, what holds first. The order depends on the findings alone. */
export function collectFindings(readings: readonly Reading[], context: Context): Finding[] {
  return [
    ...readings.flatMap((reading) => findingsBy(reading, context)),
    ...collectOtherBotFindings(readings, context.heads, context.facts),
  ]
    .map((found) => decide(found, context))
    .sort(
      (a, b) =>
        Number(isOpen(b)) - Number(isOpen(a)) ||
        FINDING_HOLDS.indexOf(a.hold) - FINDING_HOLDS.indexOf(b.hold) ||
        Number(b.count > 0) - Number(a.count > 0) ||
        urgency(b) - urgency(a) ||
        compare(a.path ?? '', b.path ?? '') ||
        (a.lines?.[0] ?? 0) - (b.lines?.[0] ?? 0) ||
        compare(a.id, b.id),
    );
}
