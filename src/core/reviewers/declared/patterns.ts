// A declaration's patterns. RE2 runs in linear time, so none of them can hang a run.
import { RE2JS } from 're2js';
import { errorMessage } from '../../../lib/text/words.js';
import type { Declaration } from './declaration.js';

// Texts that say nothing. A pattern that matches one would match whatever the reviewer wrote.
const SILENCES = [
  '',
  ' ',
  '\n',
  'x',
  '0',
  'qzj vkw 0',
  'The quick brown fox jumps over 13 lazy dogs.',
];

// Time also grows with the size of a pattern, and with the number of matches that are sought.
const MAX_PROGRAM_SIZE = 500;
export const MAX_MATCHES = 20;

type PatternKey = 'only' | 'commit' | 'clean' | 'count' | 'working' | 'refusing';

/** A pattern that cannot be used. The message says why. */
export class PatternError extends Error {
  readonly key: PatternKey;

  constructor(key: PatternKey, message: string) {
    super(message);
    this.key = key;
  }
}

/** Gives the first group of each match, or else its text. */
type Pattern = (text: string) => string[];

function faultIn(expression: RE2JS, key: PatternKey): string | undefined {
  if (expression.programSize() > MAX_PROGRAM_SIZE)
    return 'It is too large. Use `+` or `*` in place of a long counted repeat.';
  if ((key === 'count' || key === 'commit') && expression.groupCount() !== 1)
    return 'It needs exactly one capturing group.';
  if (key === 'only' || key === 'commit') return undefined;
  if (!SILENCES.some((silence) => expression.matcher(silence).find())) return undefined;
  const outcome = key === 'clean' || key === 'count' ? 'pass on silence' : 'hold for ever';
  return `It matches text that says nothing, so it could ${outcome}. Match the words that the reviewer writes.`;
}

export function compile(declaration: Declaration, key: PatternKey): Pattern {
  const source = declaration[key];
  if (source === undefined) return () => [];
  let expression: RE2JS;
  try {
    expression = RE2JS.compile(source, RE2JS.CASE_INSENSITIVE | RE2JS.MULTILINE);
  } catch (error) {
    throw new PatternError(
      key,
      `${errorMessage(error)}. Patterns are RE2, which has no look-around or back-references.`,
    );
  }
  const fault = faultIn(expression, key);
  if (fault) throw new PatternError(key, fault);
  const captures = key === 'count' || key === 'commit';
  return (text) => {
    const matcher = expression.matcher(text);
    const found: string[] = [];
    while (found.length < (captures ? MAX_MATCHES : 1) && matcher.find())
      found.push(matcher.group(captures ? 1 : 0) ?? '');
    return found;
  };
}
