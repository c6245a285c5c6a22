import { readHeading } from './heading.js';
import {
  isBold,
  lineOf,
  MAX_BODY_LENGTH,
  MAX_NESTING,
  type Document,
  type Line,
  type Section,
} from './nodes.js';
import { endsInRegion, findRegions } from './regions.js';
import { render } from './render.js';
import { scan, type Piece } from './scan.js';

const UNTITLED = lineOf([], { role: 'summary', opens: true, quoted: false });
// A bold line with a count, such as "**Outside diff range comments (4)**", is a heading below h6.
const LABEL_LEVEL = 7;

/** An open section. A quote has a frame too, without a section of its own, so that it ends its headings. */
interface Frame {
  section: Section;
  closedBy?: number | Piece;
  level?: number;
}

function sectionOf(form: Section['form'], title: Line): Section {
  return { kind: 'section', form, title, ...readHeading(title.text), children: [] };
}

const isLabel = (line: Line): boolean =>
  line.role === 'paragraph' && isBold(line) && / \(\d+\):?$/.test(line.prose);

function nest(pieces: readonly Piece[]): Document {
  const root = sectionOf('root', UNTITLED);
  const regions = findRegions(pieces);
  const frames: Frame[] = [];
  const current = () => frames.at(-1)?.section ?? root;
  const open = (frame: Frame) => {
    current().children.push(frame.section);
    frames.push(frame);
  };
  const close = (by: number | Piece) => {
    const index = frames.findLastIndex((frame) => frame.closedBy === by);
    if (index >= 0) frames.length = index;
    return index >= 0;
  };
  const closeHeadings = (level: number) => {
    while ((frames.at(-1)?.level ?? 0) >= level) frames.pop();
  };

  for (const piece of pieces) {
    const region = regions.get(piece);
    if (region) {
      closeHeadings(1);
      open({
        section: { ...sectionOf('region', UNTITLED), name: region.name },
        closedBy: region.end,
      });
    } else if (piece.kind === 'marker') {
      if (!close(piece)) current().children.push(piece);
    } else if (piece.kind !== 'line') {
      if (piece.kind === 'close') close(piece.id);
      else if (piece.tag === 'details')
        open({ section: sectionOf('details', UNTITLED), closedBy: piece.id });
      else frames.push({ section: current(), closedBy: piece.id });
    } else if (
      piece.role === 'summary' &&
      current().form === 'details' &&
      current().title === UNTITLED
    ) {
      Object.assign(current(), { title: piece, ...readHeading(piece.text) });
    } else if (piece.role === 'heading' || isLabel(piece)) {
      const level = piece.level ?? LABEL_LEVEL;
      closeHeadings(level);
      open({ section: sectionOf('heading', piece), level });
    } else current().children.push(piece);
    if (frames.length > MAX_NESTING) return { root, damage: 'too-deep' };
  }
  const isOpen = frames.some(({ section }) => section.form === 'details') || endsInRegion(pieces);
  return { root, damage: isOpen ? 'cut-short' : null };
}

/** A bot's Markdown and HTML as a tree of sections, at most MAX_NESTING deep, so walks may recurse. */
export function parseBody(body: string): Document {
  if (body.length > MAX_BODY_LENGTH)
    return { root: sectionOf('root', UNTITLED), damage: 'too-long' };
  const rendered = render(body.replace(/^\ufeff/, ''));
  const scanned = scan(rendered.html);
  const { root, damage } = nest(scanned.pieces);
  const damages = [rendered.damage, scanned.damage, damage];
  return {
    root,
    damage: damages.includes('too-deep') ? 'too-deep' : (damages.find(Boolean) ?? null),
  };
}

const parsed = new WeakMap<object, Document>();

/** Parses a post once, however many decisions look at it. */
export function parsePost(post: { readonly body: string | null }): Document {
  const document = parsed.get(post) ?? parseBody(post.body ?? '');
  parsed.set(post, document);
  return document;
}

interface Written {
  readonly url: string;
  readonly body: string;
}

/** Spares a new read of a pull request from parsing the bodies that an earlier one has parsed. */
export function reuseDocuments(earlier: readonly Written[], later: readonly Written[]): void {
  const known = new Map(earlier.map((post) => [post.url, post]));
  for (const post of later) {
    const twin = known.get(post.url);
    const document = twin?.body === post.body && parsed.get(twin);
    if (document) parsed.set(post, document);
  }
}
