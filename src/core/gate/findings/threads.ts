import { parsePost } from '../../markup/parse.js';
import { joinLines } from '../../markup/walk.js';
import type { Reviewer } from '../../reviewers/reviewer.js';
import { readPlainThread } from '../../reviewers/toolkit/notes.js';
import { formatLogin, isSameActor } from '../../snapshot/actors.js';
import type { Actor, ThreadComment } from '../../snapshot/schema.js';
import { toDecision } from '../commands/decisions.js';
import { listOwnLines } from '../commands/parse.js';
import type { Facts } from '../facts/facts.js';
import { deriveFindingId } from '../facts/ids.js';
import { restorePost } from '../reading/posts.js';
import type { Reading } from '../reading/reading.js';
import { OPEN, type Disposition, type Finding, type OpenedThread } from './finding.js';
import { createFinding } from './rules.js';

/** The published threads whose first comment is by an author that `isTheirs` accepts. */
export function listThreads(
  isTheirs: (author: Actor | null) => boolean,
  { snapshot }: Facts,
): OpenedThread[] {
  return snapshot.threads.flatMap((thread) => {
    const [first] = thread.comments;
    return first && !first.isPending && isTheirs(first.author) ? [{ ...thread, first }] : [];
  });
}

function isSettledBy(
  reading: Reading | undefined,
  { first, comments }: OpenedThread,
  facts: Facts,
): boolean {
  if (!reading) return false;
  return (
    reading.statements.some(({ settledThreads }) => settledThreads?.includes(first.id)) ||
    comments.some(
      (comment) =>
        isSameActor(comment.author, first.author) &&
        reading.reviewer.settlesThread?.(
          parsePost(restorePost(comment, facts).text),
          comment === first ? 'finding' : 'reply',
        ),
    )
  );
}

/** Resolving is not enough, since the author of a pull request may always do that. */
function dispositionOf(
  thread: OpenedThread,
  reading: Reading | undefined,
  facts: Facts,
): Disposition {
  if (!thread.isResolved) return OPEN;
  if (isSettledBy(reading, thread, facts))
    return { state: 'addressed', cause: 'marked-by-reviewer' };
  const replies = thread.comments.slice(1).filter(({ isPending }) => !isPending);
  const decided = (reply: ThreadComment) =>
    toDecision(reply, joinLines(listOwnLines(parsePost(reply))), facts);
  const byDecider = replies.findLast(({ author }) => facts.isDecider(author));
  if (byDecider) return { state: 'resolved', decision: decided(byDecider) };
  const byPerson = replies.findLast(({ author }) => author?.type === 'User');
  if (!byPerson || !facts.isDecider(thread.resolvedBy)) return OPEN;
  const byAuthor = isSameActor(thread.resolvedBy, facts.snapshot.pull.author);
  return {
    state: 'resolved',
    decision: { ...decided(byPerson), by: formatLogin(thread.resolvedBy), byAuthor },
  };
}

/** `reading` is undefined for a bot that no reader knows. */
export function toThreadFinding(
  thread: OpenedThread,
  reading: Reading | undefined,
  facts: Facts,
): Finding {
  const { first, path, line, startLine } = thread;
  const { text } = restorePost(first, facts);
  const reader: Pick<Reviewer, 'readThread'> = reading?.reviewer ?? { readThread: readPlainThread };
  const { title, severity } = reader.readThread(parsePost(text.body === null ? first : text));
  return createFinding({
    thread,
    id: deriveFindingId('thread', first.id),
    reviewer: reading?.reviewer.name ?? formatLogin(first.author),
    kind: 'thread',
    hold: thread.isResolved ? 'UNREPLIED' : 'SUGGESTIONS',
    title,
    // Someone could have edited the severity down to below the floor.
    severity: text.body === null ? null : severity,
    path,
    lines: line === null ? null : [startLine ?? line, line],
    url: first.url,
    atHead: first.commit !== null && facts.heads.includes(first.commit),
    disposition: dispositionOf(thread, reading, facts),
  });
}
