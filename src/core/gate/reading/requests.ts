// Who asked a reviewer for a review of the head, and when.
import { parsePost } from '../../markup/parse.js';
import type { Reviewer } from '../../reviewers/reviewer.js';
import type { Actor, Post } from '../../snapshot/schema.js';
import { listEvents, listPosts, parseTime, sortPosts } from '../../snapshot/timeline.js';
import { listOwnLines } from '../commands/parse.js';
import type { Facts } from '../facts/facts.js';
import { isAuthor, isDecider, isInterlock, mayBeDecider } from '../facts/people.js';
import { isReviewerAccount } from './posts.js';

const MARKER = /<!-- interlock:request head=([0-9a-f]{1,64}) -->/;

/** A request that counts: it came from a decider, the author or Interlock. */
export interface CountedRequest {
  at: number;
  isFull: boolean;
  isInterlocks: boolean;
}

export const writeRequestComment = (command: string, head: string): string =>
  `${command}\n\n<!-- interlock:request head=${head} -->`;

export const isRequestComment = ({ body }: Post): boolean => MARKER.test(body);

function mayAsk(actor: Actor | null, facts: Facts): boolean {
  return isAuthor(actor, facts) || isInterlock(actor, facts) || mayBeDecider(actor, facts);
}

function readRequestComment(
  comment: Post,
  { request }: Reviewer,
  facts: Facts,
): CountedRequest | undefined {
  if (request?.by !== 'comment' || !request.recognise.test(comment.body)) return undefined;
  const markedHead = MARKER.exec(comment.body)?.[1];
  if (markedHead !== undefined && markedHead !== facts.snapshot.pull.head) return undefined;
  if (!mayAsk(comment.author, facts)) return undefined;
  const line = listOwnLines(parsePost(comment)).find(({ prose }) => request.recognise.test(prose));
  if (!line) return undefined;
  const { fullCommand } = request;
  return {
    at: parseTime(comment.at),
    isFull: fullCommand !== undefined && line.prose.toLowerCase().includes(fullCommand),
    isInterlocks: markedHead !== undefined && isInterlock(comment.author, facts),
  };
}

/** Oldest first. */
export function listRequests(reviewer: Reviewer, facts: Facts): CountedRequest[] {
  const { snapshot, headArrivedAt } = facts;
  const requests: CountedRequest[] = [];
  for (const comment of snapshot.comments) {
    if (parseTime(comment.at) < headArrivedAt) continue;
    const request = readRequestComment(comment, reviewer, facts);
    if (request) requests.push(request);
  }
  for (const { at, actor, subject } of listEvents(snapshot, 'review-request')) {
    if (parseTime(at) < headArrivedAt || !isReviewerAccount(reviewer, subject, snapshot)) continue;
    if (!mayAsk(actor, facts)) continue;
    requests.push({ at: parseTime(at), isFull: false, isInterlocks: isInterlock(actor, facts) });
  }
  return requests.sort((a, b) => a.at - b.at);
}

/** When anyone asked for a review, of whatever commit. */
export function listRequestTimes(reviewer: Reviewer, { snapshot }: Facts): number[] {
  const { request } = reviewer;
  const comments = snapshot.comments.filter(
    ({ author, body }) =>
      request?.by === 'comment' &&
      request.recognise.test(body) &&
      !isReviewerAccount(reviewer, author, snapshot),
  );
  const events = listEvents(snapshot, 'review-request').filter(({ subject }) =>
    isReviewerAccount(reviewer, subject, snapshot),
  );
  return [...comments, ...events].map(({ at }) => parseTime(at));
}

/** Whether the last to address the reviewer before `at`, on this head, was neither a decider nor Interlock. */
export function wasLastAddressedByOutsider(reviewer: Reviewer, at: number, facts: Facts): boolean {
  const { request } = reviewer;
  if (request?.by !== 'comment') return false;
  // Any mention draws an answer, not only a request for a review.
  const handle = /^@[\w-]+/.exec(request.command)?.[0].toLowerCase();
  const addressesIt = ({ body }: Post) =>
    request.recognise.test(body) || (handle !== undefined && body.toLowerCase().includes(handle));
  const isOutsider = (actor: Actor | null) =>
    !isInterlock(actor, facts) && !isDecider(actor, facts);
  // Whoever drew the notice can edit the mention away afterwards.
  const mayHaveAddressedIt = (post: Post) =>
    post.author?.type === 'User' && post.lastEdit !== null && isOutsider(post.author);
  const last = sortPosts(listPosts(facts.snapshot)).findLast(
    (post) =>
      parseTime(post.at) >= facts.headArrivedAt &&
      parseTime(post.at) <= at &&
      !isReviewerAccount(reviewer, post.author, facts.snapshot) &&
      (addressesIt(post) || mayHaveAddressedIt(post)),
  );
  if (last) return isOutsider(last.author);
  // Or delete it. GitHub then shows only whose comment it was.
  return listEvents(facts.snapshot, 'comment-deleted').some(
    ({ at: deletedAt, subject }) =>
      parseTime(deletedAt) >= facts.headArrivedAt &&
      subject?.type === 'User' &&
      isOutsider(subject),
  );
}
