// What to do while the review is missing.
import { capitalize } from '../../lib/text/words.js';
import { MAINTAINER } from '../config/schema.js';
import type { Settings } from '../config/settings.js';
import type { FullReviewCause } from '../gate/completion/asking.js';
import type { ReviewerStatus } from '../gate/completion/status.js';
import type { Outcome } from '../gate/outcome.js';
import { formatDeadline } from './phrases.js';

export interface NextAction {
  /** A sentence or two of Markdown, with none of a reviewer's own text. */
  text: string;
  /** The comment to post, with REASON for the person to replace. */
  command?: string;
}

/** Where the words will stand. In a comment, a vendor's command would be obeyed. */
export type Medium = 'check' | 'comment' | 'terminal';

export const RECHECK = '`/interlock recheck`';

const FULL_REVIEW_CAUSES: Record<FullReviewCause, string> = {
  'base-changed': 'The base branch changed, so earlier reviews no longer count.',
  'already-reviewed':
    'It takes this commit for reviewed already, so its ordinary command will not help.',
};

export function describeRequest(status: ReviewerStatus, isFull: boolean, medium: Medium): string {
  const { request, title, howToRun } = status;
  if (howToRun) return howToRun;
  if (!request) return `have ${title} review this commit`;
  if (request.by === 'reviewer') return `request a review from ${title} under Reviewers`;
  const fullCommand = isFull ? request.fullCommand : undefined;
  if (medium !== 'comment') return `comment \`${fullCommand ?? request.command}\``;
  return `ask ${title} for a ${fullCommand ? 'full ' : ''}review, with the command that the check gives`;
}

function describeAsking(status: ReviewerStatus, medium: Medium): string {
  const { progress, quotaWait, fullReviewCause } = status;
  const request = describeRequest(status, fullReviewCause !== undefined, medium);
  const why = fullReviewCause ? ` ${FULL_REVIEW_CAUSES[fullReviewCause]}` : '';
  if (progress.state === 'refused' && progress.reason === 'too-large') {
    return `Make the change smaller, then ${request}.${why}`;
  }
  if (!quotaWait) return `${capitalize(request)}.${why}`;
  const time = formatDeadline(quotaWait.endsAt);
  const when = quotaWait.isStated ? `Its wait ends at ${time}. Then` : 'Once its quota allows,';
  const retry = quotaWait.willRetry
    ? ` Interlock asks by itself on its first run after ${time}.`
    : '';
  return `${when} ${request}.${why}${retry}`;
}

function offerMaintainer(head: string, settings: Settings | undefined): NextAction {
  const who = settings?.['author-may-clear'] === 'all' ? 'any maintainer comments' : 'comments';
  return {
    text: `a maintainer who is not the author approves this commit, or ${who}:`,
    command: `/interlock reviewed ${head} REASON`,
  };
}

/** The fallback that has finished, and waits only for the reviewer's time. */
function describeWaitingStandIn(
  status: ReviewerStatus,
  fallbacks: readonly ReviewerStatus[],
): string {
  const ready = fallbacks.find(({ progress }) => progress.state === 'finished');
  if (!ready || status.fallbackApplies) return '';
  return ` The review by ${ready.title} counts in its place from ${formatDeadline(status.dueAt)}; comment ${RECHECK} then.`;
}

export function planGettingReview(
  status: ReviewerStatus,
  fallbacks: readonly ReviewerStatus[],
  { head, verdict, policies }: Outcome,
  medium: Medium,
): NextAction {
  const byMaintainer = offerMaintainer(head?.slice(0, 12) ?? 'SHA', policies[0]);
  if (status.name === MAINTAINER)
    return { ...byMaintainer, text: `This clears when ${byMaintainer.text}` };

  const standIn = describeWaitingStandIn(status, fallbacks);
  const asking = describeAsking(status, medium);
  if (verdict.word === 'PENDING') {
    const updates =
      medium === 'terminal'
        ? '`interlock wait` will give the verdict'
        : 'this check will update by itself';
    if (status.progress.state === 'working') {
      return { text: `Wait. The review is running, and ${updates}.${standIn}` };
    }
    if (status.fullReviewCause) return { text: `${asking}${standIn}` };
    return {
      text: `Wait; ${updates}. If no review starts, ${describeRequest(status, false, medium)}.${standIn}`,
    };
  }
  if (standIn) return { text: `${asking}${standIn}` };

  const bot = fallbacks.find(({ name }) => name !== MAINTAINER);
  const orBot = bot
    ? ` Or let ${bot.title} stand in: ${describeRequest(bot, bot.fullReviewCause !== undefined, medium)}.`
    : '';
  if (!fallbacks.some(({ name }) => name === MAINTAINER)) return { text: `${asking}${orBot}` };
  return {
    ...byMaintainer,
    text: `${asking}${orBot} To go ahead without it, ${byMaintainer.text}`,
  };
}
