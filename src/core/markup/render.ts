// The first step of parsing: Markdown becomes HTML.
import MarkdownIt from 'markdown-it';
import { limitWork, readSpentParts, TooManyPartsError } from './budget.js';
import { parseNestedFence } from './fences.js';
import { MAX_BODY_LENGTH, MAX_NESTING, MAX_PARTS, type Damage } from './nodes.js';

/** Where a block with a fence inside it ends: where its author meant it to, or where GitHub shows it. */
export type FenceReading = 'as-meant' | 'as-shown';

const PARSERS = { 'as-meant': createParser('as-meant'), 'as-shown': createParser('as-shown') };

type Token = ReturnType<(typeof PARSERS)['as-meant']['parse']>[number];

interface Rendered {
  html: string;
  damage: Damage | null;
  hasNestedFence: boolean;
  parts: number;
}

const TOO_MANY_PARTS: Rendered = {
  html: '',
  damage: 'too-many-parts',
  hasNestedFence: false,
  parts: MAX_PARTS,
};

// GitHub shows these tags as text. An HTML parser would let them swallow what follows.
const RAW_TEXT_TAG =
  /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)\b|[?]|!(?!--))/gi;

function createParser(fences: FenceReading) {
  const markdown = new MarkdownIt({ html: true, maxNesting: MAX_NESTING }).use(limitWork);
  if (fences === 'as-meant') {
    markdown.block.ruler.before('fence', 'nested_fence', parseNestedFence);
  }
  return markdown;
}

export function renderMarkdown(body: string, fences: FenceReading): Rendered {
  const markdown = PARSERS[fences];
  const env = {};
  let tokens: Token[];
  try {
    tokens = markdown.parse(body, env);
  } catch (error) {
    if (error instanceof TooManyPartsError) {
      return TOO_MANY_PARTS;
    }
    throw error;
  }
  // A link that is defined once is written out in full wherever it is used. Escaping can triple an address.
  if (measureAttributes(tokens) > MAX_BODY_LENGTH * 3) {
    return TOO_MANY_PARTS;
  }
  const html = markdown.renderer.render(tokens, markdown.options, {});
  return {
    html: html.replace(RAW_TEXT_TAG, '&lt;'),
    damage: findDamage(body, tokens),
    hasNestedFence: tokens.some((token) => token.meta?.isNested === true),
    parts: readSpentParts(env),
  };
}

function measureAttributes(tokens: readonly Token[]): number {
  let length = 0;
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    for (const [, value] of token.attrs ?? []) {
      length += String(value).length;
    }
  }
  return length;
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
