// The one action that clears a hold.
import { capitalize } from '../../lib/text/words.js';
import { MAINTAINER, SETTINGS_FILE } from '../config/schema.js';
import type { ReviewerStatus } from '../gate/completion/status.js';
import { isOpen, type Finding } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/judge.js';
import type { ErrorReason, Verdict } from '../gate/verdict.js';
import type { RefusalReason } from '../reviewers/reviewer.js';

// A comment that long is still easy to paste, and the next look offers the rest.
const MAX_IDS = 50;

export interface NextAction {
  /** A sentence or two of Markdown, with none of a reviewer's own text. */
  text: string;
  /** The comment to post, with REASON for the person to replace. */
  command?: string;
}

export const BUG_REPORT_URL = 'https://github.com/review-interlock/interlock/issues/new/choose';

const RECHECK = '`/interlock recheck`';
const ANSWER_RESOLVED =
  'Have a maintainer reply in each thread with what was fixed or why it is declined.';

const ERRORS: Record<ErrorReason, string> = {
  config: `Correct the workflow step, or \`${SETTINGS_FILE}\` on the default branch, then comment ${RECHECK}.`,
  draft: 'Mark the pull request ready for review.',
  api: `Comment ${RECHECK}, or re-run the workflow, once GitHub answers again.`,
  'rate-limit': `Comment ${RECHECK} once the limit has reset, which takes at most an hour.`,
  internal: `Report it at ${BUG_REPORT_URL}, with the stack from the run's log. Comment ${RECHECK} to try again.`,
  limit: 'Split the change into smaller pull requests.',
};

const BEFORE_ASKING: Record<RefusalReason, string> = {
  quota: 'Once its quota allows, ',
  'too-large': 'Make the change smaller, then ',
  skipped: '',
  paused: '',
  failed: '',
};

function howToAsk({ request, title, howToRun }: ReviewerStatus, isFull: boolean): string {
  if (howToRun) return howToRun;
  if (!request) return `have ${title} review this commit`;
  if (request.by === 'reviewer') return `request a review from ${title} under Reviewers`;
  return `comment \`${(isFull && request.fullCommand) || request.command}\``;
}

const sentence = (text: string): string => `${capitalize(text)}.`;

function getReview(
  status: ReviewerStatus,
  fallbacks: readonly ReviewerStatus[],
  head: string,
  before = '',
): NextAction {
  const command = `/interlock reviewed ${head} REASON`;
  const byMaintainer =
    'a maintainer who is not the author approves this commit, or any maintainer comments:';
  if (status.name === MAINTAINER) return { text: `This clears when ${byMaintainer}`, command };
  const bot = fallbacks.find(({ name }) => name !== MAINTAINER);
  const text = [
    sentence(before + howToAsk(status, status.needsFullReview)),
    ...(status.needsFullReview
      ? ['The base branch changed, so earlier reviews no longer count.']
      : []),
    ...(bot ? [`Or let ${bot.title} stand in: ${howToAsk(bot, bot.needsFullReview)}.`] : []),
  ].join(' ');
  return fallbacks.some(({ name }) => name === MAINTAINER)
    ? { text: `${text} To go ahead without it, ${byMaintainer}`, command }
    : { text };
}

export function writeDismissal(findings: readonly Finding[]): string {
  return `/interlock dismiss ${findings
    .slice(0, MAX_IDS)
    .map(({ id }) => id)
    .join(',')} REASON`;
}

function hiddenAction(findings: readonly Finding[], statuses: readonly ReviewerStatus[]): string {
  const unread = findings.filter(({ kind }) => kind === 'unread-file');
  const reviewer = statuses.find(({ name }) => name === unread[0]?.reviewer);
  // An incremental reviewer's later review lists what it read, which says nothing of files that were never named.
  const isIncremental =
    reviewer?.request?.by === 'comment' && reviewer.request.fullCommand !== undefined;
  const mayAsk = reviewer && (!isIncremental || unread.every(({ path }) => path !== null));
  const advice = [
    mayAsk && `For a full review of the unread files, ${howToAsk(reviewer, true)}.`,
    unread.some(({ quote }) => /similar|trivial/.test(quote)) &&
      'To accept such skips for good, add their heading to `harmless-sections`.',
  ].filter((line) => line !== false && line !== undefined);
  if (unread.length === findings.length)
    return [
      ...advice,
      `${advice.length ? 'Or read' : 'Read'} the files yourself and comment:`,
    ].join(' ');
  const own = findings.every(({ lines }) => lines)
    ? 'Fix the lines below and push, or decline by commenting:'
    : 'Read each item below. Once it is fixed or declined, comment:';
  return [...advice, own].join(' ');
}

/** A stand-in that has answered unreadably needs reading, not asking again. */
function readStandIn({ verdict, findings }: Outcome): NextAction | undefined {
  if (verdict.word !== 'NOT_REVIEWED' && verdict.word !== 'TIMEOUT') return undefined;
  const standIn = verdict.fallbacks.find(({ progress }) => progress.state === 'unreadable');
  const unread = findings.filter(
    (finding) =>
      isOpen(finding) && finding.kind === 'unknown-layout' && finding.reviewer === standIn?.name,
  );
  return (
    standIn && {
      text: `Read what ${standIn.title} wrote in its place, below. If it asks for nothing more, comment:`,
      command: writeDismissal(unread),
    }
  );
}

function clearFindings(
  { word, findings }: Extract<Verdict, { findings: unknown }>,
  statuses: readonly ReviewerStatus[],
): NextAction {
  const command = writeDismissal(findings);
  const threads = findings.filter(({ kind }) => kind === 'thread');
  switch (word) {
    case 'SUGGESTIONS':
      if (!threads.length)
        return {
          text: 'No thread is open, and its request for changes still stands. To lift it, comment:',
          command,
        };
      return {
        text: `Reply in each thread with what you fixed or why you decline, then resolve it. If the check has not changed a minute later, comment ${RECHECK}.`,
      };
    case 'UNREPLIED':
      return { text: ANSWER_RESOLVED };
    case 'MISCOUNT':
      return {
        text: 'Open the review and look for what is missing; a comment may have been deleted. Once it is accounted for, comment:',
        command,
      };
    case 'NITPICKS':
      return { text: hiddenAction(findings, statuses), command };
    case 'PREMERGE':
      return {
        text: 'Fix what the checks below name and have the reviewer run again, or accept them by commenting:',
        command,
      };
    case 'RISK':
      // The only findings that rank below their assessment are threads resolved without an answer.
      if (findings.every(({ clearsWithFindings }) => clearsWithFindings))
        return { text: ANSWER_RESOLVED };
      return { text: 'Read the assessment below. To accept it, comment:', command };
    case 'UNREAD':
      return { text: 'Read the text below. If it asks for nothing more, comment:', command };
    case 'OTHERBOT':
      return {
        text: 'Read what it wrote. If that bot should never hold, add it to `ignore-bots`. To clear it this once, comment:',
        command,
      };
  }
}

export function findNextAction(outcome: Outcome): NextAction {
  const { verdict, head, statuses, findings } = outcome;
  const reading = readStandIn(outcome);
  if (reading) return reading;
  const sha = head?.slice(0, 12) ?? 'SHA';
  switch (verdict.word) {
    case 'CLEAN':
      return { text: 'Nothing. This check does not hold the merge.' };
    case 'ERROR': {
      const unread = findings.filter((finding) => isOpen(finding) && finding.hold === 'ERROR');
      return verdict.reason === 'limit' && unread.length
        ? {
            text: 'Read it on GitHub. If it asks for nothing more, comment:',
            command: writeDismissal(unread),
          }
        : { text: ERRORS[verdict.reason] };
    }
    case 'NOT_REVIEWED':
      return getReview(verdict.reviewer, verdict.fallbacks, sha, BEFORE_ASKING[verdict.reason]);
    case 'PENDING':
    case 'TIMEOUT': {
      const [status] = verdict.reviewers;
      if (!status) return { text: `Comment ${RECHECK}.` };
      if (verdict.word === 'TIMEOUT') return getReview(status, verdict.fallbacks, sha);
      if (status.progress.state === 'working')
        return { text: 'Wait. The review is running, and this check will update by itself.' };
      return getReview(
        status,
        [],
        sha,
        status.needsFullReview
          ? ''
          : 'Wait; this check will update by itself. If no review starts, ',
      );
    }
    default:
      return clearFindings(verdict, statuses);
  }
}

export const formatNextAction = ({ text, command }: NextAction): string =>
  command ? `${text} ${command}` : text;
