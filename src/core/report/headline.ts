// The verdict in plain words. A headline holds none of a reviewer's own text.
import { capitalize, joinWords, plural, shortSha } from '../../lib/text/words.js';
import type { Proofs } from '../gate/completion/completion.js';
import type { ReviewerStatus } from '../gate/completion/status.js';
import type { Finding } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/judge.js';
import type { ErrorReason } from '../gate/verdict.js';
import type { RefusalReason } from '../reviewers/reviewer.js';
import { countFindings } from './result.js';

const ERRORS: Record<ErrorReason, string> = {
  config: 'Interlock is not set up correctly',
  draft: 'The pull request is a draft',
  api: 'GitHub could not be read',
  'rate-limit': "GitHub's rate limit was reached",
  internal: 'Interlock ran into a bug of its own',
  limit: 'The pull request is too large to read safely',
};

export const REFUSALS: Record<RefusalReason, string> = {
  quota: 'its quota is spent',
  skipped: 'it skipped the commit',
  paused: 'its reviews are paused',
  failed: 'its review failed',
  'too-large': 'the change is too large for it',
};

export const findReviewerTitle = (reviewer: string, statuses: readonly ReviewerStatus[]): string =>
  statuses.find(({ name }) => name === reviewer)?.title ?? reviewer;

const are = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

function cleanHeadline(
  proofs: Proofs,
  statuses: readonly ReviewerStatus[],
  commit: string,
): string {
  if (proofs[0].by === 'exemption')
    return `${capitalize(commit)} is exempt from review, and nothing is open`;
  const readers = proofs.map((proof) =>
    proof.by === 'reviewer' ? findReviewerTitle(proof.reviewer, statuses) : 'a maintainer',
  );
  return capitalize(`${joinWords([...new Set(readers)])} reviewed ${commit}, and nothing is open`);
}

function hiddenHeadline(findings: readonly Finding[]): string {
  const [hidden, unread] = [
    countFindings(findings.filter(({ kind }) => kind === 'body')),
    countFindings(findings.filter(({ kind }) => kind !== 'body')),
  ];
  const parts = [
    hidden > 0 && `${are(hidden, 'finding is', 'findings are')} hidden in a review's text`,
    unread > 0 && `${are(unread, 'file was', 'files were')} not reviewed`,
  ];
  return joinWords(parts.filter((part) => part !== false));
}

function verdictHeadline({ verdict, head, statuses }: Outcome): string {
  const commit = head ? `commit ${shortSha(head)}` : 'this commit';
  const titles = (members: readonly ReviewerStatus[]) =>
    joinWords(members.map(({ title }) => title));
  switch (verdict.word) {
    case 'CLEAN':
      return cleanHeadline(verdict.proofs, statuses, commit);
    case 'ERROR':
      return ERRORS[verdict.reason];
    case 'NOT_REVIEWED':
      return `${verdict.reviewer.title} did not review ${commit}: ${REFUSALS[verdict.reason]}`;
    case 'PENDING':
      return `Waiting for ${titles(verdict.reviewers)} to review ${commit}`;
    case 'TIMEOUT':
      return capitalize(`${titles(verdict.reviewers)} did not review ${commit} in time`);
  }
  const { findings } = verdict;
  const count = countFindings(findings);
  const who = joinWords(
    [...new Set(findings.map(({ reviewer }) => findReviewerTitle(reviewer, statuses)))].slice(0, 3),
  );
  switch (verdict.word) {
    case 'SUGGESTIONS':
      return count
        ? `${are(count, 'review thread is', 'review threads are')} still open`
        : `${who} requests changes`;
    case 'MISCOUNT':
      return findings[0].title;
    case 'NITPICKS':
      return hiddenHeadline(findings);
    case 'PREMERGE':
      return `${plural(count, 'pre-merge check')} of ${who} did not pass`;
    case 'RISK':
      return `${who} did not give this change its cleanest assessment`;
    case 'UNREAD':
      return `${who} wrote something that a person needs to read`;
    case 'UNREPLIED':
      return `${are(count, 'thread was', 'threads were')} resolved without an answer`;
    case 'OTHERBOT':
      return `Another bot has something open: ${who}`;
  }
}

export function writeHeadline(outcome: Outcome): string {
  const { shared, pull, verdict } = outcome;
  return `${shared && pull && verdict.word !== 'CLEAN' ? `#${pull.number}: ` : ''}${verdictHeadline(outcome)}`;
}
