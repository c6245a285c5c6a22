// A declaration's patterns. RE2 runs in linear time, so none of them can hang a run.
import { RE2JS } from 're2js';
import { errorMessage } from '../../../lib/text/words.js';
import type { Declaration } from './declaration.js';

// Texts that say nothing. A pattern that matches one would match whatever the reviewer wrote.
const MEANINGLESS_TEXTS = [
  '',
  ' ',
  '\n',
  'x',
  '0',
  'qzj vkw 0',
  'The quick brown fox jumps over 13 lazy dogs.',
];

// Time also grows with the size of a pattern, and with the number of matches that are sought.
const MAX_PROGRAM_INSTRUCTIONS = 500;
export const MAX_MATCHES = 20;

type PatternKey = 'only' | 'commit' | 'clean' | 'count' | 'working' | 'refusing';

/** Null where the declaration leaves the key out. Such a pattern matches nothing. */
export type Pattern = RE2JS | null;
export type Patterns = Record<PatternKey, Pattern>;

/** A pattern that cannot be used. The message says why. */
export class PatternError extends Error {
  readonly key: PatternKey;

  constructor(key: PatternKey, message: string) {
    super(message);
    this.key = key;
  }
}

export function compilePatterns(declaration: Declaration): Patterns {
  return {
    only: compilePattern(declaration, 'only'),
    commit: compilePattern(declaration, 'commit'),
    clean: compilePattern(declaration, 'clean'),
    count: compilePattern(declaration, 'count'),
    working: compilePattern(declaration, 'working'),
    refusing: compilePattern(declaration, 'refusing'),
  };
}

export function matchesPattern(pattern: Pattern, text: string): boolean {
  return findMatchedText(pattern, text) !== undefined;
}

export function findMatchedText(pattern: Pattern, text: string): string | undefined {
  const matcher = pattern?.matcher(text);
  if (!matcher?.find()) {
    return undefined;
  }
  return matcher.group(0) ?? '';
}

/** What the pattern's one group captures in each match, up to MAX_MATCHES. */
export function listCaptures(pattern: Pattern, text: string): string[] {
  const matcher = pattern?.matcher(text);
  const captures: string[] = [];
  while (captures.length < MAX_MATCHES && matcher?.find()) {
    captures.push(matcher.group(1) ?? '');
  }
  return captures;
}

function compilePattern(declaration: Declaration, key: PatternKey): Pattern {
  const source = declaration[key];
  if (source === undefined) {
    return null;
  }
  let pattern: RE2JS;
  try {
    pattern = RE2JS.compile(source, RE2JS.CASE_INSENSITIVE | RE2JS.MULTILINE);
  } catch (error) {
    const hint = 'Patterns are RE2, which has no look-around or back-references.';
    throw new PatternError(key, `${errorMessage(error)}. ${hint}`);
  }
  checkPattern(pattern, key);
  return pattern;
}

function checkPattern(pattern: RE2JS, key: PatternKey): void {
  if (pattern.programSize() > MAX_PROGRAM_INSTRUCTIONS) {
    throw new PatternError(
      key,
      'It is too large. Use `+` or `*` in place of a long counted repeat.',
    );
  }
  if ((key === 'count' || key === 'commit') && pattern.groupCount() !== 1) {
    throw new PatternError(key, 'It needs exactly one capturing group.');
  }
  // These two neither pass nor hold, so they may match anything.
  if (key === 'only' || key === 'commit') {
    return;
  }
  if (MEANINGLESS_TEXTS.some((text) => matchesPattern(pattern, text))) {
    const outcome = key === 'clean' || key === 'count' ? 'pass on silence' : 'hold for ever';
    throw new PatternError(
      key,
      `It matches text that says nothing, so it could ${outcome}. Match the words that the reviewer writes.`,
    );
  }
}
