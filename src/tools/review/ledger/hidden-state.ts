// A review carries its own ledger entry in a hidden line, so that a run with no disk can rebuild the ledger.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import {
  readLabel,
  writeMarker,
  type Marker,
} from '../../../core/reviewers/vendors/interlock/format.js';
import { parseJson } from '../../../lib/text/json.js';
import type { Review } from '../terms/pull.js';
import type { TrackedFinding } from '../terms/tracked.js';
import { LedgerEntry } from './schema.js';

const MAX_BODY_CHARACTERS = 65_000;
const MAX_STATE_BYTES = 8 * 1024 * 1024;
const STATE_ABOVE_MARKER = /^<!-- interlock-state ([\w+/=]+) -->\r?\n.*$/;

function removeInlineText(finding: TrackedFinding): TrackedFinding {
  if (finding.placement !== 'inline') return finding;
  return { ...finding, description: '', evidence: '', fix: '' };
}

function writeHiddenState(entry: LedgerEntry, isAutomatic: boolean): string {
  const state: LedgerEntry = {
    ...entry,
    body: '',
    comments: entry.comments.map((comment) => ({ ...comment, body: '' })),
    replies: entry.replies.map((reply) => ({ ...reply, body: '' })),
  };
  // Where a person may yet edit or delete a comment, its text is not kept behind their back.
  if (!isAutomatic) {
    state.findings = entry.findings.map(removeInlineText);
    state.updates = entry.updates.map(removeInlineText);
  }
  return `<!-- interlock-state ${deflateRawSync(JSON.stringify(state)).toString('base64')} -->`;
}

function countFindings({ body, comments }: LedgerEntry): Marker['counts'] {
  const listed = body
    .split('\n')
    .filter((line) => line.startsWith('- ') && readLabel(line.slice(2)));
  return { inline: comments.length, listed: listed.length };
}

/** The body as it is sent: the text, the state, and last the marker. */
export function sealBody(entry: LedgerEntry, isAutomatic: boolean): string {
  const { head, digest, coverage, body } = entry;
  const counts = isAutomatic ? countFindings(entry) : null;
  const marker = writeMarker({ head, digest, coverage, counts });
  const whole = `${body}\n\n${writeHiddenState(entry, isAutomatic)}\n${marker}`;
  // Without its state a review is rebuilt from its threads, and the next review is a full one.
  return whole.length <= MAX_BODY_CHARACTERS ? whole : `${body}\n\n${marker}`;
}

/** Undefined where the state is missing, damaged, or may have been changed by someone else. */
export function readHiddenState(review: Review, marker: Marker): LedgerEntry | undefined {
  const lastTwoLines = review.body.trimEnd().split('\n').slice(-2).join('\n');
  const encoded = STATE_ABOVE_MARKER.exec(lastTwoLines)?.[1];
  if (!encoded || review.isEditedByOther) return undefined;
  try {
    const json = inflateRawSync(Buffer.from(encoded, 'base64'), {
      maxOutputLength: MAX_STATE_BYTES,
    });
    const entry = parseJson(json.toString(), LedgerEntry);
    return entry?.digest === marker.digest && entry.head === marker.head ? entry : undefined;
  } catch {
    return undefined;
  }
}
