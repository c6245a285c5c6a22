// When a finding counts as catching a bug. docs/eval.md states this rule.
import type { Finding } from '../../../core/findings-file/finding.js';
import { isAtLeast, parseSeverity, type Severity } from '../../../core/reviewers/severity.js';
import type { Bug } from '../files/cases.js';

/** The gate's setting of that name, or null for eval's own rule: `BLOCKING_SEVERITIES`. */
export type BlockOn = Severity | null;

export const MAX_DISTANCE_LINES = 5;
const BLOCKING_SEVERITIES = ['high', 'critical', 'p0', 'p1', 'important', 'security'];

export function normalizeSeverity({ severity }: Finding): string {
  return severity?.trim().toLowerCase() ?? '(none)';
}

export function isBlocking(finding: Finding, blockOn: BlockOn): boolean {
  const word = normalizeSeverity(finding);
  if (blockOn === null) return BLOCKING_SEVERITIES.includes(word);
  // The gate holds a finding whose severity it does not know.
  const severity = parseSeverity(word);
  return severity === null || isAtLeast(severity, blockOn);
}

/** Whether the rule had to guess at the finding's weight. */
export function hasUnknownSeverity(finding: Finding, blockOn: BlockOn): boolean {
  const severity = parseSeverity(normalizeSeverity(finding));
  if (blockOn !== null) return severity === null;
  // The gate reads "major" as high, so someone may expect it to block here too.
  return !isBlocking(finding, null) && (severity === null || severity === 'high');
}

/** Lines between a finding and the bug: 0 inside it, Infinity in another file or with no line. */
function measureDistance({ path, line, start_line }: Finding, bug: Bug): number {
  if (path !== bug.path || line === null) return Infinity;
  const [bugFirst, bugLast] = bug.lines;
  const first = Math.min(line, start_line ?? line);
  return Math.max(0, bugFirst - line, first - bugLast);
}

export function isNearBug(finding: Finding, bug: Bug): boolean {
  return measureDistance(finding, bug) <= MAX_DISTANCE_LINES;
}

/** For a bug that none of the findings catches. */
export function explainMiss(bug: Bug, findings: readonly Finding[], blockOn: BlockOn): string {
  const mild = findings.find((finding) => isNearBug(finding, bug));
  if (mild) {
    return `found at line ${mild.line ?? 0}, but as ${mild.severity ?? 'no severity'}, which does not block`;
  }
  const blocking = findings.filter((finding) => isBlocking(finding, blockOn));
  let nearest = Infinity;
  for (const finding of blocking) nearest = Math.min(nearest, measureDistance(finding, bug));
  if (nearest < Infinity) return `the nearest blocking finding is ${nearest} lines away`;
  if (blocking.some(({ path }) => path === bug.path)) {
    return 'a blocking finding names the file but no line';
  }
  if (blocking.length > 0) return 'the blocking findings are in other files';
  return findings.length > 0 ? 'no blocking finding' : 'no finding';
}
