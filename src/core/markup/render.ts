// The first step of parsing: Markdown becomes HTML.
import MarkdownIt from 'markdown-it';
import { parseNestedFence } from './fences.js';
import { MAX_NESTING, type Damage } from './nodes.js';

/** Where a block with a fence inside it ends: where its author meant it to, or where GitHub shows it. */
export type FenceReading = 'as-meant' | 'as-shown';

const PARSERS = { 'as-meant': createParser('as-meant'), 'as-shown': createParser('as-shown') };

type Token = ReturnType<(typeof PARSERS)['as-meant']['parse']>[number];

interface Rendered {
  html: string;
  damage: Damage | null;
  hasNestedFence: boolean;
}

// GitHub shows these tags as text. An HTML parser would let them swallow what follows.
const RAW_TEXT_TAG =
  /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)\b|[?]|!(?!--))/gi;

function createParser(fences: FenceReading) {
  const markdown = new MarkdownIt({ html: true, maxNesting: MAX_NESTING });
  if (fences === 'as-meant') {
    markdown.block.ruler.before('fence', 'nested_fence', parseNestedFence);
  }
  return markdown;
}

export function renderMarkdown(body: string, fences: FenceReading): Rendered {
  const markdown = PARSERS[fences];
  const tokens = markdown.parse(body, {});
  const html = markdown.renderer.render(tokens, markdown.options, {});
  return {
    html: html.replace(RAW_TEXT_TAG, '&lt;'),
    damage: findDamage(body, tokens),
    hasNestedFence: tokens.some((token) => token.meta?.isNested === true),
  };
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
