// Whether text that no rule knows looks like work: a count, a severity, a failure mark or a place.
import { withoutIcon } from '../../markup/heading.js';
import { labelledText, type Line, type Section } from '../../markup/nodes.js';
import { listLinks } from '../../markup/walk.js';
import { parseSeverity } from '../severity.js';

const WORK_SIGNS = [
  /[❌✗✘⛔🚫🛑🚨⚠🔴🟠🟡]/u,
  /^\d+-\d+:(?: |$)/,
  /\w\.[a-z]\w{0,9}:\d/i,
  /\b[1-9]\d* (?:\w+ )?(?:issue|finding|problem|comment|warning|error|concern|bug|suggestion|failure|fail)(?:s|ed)?\b/i,
  /\bP[0-3]\b|\b(?:critical|major|high|medium|moderate|minor|low)[ -](?:severity|risk|priority|issue)|\bseverity: /i,
  /^\W{0,4}(?:critical|major|high|medium|moderate|minor|low|nit|nitpick|trivial|failed) ?[:·|–—]/i,
];

export function looksLikeWork(line: Line): boolean {
  if (line.role === 'code') return false;
  const labels = line.spans
    .filter((span) => span.image || span.bold || span.italic)
    .map((span) => withoutIcon(span.text).trim().replace(/:$/, ''));
  const text = labelledText(line.spans);
  return (
    labels.some((label) => parseSeverity(label) !== null || /^failed$/i.test(label)) ||
    WORK_SIGNS.some((sign) => sign.test(text)) ||
    listLinks([line]).some((link) => /#(?:discussion_r|L)\d/.test(link))
  );
}

export const titleLooksLikeWork = ({ count, name, title }: Section): boolean =>
  Boolean(count) ||
  looksLikeWork(title) ||
  /\b(?:critical|major|high|medium|moderate|minor|low|nit(?:pick)?s?|failed|failing)\b(?!-)/.test(
    name,
  );
