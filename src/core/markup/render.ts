// The first step of parsing: Markdown becomes HTML.
import MarkdownIt from 'markdown-it';
import { MAX_NESTING, type Damage } from './nodes.js';

const markdown = new MarkdownIt({ html: true, maxNesting: MAX_NESTING });

type Token = ReturnType<typeof markdown.parse>[number];

// GitHub shows these tags as text. An HTML parser would let them swallow what follows.
const RAW_TEXT_TAG =
  /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)\b|[?]|!(?!--))/gi;

export function renderMarkdown(body: string): { html: string; damage: Damage | null } {
  const tokens = markdown.parse(body, {});
  const html = markdown.renderer.render(tokens, markdown.options, {});
  return { html: html.replace(RAW_TEXT_TAG, '&lt;'), damage: findDamage(body, tokens) };
}

function findDamage(body: string, tokens: readonly Token[]): Damage | null {
  // markdown-it drops whatever is nested past its limit, without a word.
  if (tokens.some((token) => token.level >= MAX_NESTING - 1)) {
    return 'too-deep';
  }
  if (tokens.some(isUnclosedFence) || endsInsideTag(body)) {
    return 'cut-short';
  }
  return null;
}

/** A closed fence spans its content and two more lines. An open one has taken in the rest of the body. */
function isUnclosedFence({ type, map, content }: Token): boolean {
  if (type !== 'fence' || map === null) {
    return false;
  }
  const [firstLine, endLine] = map;
  const contentLines = content === '' ? 0 : content.replace(/\n$/, '').split('\n').length;
  return endLine - firstLine < contentLines + 2;
}

/** A last line of HTML that stops inside a tag. Depending on the tag, it would vanish or pass for prose. */
function endsInsideTag(body: string): boolean {
  const text = body.trimEnd();
  const lastLine = text.slice(text.lastIndexOf('\n') + 1);
  return /^[>\s]*</.test(lastLine) && lastLine.lastIndexOf('<') > lastLine.lastIndexOf('>');
}
