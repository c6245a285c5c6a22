// A review carries its own ledger entry in a hidden line, so that a run with no disk can rebuild the ledger.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import {
  fromMarkdown,
  readLabel,
  readMarker,
  writeMarker,
  type Marker,
} from '../../../core/reviewers/vendors/interlock/format.js';
import { parseJson } from '../../../lib/text/json.js';
import { Refusal } from '../coverage.js';
import { CATEGORIES } from '../finding.js';
import type { Pull, Review } from '../github/pull.js';
import { Entry, type Tracked } from './schema.js';

const LARGEST_BODY = 65_000;
const LARGEST_STATE = 8 * 1024 * 1024;
const STATE = /^<!-- interlock-state ([\w+/=]+) -->\r?\n.*$/;

/** Where a person may yet edit or delete a comment, its text is not kept behind their back. */
function packed(entry: Entry, isAutomatic: boolean): string {
  const bare = (finding: Tracked) =>
    isAutomatic || finding.placement !== 'inline'
      ? finding
      : { ...finding, description: '', evidence: '', fix: '' };
  const state: Entry = {
    ...entry,
    body: '',
    findings: entry.findings.map(bare),
    updates: entry.updates.map(bare),
    comments: entry.comments.map((comment) => ({ ...comment, body: '' })),
    replies: entry.replies.map((reply) => ({ ...reply, body: '' })),
  };
  return `<!-- interlock-state ${deflateRawSync(JSON.stringify(state)).toString('base64')} -->`;
}

/** The body as it is sent: the text, the state, and last the marker. */
export function sealedBody(entry: Entry, isAutomatic: boolean): string {
  const listed = entry.body
    .split('\n')
    .filter((line) => line.startsWith('- ') && readLabel(line.slice(2)));
  const counts = isAutomatic ? { inline: entry.comments.length, listed: listed.length } : null;
  const marker = writeMarker({
    head: entry.head,
    digest: entry.digest,
    coverage: entry.coverage,
    counts,
  });
  const whole = `${entry.body}\n\n${packed(entry, isAutomatic)}\n${marker}`;
  // Without its state a review is rebuilt from its threads, and the next review is a full one.
  return whole.length <= LARGEST_BODY ? whole : `${entry.body}\n\n${marker}`;
}

function unpacked(review: Review, marker: Marker): Entry | undefined {
  const encoded = STATE.exec(review.body.trimEnd().split('\n').slice(-2).join('\n'))?.[1];
  if (!encoded || review.isEditedByOther) return undefined;
  try {
    const json = inflateRawSync(Buffer.from(encoded, 'base64'), { maxOutputLength: LARGEST_STATE });
    const entry = parseJson(json.toString(), Entry);
    return entry?.digest === marker.digest && entry.head === marker.head ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** The findings that a review's comments show, all open: what is left when its state cannot be trusted. */
function findingsShown(review: Review, pull: Pull, head: string): Tracked[] {
  return pull.threads.flatMap(({ id: thread, path, line, comments: [first] }) => {
    const label = first?.reviewId === review.id ? readLabel(first.body) : null;
    if (!label) return [];
    return {
      ...{ id: label.id, severity: label.severity, description: fromMarkdown(label.rest) },
      file: path,
      line: line ?? 1,
      thread,
      checkedAt: head,
      alsoAffects: [],
      evidence: '',
      fix: '',
      ...{ confidence: null, exposure: null, raisedIn: null, recheck: null },
      category: CATEGORIES.find((name) => name === label.category) ?? 'BUG',
      state: 'open',
      placement: 'inline',
    };
  });
}

/** The entry for a review that the ledger lacks, as it stood when it was sent. Null if it is not ours. */
export function recovered(review: Review, pull: Pull): Entry | null {
  const marker = readMarker(review.body);
  if (!marker) return null;
  if ('unreadable' in marker) {
    if (marker.unreadable === 'damaged') return null;
    throw new Refusal(
      `${review.url} was written by a newer Interlock. Upgrade to review this pull request.`,
    );
  }
  const isAutomatic = marker.counts !== null;
  const sent = { state: 'uncertain', receipt: null, isAutomatic } as const;
  const entry = unpacked(review, marker);
  if (!entry)
    return {
      ...sent,
      digest: marker.digest,
      head: marker.head,
      at: review.at,
      findings: findingsShown(review, pull, marker.head),
      mergeBase: null,
      reason: null,
      verdict: null,
      baseBranch: '',
      prompts: '',
      inputs: '',
      body: '',
      updates: [],
      judgements: [],
      comments: [],
      replies: [],
      isVoid: true,
      isAutomatic: true,
      mode: 'full',
      coverage: 'lost',
    };

  const published = (id: string) =>
    pull.threads
      .map(({ comments: [first] }) => (first?.isMine ? readLabel(first.body) : null))
      .find((label) => label?.id === id);
  const worded = (finding: Tracked): Tracked => ({
    ...finding,
    description:
      finding.description || fromMarkdown(published(finding.id)?.rest ?? '(its comment is gone)'),
  });
  return {
    ...entry,
    ...sent,
    findings: entry.findings.map(worded),
    updates: entry.updates.map(worded),
    replies: entry.replies.map((reply) => ({
      ...reply,
      status: reply.status === 'planned' ? 'drafted' : reply.status,
      // Nothing tells a thread that was never resolved from one that someone reopened.
      resolution: isAutomatic && reply.kind === 'fix' ? 'unconfirmed' : null,
    })),
  };
}
