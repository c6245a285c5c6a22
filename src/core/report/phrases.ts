// Plain-text phrases that the summary and the terminal share.
import { clip, shortSha } from '../../lib/text/words.js';
import type { Decision } from '../gate/commands/decisions.js';
import type { ReviewerStatus } from '../gate/completion/status.js';
import type {
  AddressedCause,
  Disposition,
  Finding,
  LapseCause,
  NotedCause,
} from '../gate/findings/finding.js';
import type { Opinion } from '../snapshot/schema.js';
import { REFUSALS } from './headline.js';

export function formatPlace({ path, lines }: Pick<Finding, 'path' | 'lines'>): string {
  if (path === null) return '';
  return lines ? `${path}:${lines[0]}${lines[1] > lines[0] ? `-${lines[1]}` : ''}` : path;
}

const decided = ({ by, byAuthor, at, reason }: Decision): string =>
  `${by}${byAuthor ? ' (the author)' : ''} on ${at.slice(0, 10)}: ${clip(reason, 300)}`;

export const CAUSES: Record<AddressedCause | LapseCause | NotedCause, string> = {
  'marked-by-reviewer': 'the reviewer marked it addressed or withdrawn',
  'findings-cleared': 'every finding that came with it is cleared',
  'lines-changed': 'its lines changed, and the reviewer did not raise it again',
  'file-left': 'the file left the pull request',
  'read-later': 'a later review read it',
  'path-filters': "the repository's filters exclude it",
  'not-work': 'a new section that does not look like work',
};

export function describeDisposition(disposition: Disposition): string {
  switch (disposition.state) {
    case 'open':
      return 'Open';
    case 'resolved':
      return `Answered by ${decided(disposition.decision)}`;
    case 'dismissed':
      return `Dismissed by ${decided(disposition.decision)}`;
    case 'allowed':
      return `Let through by the setting ${disposition.setting}`;
    default:
      return `${disposition.state === 'noted' ? 'Does not hold' : 'Cleared'}: ${CAUSES[disposition.cause]}`;
  }
}

export function describeProgress(
  { progress, isTimedOut, role, askedAt }: ReviewerStatus,
  head: string | null,
): { text: string; url: string | undefined } {
  if (progress.state === 'absent') {
    if (role === 'fallback' && askedAt === null)
      return { text: 'Has not stood in', url: undefined };
    return { text: `No review of this commit ${isTimedOut ? 'in time' : 'yet'}`, url: undefined };
  }
  if (progress.state === 'working')
    return {
      text: isTimedOut ? 'Started, and did not finish in time' : 'Reviewing',
      url: progress.url,
    };
  if (progress.state === 'refused')
    return { text: `Declined: ${REFUSALS[progress.reason]}`, url: progress.url };
  if (progress.state === 'unreadable')
    return { text: 'Answered in a form that cannot be verified', url: progress.url };
  const { proof } = progress;
  if (proof.by === 'exemption') return { text: 'Not needed', url: undefined };
  const commit = `${shortSha(proof.commit)}${proof.commit === head ? '' : ', whose patch is identical (carry-over)'}`;
  return proof.by === 'reviewer'
    ? { text: `Finished ${commit}`, url: proof.url }
    : { text: `${commit} was read by ${decided(proof.decision)}`, url: proof.decision.url };
}

const OPINIONS: Record<Opinion['outcome'], string> = {
  unavailable: 'unavailable',
  incomplete: 'incomplete',
  'found-nothing': 'checked and found nothing',
  'would-hold': 'would hold',
};

export const describeOpinion = ({ outcome, detail, criteria }: Opinion): string =>
  `Classifier: ${OPINIONS[outcome]} (${detail}; criteria ${criteria})`;
