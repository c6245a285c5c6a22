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
  listDepth = 0,
): Line {
  const text = role === 'code' ? joinCode(spans) : joinSpans(spans);
  return { kind: 'line', role, opens, quoted, listDepth, spans, text, prose: joinProse(spans) };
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

/** The spans of a table row, column by column. */
export function listCells(row: Line): Span[][] {
  const cells: Span[][] = [];
  for (const span of row.spans) {
    (cells[span.cell] ??= []).push(span);
  }
  // A column that has no span leaves a hole.
  return Array.from(cells, (cell: Span[] | undefined) => cell ?? []);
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

/** The text of `spans`, and beside it the same with its code blanked out, position for position. */
export function alignTextAndProse(spans: readonly Span[]): Pick<Line, 'text' | 'prose'> {
  let text = '';
  let prose = '';
  for (const span of spans.filter(({ image }) => !image)) {
    text += span.text;
    prose += span.code ? CODE_BLANK.repeat(span.text.length) : span.text;
  }
  return { text, prose };
}
