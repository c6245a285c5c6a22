// The one action that clears a hold.
import { SETTINGS_FILE } from '../config/schema.js';
import { type Finding, isOpen, type Remedy } from '../gate/findings/finding.js';
import type { Outcome } from '../gate/outcome.js';
import type { ErrorReason } from '../gate/verdict.js';
import {
  describeRequest,
  type Medium,
  type NextAction,
  planGettingReview,
  RECHECK,
} from './get-review.js';
import { countToDo } from './headline.js';

export const BUG_REPORT_URL = 'https://github.com/review-interlock/interlock/issues/new/choose';

// A comment that long is still easy to paste, and the next look offers the rest.
const MAX_IDS = 200;

const ERRORS: Record<ErrorReason, string> = {
  config: `Correct the workflow step, or \`${SETTINGS_FILE}\` on the default branch, then comment ${RECHECK}.`,
  draft: 'Mark the pull request ready for review.',
  api: `Comment ${RECHECK}, or re-run the workflow, once GitHub answers again.`,
  'rate-limit': `Comment ${RECHECK} once the limit has reset, which takes at most an hour. The next event or sweep mends it too.`,
  internal: `Report it at ${BUG_REPORT_URL}, with the stack from the run's log. Comment ${RECHECK} to try again.`,
  limit: 'Split the change into smaller pull requests.',
};

export function writeDismissal(findings: readonly Finding[]): string {
  const ids = findings.slice(0, MAX_IDS).map(({ id }) => id);
  return `/interlock dismiss ${ids.join(',')} REASON`;
}

/** A thread is better answered where it stands, unless no answer could clear it. */
const takesCommand = ({ remedy }: Finding): boolean =>
  remedy !== 'answer' && remedy !== 'reply' && remedy !== 'none';

function describeFullReview(
  findings: readonly Finding[],
  outcome: Outcome,
  medium: Medium,
): string {
  const status = outcome.statuses.find(({ name }) => name === findings[0]?.reviewer);
  const request = status ? describeRequest(status, true, medium) : 'ask for a full review';
  const hasMildSkips = findings.some(
    ({ raisings }) =>
      raisings.every(({ note }) => note.skipReason === 'similar-or-trivial') && raisings.length > 0,
  );
  const forGood = hasMildSkips
    ? ' To accept files skipped as similar or trivial for good, set `skipped-files: list`.'
    : '';
  return `To have the rest read, ${request}.${forGood}`;
}

function describeReading(findings: readonly Finding[]): string {
  switch (findings[0]?.kind) {
    case 'miscount':
      return 'Open the review and look for what is missing; a comment may have been deleted.';
    case 'changes-requested':
      return 'Its request for changes still stands, until it approves or a maintainer lifts it.';
    case 'unread-file':
      return 'Read the files yourself, since another review would not account for them.';
    default:
      return 'Read each of these, and see that it asks for nothing more.';
  }
}

/** What to do about findings that share a remedy. */
export function describeRemedy(
  remedy: Remedy,
  findings: readonly Finding[],
  outcome: Outcome,
  medium: Medium,
): string {
  switch (remedy) {
    case 'answer':
      return `Reply in each thread with what you fixed or why you decline, then resolve it. If the check has not changed a minute later, comment ${RECHECK}.`;
    case 'reply':
      return 'Have a maintainer reply in each thread with what was fixed or why it is declined.';
    case 'dismiss':
      return 'Someone who may not clear these threads resolved them, so a further reply will not do. A maintainer has to decide.';
    case 'fix':
      return 'Fix the lines and push. If the fix lies elsewhere, comment `/interlock fixed ID` once it is pushed.';
    case 'decide':
      return 'Fix each, push, and comment `/interlock fixed ID`.';
    case 'mend':
      return findings[0]?.kind === 'settings'
        ? 'Correct the settings file and push.'
        : 'Put right what each check names, and have the reviewer run again.';
    case 'full-review':
      return describeFullReview(findings, outcome, medium);
    case 'read':
      return describeReading(findings);
    case 'none':
      return 'These need nothing of their own.';
  }
}

function introduceDismissal(remedy: Remedy, count: number, isAll: boolean): string {
  if (!isAll || remedy === 'answer' || remedy === 'reply') {
    return `To dismiss the ${count === 1 ? 'one item' : `${count} items`} that no reply can clear, comment:`;
  }
  if (remedy === 'read' || remedy === 'dismiss') return 'Then comment:';
  return remedy === 'fix' || remedy === 'decide'
    ? 'Or decline, by commenting:'
    : 'Or accept it as it is, by commenting:';
}

function planClearing(outcome: Outcome, medium: Medium): NextAction {
  const open = outcome.findings.filter(isOpen);
  // What clears with other findings is never the thing to act on.
  const remedy = open.find((finding) => finding.remedy !== 'none')?.remedy ?? 'read';
  const first = open.filter((finding) => finding.remedy === remedy);
  const text = describeRemedy(remedy, first, outcome, medium);
  const dismissible = open.filter(takesCommand);
  if (dismissible.length === 0) return { text };
  const introduction = introduceDismissal(
    remedy,
    countToDo(dismissible),
    dismissible.length === first.length,
  );
  return { text: `${text} ${introduction}`, command: writeDismissal(dismissible) };
}

/** A stand-in that has answered unreadably needs reading, not asking again. */
function planReadingStandIn({ verdict, findings }: Outcome): NextAction | undefined {
  if (verdict.word !== 'NOT_REVIEWED' && verdict.word !== 'TIMEOUT') return undefined;
  const standIn = verdict.fallbacks.find(({ progress }) => progress.state === 'unreadable');
  if (!standIn) return undefined;
  const unread = findings.filter(
    (finding) =>
      isOpen(finding) && finding.kind === 'unknown-layout' && finding.reviewer === standIn.name,
  );
  return {
    text: `Read what ${standIn.title} wrote in its place. If it asks for nothing more, comment:`,
    command: writeDismissal(unread),
  };
}

function planAfterError(reason: ErrorReason, { findings, head, isRepair }: Outcome): NextAction {
  if (isRepair) {
    return {
      text: 'An admin who is not the author approves this commit, or any admin comments:',
      command: `/interlock reviewed ${head?.slice(0, 12) ?? 'SHA'} REASON`,
    };
  }
  const unread = findings.filter((finding) => isOpen(finding) && finding.hold === 'ERROR');
  if (reason !== 'limit' || unread.length === 0) return { text: ERRORS[reason] };
  return {
    text: 'Read it on GitHub. If it asks for nothing more, comment:',
    command: writeDismissal(unread),
  };
}

export function findNextAction(outcome: Outcome, medium: Medium = 'check'): NextAction {
  const { verdict } = outcome;
  switch (verdict.word) {
    case 'CLEAN':
      return { text: 'Nothing. This check does not hold the merge.' };
    case 'ERROR':
      return planAfterError(verdict.reason, outcome);
    case 'NOT_REVIEWED':
    case 'PENDING':
    case 'TIMEOUT': {
      const status = verdict.word === 'NOT_REVIEWED' ? verdict.reviewer : verdict.reviewers[0];
      if (!status) return { text: `Comment ${RECHECK}.` };
      return (
        planReadingStandIn(outcome) ?? planGettingReview(status, verdict.fallbacks, outcome, medium)
      );
    }
    default:
      return planClearing(outcome, medium);
  }
}

export const formatNextAction = ({ text, command }: NextAction): string =>
  command ? `${text} ${command}` : text;
