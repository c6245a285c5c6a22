// What code can check about a finding, before any tokens are spent on verifying it.
import { isAtLeast } from '../../../core/reviewers/severity.js';
import { addsLines, changesLines, findFile } from '../diff/lines.js';
import type { ChangedFile } from '../diff/patch.js';
import { getLastLine, type Candidate, type Objection } from '../terms/finding.js';
import { governsPath, type InstructionFile } from './instructions.js';
import {
  containsQuotation,
  containsQuotedCode,
  CONTEXT_LINES,
  findFilesWithRule,
  sliceWithContext,
} from './quotes.js';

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

/** The first objection to a candidate. `lines` is its file at the head, or null if there is none. */
export function screenCandidate(
  candidate: Candidate,
  lines: readonly string[] | null,
  scope: ReviewScope,
): Objection | null {
  const { file, line, description, evidence } = candidate;
  if (description.trim().length < MIN_DESCRIPTION_CHARACTERS) {
    return { by: 'G1', why: `the description is under ${MIN_DESCRIPTION_CHARACTERS} characters` };
  }
  if (!evidence.trim()) return { by: 'G1', why: 'it has no evidence' };
  if (!lines) return { by: 'evidence', why: 'there is no such file at this commit' };
  if (line > lines.length) return { by: 'evidence', why: 'there is no such line at this commit' };

  const [from, to] = getSpan(candidate);
  const changed = findFile(scope.files, file);
  if (!changed) return { by: 'G2', why: 'the file was not changed' };
  if (!scope.isCleanup && !addsLines(changed, from, to)) {
    return { by: 'G2', why: 'the line was not added by this change' };
  }

  if (citesRule(candidate)) {
    const objection = checkCitedRule(candidate, scope);
    if (objection) return objection;
  }
  const quotesItsRule =
    citesRule(candidate) && containsQuotation(candidate.claude_md_ref ?? '', evidence);
  if (!quotesItsRule && !containsQuotedCode(sliceWithContext(lines, from, to), evidence)) {
    return { by: 'evidence', why: 'the quoted code is not there' };
  }

  if (isSuppressed(candidate, lines)) {
    return { by: 'G9', why: 'the lint warning on that line is suppressed' };
  }
  const isOurs = candidate.raised_in === null;
  if (
    isOurs &&
    scope.sinceReviewed &&
    !changesLines(findFile(scope.sinceReviewed, file), from, to)
  ) {
    return { by: 'G11', why: 'that code was reviewed before and has not changed' };
  }
  return null;
}
