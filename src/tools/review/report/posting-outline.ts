// Says how far posting has come, and what a person has to do next.
import type { HeldThread } from '../ledger/pushback.js';
import type { PostResult } from '../post/post.js';
import { toItems, type OutlineItem } from './outline.js';
import type { ReviewReport } from './report.js';

function describeState(
  { state, url, event, problem }: PostResult,
  { pr, verdict }: ReviewReport,
): string {
  switch (state) {
    case 'pending':
      if (problem) return 'Saved, and not sent.';
      return 'Saved, and not sent. Repeat the command with --post to send it.';
    case 'uncertain':
      return `Uncertain. Nothing is sent again; \`interlock review sync ${pr ?? ''}\` looks for what landed.`;
    case 'drafted': {
      const proposed = verdict ? ` The proposed event is ${verdict.event}.` : '';
      return `Pending, and visible only to you.${proposed} Edit and submit it: ${url ?? ''}`;
    }
    case 'posted':
      if (!url) return 'Recorded. There was nothing to send.';
      return event ? `Published as ${event}: ${url}` : `Published: ${url}`;
    case 'partial':
      return `Published, with replies unconfirmed: ${url ?? ''}`;
    case 'declined':
      return 'Declined.';
  }
}

function describePostResult(result: PostResult, report: ReviewReport): string {
  const { handedOver, url, problem } = result;
  if (handedOver) return `Handed over as a pending review, because ${handedOver}: ${url ?? ''}`;
  const text = describeState(result, report);
  return problem ? `${text} Cause: ${problem}` : text;
}

export function describeReply({ kind, finding, status }: PostResult['replies'][number]): string {
  return `${kind} on ${finding}: ${status}`;
}

export function outlinePosting(report: ReviewReport): OutlineItem[] {
  return report.posting.map((result) => ({
    text: describePostResult(result, report),
    details: result.replies.map(describeReply),
  }));
}

export function outlineHeldThreads(held: readonly HeldThread[]): OutlineItem[] {
  return toItems(held.map(({ finding, url }) => `${finding}: ${url}`));
}
