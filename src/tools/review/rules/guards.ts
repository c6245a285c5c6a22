// What code can check about a finding, before any tokens are spent on verifying it.
import { isAtLeast } from '../../../core/reviewers/severity.js';
import { addsLines, changesLines, findFile, leavesGapNear } from '../diff/lines.js';
import type { ChangedFile } from '../diff/patch.js';
import { findUsedRemoval, listRemovedLines } from '../diff/removals.js';
import { type Candidate, getLastLine, type Objection, type Rejection } from '../terms/finding.js';
import { governsPath, type InstructionFile } from './instructions.js';
import { findQuotedCode, measureDistance, type QuotedCode, type Span } from './location.js';
import { containsQuotation, CONTEXT_LINES, findFilesWithRule } from './quotes.js';

/** What a finding may be about. */
export interface ReviewScope {
  /** The whole change, from the merge base. */
  files: readonly ChangedFile[];
  /** What changed since the head that was last reviewed, or null when all of it is new. */
  sinceReviewed: readonly ChangedFile[] | null;
  isCleanup: boolean;
  instructions: readonly InstructionFile[];
}

const MIN_DESCRIPTION_CHARACTERS = 20;
const SUPPRESSED_HERE =
  /eslint-disable-line|\bnoqa\b|\bnolint\b|(pylint: ?|rubocop:)disable\b|type: ?ignore|@Suppress/i;
const SUPPRESSED_BELOW =
  /eslint-disable-next-line|NOLINTNEXTLINE|@ts-(ignore|expect-error)|biome-ignore|shellcheck disable|#\[allow\(|@Suppress/;

export function declaresCleanup(intent: string): boolean {
  const [title = ''] = intent.trim().split('\n');
  return (
    /^(\w+(\([^)]*\))?: *)?\W*(code )?clean[- ]?up\b|\bclean-?up\W*$/i.test(title) ||
    /\bthis( PR| pull request| change)? is (just |only )?a clean[- ]?up\b/i.test(intent)
  );
}

export function citesRule({ category, claim_type }: Candidate): boolean {
  return category === 'CONV' || claim_type === 'claude_md';
}

export function checkCitedRule(candidate: Candidate, scope: ReviewScope): Objection | null {
  const sources = findFilesWithRule(scope.instructions, candidate.claude_md_ref);
  if (sources.length === 0) {
    return { by: 'evidence', why: "the quoted rule is not in the base branch's instruction files" };
  }
  if (!sources.some(({ path }) => governsPath(path, candidate.file))) {
    return { by: 'evidence', why: 'the quoted rule is for another directory' };
  }
  return null;
}

/** The lines that a finding is about. A vast range would touch an added line by accident. */
export function getSpan(candidate: Candidate): [from: number, to: number] {
  return [candidate.line, Math.min(getLastLine(candidate), candidate.line + 2 * CONTEXT_LINES)];
}

function isSuppressed({ line, severity, category }: Candidate, lines: readonly string[]): boolean {
  // A comment in the pull request must not be able to switch off a finding that could block it.
  if (isAtLeast(severity, 'high') || category === 'SEC') return false;
  return (
    SUPPRESSED_HERE.test(lines[line - 1] ?? '') || SUPPRESSED_BELOW.test(lines[line - 2] ?? '')
  );
}

function touchesChange(file: ChangedFile | undefined, { from, to }: Span): boolean {
  return addsLines(file, from, to) || leavesGapNear(file, from, to);
}

function getClaimedSpan(candidate: Candidate): Span {
  const [from, to] = getSpan(candidate);
  return { from, to };
}

/** The candidate at the place of its quotation, and the lines that it is about. */
interface PlacedCandidate {
  candidate: Candidate;
  span: Span;
}

function moveToQuote(candidate: Candidate, quote: QuotedCode, lineCount: number): PlacedCandidate {
  const moved = { ...candidate };
  if (quote.isRemoved) moved.on_removed_code = true;
  if (measureDistance(getClaimedSpan(candidate), quote) > 0) {
    moved.line = quote.from;
    moved.end_line = quote.to > quote.from ? quote.to : null;
  }
  // What was removed from the end of a file is followed by no line.
  moved.line = Math.max(1, Math.min(moved.line, lineCount));
  const claimed = getClaimedSpan(moved);
  const span = { from: Math.min(claimed.from, quote.from), to: Math.max(claimed.to, quote.to) };
  return { candidate: moved, span };
}

/** Null where the quoted code is not there. */
function placeCandidate(
  candidate: Candidate,
  lines: readonly string[],
  scope: ReviewScope,
): PlacedCandidate | null {
  const claimed = getClaimedSpan(candidate);
  const quotesItsRule =
    citesRule(candidate) && containsQuotation(candidate.claude_md_ref ?? '', candidate.evidence);
  if (quotesItsRule && candidate.line <= lines.length) return { candidate, span: claimed };

  const changed = findFile(scope.files, candidate.file);
  const changedSince = findFile(scope.sinceReviewed ?? [], candidate.file);
  const removed = [...listRemovedLines(changed), ...listRemovedLines(changedSince)];
  const quotes = findQuotedCode(candidate.evidence, claimed, { lines, removed });
  const [nearest] = quotes;
  if (!nearest) return null;
  const inChange = quotes.find((quote) => quote.isRemoved || touchesChange(changed, quote));
  // Exactly where it says, unchanged code is not mistaken for a copy of it in the change.
  if (measureDistance(nearest, claimed) === 0) return moveToQuote(candidate, nearest, lines.length);
  if (inChange) return moveToQuote(candidate, inChange, lines.length);
  // A finding on a changed line may quote the code nearby that makes it wrong.
  if (touchesChange(changed, claimed) && measureDistance(nearest, claimed) <= CONTEXT_LINES) {
    return { candidate, span: claimed };
  }
  return moveToQuote(candidate, nearest, lines.length);
}

/** G2: a finding must concern what the change added or removed. */
function checkScope({ candidate, span }: PlacedCandidate, scope: ReviewScope): Objection | null {
  if (candidate.on_removed_code) return null;
  const changed = findFile(scope.files, candidate.file);
  if (changed && (scope.isCleanup || touchesChange(changed, span))) return null;
  if (findUsedRemoval(candidate.evidence, scope.files)) return null;
  return { by: 'G2', why: `the ${changed ? 'line' : 'file'} was not changed` };
}

function wasReviewedBefore({ candidate, span }: PlacedCandidate, scope: ReviewScope): boolean {
  const { sinceReviewed } = scope;
  if (!sinceReviewed || candidate.raised_in) return false;
  if (changesLines(findFile(sinceReviewed, candidate.file), span.from, span.to)) return false;
  return !findUsedRemoval(candidate.evidence, sinceReviewed);
}

function checkWording({ description, evidence, malformed }: Candidate): Objection | null {
  if (malformed) return { by: 'G1', why: malformed };
  if (description.trim().length < MIN_DESCRIPTION_CHARACTERS) {
    return { by: 'G1', why: `the description is under ${MIN_DESCRIPTION_CHARACTERS} characters` };
  }
  return evidence.trim() ? null : { by: 'G1', why: 'it has no evidence' };
}

function checkPlaced(
  placed: PlacedCandidate,
  lines: readonly string[],
  scope: ReviewScope,
): Objection | null {
  const { candidate } = placed;
  const objection =
    checkScope(placed, scope) ?? (citesRule(candidate) ? checkCitedRule(candidate, scope) : null);
  if (objection) return objection;
  if (isSuppressed(candidate, lines)) {
    return { by: 'G9', why: 'the lint warning on that line is suppressed' };
  }
  if (wasReviewedBefore(placed, scope)) {
    return { by: 'G11', why: 'that code was reviewed before and has not changed' };
  }
  return null;
}

/**
 * The candidate at its true place, or the first objection to it. `lines` is its file at the head, or
 * null if there is none.
 */
export function screenCandidate(
  candidate: Candidate,
  lines: readonly string[] | null,
  scope: ReviewScope,
): Candidate | Rejection {
  const badWording = checkWording(candidate);
  if (badWording) return { ...badWording, candidate };
  if (!lines && !findFile(scope.files, candidate.file)) {
    return { by: 'evidence', why: 'there is no such file at this commit', candidate };
  }
  const placed = placeCandidate(candidate, lines ?? [], scope);
  if (!placed) return { by: 'evidence', why: 'the quoted code is not there', candidate };
  const objection = checkPlaced(placed, lines ?? [], scope);
  return objection ? { ...objection, candidate: placed.candidate } : placed.candidate;
}
