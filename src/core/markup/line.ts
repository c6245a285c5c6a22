// Making one line from its spans, and reading its parts.
import { toOneLine } from '../../lib/text/escape.js';
import type { Line, Span } from './nodes.js';

/** Stands for code in a line's `prose`. */
const CODE_BLANK = '\ufffc';

export function removeZeroWidthSpaces(text: string): string {
  return text.replaceAll('\u200b', '');
}

function joinAndTidy(parts: readonly string[]): string {
  return toOneLine(removeZeroWidthSpaces(parts.join('')));
}

/** The text of `spans`, without their images. */
export function joinSpans(spans: readonly Span[]): string {
  return joinAndTidy(spans.filter((span) => !span.image).map((span) => span.text));
}

/** The text with each image's alternative text in its place, for badges that carry the meaning. */
export function joinSpansWithAltText(spans: readonly Span[]): string {
  return joinAndTidy(spans.map((span) => (span.image ? ` ${span.text} ` : span.text)));
}

function joinProse(spans: readonly Span[]): string {
  const written = spans.filter((span) => !span.image);
  return joinAndTidy(written.map((span) => (span.code ? CODE_BLANK : span.text)));
}

/** Code keeps its line breaks and its indentation. */
function joinCode(spans: readonly Span[]): string {
  const code = spans.map((span) => span.text).join('');
  return code.trimEnd();
}

export function createLine(
  spans: Span[],
  { role, opens, quoted }: Pick<Line, 'role' | 'opens' | 'quoted'>,
): Line {
  const text = role === 'code' ? joinCode(spans) : joinSpans(spans);
  return { kind: 'line', role, opens, quoted, spans, text, prose: joinProse(spans) };
}

function showsText(span: Span): boolean {
  return !span.image && span.text.trim() !== '';
}

/** The spans that are neither an image nor space. */
export function listTextSpans(line: Line): Span[] {
  return line.spans.filter(showsText);
}

/** The text in one column of a table row. */
export function readCell(row: Line, column: number): string {
  return joinSpansWithAltText(row.spans.filter((span) => span.cell === column));
}

/** The bold words that a line opens with. */
export function readBoldOpening(line: Line): string {
  const end = line.spans.findIndex((span) => showsText(span) && !span.bold);
  return joinSpans(end === -1 ? line.spans : line.spans.slice(0, end));
}

export function isBold(line: Line): boolean {
  return line.text !== '' && listTextSpans(line).every((span) => span.bold);
}

export function opensListItem(line: Line): boolean {
  return line.role === 'item' && line.opens;
}
