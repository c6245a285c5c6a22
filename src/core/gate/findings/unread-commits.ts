// A review that covers only new commits can begin after one that nobody ever read.
import { shortSha } from '../../../lib/text/words.js';
import type { Statement } from '../../reviewers/reviewer.js';
import type { Snapshot } from '../../snapshot/schema.js';
import { precedes, resolveSha } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { deriveFindingId } from '../facts/ids.js';
import {
  type BoundStatement,
  findWritingTime,
  isCompletion,
  readChecksOnCommit,
  type Reading,
} from '../reading/reading.js';
import type { Finding, FindingContext } from './finding.js';
import { createFinding } from './rules.js';

const WHOLE_SHA = /^[0-9a-f]{40,64}$/;

interface RangedReview {
  statement: BoundStatement;
  /** The commit after which it began. Undefined where it does not say. */
  start: string | undefined;
}

function listRangedReviews({ statements }: Reading, facts: Facts): RangedReview[] {
  const reviews: RangedReview[] = [];
  let previous: string | undefined;
  for (const statement of statements) {
    const { signal, commit, rangeStart, continuesLastReview, source } = statement;
    if (signal.is !== 'finished' || commit === null) continue;
    let start = continuesLastReview && previous !== commit ? previous : undefined;
    if (rangeStart !== undefined) start = resolveSha(rangeStart, source.at, facts);
    if (isCompletion(statement)) reviews.push({ statement, start });
    previous = commit;
  }
  return reviews;
}

/** A force-push drops commits from GitHub's lists, and then only the reviewer's own words recall them. */
function isOwnCommit(commit: string, { reading, facts }: FindingContext): boolean {
  return (
    facts.commits.includes(commit) ||
    reading.statements.some((statement) => statement.commit === commit)
  );
}

function wasFinished(
  commit: string,
  reviews: readonly RangedReview[],
  context: FindingContext,
): boolean {
  const { snapshot } = context.facts;
  return reviews.some(({ statement, start }) => {
    if (start === commit) return false;
    if (statement.commit === commit) return true;
    if (start === undefined) return false;
    if (precedes(start, commit, snapshot)) return precedes(commit, statement.commit, snapshot);
    // A range that starts outside the pull request starts at its base. An older one ends too early.
    return !isOwnCommit(start, context) && !isOlder(statement, commit, reviews, snapshot);
  });
}

/** A commit that a force-push dropped has no place in the order, so the times of the reviews decide. */
function isOlder(
  statement: BoundStatement,
  commit: string,
  reviews: readonly RangedReview[],
  snapshot: Snapshot,
): boolean {
  if (precedes(commit, statement.commit, snapshot)) return false;
  if (precedes(statement.commit, commit, snapshot)) return true;
  const skipping = reviews.find(({ start }) => start === commit)?.statement;
  return skipping !== undefined && findWritingTime(statement) < findWritingTime(skipping);
}

const isRefusal = ({ signal }: Statement): boolean => signal.is === 'refused' && !signal.isFiltered;

/** Whether the reviewer gave a commit up, and finished no other, before this review. */
function followsGivingUp(review: BoundStatement, { statements }: Reading): boolean {
  const gaveUp = statements.findLast(
    ({ refusesEarlierCommit, at }) => refusesEarlierCommit && at <= review.at,
  );
  if (!gaveUp) return false;
  return !statements.some(
    (other) =>
      isCompletion(other) &&
      other.commit !== review.commit &&
      other.at > gaveUp.at &&
      other.at < review.at,
  );
}

/** `review` began after `commit`. */
function wasLeftUnread(
  commit: string,
  review: BoundStatement,
  { reading, facts }: FindingContext,
): boolean {
  const { reviewer, statements } = reading;
  const about = statements.filter((statement) => statement.commit === commit);
  if (about.some(({ voidReason }) => voidReason === 'base-changed')) return true;
  if (about.some(({ signal }) => signal.is === 'refused')) return about.some(isRefusal);
  // A refusal in the summary may name no commit. Its check run does.
  const last = readChecksOnCommit(reviewer, commit, facts).at(-1);
  if (last !== undefined && last.signal.is !== 'working') return isRefusal(last);
  return followsGivingUp(review, reading);
}

export function collectUnreadCommits(context: FindingContext): Finding[] {
  const { reading, facts } = context;
  const { name, title } = reading.reviewer;
  const reviews = listRangedReviews(reading, facts);
  const findings = new Map<string, Finding>();
  for (const { statement, start } of reviews) {
    if (start === undefined || start === statement.commit) continue;
    // Where a dropped review is carried over, its start may have been dropped without a trace too.
    const isCarriedOver =
      statement.atHead && !facts.snapshot.commits.some(({ sha }) => sha === statement.commit);
    if (!isOwnCommit(start, context) && !(isCarriedOver && WHOLE_SHA.test(start))) continue;
    if (wasFinished(start, reviews, context) || !wasLeftUnread(start, statement, context)) continue;
    if (findings.has(start) || context.wasReadByStandIn(start)) continue;
    const finding = createFinding({
      id: deriveFindingId(name, 'unread-commit', start),
      reviewer: name,
      kind: 'unread-commit',
      title: `${title} reviewed only what came after commit ${shortSha(start)}, which it had not read`,
      url: statement.source.url,
      atHead: statement.atHead,
    });
    findings.set(start, finding);
  }
  return [...findings.values()];
}
