// Makes the ledger entry of a run, with its replies to earlier threads.
import { digestBody, digestValue } from '../ledger/digest.js';
import { listCurrentFindings } from '../ledger/history.js';
import { listConversations } from '../ledger/pushback.js';
import type { Ledger, LedgerEntry, Reply } from '../ledger/schema.js';
import type { Remark, RevisitedFindings } from '../pipeline/revisit.js';
import { PROMPTS_HASH } from '../prompts/index.js';
import type { Pull } from '../terms/pull.js';
import type { TrackedFinding } from '../terms/tracked.js';
import { formatAnswersBody } from './body.js';
import { formatReply } from './comment.js';

/** What an entry records about the run that made it. */
export interface DraftContext extends Pick<
  LedgerEntry,
  'at' | 'mergeBase' | 'mode' | 'reason' | 'inputs'
> {
  ledger: Ledger;
  pull: Pull;
}

type EntryContent = Pick<LedgerEntry, 'coverage' | 'verdict' | 'findings' | 'body' | 'comments'>;

function draftReplies({ ledger, pull }: DraftContext, remarks: readonly Remark[]): Reply[] {
  const conversations = listConversations(ledger, pull);
  const replies: Reply[] = [];
  for (const remark of remarks) {
    const conversation = conversations.find(({ finding }) => finding.id === remark.finding);
    if (!conversation) continue;
    // A second look that agrees with a note which nobody has answered has nothing to add.
    if (conversation.closing?.kind === remark.kind && conversation.pushback.length === 0) continue;
    const body = formatReply(remark);
    replies.push({
      finding: remark.finding,
      thread: conversation.thread.id,
      kind: remark.kind,
      key: remark.key,
      body,
      digest: digestBody(body),
      status: 'planned',
      commentId: null,
      resolution: null,
    });
  }
  return replies;
}

function hasReply({ id }: TrackedFinding, replies: readonly Reply[]): boolean {
  return replies.some(({ finding }) => finding === id);
}

export function createEntry(
  context: DraftContext,
  earlier: RevisitedFindings,
  content: EntryContent,
): LedgerEntry {
  const { ledger, pull } = context;
  const { body, comments } = content;
  const replies = draftReplies(context, earlier.remarks);
  const recorded = new Set(listCurrentFindings(ledger).map(digestValue));
  const updates = earlier.findings.filter(
    (finding) => !recorded.has(digestValue(finding)) || hasReply(finding, replies),
  );
  // The position makes a second review of one head differ from the first, even in the same words.
  const position = ledger.reviews.length;
  return {
    digest: digestValue({ head: pull.head, position, body, comments, replies }),
    state: 'pending',
    head: pull.head,
    baseBranch: pull.baseBranch,
    prompts: PROMPTS_HASH,
    at: context.at,
    mode: context.mode,
    reason: context.reason,
    mergeBase: context.mergeBase,
    inputs: context.inputs,
    ...content,
    updates,
    judgements: earlier.judgements,
    replies,
    receipt: null,
    isAutomatic: false,
    isVoid: false,
  };
}

/** A review that only answers replies reads no code, and so has no verdict. */
function createAnswersContent(head: string): EntryContent {
  return {
    coverage: 'none',
    verdict: null,
    findings: [],
    comments: [],
    body: formatAnswersBody(head),
  };
}

export function draftAnswers(context: DraftContext, earlier: RevisitedFindings): LedgerEntry {
  return createEntry(context, earlier, createAnswersContent(context.pull.head));
}

/** Automatic posting never submits a concession or a rebuttal, so those move to a review of their own. */
export function splitOffAnswers(entry: LedgerEntry): {
  review: LedgerEntry;
  answers?: LedgerEntry;
} {
  const replies = entry.replies.filter(({ kind }) => kind !== 'fix');
  if (replies.length === 0) return { review: entry };
  const fixNotes = entry.replies.filter(({ kind }) => kind === 'fix');
  return {
    review: { ...entry, replies: fixNotes },
    answers: {
      ...entry,
      ...createAnswersContent(entry.head),
      digest: digestValue({ answers: entry.digest }),
      mode: 'same',
      judgements: [],
      replies,
      updates: entry.updates.filter((finding) => hasReply(finding, replies)),
    },
  };
}
