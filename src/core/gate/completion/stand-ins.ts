// Proofs that need no bot: a maintainer's word, and exemptions.
import { MAINTAINER } from '../../config/schema.js';
import { formatLogin, isNamedLoosely, isSameActor } from '../../snapshot/actors.js';
import type { Commit } from '../../snapshot/schema.js';
import { lastEventTime, lastWriteTime, parseTime, sortPosts } from '../../snapshot/timeline.js';
import { toDecision, type IssuedCommand } from '../commands/decisions.js';
import { resolveSha } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { findReviewVoidReason } from '../reading/void.js';
import type { Progress, Proof } from './progress.js';

export function findMaintainerProgress(
  issued: readonly IssuedCommand[],
  heads: readonly string[],
  facts: Facts,
): Progress {
  const { snapshot } = facts;
  const opinions = sortPosts(snapshot.reviews).filter(
    ({ state }) => state !== 'COMMENTED' && state !== 'PENDING',
  );
  const approvals = [
    ...new Map(opinions.map((review) => [formatLogin(review.author), review])).values(),
  ]
    .filter(
      (review) =>
        review.state === 'APPROVED' &&
        !findReviewVoidReason(review, snapshot) &&
        !isSameActor(review.author, snapshot.pull.author),
    )
    .map((review) => ({
      post: review,
      commit: review.commit ?? '',
      reason: 'approved the pull request',
    }));
  const statements = issued.flatMap(({ command, post, objection }) =>
    command.verb === 'reviewed' && !objection
      ? [
          {
            post,
            commit: resolveSha(command.sha, lastWriteTime(post), facts),
            reason: command.reason,
          },
        ]
      : [],
  );
  const word = [...statements, ...approvals].find(
    ({ post, commit }) =>
      heads.includes(commit) &&
      parseTime(post.at) > lastEventTime(snapshot, 'base-change') &&
      facts.isDecider(post.author),
  );
  if (!word) return { state: 'absent' };
  return {
    state: 'finished',
    proof: {
      by: 'maintainer',
      reviewer: MAINTAINER,
      commit: word.commit,
      decision: toDecision(word.post, word.reason, facts),
    },
  };
}

function isByExemptAuthor({ snapshot: { pull, commits }, settings }: Facts): boolean {
  // Anyone can put any name on a commit. A signature shows who made it.
  const isTheirs = ({ author, signature }: Commit) =>
    isSameActor(author, pull.author) &&
    signature !== null &&
    (signature.byGitHub || isSameActor(signature.signer, pull.author));
  const isWhole =
    commits.length >= pull.commitCount && commits.some(({ sha }) => sha === pull.head);
  return (
    isNamedLoosely(pull.author, settings['exempt-authors']) && isWhole && commits.every(isTheirs)
  );
}

function touchesOnlyExemptPaths(facts: Facts): boolean {
  const { files } = facts.snapshot;
  if (!files.length) return false;
  const isExempt = (path: string) =>
    !/^\.github\//i.test(path) && facts.settings.matchesExemptPaths(path);
  return (
    files.every(({ path }) => isExempt(path)) && facts.readPreviousPaths()?.every(isExempt) === true
  );
}

export function findExemption(facts: Facts): Proof | undefined {
  if (isByExemptAuthor(facts)) return { by: 'exemption', setting: 'exempt-authors' };
  return touchesOnlyExemptPaths(facts) ? { by: 'exemption', setting: 'exempt-paths' } : undefined;
}
