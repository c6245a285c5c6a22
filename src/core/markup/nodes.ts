export interface Span {
  /** For an image, its alternative text. */
  text: string;
  code: boolean;
  bold: boolean;
  italic: boolean;
  image: boolean;
  href: string | null;
  /** The column, in a table row. */
  cell: number;
}

/** One line as a reader of the rendered body sees it. A fenced block is one line of role `code`. */
export interface Line {
  kind: 'line';
  role: 'paragraph' | 'item' | 'row' | 'heading' | 'summary' | 'code';
  /** False after a line break inside a paragraph or a list item. */
  opens: boolean;
  quoted: boolean;
  spans: Span[];
  text: string;
  /** The text with its code blanked out. Match markers here, since code is the pull request's own. */
  prose: string;
}

/** An HTML comment outside code. */
export interface Marker {
  kind: 'marker';
  text: string;
  /** Words come before it on its line, so prose may be quoting it. */
  inline: boolean;
}

/** A `<details>` block, a heading with what follows it, or what lies between a pair of markers. */
export interface Section {
  kind: 'section';
  form: 'details' | 'heading' | 'region' | 'root';
  title: Line;
  /** The title in lower case, without its icon and its count. */
  name: string;
  count: number | null;
  children: Node[];
}

export type Node = Line | Marker | Section;

export interface Document {
  root: Section;
  /** Why the tree may lack part of the body. */
  damage: 'too-long' | 'too-deep' | 'cut-short' | null;
}

export const MAX_BODY_LENGTH = 262_144;
export const MAX_NESTING = 100;

const CODE_BLANK = '\ufffc';
const squeezed = (text: string): string =>
  text
    .replace(/\u200b/g, '')
    .replace(/\s+/g, ' ')
    .trim();

export const textOf = (spans: readonly Span[]): string =>
  squeezed(spans.map((span) => (span.image ? '' : span.text)).join(''));

/** The text with each image's alternative text in its place, for badges that carry the meaning. */
export const labelledText = (spans: readonly Span[]): string =>
  squeezed(spans.map((span) => (span.image ? ` ${span.text} ` : span.text)).join(''));

export function lineOf(
  spans: Span[],
  { role, opens, quoted }: Pick<Line, 'role' | 'opens' | 'quoted'>,
): Line {
  const text =
    role === 'code'
      ? spans
          .map((span) => span.text)
          .join('')
          .trimEnd()
      : textOf(spans);
  const prose = textOf(spans.map((span) => (span.code ? { ...span, text: CODE_BLANK } : span)));
  return { kind: 'line', role, opens, quoted, spans, text, prose };
}

/** The spans that show a word, as opposed to icons and spaces. */
export const wordSpans = (line: Line): Span[] =>
  line.spans.filter((span) => !span.image && span.text.trim() !== '');

/** The text in one column of a table row. */
export const cellText = (row: Line, column: number): string =>
  labelledText(row.spans.filter((span) => span.cell === column));

export const isBold = (line: Line): boolean =>
  line.text !== '' && wordSpans(line).every((span) => span.bold);

/** The bold words that a line opens with. */
export function boldLead(line: Line): string {
  const end = line.spans.findIndex((span) => !span.bold && !span.image && span.text.trim() !== '');
  return textOf(end < 0 ? line.spans : line.spans.slice(0, end));
}
