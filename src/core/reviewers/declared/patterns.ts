// A declaration's patterns. RE2 runs in linear time, so none of them can hang a run.
import type { RE2JS } from 're2js';
import type { Declaration } from '../../config/declaration.js';
import { SettingsError } from '../../config/error.js';
import { messageOf } from '../../../lib/text/words.js';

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

/** Handed in, so that it is loaded only where a reviewer is declared. */
export type Engine = typeof RE2JS;

type PatternKey = 'only' | 'commit' | 'clean' | 'count' | 'working' | 'refusing';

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

export function compile(
  name: string,
  declaration: Declaration,
  key: PatternKey,
  engine: Engine,
): Pattern {
  const source = declaration[key];
  if (source === undefined) return () => [];
  const refuse = (message: string) =>
    new SettingsError(`\`declared-reviewers.${name}.${key}\`: ${message}`);
  let expression: RE2JS;
  try {
    expression = engine.compile(source, engine.CASE_INSENSITIVE | engine.MULTILINE);
  } catch (error) {
    throw refuse(
      `${messageOf(error)}. Patterns are RE2, which has no look-around or back-references.`,
    );
  }
  const fault = faultIn(expression, key);
  if (fault) throw refuse(fault);
  const captures = key === 'count' || key === 'commit';
  return (text) => {
    const matcher = expression.matcher(text);
    const found: string[] = [];
    while (found.length < (captures ? MAX_MATCHES : 1) && matcher.find())
      found.push(matcher.group(captures ? 1 : 0) ?? '');
    return found;
  };
}
