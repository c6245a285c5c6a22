// A person's word for a commit: an approval, `/interlock reviewed` or `/interlock override`.
import { MAINTAINER } from '../../config/schema.js';
import { formatLogin } from '../../snapshot/actors.js';
import type { Post, Review } from '../../snapshot/schema.js';
import { lastEventTime, lastWriteTime, parseTime, sortPosts } from '../../snapshot/timeline.js';
import { type IssuedCommand, toDecision } from '../commands/decisions.js';
import { resolveSha } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { isAuthor, isDecider } from '../facts/people.js';
import { findReviewVoidReason } from '../reading/void.js';
import { findChangeTime } from './deadline.js';
import type { Progress, Proof } from './progress.js';

export interface Endorsement {
  post: Post;
  commit: string;
  reason: string;
}

function isOnThisBase({ post }: Endorsement, { snapshot }: Facts): boolean {
  return parseTime(post.at) > lastEventTime(snapshot, 'base-change');
}

/** Each one that is its author's latest opinion. Whether they are a decider has not been asked. */
export function listApprovals(facts: Facts): Endorsement[] {
  const { snapshot } = facts;
  const opinions = new Map<string, Review>();
  for (const review of sortPosts(snapshot.reviews)) {
    if (review.state === 'COMMENTED' || review.state === 'PENDING') continue;
    opinions.set(formatLogin(review.author), review);
  }
  return [...opinions.values()]
    .filter((review) => review.state === 'APPROVED' && !findReviewVoidReason(review, snapshot))
    .filter(({ author }) => !isAuthor(author, facts))
    .map((post) => ({ post, commit: post.commit ?? '', reason: 'approved the pull request' }))
    .filter((approval) => isOnThisBase(approval, facts));
}

function listCommands(
  verb: 'reviewed' | 'override',
  issued: readonly IssuedCommand[],
  facts: Facts,
): Endorsement[] {
  const endorsements: Endorsement[] = [];
  for (const { command, post, objection } of issued) {
    if (command.verb !== verb || objection) continue;
    const commit = resolveSha(command.sha, lastWriteTime(post), facts);
    endorsements.push({ post, commit, reason: command.reason });
  }
  return endorsements.filter((endorsement) => isOnThisBase(endorsement, facts));
}

/** The earliest word of a decider that they have read one of these commits. */
export function findMaintainerWord(
  commits: readonly string[],
  issued: readonly IssuedCommand[],
  facts: Facts,
): Endorsement | undefined {
  return [...listCommands('reviewed', issued, facts), ...listApprovals(facts)]
    .sort((a, b) => parseTime(a.post.at) - parseTime(b.post.at))
    .find(({ post, commit }) => commits.includes(commit) && isDecider(post.author, facts));
}

export function findMaintainerProgress(issued: readonly IssuedCommand[], facts: Facts): Progress {
  const word = findMaintainerWord(facts.heads, issued, facts);
  if (!word) return { state: 'absent' };
  const { post, commit, reason } = word;
  const decision = toDecision(post, reason, facts);
  // An edit can turn an old comment into the command, but cannot turn a review into an approval.
  const at =
    'state' in post && post.state === 'APPROVED' ? parseTime(post.at) : lastWriteTime(post);
  return {
    state: 'finished',
    proof: { by: 'maintainer', reviewer: MAINTAINER, commit, decision },
    at,
  };
}

/** It is never carried over, and does not come back with a commit that was pushed away. */
export function findOverride(issued: readonly IssuedCommand[], facts: Facts): Proof | undefined {
  const override = listCommands('override', issued, facts).find(
    ({ post, commit }) =>
      commit === facts.snapshot.pull.head && parseTime(post.at) >= findChangeTime(facts),
  );
  if (!override) return undefined;
  const { post, commit, reason } = override;
  return { by: 'override', commit, decision: toDecision(post, reason, facts) };
}
