// The tree that a body is parsed into, and its limits.

/** In UTF-16 units. */
export const MAX_BODY_LENGTH = 262_144;
/** In levels. */
export const MAX_NESTING = 100;
/** Of blocks, table cells, tags and stretches of text. A few characters can ask for thousands of cells. */
export const MAX_PARTS = 40_000;
/** In UTF-16 units. An address is read once for each stretch of text that it links. */
export const MAX_ADDRESS_LENGTH = 2048;

/** A stretch of text in one style. */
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

/** One line as GitHub shows it. A fenced block is one line of role `code`. */
export interface Line {
  kind: 'line';
  role: 'paragraph' | 'item' | 'row' | 'heading' | 'summary' | 'code';
  /** False after a line break inside a paragraph or a list item. */
  opens: boolean;
  quoted: boolean;
  /** How many list items it stands in. */
  listDepth: number;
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

export interface Section {
  kind: 'section';
  /**
   * - `details`: a `<details>` block, called a fold.
   * - `heading`: a heading with what follows it.
   * - `region`: what lies between a pair of markers, such as `tips_start` and `tips_end`.
   */
  form: 'details' | 'heading' | 'region' | 'root';
  title: Line;
  /** The title in lower case, without its icon and its count. A region's comes from its markers. */
  name: string;
  count: number | null;
  children: Node[];
  /** On the root of a body that has a fence inside a fence: the tree as GitHub shows it, broken. */
  parseAsShown?: () => Section;
}

export type Node = Line | Marker | Section;

/** Why a tree may lack part of its body. */
export type Damage = 'too-long' | 'too-deep' | 'too-many-parts' | 'cut-short';

export interface Document {
  root: Section;
  damage: Damage | null;
  /** How many parts the parse made, which is the measure of its cost. */
  parts: number;
}
