// Reads what people did with each comment as signals about its quality.
import { fromMarkdown, readLabel } from '../../../core/reviewers/vendors/interlock/format.js';
import type { CommentReception, PullReception } from '../github/reception.js';
import { isPublished, listCurrentFindings } from '../ledger/history.js';
import type { Ledger } from '../ledger/schema.js';
import type { Thread } from '../terms/pull.js';

const MIN_COMMENT_CHARACTERS = 10;
const APPLAUSE = ['THUMBS_UP', 'HEART', 'HOORAY', 'ROCKET'];
const TIDYING_REASONS = ['resolved', 'outdated'];
const NO_RECEPTION: CommentReception = { hiddenAs: null, reactions: [] };

export type Signal =
  'false-positive' | 'wrong-severity' | 'wrong-scope' | 'ignored' | 'junk' | 'well-received';

/** One published comment. */
export interface RatedComment {
  pr: number;
  url: string;
  category: string;
  description: string;
  signals: Signal[];
  /** Hidden as an objection, and not merely to tidy up. */
  isMinimized: boolean;
}

function listSignals(
  thread: Thread,
  { hiddenAs, reactions }: CommentReception,
  isFixed: boolean,
): Signal[] {
  const [first, ...replies] = thread.comments;
  const hasResponse =
    thread.isResolved ||
    isFixed ||
    hiddenAs !== null ||
    reactions.length > 0 ||
    replies.some(({ isMine, isBot }) => !isMine && !isBot);

  const objections: Signal[] = [];
  if (reactions.includes('THUMBS_DOWN') || hiddenAs === 'spam') objections.push('false-positive');
  if (reactions.includes('CONFUSED')) objections.push('wrong-severity');
  if (hiddenAs === 'off-topic') objections.push('wrong-scope');
  if (!hasResponse) objections.push('ignored');
  if (first && first.body.trim().length < MIN_COMMENT_CHARACTERS) objections.push('junk');
  if (objections.length > 0) return objections;

  const isApplauded = reactions.some((reaction) => APPLAUSE.includes(reaction));
  return isFixed || isApplauded ? ['well-received'] : [];
}

export function rateComments({ pull, comments }: PullReception, ledger: Ledger): RatedComment[] {
  const reviewIds = ledger.reviews.filter(isPublished).map(({ receipt }) => receipt?.id);
  const findings = listCurrentFindings(ledger);
  const rated = [];
  for (const thread of pull.threads) {
    const [first] = thread.comments;
    if (!first?.reviewId || !reviewIds.includes(first.reviewId)) continue;
    const reception = comments.get(first.id) ?? NO_RECEPTION;
    const label = readLabel(first.body);
    const finding = findings.find((other) => other.thread === thread.id);
    rated.push({
      pr: pull.number,
      url: first.url,
      category: label?.category ?? finding?.category ?? '',
      description: fromMarkdown(label?.rest ?? first.body),
      signals: listSignals(thread, reception, finding?.state === 'fixed'),
      isMinimized: reception.hiddenAs !== null && !TIDYING_REASONS.includes(reception.hiddenAs),
    });
  }
  return rated;
}

export function countSignals(comments: readonly RatedComment[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const signal of comments.flatMap(({ signals }) => signals)) {
    counts[signal] = (counts[signal] ?? 0) + 1;
  }
  return counts;
}
