import MarkdownIt from 'markdown-it';
import { MAX_NESTING, type Document } from './nodes.js';

const markdown = new MarkdownIt({ html: true, maxNesting: MAX_NESTING });

// GitHub shows these tags as text. An HTML parser would let them swallow what follows.
const RAW_TEXT_TAG =
  /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)\b|[?]|!(?!--))/gi;

/** A last line of HTML that stops inside a tag. Depending on the tag, it would vanish or pass for prose. */
function endsInTag(body: string): boolean {
  const text = body.trimEnd();
  const line = text.slice(text.lastIndexOf('\n') + 1);
  return /^[>\s]*</.test(line) && line.lastIndexOf('<') > line.lastIndexOf('>');
}

/** Markdown as HTML, with a warning where text may have been lost on the way. */
export function render(body: string): { html: string; damage: Document['damage'] } {
  const tokens = markdown.parse(body, {});
  const html = markdown.renderer.render(tokens, markdown.options, {}).replace(RAW_TEXT_TAG, '&lt;');
  // markdown-it drops whatever is nested past its limit, without a word.
  if (tokens.some((token) => token.level >= MAX_NESTING - 1)) return { html, damage: 'too-deep' };
  // A closed fence spans its content and two more lines; an open one has taken in the rest of the body.
  const hasOpenFence = tokens.some(
    ({ type, map, content }) =>
      type === 'fence' &&
      map !== null &&
      map[1] - map[0] < content.replace(/\n$/, '').split('\n').length + (content ? 2 : 1),
  );
  return { html, damage: hasOpenFence || endsInTag(body) ? 'cut-short' : null };
}
