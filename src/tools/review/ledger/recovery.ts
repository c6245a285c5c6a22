// Rebuilds the entry of a review that is on the pull request and not in the ledger.
import {
  fromMarkdown,
  readLabel,
  readMarker,
  type Marker,
} from '../../../core/reviewers/vendors/interlock/format.js';
import { ReviewError } from '../terms/errors.js';
import { CATEGORIES } from '../terms/finding.js';
import type { Pull, Review } from '../terms/pull.js';
import type { TrackedFinding } from '../terms/tracked.js';
import { readHiddenState } from './hidden-state.js';
import { listOwnLabels } from './history.js';
import type { LedgerEntry, Reply } from './schema.js';

/** The findings that a review's comments show, all open. */
function readShownFindings(review: Review, pull: Pull, head: string): TrackedFinding[] {
  const findings: TrackedFinding[] = [];
  for (const thread of pull.threads) {
    const [first] = thread.comments;
    const label = first?.reviewId === review.id ? readLabel(first.body) : null;
    if (!label) continue;
    findings.push({
      id: label.id,
      file: thread.path,
      line: thread.line ?? 1,
      state: 'open',
      category: CATEGORIES.find((name) => name === label.category) ?? 'BUG',
      severity: label.severity,
      confidence: null,
      exposure: null,
      description: fromMarkdown(label.rest),
      evidence: '',
      fix: '',
      alsoAffects: [],
      placement: 'inline',
      raisedIn: null,
      thread: thread.id,
      checkedAt: head,
      recheck: null,
    });
  }
  return findings;
}

/** What is left when a review's state cannot be trusted. It keeps the findings and proves nothing. */
function rebuildFromThreads(review: Review, pull: Pull, marker: Marker): LedgerEntry {
  return {
    digest: marker.digest,
    state: 'uncertain',
    at: review.at,
    head: marker.head,
    mergeBase: null,
    baseBranch: '',
    mode: 'full',
    reason: null,
    prompts: '',
    inputs: '',
    coverage: 'lost',
    verdict: null,
    findings: readShownFindings(review, pull, marker.head),
    updates: [],
    judgements: [],
    body: '',
    comments: [],
    replies: [],
    receipt: null,
    isAutomatic: true,
    isVoid: true,
  };
}

function restoreDescription(finding: TrackedFinding, pull: Pull): TrackedFinding {
  if (finding.description) return finding;
  const label = listOwnLabels(pull).find(({ id }) => id === finding.id);
  return { ...finding, description: fromMarkdown(label?.rest ?? '(its comment is gone)') };
}

function restoreReply(reply: Reply, isAutomatic: boolean): Reply {
  return {
    ...reply,
    status: reply.status === 'planned' ? 'drafted' : reply.status,
    // Nothing tells a thread that was never resolved from one that someone reopened.
    resolution: isAutomatic && reply.kind === 'fix' ? 'unconfirmed' : null,
  };
}

/** The entry as it stood when the review was sent. Null if the review is not Interlock's. */
export function recoverEntry(review: Review, pull: Pull): LedgerEntry | null {
  const marker = readMarker(review.body);
  if (!marker) return null;
  if ('unreadable' in marker) {
    if (marker.unreadable === 'damaged') return null;
    throw new ReviewError(
      `${review.url} was written by a newer Interlock. Upgrade to review this pull request.`,
    );
  }
  const entry = readHiddenState(review, marker);
  if (!entry) return rebuildFromThreads(review, pull, marker);

  const isAutomatic = marker.counts !== null;
  return {
    ...entry,
    state: 'uncertain',
    receipt: null,
    isAutomatic,
    findings: entry.findings.map((finding) => restoreDescription(finding, pull)),
    updates: entry.updates.map((finding) => restoreDescription(finding, pull)),
    replies: entry.replies.map((reply) => restoreReply(reply, isAutomatic)),
  };
}
