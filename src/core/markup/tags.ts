// What an HTML tag means for the text inside it.
import { MAX_ADDRESS_LENGTH, type Line, type Span } from './nodes.js';

const HEADING_TAG = /^h[1-6]$/;
const BLOCK_TAGS = new Set(
  'p div li tr dd dt dl ul ol table hr pre summary details blockquote h1 h2 h3 h4 h5 h6'.split(' '),
);

/** What all the tags around some text add up to. */
export interface TextContext extends Pick<Span, 'code' | 'bold' | 'italic' | 'href'> {
  role: Line['role'];
  headingLevel: number;
  listDepth: number;
  quoted: boolean;
}

export const OUTSIDE_ANY_TAG: TextContext = {
  role: 'paragraph',
  headingLevel: 0,
  listDepth: 0,
  quoted: false,
  code: false,
  bold: false,
  italic: false,
  href: null,
};

export function isBlockTag(tag: string): boolean {
  return BLOCK_TAGS.has(tag);
}

export function enterTag(outer: TextContext, tag: string, href: string | undefined): TextContext {
  return {
    role: chooseRole(tag, outer.role),
    headingLevel: HEADING_TAG.test(tag) ? Number(tag[1]) : outer.headingLevel,
    listDepth: tag === 'li' ? outer.listDepth + 1 : outer.listDepth,
    quoted: outer.quoted || tag === 'blockquote',
    code: outer.code || tag === 'code' || tag === 'pre',
    bold: outer.bold || tag === 'strong' || tag === 'b',
    italic: outer.italic || tag === 'em' || tag === 'i',
    href: href?.slice(0, MAX_ADDRESS_LENGTH) ?? outer.href,
  };
}

function chooseRole(tag: string, outerRole: Line['role']): Line['role'] {
  if (tag === 'pre' || outerRole === 'code') {
    return 'code';
  }
  if (tag === 'details') {
    return 'paragraph';
  }
  if (tag === 'summary' || outerRole === 'summary') {
    return 'summary';
  }
  if (HEADING_TAG.test(tag)) {
    return 'heading';
  }
  if (tag === 'tr') {
    return 'row';
  }
  if (tag === 'li') {
    return 'item';
  }
  return outerRole;
}
