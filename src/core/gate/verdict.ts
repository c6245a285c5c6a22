import type { RefusalReason } from '../reviewers/reviewer.js';
import type { Completion, Proofs } from './completion/completion.js';
import { isAwaited } from './completion/progress.js';
import type { ReviewerStatus } from './completion/status.js';
import { type Finding, type FindingHold, isOpen } from './findings/finding.js';

export type ErrorReason = 'config' | 'draft' | 'api' | 'rate-limit' | 'limit' | 'internal';

export type Verdict =
  | { word: 'CLEAN'; proofs: Proofs; standIn: string | undefined }
  | {
      word: 'ERROR';
      reason: ErrorReason;
      message: string;
      /** A team or a shared file could not be read. */
      needsOrgToken?: boolean;
    }
  | {
      word: 'NOT_REVIEWED';
      reviewer: ReviewerStatus;
      reason: RefusalReason;
      detail: string;
      fallbacks: ReviewerStatus[];
    }
  | { word: 'PENDING' | 'TIMEOUT'; reviewers: ReviewerStatus[]; fallbacks: ReviewerStatus[] }
  | { word: Exclude<FindingHold, 'ERROR'>; findings: [Finding, ...Finding[]] };

/** From the worst to the best. */
export const VERDICTS = [
  'ERROR',
  'NOT_REVIEWED',
  'TIMEOUT',
  'PENDING',
  'SUGGESTIONS',
  'MISCOUNT',
  'NITPICKS',
  'PREMERGE',
  'RISK',
  'UNREAD',
  'UNREPLIED',
  'OTHERBOT',
  'CLEAN',
] as const satisfies Verdict['word'][];

/** The lower, the worse. */
export const rankVerdict = ({ word }: Verdict): number => VERDICTS.indexOf(word);

export const lacksReview = ({ word }: Verdict): boolean =>
  word === 'PENDING' || word === 'TIMEOUT' || word === 'NOT_REVIEWED';

/** What holds while the review is not complete. Undefined when something unreadable stands in its place. */
function findMissingReview(
  { outstanding, fallbacks }: Completion & { isDone: false },
  require: 'all' | 'any',
): Verdict | undefined {
  const awaited = outstanding.filter(({ progress }) => isAwaited(progress));
  const due = awaited.filter(({ isTimedOut }) => !isTimedOut);
  if (require === 'any') {
    // One reviewer's refusal decides nothing while another may still finish.
    if (outstanding.some(({ progress }) => progress.state === 'unreadable')) return undefined;
    if (due.length) return { word: 'PENDING', reviewers: due, fallbacks };
  }
  for (const reviewer of outstanding) {
    const { progress } = reviewer;
    if (progress.state === 'refused')
      return {
        word: 'NOT_REVIEWED',
        reviewer,
        reason: progress.reason,
        detail: progress.detail,
        fallbacks,
      };
  }
  if (due.length) return { word: 'PENDING', reviewers: due, fallbacks };
  return awaited.length ? { word: 'TIMEOUT', reviewers: awaited, fallbacks } : undefined;
}

/** `findings` come with what holds first, in the order of the verdicts. */
export function decideVerdict(
  completion: Completion,
  findings: readonly Finding[],
  require: 'all' | 'any',
): Verdict {
  const [first, ...rest] = findings.filter(isOpen);
  if (first?.hold === 'ERROR')
    return { word: 'ERROR', reason: 'limit', message: `${first.title} cannot be read safely.` };
  const missing = completion.isDone ? undefined : findMissingReview(completion, require);
  if (missing) return missing;
  if (first)
    return {
      word: first.hold,
      findings: [first, ...rest.filter(({ hold }) => hold === first.hold)],
    };
  if (completion.isDone)
    return { word: 'CLEAN', proofs: completion.proofs, standIn: completion.standIn };
  return { word: 'PENDING', reviewers: completion.outstanding, fallbacks: completion.fallbacks };
}
