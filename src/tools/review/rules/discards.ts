import { isAtLeast } from '../../../core/reviewers/severity.js';
import type { Defect, Finding, Rejection } from '../terms/finding.js';
import { isGone, type TrackedFinding } from '../terms/tracked.js';
import { isSameDefect } from './duplicates.js';

// Candidates that are no findings, and of which a person must still hear.

/**
 * Code can tell that a report is sloppy, but not that it is false. These are the critical and high
 * ones that no verifier refuted, and that no finding or earlier decision already stands for.
 */
export function listSevereDiscards(
  rejectedByCode: readonly Rejection[],
  findings: readonly Finding[],
  earlier: readonly TrackedFinding[],
): Rejection[] {
  const known: Defect[] = [...findings, ...earlier.filter((finding) => !isGone(finding))];
  const discards = [];
  for (const rejection of rejectedByCode) {
    const { candidate } = rejection;
    // Another reviewer's claim has a thread of its own.
    if (!isAtLeast(candidate.severity, 'high') || candidate.raised_in) continue;
    if (known.some((other) => isSameReport(other, candidate))) continue;
    known.push(candidate);
    discards.push(rejection);
  }
  return discards;
}

/** Two agents give one defect different categories, and a discarded report may have any line. */
function isSameReport(a: Defect, b: Defect): boolean {
  return isSameDefect({ ...a, category: b.category }, b);
}

/** Claims about the world outside the repository that no tool could prove or disprove. */
export function listUnverifiedClaims(rejected: readonly Rejection[]): Rejection[] {
  const claims: Rejection[] = [];
  for (const rejection of rejected) {
    const { candidate, isUnverified } = rejection;
    if (!isUnverified || candidate.raised_in) continue;
    if (!claims.some((other) => isSameReport(other.candidate, candidate))) claims.push(rejection);
  }
  return claims;
}
