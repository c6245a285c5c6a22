// Parses a post's body: render.ts makes it HTML, scan.ts makes that lines, and nest.ts makes those a tree.
import { createSection, nestPieces } from './nest.js';
import { MAX_BODY_LENGTH, type Damage, type Document, type Section } from './nodes.js';
import { renderMarkdown, type FenceReading } from './render.js';
import { scanHtml } from './scan.js';

const WORST_DAMAGE_FIRST: Damage[] = ['too-many-parts', 'too-deep', 'cut-short'];

/** A bot's Markdown and HTML as a tree of sections, at most MAX_NESTING deep, so walks may recurse. */
export function parseBody(body: string): Document {
  return parseWithFences(body, 'as-meant');
}

function parseWithFences(body: string, fences: FenceReading): Document {
  if (body.length > MAX_BODY_LENGTH) {
    return { root: createSection('root'), damage: 'too-long', parts: 0 };
  }
  const rendered = renderMarkdown(body.replace(/^\ufeff/, ''), fences);
  const scanned = scanHtml(rendered.html);
  // The start of such a body would cost every reader as much again, and it holds in any case.
  const nested = nestPieces(scanned.damage === 'too-many-parts' ? [] : scanned.pieces);
  if (rendered.hasNestedFence) {
    let asShown: Section | undefined;
    nested.root.parseAsShown = () => (asShown ??= parseWithFences(body, 'as-shown').root);
  }

  const damages = [rendered.damage, scanned.damage, nested.damage];
  const worst = WORST_DAMAGE_FIRST.find((damage) => damages.includes(damage));
  return {
    root: nested.root,
    damage: worst ?? null,
    parts: Math.max(rendered.parts, scanned.parts),
  };
}

const documentsByPost = new WeakMap<object, Document>();

/** Parses a post once, however many decisions look at it. */
export function parsePost(post: { readonly body: string | null }): Document {
  const document = documentsByPost.get(post) ?? parseBody(post.body ?? '');
  documentsByPost.set(post, document);
  return document;
}

interface Post {
  readonly url: string;
  readonly body: string;
}

/** Spares a new read of a pull request from parsing the bodies that an earlier one has parsed. */
export function reuseDocuments(earlier: readonly Post[], later: readonly Post[]): void {
  const earlierByUrl = new Map(earlier.map((post) => [post.url, post]));
  for (const post of later) {
    const earlierPost = earlierByUrl.get(post.url);
    if (earlierPost?.body !== post.body) {
      continue;
    }
    const document = documentsByPost.get(earlierPost);
    if (document) {
      documentsByPost.set(post, document);
    }
  }
}
