// Whether text that no rule knows looks like work: a count, a severity, a failure mark or a place.
import { removeIcon } from '../../markup/heading.js';
import { joinSpansWithAltText } from '../../markup/line.js';
import type { Line, Section, Span } from '../../markup/nodes.js';
import { listLinks } from '../../markup/walk.js';
import { parseSeverity } from '../severity.js';

const SIGNS_OF_WORK = [
  /[❌✗✘⛔🚫🛑🚨⚠🔴🟠🟡]/u,
  // 12-14: it leaks
  /^\d+-\d+:(?: |$)/,
  // cart.ts:12
  /\w\.[a-z]\w{0,9}:\d/i,
  // 3 new issues
  /\b[1-9]\d* (?:\w+ )?(?:issue|finding|problem|comment|warning|error|concern|bug|suggestion|failure|fail)(?:s|ed)?\b/i,
  // P1, high risk, Severity: …
  /\bP[0-3]\b|\b(?:critical|major|high|medium|moderate|minor|low)[ -](?:severity|risk|priority|issue)|\bseverity: /i,
  // Major: it leaks
  /^\W{0,4}(?:critical|major|high|medium|moderate|minor|low|nit|nitpick|trivial|failed) ?[:·|–—]/i,
];
const LINK_TO_THREAD_OR_LINE = /#(?:discussion_r|L)\d/;
// "High-level" is no severity.
const SEVERITY_OR_FAILURE_IN_TITLE =
  /\b(?:critical|major|high|medium|moderate|minor|low|nit(?:pick)?s?|failed|failing)\b(?!-)/;

export function looksLikeWork(line: Line): boolean {
  if (line.role === 'code') {
    return false;
  }
  const text = joinSpansWithAltText(line.spans);
  return (
    line.spans.some(isSeverityOrFailureLabel) ||
    SIGNS_OF_WORK.some((sign) => sign.test(text)) ||
    listLinks([line]).some((link) => LINK_TO_THREAD_OR_LINE.test(link))
  );
}

export function titleLooksLikeWork({ count, name, title }: Section): boolean {
  return (count ?? 0) > 0 || looksLikeWork(title) || SEVERITY_OR_FAILURE_IN_TITLE.test(name);
}

/** A word such as "high" counts only where it is set apart: in bold, in italics or on a badge. */
function isSeverityOrFailureLabel(span: Span): boolean {
  if (!span.image && !span.bold && !span.italic) {
    return false;
  }
  const label = removeIcon(span.text).trim().replace(/:$/, '');
  return parseSeverity(label) !== null || /^failed$/i.test(label);
}
