// The top of one finding: its lines of fields, a security category if it has one, and its title.
import { listTextSpans, readBoldOpening } from '../../../markup/line.js';
import type { Line } from '../../../markup/nodes.js';
import { joinLines } from '../../../markup/walk.js';
import { parseSeverity, worstSeverity, type Severity } from '../../severity.js';
import { readFieldSeverity, readTitle, type FindingLabel } from '../../toolkit/labels.js';

// "Nitpick: Rename it."
const SEVERITY_PREFIX = /^(\w+):/;
const SECURITY_FIELD = /^(?:Reachability|Exploitability|CWE):/;

export function describeFinding(lines: readonly Line[]): FindingLabel & { quote: string } {
  const fields = lines.slice(0, countLinesOfFields(lines));
  const text = lines.slice(fields.length);
  const titleLine = findTitleBelowCategory(text) ?? text[0];

  const title = readTitle(titleLine ?? fields[0]);
  const severity = readSeverity(fields) ?? parseSeverity(SEVERITY_PREFIX.exec(title)?.[1]);
  const explanation = text.filter((line) => line !== titleLine || line.text !== title);
  return { title, severity, quote: joinLines(explanation) };
}

/** All in italics, or in bold with a severity among its fields. */
export function isLineOfFields(line: Line): boolean {
  const words = listTextSpans(line).filter((span) => /\p{L}/u.test(span.text));
  if (words.every((span) => span.italic)) {
    return true;
  }
  return words.every((span) => span.bold) && readFieldSeverity(line.text) !== null;
}

/** Where it has merged two remarks, each brings its line. More than one counts only above a bold title. */
function countLinesOfFields(lines: readonly Line[]): number {
  const count = lines.findIndex((line) => !isLineOfFields(line));
  const below = lines[count];
  if (below && readBoldOpening(below) !== '') {
    return count;
  }
  return count === 0 ? 0 : 1;
}

function readSeverity(fields: readonly Line[]): Severity | null {
  const severities = fields.map((line) => readFieldSeverity(line.text));
  // A nitpick that was merged with an issue of no stated severity is not known to be mild.
  const hasUnratedIssue = fields.some(
    (line, index) => severities[index] === null && /\bpotential issue\b/i.test(line.text),
  );
  return hasUnratedIssue ? null : worstSeverity(severities);
}

/** A security finding opens with its category, which many findings share, and fields such as "CWE:". */
function findTitleBelowCategory(text: readonly Line[]): Line | undefined {
  const firstField = text.slice(0, 2).findIndex((line) => SECURITY_FIELD.test(line.prose));
  if (firstField === -1) {
    return undefined;
  }
  const below = text.slice(firstField).find((line) => !isSecurityDetail(line));
  return below && readBoldOpening(below) !== '' ? below : undefined;
}

function isSecurityDetail(line: Line): boolean {
  return SECURITY_FIELD.test(line.prose) || listTextSpans(line).every((span) => span.href !== null);
}
