import { parsePost } from '../../markup/parse.js';
import type { Reviewer } from '../../reviewers/reviewer.js';
import { isSameActor } from '../../snapshot/actors.js';
import type { Actor, Post } from '../../snapshot/schema.js';
import { parseTime } from '../../snapshot/timeline.js';
import { listOwnLines } from '../commands/parse.js';
import type { Facts } from '../facts/facts.js';
import { isReviewerAccount } from '../reading/posts.js';

const MARKER = /<!-- interlock:request head=([0-9a-f]+) -->/;

export const writeRequestComment = (command: string, head: string): string =>
  `${command}\n\n<!-- interlock:request head=${head} -->`;

export const isRequestComment = ({ body }: Post): boolean => MARKER.test(body);

/** When a decider, the author or Interlock asked this reviewer for a review of the head. */
export function listRequestTimes(reviewer: Reviewer, facts: Facts): number[] {
  const { snapshot, headArrivedAt: headAt } = facts;
  const { request } = reviewer;
  const mayAsk = (actor: Actor | null) =>
    [snapshot.pull.author, ...snapshot.self].some((known) => isSameActor(actor, known)) ||
    facts.mayBeDecider(actor);
  const isRecent = ({ at }: { at: string }) => parseTime(at) >= headAt;
  const asks = (comment: Post) =>
    request?.by === 'comment' &&
    request.recognise.test(comment.body) &&
    (MARKER.exec(comment.body)?.[1] ?? snapshot.pull.head) === snapshot.pull.head &&
    listOwnLines(parsePost(comment)).some((line) => request.recognise.test(line.prose));
  return [
    ...snapshot.comments.filter(
      (comment) => isRecent(comment) && asks(comment) && mayAsk(comment.author),
    ),
    ...snapshot.events.filter(
      (event) =>
        event.type === 'review-request' &&
        isRecent(event) &&
        isReviewerAccount(reviewer, event.subject, snapshot) &&
        mayAsk(event.actor),
    ),
  ].map(({ at }) => parseTime(at));
}
