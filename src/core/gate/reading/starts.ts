import type { Reviewer } from '../../reviewers/reviewer.js';
import { lastEventTime, NEVER, parseTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';
import { listReviewerChecks } from './posts.js';
import type { BoundStatement, Reading } from './reading.js';
import { listRequestTimes } from './requests.js';

// When reviews began. One that was under way when the base changed read the old change, whenever it was posted.

/** A review's start. Only a check run says for itself when it ended. */
export interface ReviewStart {
  at: number;
  endedAt?: number;
}

type PartialReading = Omit<Reading, 'starts'>;

const isResult = ({ signal }: BoundStatement): boolean =>
  signal.is === 'finished' || signal.is === 'unreadable';

/** Oldest first. `about` are the statements about the commit. */
function listStarts(
  commit: string,
  { reviewer, about, askedAt }: { reviewer: Reviewer; about: BoundStatement[]; askedAt: number[] },
  facts: Facts,
): ReviewStart[] {
  const starts: ReviewStart[] = askedAt.map((at) => ({ at }));
  for (const { signal, at, source } of about) {
    if (signal.is === 'working' && source.surface !== 'check') starts.push({ at });
  }
  for (const run of listReviewerChecks(reviewer, commit, facts)) {
    const endedAt = run.completedAt === null ? Infinity : parseTime(run.completedAt);
    starts.push({ at: parseTime(run.startedAt), endedAt });
  }
  return starts.sort((a, b) => a.at - b.at);
}

export function listStartsOnHead(
  { reviewer, statements, requests }: PartialReading,
  facts: Facts,
): ReviewStart[] {
  const about = statements.filter(({ atHead }) => atHead);
  const askedAt = requests.map(({ at }) => at);
  return listStarts(facts.snapshot.pull.head, { reviewer, about, askedAt }, facts);
}

function beganBefore(
  changedAt: number,
  result: BoundStatement,
  starts: readonly ReviewStart[],
  others: readonly BoundStatement[],
): boolean {
  // A sign that shows a review under way can be written at any time during it. A check run knows better.
  const runs = starts.filter(({ endedAt }) => endedAt !== undefined);
  const run = runs.findLast(({ at }) => at <= result.at);
  if (run?.endedAt !== undefined && run.endedAt >= result.at) return run.at <= changedAt;

  const start = starts.findLast(({ at }) => at <= result.at);
  if (!start || start.at > changedAt) return false;
  if (start.endedAt !== undefined) return start.endedAt > changedAt;
  const hadEnded = others.some(
    (other) =>
      (isResult(other) || other.signal.is === 'refused') &&
      other.at >= start.at &&
      other.at <= changedAt,
  );
  return !hadEnded;
}

/** A push must not make such a review count again, as a carried one or as the start of the next one's range. */
function listStaleOnEarlierCommit(
  results: readonly BoundStatement[],
  changedAt: number,
  { reviewer, statements }: Reading,
  facts: Facts,
): BoundStatement[] {
  // Only the first result after the change can have begun before it, and each commit costs a request.
  const [first] = results;
  const commit = first?.commit;
  if (!commit || commit === facts.snapshot.pull.head || !facts.commits.includes(commit)) return [];
  if (!first.atHead && !reviewer.isIncremental) return [];
  const about = statements.filter((statement) => statement.commit === commit);
  // A request names no commit. Among commits with one patch, it does not matter which it was for.
  const askedAt = first.atHead ? listRequestTimes(reviewer, facts) : [];
  const starts = listStarts(commit, { reviewer, about, askedAt }, facts);
  return results.filter(
    (result) => result.commit === commit && beganBefore(changedAt, result, starts, statements),
  );
}

/** The results that came after the last change of base, from reviews that began before it. */
export function listBegunBeforeBaseChange(reading: Reading, facts: Facts): BoundStatement[] {
  const changedAt = lastEventTime(facts.snapshot, 'base-change');
  if (changedAt === NEVER) return [];
  const results = reading.statements.filter(
    (statement) => isResult(statement) && !statement.voidReason,
  );
  const onHead = reading.statements.filter(({ atHead }) => atHead);
  return [
    ...results.filter(
      (result) => result.atHead && beganBefore(changedAt, result, reading.starts, onHead),
    ),
    ...listStaleOnEarlierCommit(results, changedAt, reading, facts),
  ];
}
