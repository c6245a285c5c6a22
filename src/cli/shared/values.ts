// Parsers for the values of flags. Commander adds the flag's name to what they throw.
import { InvalidArgumentError } from 'commander';
import { parseDuration } from '../../lib/text/duration.js';

/** Commander would take an empty value, or the next flag, as the value. */
export function parseText(typed: string): string {
  if (typed.trim() === '' || /^--([a-z-]+)?$/.test(typed)) {
    throw new InvalidArgumentError('It needs a value.');
  }
  return typed;
}

/** Stricter, for a value that is never prose: it also refuses `--timeout --repo=a/b` and `-R`. */
export function parseValue(typed: string): string {
  if (/^--?[a-z]/i.test(typed) || /^[\s,]*$/.test(typed)) {
    throw new InvalidArgumentError('It needs a value.');
  }
  return parseText(typed);
}

export function parseSeconds(typed: string): number {
  const seconds = parseDuration(typed);
  if (seconds === undefined || seconds <= 0) {
    throw new InvalidArgumentError('It must be a time above zero, such as 90 (seconds) or 10m.');
  }
  return seconds;
}

/** For a flag that may be repeated, and whose value may hold a comma. */
export function collectTexts(typed: string, earlier: string[] = []): string[] {
  return [...earlier, parseText(typed)];
}

export function createNumberParser(minimum: number): (typed: string) => number {
  return (typed) => {
    if (!/^\d+$/.test(typed) || Number(typed) < minimum) {
      throw new InvalidArgumentError(`It must be a whole number, ${minimum} or more.`);
    }
    return Number(typed);
  };
}

/** For a flag that takes commas and may be repeated. */
export function createListParser<T>(
  parseItem: (typed: string) => T,
): (typed: string, earlier?: T[]) => T[] {
  return (typed, earlier = []) => {
    const items = typed.split(',').map((item) => parseItem(item.trim()));
    return earlier.concat(items);
  };
}
