// Plain-text phrases that the summary, the comment and the terminal share.
import { clip, shortSha } from '../../lib/text/words.js';
import type { Decision } from '../gate/commands/decisions.js';
import type { ExemptionObstacle } from '../gate/completion/exemptions.js';
import type { Proof } from '../gate/completion/progress.js';
import type { ReviewerStatus } from '../gate/completion/status.js';
import {
  type AddressedCause,
  type Disposition,
  type Finding,
  type FindingKind,
  isOpen,
  type LapseCause,
  type NotedCause,
  RAISED_BY_INTERLOCK,
} from '../gate/findings/finding.js';
import type { RefusalReason } from '../reviewers/reviewer.js';
import { formatLogin, isSameActor } from '../snapshot/actors.js';
import type { Opinion } from '../snapshot/schema.js';

export const REFUSALS: Record<RefusalReason, string> = {
  quota: 'its quota is spent',
  skipped: 'it skipped the commit',
  paused: 'its reviews are paused',
  failed: 'its review failed',
  'too-large': 'the change is too large for it',
};

export const CAUSES: Record<AddressedCause | LapseCause | NotedCause, string> = {
  'marked-by-reviewer': 'the reviewer marked it addressed or withdrawn',
  'resolved-by-reviewer': 'the reviewer resolved it after a push',
  'findings-cleared': 'every finding that came with it is cleared',
  'lines-changed': 'its lines changed, and the reviewer did not raise it again',
  'file-left': 'the file left the pull request',
  'read-later': 'a later review read it',
  'path-filters': "the repository's filters exclude it",
  'not-work': 'a new section that does not look like work',
  'not-required': 'that bot is not one of the reviewers',
};

const KINDS: Partial<Record<FindingKind, string>> = {
  body: 'no thread',
  'unread-file': 'not reviewed',
  'unread-commit': 'not reviewed',
  premerge: 'pre-merge check',
  risk: 'assessment',
  'unknown-section': 'unknown section',
};

const MINUTE_MS = 60_000;
const MAX_REASON_LENGTH = 300;

/** Rounded up, so that whoever acts at that time is not too early. */
export function formatDeadline(time: number): string {
  const minute = new Date(Math.ceil(time / MINUTE_MS) * MINUTE_MS).toISOString();
  return `${minute.slice(11, 16)} UTC on ${minute.slice(0, 10)}`;
}

export function formatPlace({ path, lines }: Pick<Finding, 'path' | 'lines'>): string {
  if (path === null) return '';
  if (!lines) return path;
  const [first, last] = lines;
  return last > first ? `${path}:${first}-${last}` : `${path}:${first}`;
}

export function findReviewerTitle(reviewer: string, statuses: readonly ReviewerStatus[]): string {
  if (reviewer === RAISED_BY_INTERLOCK) return 'Interlock';
  return statuses.find(({ name }) => name === reviewer)?.title ?? reviewer;
}

/** What sort of thing it is, where its title does not say. */
export function describeKind(finding: Finding): string | undefined {
  const { thread, kind, atHead, remedy } = finding;
  if (kind === 'body' && !atHead) return 'no thread, from an earlier commit';
  if (!thread?.isResolved || !isOpen(finding)) return KINDS[kind];
  if (remedy === 'dismiss')
    return `resolved by ${formatLogin(thread.resolvedBy)}, who may not clear it`;
  const reply = thread.replies.findLast(({ author }) => !isSameActor(author, thread.first.author));
  if (!reply) return 'resolved without an answer';
  return `answered by ${formatLogin(reply.author)}, who may not clear it`;
}

export function describeDecision({ by, byAuthor, at, reason }: Decision): string {
  const who = `${by}${byAuthor ? ' (the author)' : ''} on ${at.slice(0, 10)}`;
  return reason ? `${who}: ${clip(reason, MAX_REASON_LENGTH)}` : who;
}

export function describeDisposition(disposition: Disposition): string {
  switch (disposition.state) {
    case 'open':
      return 'Open';
    case 'owed':
      return 'Owed: an override passed the commit with this still open';
    case 'resolved':
      return `Answered by ${describeDecision(disposition.decision)}`;
    case 'dismissed':
      return `Dismissed by ${describeDecision(disposition.decision)}`;
    case 'fixed':
      return `Fixed, says ${describeDecision(disposition.decision)}`;
    case 'allowed': {
      const { setting, decision } = disposition;
      const who = decision ? `, through ${describeDecision(decision)}` : '';
      return `Let through by the setting ${setting}${who}`;
    }
    case 'noted':
      return `Does not hold: ${CAUSES[disposition.cause]}`;
    case 'addressed':
    case 'lapsed':
      return `Cleared: ${CAUSES[disposition.cause]}`;
  }
}

interface Linked {
  text: string;
  url: string | undefined;
}

function describeProof(proof: Proof, head: string | null): Linked {
  if (proof.by === 'exemption') return { text: 'Not needed', url: undefined };
  const carried = proof.commit === head ? '' : ', whose patch is identical (carry-over)';
  const commit = `${shortSha(proof.commit)}${carried}`;
  if (proof.by === 'reviewer') return { text: `Finished ${commit}`, url: proof.url };
  return {
    text: `${commit} was read by ${describeDecision(proof.decision)}`,
    url: proof.decision.url,
  };
}

export function describeProgress(status: ReviewerStatus, head: string | null): Linked {
  const { progress, isTimedOut, role, askedAt } = status;
  switch (progress.state) {
    case 'absent':
      if (role === 'fallback' && askedAt === null)
        return { text: 'Has not stood in', url: undefined };
      return { text: `No review of this commit ${isTimedOut ? 'in time' : 'yet'}`, url: undefined };
    case 'working':
      return {
        text: isTimedOut ? 'Started, and did not finish in time' : 'Reviewing',
        url: progress.url,
      };
    case 'refused':
      return { text: `Declined: ${REFUSALS[progress.reason]}`, url: progress.url };
    case 'unreadable':
      return { text: 'Answered in a form that cannot be verified', url: progress.url };
    case 'finished':
      return describeProof(progress.proof, head);
  }
}

export function describeExemptionObstacle(obstacle: ExemptionObstacle): string {
  const opening = 'The author is in exempt-authors, but';
  if (obstacle.cause === 'too-many-commits')
    return `${opening} GitHub does not list all the commits.`;
  const commit = `commit ${shortSha(obstacle.commit)}`;
  if (obstacle.cause === 'unsigned') {
    return `${opening} ${commit} is signed neither by it nor by GitHub. Have it recreate the pull request.`;
  }
  return `${opening} ${commit} is someone else's. With carry-over, a merge that leaves the patch identical keeps the exemption.`;
}

const OPINIONS: Record<Opinion['outcome'], string> = {
  unavailable: 'unavailable',
  incomplete: 'incomplete',
  'found-nothing': 'checked and found nothing',
  'would-hold': 'would hold',
};

export const describeOpinion = ({ outcome, detail, criteria }: Opinion): string =>
  `Classifier: ${OPINIONS[outcome]} (${detail}; criteria ${criteria})`;
