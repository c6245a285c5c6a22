import { Parser } from 'htmlparser2';
import { lineOf, MAX_NESTING, type Document, type Line, type Marker, type Span } from './nodes.js';

/** A body in reading order, before it is nested. */
export type Piece =
  | (Line & { level?: number })
  | Marker
  | { kind: 'open' | 'close'; tag: 'details' | 'blockquote'; id: number };

const BLOCKS = new Set(
  'p div li tr dd dt dl ul ol table hr pre summary details blockquote h1 h2 h3 h4 h5 h6'.split(' '),
);
// One level of nesting takes up to five tags: details, blockquote, dl, dd and a list.
const MAX_OPEN_TAGS = MAX_NESTING * 5;

interface OpenTag {
  name: string;
  id: number;
  style: Omit<Span, 'text' | 'image' | 'cell'>;
  role: Line['role'];
  level: number;
  quoted: boolean;
}

const OUTSIDE: OpenTag = {
  name: '',
  id: 0,
  style: { code: false, bold: false, italic: false, href: null },
  role: 'paragraph',
  level: 0,
  quoted: false,
};

function roleInside(name: string, outer: Line['role']): Line['role'] {
  if (name === 'pre' || outer === 'code') return 'code';
  if (name === 'details') return 'paragraph';
  if (name === 'summary' || outer === 'summary') return 'summary';
  if (/^h[1-6]$/.test(name)) return 'heading';
  if (name === 'tr') return 'row';
  return name === 'li' ? 'item' : outer;
}

function inside(outer: OpenTag, name: string, id: number, href: string | undefined): OpenTag {
  const { code, bold, italic } = outer.style;
  return {
    name,
    id,
    role: roleInside(name, outer.role),
    level: /^h[1-6]$/.test(name) ? Number(name[1]) : outer.level,
    quoted: outer.quoted || name === 'blockquote',
    style: {
      code: code || name === 'code' || name === 'pre',
      bold: bold || name === 'strong' || name === 'b',
      italic: italic || name === 'em' || name === 'i',
      href: href ?? outer.style.href,
    },
  };
}

class Scanner {
  readonly pieces: Piece[] = [];
  damage: Document['damage'] = null;
  readonly #open: OpenTag[] = [];
  readonly #spans: Span[] = [];
  #hasText = false;
  #opens = true;
  #cell = 0;
  #tags = 0;
  #ended = false;
  readonly #parser = new Parser(this);

  constructor(html: string) {
    this.#parser.write(html);
    this.#ended = true;
    this.#parser.end();
    this.#endLine();
  }

  get #current(): OpenTag {
    return this.#open.at(-1) ?? OUTSIDE;
  }

  /** Titles and table rows stay whole, however they are wrapped. */
  get #isUnbroken(): boolean {
    return this.#current.role === 'summary' || this.#current.role === 'row';
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    if (name === 'details' || (BLOCKS.has(name) && !this.#isUnbroken)) this.#endLine();
    if (name === 'li' || (BLOCKS.has(name) && this.#current.role !== 'item')) this.#opens = true;
    if (name === 'br') this.ontext('\n');
    if (name === 'img') this.#add(attributes.alt ?? '', true);
    if (name === 'tr') this.#cell = 0;
    const tag = inside(this.#current, name, ++this.#tags, attributes.href);
    if (this.#open.push(tag) > MAX_OPEN_TAGS) {
      this.damage = 'too-deep';
      this.#parser.pause();
    }
    if (name === 'details' || name === 'blockquote')
      this.pieces.push({ kind: 'open', tag: name, id: tag.id });
  }

  onclosetag(name: string): void {
    const { id } = this.#current;
    if (name === 'td' || name === 'th') {
      this.#add(' ');
      this.#cell++;
    }
    if (name === 'summary' || name === 'tr' || (BLOCKS.has(name) && !this.#isUnbroken))
      this.#endLine();
    this.#open.pop();
    // The parser closes at the end whatever the body left open, and that is how truncation shows.
    if (!this.#ended && (name === 'details' || name === 'blockquote'))
      this.pieces.push({ kind: 'close', tag: name, id });
    if (this.#ended && (name === 'pre' || name === 'code')) this.damage ??= 'cut-short';
  }

  ontext(text: string): void {
    const isWhole = this.#isUnbroken || this.#current.role === 'code';
    (isWhole ? [text] : text.split('\n')).forEach((part, index) => {
      if (index > 0) this.#endLine();
      if (part) this.#add(part);
    });
  }

  oncomment(text: string): void {
    if (this.#ended) this.damage ??= 'cut-short';
    else if (!this.#current.style.code)
      this.pieces.push({ kind: 'marker', text: text.trim(), inline: this.#hasText });
  }

  #add(text: string, image = false): void {
    this.#spans.push({ ...this.#current.style, text, image, cell: this.#cell });
    this.#hasText ||= text.trim() !== '';
  }

  #endLine(): void {
    const spans = this.#spans.splice(0);
    if (!this.#hasText) return;
    this.#hasText = false;
    const { role, quoted, level } = this.#current;
    this.pieces.push({
      ...lineOf(spans, { role, quoted, opens: this.#opens }),
      ...(role === 'heading' && { level }),
    });
    this.#opens = false;
  }
}

export function scan(html: string): { pieces: Piece[]; damage: Document['damage'] } {
  const { pieces, damage } = new Scanner(html);
  return { pieces, damage };
}
