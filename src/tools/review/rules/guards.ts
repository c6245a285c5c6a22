// What code can check about a finding, before any tokens are spent on verifying it.
import { isAtLeast } from '../../../core/reviewers/severity.js';
import { addsWithin, changesWithin, type ChangedFile } from '../diff/patch.js';
import { lastLine, type Candidate, type Objection } from '../finding.js';
import { governs, type InstructionFile } from './instructions.js';
import { around, CONTEXT_LINES, filesStating, quotes, quotesCode } from './quotes.js';

export interface Scope {
  /** The whole change, from the merge base. */
  files: readonly ChangedFile[];
  /** What changed since the head that was last reviewed, or null when all of it is new. */
  sinceReviewed: readonly ChangedFile[] | null;
  isCleanup: boolean;
  instructions: readonly InstructionFile[];
}

const SHORTEST_DESCRIPTION = 20;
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

export const claimsRule = ({ category, claim_type }: Candidate): boolean =>
  category === 'CONV' || claim_type === 'claude_md';

export function ruleObjection(candidate: Candidate, scope: Scope): Objection | null {
  const stating = filesStating(scope.instructions, candidate.claude_md_ref);
  if (stating.length === 0)
    return { by: 'evidence', why: "the quoted rule is not in the base branch's instruction files" };
  return stating.some(({ path }) => governs(path, candidate.file))
    ? null
    : { by: 'evidence', why: 'the quoted rule is for another directory' };
}

/** The lines that a finding is about. A vast range would touch an added line by accident. */
export const spanOf = (candidate: Candidate): [number, number] => [
  candidate.line,
  Math.min(lastLine(candidate), candidate.line + 2 * CONTEXT_LINES),
];

/** The first objection to a candidate. `lines` is its file at the head, or null if there is none. */
export function screen(
  candidate: Candidate,
  lines: readonly string[] | null,
  scope: Scope,
): Objection | null {
  const { file, line, evidence } = candidate;
  const span = spanOf(candidate);
  const within = (files: readonly ChangedFile[]) => files.find(({ path }) => path === file);
  const isOurs = candidate.raised_in === null;

  if (candidate.description.trim().length < SHORTEST_DESCRIPTION)
    return { by: 'G1', why: `the description is under ${SHORTEST_DESCRIPTION} characters` };
  if (!evidence.trim()) return { by: 'G1', why: 'it has no evidence' };
  if (!lines || line > lines.length)
    return { by: 'evidence', why: `there is no such ${lines ? 'line' : 'file'} at this commit` };
  if (!within(scope.files)) return { by: 'G2', why: 'the file was not changed' };
  if (!scope.isCleanup && !addsWithin(within(scope.files), ...span))
    return { by: 'G2', why: 'the line was not added by this change' };

  if (claimsRule(candidate)) {
    const objection = ruleObjection(candidate, scope);
    if (objection) return objection;
  }
  const quotesItsRule = claimsRule(candidate) && quotes(candidate.claude_md_ref ?? '', evidence);
  if (!quotesItsRule && !quotesCode(around(lines, ...span), evidence))
    return { by: 'evidence', why: 'the quoted code is not there' };

  // A comment in the pull request must not be able to switch off a finding that could block it.
  const isMinor = !isAtLeast(candidate.severity, 'high') && candidate.category !== 'SEC';
  if (
    isMinor &&
    (SUPPRESSED_HERE.test(lines[line - 1] ?? '') || SUPPRESSED_BELOW.test(lines[line - 2] ?? ''))
  )
    return { by: 'G9', why: 'the lint warning on that line is suppressed' };
  if (isOurs && scope.sinceReviewed && !changesWithin(within(scope.sinceReviewed), ...span))
    return { by: 'G11', why: 'that code was reviewed before and has not changed' };
  return null;
}
