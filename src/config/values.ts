// The kinds of value that settings take, as people type them in a workflow, a flag or a YAML file.
import { z } from 'zod';
import { suggestion } from '../text/similarity.js';

const UNITS: [name: RegExp, seconds: number][] = [
  [/^ms$/, 0.001],
  [/^(?:|s|secs?|seconds?)$/, 1],
  [/^(?:m|mins?|minutes?)$/, 60],
  [/^(?:h|hrs?|hours?)$/, 3600],
];
const LONGEST_DURATION = 24 * 3600;
const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

const shown = (value: unknown): string => JSON.stringify(value ?? '');
const folded = (value: unknown): unknown =>
  typeof value === 'string' ? value.trim().toLowerCase() : value;

export const text = z.string({ error: 'It takes text.' }).trim().min(1, 'It cannot be empty.');

/** `meaning` knows other words for the values, to suggest the right one. */
export function oneOf<const Values extends readonly [string, ...string[]]>(
  values: Values,
  meaning: (word: string) => string | null = () => null,
) {
  const error = ({ input }: { input: unknown }) => {
    const word = typeof input === 'string' ? input : '';
    return `${shown(input)} is not valid. ${suggestion(meaning(word) ?? word, values)}`;
  };
  return z.preprocess(folded, z.enum(values, { error }));
}

export const flag = z.preprocess(
  (value) =>
    typeof value === 'string' ? (BOOLEANS.get(value.trim().toLowerCase()) ?? value) : value,
  z.boolean({
    error: ({ input }) =>
      `${shown(input)} is not valid. ${suggestion(String(folded(input)), ['true', 'false'])}`,
  }),
);

export const wholeNumber = z.preprocess(
  (value) =>
    typeof value === 'string' && /^#?\d+$/.test(value.trim())
      ? Number(value.trim().replace('#', ''))
      : value,
  z
    .int({ error: ({ input }) => `${shown(input)} is not a whole number.` })
    .positive('It must be 1 or more.'),
);

const DURATION_HELP = 'Give seconds (900) or a number with a unit (30s, 15m, 1h), up to 24h.';

/** NaN unless the whole text is amounts with units, such as "1m30s", or one bare number. */
function secondsIn(typed: string): number {
  if (typed.length > 40 || !/^(?:[\d.]+|(?:[\d.]+ ?[a-z]+ ?)+)$/.test(typed)) return NaN;
  return [...typed.matchAll(/([\d.]+) ?([a-z]*)/g)].reduce(
    (sum, [, amount, unit = '']) =>
      sum + Number(amount) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN),
    0,
  );
}

/** In seconds. */
export const duration = z
  .union([z.number(), z.string()], { error: DURATION_HELP })
  .transform((value, context) => {
    const seconds = secondsIn(String(value).trim().toLowerCase());
    if (!(seconds <= LONGEST_DURATION))
      context.addIssue(`${shown(value)} is not a duration. ${DURATION_HELP}`);
    return seconds;
  });

/** An input is always text, so a YAML sequence arrives with its brackets or dashes. */
function splitList(value: string): string[] {
  const bare = value.trim().replace(/^\[((?:[^[\]]|\[bot\])*)\]$/, '$1');
  // Commas inside braces belong to a glob, as in `*.{md,txt}`.
  const entries = bare.match(/(?:\{[^{}\n]*\}|[^,\n])+/g) ?? [];
  return entries.map((entry) =>
    entry
      .trim()
      .replace(/^- +/, '')
      .replace(/^(['"])(.*)\1$/, '$2'),
  );
}

export function listOf(examples: readonly string[]) {
  const item = z.string().meta({ examples });
  return z
    .union([item, z.array(item), z.null()], {
      error: 'It takes a list of texts, separated by commas or line breaks.',
    })
    .transform((value) => (Array.isArray(value) ? value : splitList(value ?? '')))
    .transform((entries) => [...new Set(entries.map((entry) => entry.trim()).filter(Boolean))]);
}

export const namesOf = (examples: readonly string[]) =>
  listOf(examples).transform((names) => [...new Set(names.map((name) => name.toLowerCase()))]);

export const loginsOf = (examples: readonly string[]) =>
  namesOf(examples).superRefine((logins, context) => {
    const bad = logins.find((login) => !/^@?[\w.-]+(?:\[bot\])?$/.test(login));
    if (bad)
      context.addIssue(
        `${shown(bad)} is not a login. Separate logins with commas; teams are not supported.`,
      );
  });
