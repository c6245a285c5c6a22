// The last step of parsing: a flat list of pieces becomes a tree of sections.
import { readHeading } from './heading.js';
import { createLine, isBold } from './line.js';
import { MAX_NESTING, type Document, type Line, type Marker, type Section } from './nodes.js';
import { endsInsideRegion, findRegions, type Region } from './regions.js';
import type { Piece } from './scan.js';

const NO_TITLE = createLine([], { role: 'summary', opens: true, quoted: false });
// A bold line with a count, such as "**Outside diff range comments (4)**", is a heading below h6.
const BOLD_HEADING_LEVEL = 7;

/** A section that is still open, and what will end it. */
interface Frame {
  section: Section;
  tagId?: number;
  endMarker?: Marker;
  /** A heading is ended by the next one of its level or above. */
  headingLevel?: number;
}

export function createSection(form: Section['form'], title = NO_TITLE): Section {
  const { name, count } = readHeading(title.text);
  return { kind: 'section', form, title, name, count, children: [] };
}

export function nestPieces(pieces: readonly Piece[]): Omit<Document, 'parts'> {
  const markers = pieces.filter((piece) => piece.kind === 'marker');
  const tree = new TreeBuilder(findRegions(markers));
  for (const piece of pieces) {
    tree.add(piece);
    if (tree.depth > MAX_NESTING) {
      return { root: tree.root, damage: 'too-deep' };
    }
  }
  const isCutShort = tree.hasOpenFold || endsInsideRegion(markers);
  return { root: tree.root, damage: isCutShort ? 'cut-short' : null };
}

function isBoldHeading(line: Line): boolean {
  return line.role === 'paragraph' && isBold(line) && / \(\d+\):?$/.test(line.prose);
}

class TreeBuilder {
  readonly root = createSection('root');
  readonly #frames: Frame[] = [];
  readonly #regions: ReadonlyMap<Marker, Region>;

  constructor(regions: ReadonlyMap<Marker, Region>) {
    this.#regions = regions;
  }

  get depth(): number {
    return this.#frames.length;
  }

  get hasOpenFold(): boolean {
    return this.#frames.some(({ section }) => section.form === 'details');
  }

  get #section(): Section {
    return this.#frames.at(-1)?.section ?? this.root;
  }

  add(piece: Piece): void {
    switch (piece.kind) {
      case 'line':
        this.#addLine(piece);
        break;
      case 'marker':
        this.#addMarker(piece);
        break;
      case 'heading':
        this.#openHeading(piece.title, piece.level);
        break;
      case 'open':
        this.#openTag(piece.tag, piece.tagId);
        break;
      case 'close':
        this.#closeTag(piece.tagId);
        break;
    }
  }

  #addLine(line: Line): void {
    const section = this.#section;
    const awaitsTitle = section.form === 'details' && section.title.spans.length === 0;
    if (line.role === 'summary' && awaitsTitle) {
      Object.assign(section, { title: line }, readHeading(line.text));
    } else if (isBoldHeading(line)) {
      this.#openHeading(line, BOLD_HEADING_LEVEL);
    } else {
      section.children.push(line);
    }
  }

  #addMarker(marker: Marker): void {
    const region = this.#regions.get(marker);
    if (region) {
      const section = createSection('region');
      section.name = region.name;
      this.#closeHeadings(1);
      this.#open({ section, endMarker: region.end });
      return;
    }
    const endedFrame = this.#frames.findLastIndex((frame) => frame.endMarker === marker);
    if (endedFrame === -1) {
      this.#section.children.push(marker);
    } else {
      this.#frames.splice(endedFrame);
    }
  }

  #openHeading(title: Line, headingLevel: number): void {
    this.#closeHeadings(headingLevel);
    this.#open({ section: createSection('heading', title), headingLevel });
  }

  #closeHeadings(fromLevel: number): void {
    while ((this.#frames.at(-1)?.headingLevel ?? 0) >= fromLevel) {
      this.#frames.pop();
    }
  }

  #openTag(tag: 'details' | 'blockquote', tagId: number): void {
    if (tag === 'details') {
      this.#open({ section: createSection('details'), tagId });
    } else {
      // A quote is no section. It has a frame so that its end also ends the headings in it.
      this.#frames.push({ section: this.#section, tagId });
    }
  }

  #closeTag(tagId: number): void {
    const endedFrame = this.#frames.findLastIndex((frame) => frame.tagId === tagId);
    if (endedFrame !== -1) {
      this.#frames.splice(endedFrame);
    }
  }

  #open(frame: Frame): void {
    this.#section.children.push(frame.section);
    this.#frames.push(frame);
  }
}
