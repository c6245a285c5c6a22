// What has been said on a pull request, in the form that the pipeline takes.
import { readLabel } from '../../../core/reviewers/vendors/interlock/format.js';
import { listCurrentFindings } from '../ledger/history.js';
import {
  listConversations,
  listDisputes,
  needsSecondLook,
  type Conversation,
} from '../ledger/pushback.js';
import type { ReviewMode } from '../ledger/schema.js';
import type { ReviewHistory } from '../pipeline/change.js';
import type { PullSession } from '../post/session.js';
import type { ExistingComment } from '../rules/selection.js';
import type { Pull } from '../terms/pull.js';
import { isStanding } from '../terms/tracked.js';

function listOthersComments(pull: Pull, conversations: readonly Conversation[]): ExistingComment[] {
  const comments = [];
  for (const thread of pull.threads) {
    const [first] = thread.comments;
    if (!first || first.isPending) continue;
    if (conversations.some((own) => own.thread === thread)) continue;
    if (first.isMine && readLabel(first.body)) continue;
    comments.push({
      id: first.id,
      url: first.url,
      path: thread.path,
      line: thread.line,
      body: first.body,
      isOpenClaim: !thread.isResolved && !thread.isOutdated && first.author !== pull.author,
    });
  }
  return comments;
}

export function gatherHistory(
  { ledger, pull, isUnattended }: PullSession,
  mode: ReviewMode,
): ReviewHistory {
  const findings = listCurrentFindings(ledger);
  const conversations = listConversations(ledger, pull);

  const idsToRecheck = findings.filter(isStanding).map(({ id }) => id);
  const publishedText = new Map<string, string>();
  for (const conversation of conversations) {
    const { finding, thread, closing } = conversation;
    publishedText.set(finding.id, thread.comments[0]?.body ?? finding.description);
    if (closing?.kind === 'fix' && needsSecondLook(conversation, pull.head)) {
      idsToRecheck.push(finding.id);
    }
  }

  return {
    comments: listOthersComments(pull, conversations),
    findings,
    idsToRecheck: mode === 'same' ? [] : idsToRecheck,
    publishedText,
    disputes: listDisputes(ledger, pull),
    isUnattended,
  };
}
