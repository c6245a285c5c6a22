// The second step of parsing: HTML becomes a flat list of pieces, in reading order.
import { Parser } from 'htmlparser2';
import { createLine } from './line.js';
import { MAX_NESTING, MAX_PARTS, type Damage, type Line, type Marker, type Span } from './nodes.js';
import { enterTag, isBlockTag, OUTSIDE_ANY_TAG, type TextContext } from './tags.js';

export type Piece =
  | Line
  | Marker
  | { kind: 'heading'; title: Line; level: number }
  | { kind: 'open'; tag: 'details' | 'blockquote'; tagId: number }
  | { kind: 'close'; tagId: number };

// One level of nesting takes up to five tags: details, blockquote, dl, dd and a list.
const MAX_OPEN_TAGS = MAX_NESTING * 5;

export function scanHtml(html: string): { pieces: Piece[]; damage: Damage | null; parts: number } {
  const scanner = new Scanner();
  scanner.scan(html);
  return { pieces: scanner.pieces, damage: scanner.damage, parts: scanner.parts };
}

/** htmlparser2 calls the methods whose names start with `on`. */
class Scanner {
  readonly pieces: Piece[] = [];
  damage: Damage | null = null;
  parts = 0;

  readonly #parser = new Parser(this);
  readonly #openTags: { tagId: number; context: TextContext }[] = [];
  /** From here on the parser closes whatever the body left open, which is how a cut shows. */
  #isPastEnd = false;

  // The line that is being collected.
  #spans: Span[] = [];
  #hasText = false;
  #opensBlock = true;
  #column = 0;

  scan(html: string): void {
    this.#parser.write(html);
    this.#isPastEnd = true;
    this.#parser.end();
    this.#endLine();
  }

  onopentag(tag: string, attributes: Record<string, string>): void {
    if (tag === 'details' || this.#breaksLine(tag)) {
      this.#endLine();
    }
    // A second paragraph in a list item is still that item.
    if (tag === 'li' || (isBlockTag(tag) && this.#context.role !== 'item')) {
      this.#opensBlock = true;
    }
    if (tag === 'br') {
      this.ontext('\n');
    } else if (tag === 'img') {
      this.#addSpan(attributes.alt ?? '', 'image');
    } else if (tag === 'tr') {
      this.#column = 0;
    }

    this.#countPart();
    const tagId = this.parts;
    this.#openTags.push({ tagId, context: enterTag(this.#context, tag, attributes.href) });
    if (this.#openTags.length > MAX_OPEN_TAGS) {
      this.damage = 'too-deep';
      this.#parser.pause();
    }
    if (tag === 'details' || tag === 'blockquote') {
      this.pieces.push({ kind: 'open', tag, tagId });
    }
  }

  onclosetag(tag: string): void {
    if (tag === 'td' || tag === 'th') {
      this.#addSpan(' ', 'text');
      this.#column += 1;
    }
    if (tag === 'summary' || tag === 'tr' || this.#breaksLine(tag)) {
      this.#endLine();
    }

    const closed = this.#openTags.pop();
    if (this.#isPastEnd) {
      if (tag === 'pre' || tag === 'code') {
        this.damage ??= 'cut-short';
      }
    } else if (closed && (tag === 'details' || tag === 'blockquote')) {
      this.pieces.push({ kind: 'close', tagId: closed.tagId });
    }
  }

  ontext(text: string): void {
    // Each quotation mark in a code block arrives by itself, and must not count as a part.
    const last = this.#spans.at(-1);
    if (this.#context.role === 'code' && this.#hasText && last?.code && !last.image) {
      last.text += text;
      return;
    }
    const staysWhole = this.#isInTitleOrRow || this.#context.role === 'code';
    const parts = staysWhole ? [text] : text.split('\n');
    for (const [index, part] of parts.entries()) {
      if (this.parts > MAX_PARTS) {
        return;
      }
      if (index > 0) {
        this.#endLine();
      }
      if (part !== '') {
        this.#addSpan(part, 'text');
      }
    }
  }

  oncomment(text: string): void {
    if (this.#isPastEnd) {
      this.damage ??= 'cut-short';
    } else if (!this.#context.code) {
      this.#countPart();
      this.pieces.push({ kind: 'marker', text: text.trim(), inline: this.#hasText });
    }
  }

  get #context(): TextContext {
    return this.#openTags.at(-1)?.context ?? OUTSIDE_ANY_TAG;
  }

  /** A fold's title and a table row stay one line, however they are wrapped. */
  get #isInTitleOrRow(): boolean {
    return this.#context.role === 'summary' || this.#context.role === 'row';
  }

  #breaksLine(tag: string): boolean {
    return isBlockTag(tag) && !this.#isInTitleOrRow;
  }

  #countPart(): void {
    this.parts += 1;
    if (this.parts > MAX_PARTS) {
      this.damage = 'too-many-parts';
      this.#parser.pause();
    }
  }

  #addSpan(text: string, type: 'text' | 'image'): void {
    this.#countPart();
    const { code, bold, italic, href } = this.#context;
    const image = type === 'image';
    this.#spans.push({ text, code, bold, italic, image, href, cell: this.#column });
    this.#hasText ||= text.trim() !== '';
  }

  #endLine(): void {
    if (this.#hasText) {
      const { role, quoted, headingLevel, listDepth } = this.#context;
      const line = createLine(this.#spans, { role, quoted, opens: this.#opensBlock }, listDepth);
      if (role === 'heading') {
        this.pieces.push({ kind: 'heading', title: line, level: headingLevel });
      } else {
        this.pieces.push(line);
      }
      this.#opensBlock = false;
    }
    this.#spans = [];
    this.#hasText = false;
  }
}
