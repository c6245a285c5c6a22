// Review threads, and what it takes to clear one. Resolving is not enough, since the author of a pull request may always do that.
import { parsePost } from '../../markup/parse.js';
import { joinLines } from '../../markup/walk.js';
import type { Place } from '../../reviewers/reviewer.js';
import { type Severity, worstSeverity } from '../../reviewers/severity.js';
import type { FindingLabel } from '../../reviewers/toolkit/labels.js';
import { readPlainThread } from '../../reviewers/toolkit/notes.js';
import { formatLogin, isSameActor } from '../../snapshot/actors.js';
import type { Actor, ThreadComment } from '../../snapshot/schema.js';
import { parseTime } from '../../snapshot/timeline.js';
import { type Decision, toDecision } from '../commands/decisions.js';
import { listOwnLines } from '../commands/parse.js';
import type { Facts } from '../facts/facts.js';
import { deriveFindingId } from '../facts/ids.js';
import { isAuthor, isDecider, mayClear } from '../facts/people.js';
import { restorePost } from '../reading/posts.js';
import type { Reading } from '../reading/reading.js';
import {
  type AddressedCause,
  type Disposition,
  type Finding,
  OPEN,
  type OpenedThread,
} from './finding.js';
import { createFinding } from './rules.js';

/** The published threads whose first comment is by an author that `isTheirs` accepts. */
export function listThreads(
  isTheirs: (author: Actor | null) => boolean,
  { snapshot }: Facts,
): OpenedThread[] {
  const threads: OpenedThread[] = [];
  for (const thread of snapshot.threads) {
    const [first, ...later] = thread.comments;
    if (!first || first.isPending || !isTheirs(first.author)) continue;
    threads.push({ ...thread, first, replies: later.filter(({ isPending }) => !isPending) });
  }
  return threads;
}

function findReviewersWord(
  { first, replies, resolvedBy }: OpenedThread,
  { reviewer, statements }: Reading,
  facts: Facts,
): AddressedCause | undefined {
  const settles = (comment: ThreadComment) =>
    isSameActor(comment.author, first.author) &&
    reviewer.settlesThread?.(
      parsePost(restorePost(comment, facts).text),
      comment === first ? 'finding' : 'reply',
    );
  const isListed = statements.some(({ settledThreads }) => settledThreads?.includes(first.id));
  if (isListed || [first, ...replies].some(settles)) return 'marked-by-reviewer';
  const hasHeadMoved = first.commit !== null && first.commit !== facts.snapshot.pull.head;
  if (reviewer.resolvesFixedThreads && isSameActor(resolvedBy, first.author) && hasHeadMoved) {
    return 'resolved-by-reviewer';
  }
  return undefined;
}

export function toReplyDecision(reply: ThreadComment, facts: Facts): Decision {
  return toDecision(reply, joinLines(listOwnLines(parsePost(reply))), facts);
}

/** A bot resolves on anyone's order, so on an outsider's pull request the order may be the outsider's. */
function isResolvedOnDecidersBehalf(
  { resolvedBy }: OpenedThread,
  severity: Severity | null,
  facts: Facts,
): boolean {
  if (resolvedBy === null) return true;
  return resolvedBy.type === 'Bot' && mayClear(facts.snapshot.pull.author, severity, facts);
}

/** "Please fix" is no decision, and GitHub shows no time of resolving, so who resolved it decides. */
function findAnswer(
  thread: OpenedThread,
  severity: Severity | null,
  facts: Facts,
): Decision | undefined {
  const { replies, resolvedBy } = thread;
  const reply = replies.findLast(
    ({ author }) => author?.type === 'User' || isDecider(author, facts),
  );
  if (!reply) return undefined;
  if (mayClear(resolvedBy, severity, facts)) {
    const by = { by: formatLogin(resolvedBy), byAuthor: isAuthor(resolvedBy, facts) };
    return { ...toReplyDecision(reply, facts), ...by };
  }
  if (!isResolvedOnDecidersBehalf(thread, severity, facts)) return undefined;
  const byDecider = replies.findLast(({ author }) => mayClear(author, severity, facts));
  return byDecider && toReplyDecision(byDecider, facts);
}

function findDisposition(
  thread: OpenedThread,
  severity: Severity | null,
  reading: Reading | undefined,
  facts: Facts,
): Disposition {
  if (!thread.isResolved) return OPEN;
  const cause = reading && findReviewersWord(thread, reading, facts);
  if (cause) return { state: 'addressed', cause };
  const decision = findAnswer(thread, severity, facts);
  return decision ? { state: 'resolved', decision } : OPEN;
}

/** Whether a decider's reply would clear a thread that is resolved and still holds. */
export function isClearedByReply({ thread, severity }: Finding, facts: Facts): boolean {
  if (!thread) return false;
  return (
    mayClear(thread.resolvedBy, severity, facts) ||
    isResolvedOnDecidersBehalf(thread, severity, facts)
  );
}

function readLabel(thread: OpenedThread, reading: Reading | undefined, facts: Facts): FindingLabel {
  const { first } = thread;
  const { text } = restorePost(first, facts);
  const document = parsePost(text.body === null ? first : text);
  const label = reading ? reading.reviewer.readThread(document) : readPlainThread(document);
  // Someone could have edited the severity down to below the floor.
  if (text.body === null) return { title: label.title, severity: null };
  const inReviews = reading?.threadSeverities.get(first.id) ?? null;
  return { title: label.title, severity: worstSeverity([label.severity, inReviews]) };
}

/** `reading` is undefined for a bot that no reader knows. */
export function toThreadFinding(
  thread: OpenedThread,
  reading: Reading | undefined,
  facts: Facts,
): Finding {
  const { first, path, line, startLine, originalLines } = thread;
  const { title, severity } = readLabel(thread, reading, facts);
  const lines: Place['lines'] = line === null ? null : [startLine ?? line, line];
  const { commit, reviewId } = first;
  return createFinding({
    id: deriveFindingId('thread', first.id),
    reviewer: reading?.reviewer.name ?? formatLogin(first.author),
    kind: 'thread',
    hold: thread.isResolved ? 'UNREPLIED' : 'SUGGESTIONS',
    title,
    severity,
    path,
    lines,
    url: first.url,
    atHead: facts.heads.includes(commit ?? ''),
    thread,
    appearances: [
      { commit, at: parseTime(first.at), reviewId, path, lines: originalLines ?? lines, severity },
    ],
    disposition: findDisposition(thread, severity, reading, facts),
  });
}
