// Greptile's reviews and comments. They can hold or refuse, and never prove that it finished.
import { findMatch } from '../../../markup/match.js';
import type { Line, Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listLines,
  listLinks,
  listMarkers,
  listSections,
  outsideFolds,
  topLevel,
} from '../../../markup/walk.js';
import type { Note, ParsedPost, Signal, Statement } from '../../reviewer.js';
import { parseSections } from '../../toolkit/layout.js';
import { createNote, explainsAllText, noteUnknownText } from '../../toolkit/notes.js';
import { findPermalink } from '../../toolkit/places.js';
import { findRefusalReason, nothing, refusedBecause, unreadable } from '../../toolkit/signals.js';
import { listSummaryThreads, parseBodyFindings, REVIEW_LAYOUT, SUMMARY_LAYOUT } from './layout.js';

export const TALLY = /^\d+ files? reviewed, (no|\d+) comments?(?: added)?\.?$/;
const FOOTER = /^(?:Reviews \(\d+\)|Last reviewed commit|Edit Code Review Agent Settings)/;
const NOTICE_MARKER = /^greptile-(?:status$|credit-pause:)/;
const SCORE_MARKER = /^greptile_confidence_score:(\d+)$/;
const BEST_SCORE = 5;
const NEEDS_CHECK = nothing('only its check run proves that Greptile finished');

/** `postedOn` is a review's commit. */
export function readReviewOrComment(post: ParsedPost, postedOn: string | null): Statement {
  const { source, root } = post;
  const markers = listMarkers(root, outsideFolds);
  if (markers.includes('greptile_outside_diff')) {
    return readOutsideDiffComment(post);
  }
  const isReview = source.surface === 'review';
  const lines = listLines(root, outsideFolds);
  const commit = findFooterCommit(lines) ?? postedOn;
  const layout = isReview ? REVIEW_LAYOUT : SUMMARY_LAYOUT;
  const notes = parseSections(root, layout).concat(noteLowScore(root));

  const refusal = readRefusal(lines, markers);
  if (refusal) {
    return { source, commit, signal: refusal, notes };
  }
  // A summary ends with its score and its footer. Without either, it may have lost anything.
  const lacksScore =
    markers.includes('greptile_summary') && !markers.some((marker) => SCORE_MARKER.test(marker));
  if (commit === null && (lacksScore || post.damage)) {
    return { source, commit, signal: unreadable('layout', post.body), notes };
  }

  if (isReview) {
    notes.push(...noteUnknownText(listLines(root, topLevel).filter(isUnknownLine)));
  }
  const isKnownLayout = explainsAllText(notes);
  const statement: Statement = { source, commit, signal: NEEDS_CHECK, notes, isKnownLayout };
  const threads = listSummaryThreads(root);
  if (threads.length > 0) {
    statement.claim = { count: threads.length, carried: threads.length, threads };
  }
  return statement;
}

/** Greptile edits this comment in place, and takes a finding out once its file changes. */
function readOutsideDiffComment({ source, root }: ParsedPost): Statement {
  const lines = listLines(root).filter((line) => line.role !== 'heading');
  // Findings at two commits are bound to neither.
  const [first, another] = new Set(lines.flatMap((line) => findPermalink([line])?.commit ?? []));
  const commit = first !== undefined && another === undefined ? first : null;

  if (lines.length === 1 && lines[0]?.prose.startsWith('No findings outside the diff')) {
    return { source, commit, signal: NEEDS_CHECK, notes: [] };
  }
  const notes = parseBodyFindings({ ...root, name: 'comments outside diff' });
  return { source, commit, signal: NEEDS_CHECK, notes };
}

function findFooterCommit(lines: readonly Line[]): string | undefined {
  const footer = lines.filter((line) => FOOTER.test(line.prose));
  return findMatch(listLinks(footer), /\/commit\/([0-9a-f]{7,64})$/)?.[1];
}

function isUnknownLine({ prose }: Line): boolean {
  return !TALLY.test(prose) && !FOOTER.test(prose);
}

function readRefusal(lines: readonly Line[], markers: readonly string[]): Signal | undefined {
  const opening = lines[0]?.text ?? '';
  const notice = markers.find((marker) => NOTICE_MARKER.test(marker));
  if (notice === undefined && !opening.startsWith('Your trial has ended')) {
    return undefined;
  }
  // The marker's name may give the reason where the sentence does not.
  const reason = findRefusalReason(`${notice ?? ''} ${opening}`);
  return refusedBecause(reason ?? 'skipped', opening);
}

/** The score is in a marker and in a heading, and the lower one counts. */
function noteLowScore(root: Section): Note[] {
  const section = listSections(root, outsideFolds).find(({ name }) =>
    name.startsWith('confidence score'),
  );
  const inMarker = findMatch(listMarkers(root, outsideFolds), SCORE_MARKER)?.[1];
  const inHeading = section?.name.match(/\b(\d+)\/5/)?.[1];
  const score = Math.min(Number(inMarker ?? BEST_SCORE), Number(inHeading ?? BEST_SCORE));
  if (score >= BEST_SCORE) {
    return [];
  }
  const quote = section ? joinLines(listLines(section, topLevel)) : '';
  return [createNote('risk', `Confidence Score: ${score}/${BEST_SCORE}`, { quote })];
}
