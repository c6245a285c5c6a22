// The summary comment, which Codex edits in place: its state line or, before there was one, its table.
import { z } from 'zod';
import { parseJson } from '../../../../lib/text/json.js';
import { readCell } from '../../../markup/line.js';
import { findMatch } from '../../../markup/match.js';
import type { Line } from '../../../markup/nodes.js';
import { listLines, listMarkers, topLevel } from '../../../markup/walk.js';
import type { ParsedPost, ReviewerPosts, Source, Statement } from '../../reviewer.js';
import { parseSections } from '../../toolkit/layout.js';
import {
  FINISHED,
  NO_VERDICT,
  nothing,
  refusedBecause,
  unreadable,
  WORKING,
} from '../../toolkit/signals.js';
import { SUMMARY_LAYOUT } from './layout.js';
import { SECURITY_ONLY } from './results.js';

const STATE_MARKER = /^codex-review-state:(\S*)(.*)/s;
const COLUMN = { review: 0, status: 1, commit: 2 };

const RUN_FAILED = refusedBecause('failed', 'Codex could not complete the review.');
const UNPROVEN = nothing('"Completed" needs the thumbs-up, a clean comment or a review beside it');

const RunState = z.object({
  commit_sha: z.string().nullable(),
  status: z.enum(['running', 'completed', 'failed']).nullable(),
  has_any_findings: z.boolean().nullable(),
  has_unresolved_findings: z.boolean().nullable(),
});
type RunState = z.infer<typeof RunState>;

const State = z.object({ code_review: RunState, security_review: RunState.nullish() });
type State = z.infer<typeof State>;

export function readSummary(summary: ParsedPost, posts: ReviewerPosts): Statement[] {
  const { source, root, body } = summary;
  const marker = findMatch(listMarkers(root, topLevel), STATE_MARKER);
  if (!marker) {
    return attachNotes(readTable(summary, posts), summary);
  }
  const [text, version, json] = marker;
  const state = version === 'v1' ? parseJson(json, State) : undefined;
  if (!state) {
    const commit = /"commit_sha":"(\w+)"/.exec(text)?.[1] ?? null;
    return [{ source, commit, signal: unreadable('state', body) }];
  }
  return attachNotes(readState(state, source), summary);
}

/** The summary's notes go with its first statement, so that they are counted once. */
function attachNotes(statements: Statement[], { source, root }: ParsedPost): Statement[] {
  const first = statements[0] ?? { source, commit: null, signal: NO_VERDICT };
  first.notes = parseSections(root, SUMMARY_LAYOUT);
  return [first, ...statements.slice(1)];
}

function readState(state: State, source: Source): Statement[] {
  const statements = [readRunState(state.code_review, 'code', source)];
  if (state.security_review?.status) {
    statements.push(readRunState(state.security_review, 'security', source));
  }
  return statements;
}

function readRunState(run: RunState, review: 'code' | 'security', source: Source): Statement {
  const commit = run.commit_sha;
  if (run.status === 'running') {
    return { source, commit, signal: WORKING };
  }
  // A failed run sets both flags too, so they are read only for a completed one.
  if (run.status === 'completed') {
    const hasFindings = run.has_any_findings === true || run.has_unresolved_findings === true;
    const signal = review === 'code' ? FINISHED : SECURITY_ONLY;
    return { source, commit, signal, claim: { count: hasFindings ? 1 : 0 } };
  }
  if (run.status === 'failed' && review === 'code') {
    return { source, commit, signal: RUN_FAILED };
  }
  return { source, commit, signal: NO_VERDICT };
}

function readTable(
  { source, root }: ParsedPost,
  { reactions, headAt }: ReviewerPosts,
): Statement[] {
  const thumbsUp = reactions.findLast(
    (reaction) => reaction.content === 'THUMBS_UP' && reaction.source.at >= headAt,
  );
  const rows = listLines(root).filter((line) => line.role === 'row' && !isHeaderRow(line));
  return rows.map((row) => readRow(row, source, thumbsUp?.source.at));
}

function isHeaderRow(row: Line): boolean {
  return row.text.startsWith('Review ');
}

function readRow(row: Line, source: Source, thumbsUpAt: number | undefined): Statement {
  const status = readCell(row, COLUMN.status);
  const sha = readCell(row, COLUMN.commit);
  const commit = /^[0-9a-f]{7,64}$/.test(sha) ? sha : null;
  if (/^\W*(?:Running|Queued)/.test(status)) {
    return { source, commit, signal: WORKING };
  }
  if (!readCell(row, COLUMN.review).endsWith('Code Review')) {
    return { source, commit, signal: SECURITY_ONLY };
  }
  if (/^\W*Failed/.test(status)) {
    return { source, commit, signal: refusedBecause('failed', status) };
  }
  // The table says "Completed" with or without findings. Only a thumbs-up beside it means clean.
  const isCompleted = /^\W*Completed/.test(status);
  if (isCompleted && thumbsUpAt !== undefined) {
    return { source, commit, signal: FINISHED, at: thumbsUpAt };
  }
  return { source, commit, signal: UNPROVEN, awaitsReaction: isCompleted };
}
