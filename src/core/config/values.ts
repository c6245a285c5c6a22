// The kinds of value that settings take, as people type them in a workflow, a flag or a YAML file.
import { z } from 'zod';
import { parseDuration } from '../../lib/text/duration.js';
import { suggestNearest } from '../../lib/text/similarity.js';

const MAX_DURATION = 24 * 3600;
const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

const quote = (value: unknown): string => JSON.stringify(value ?? '');
const foldCase = (value: unknown): unknown =>
  typeof value === 'string' ? value.trim().toLowerCase() : value;

/** Forgives a spelling before `schema` sees it. */
const forgiving = <Schema extends z.ZodType>(tidy: (value: unknown) => unknown, schema: Schema) =>
  z.preprocess(tidy, schema);

/** Descriptions become action.yml, the command's help and the settings file's JSON Schema. */
export function describe<Schema extends z.ZodType>(schema: Schema, description: string): Schema {
  z.globalRegistry.add(schema, { description });
  return schema;
}

export const setting = <Schema extends z.ZodType>(
  schema: Schema,
  preset: z.core.util.NoUndefined<z.output<Schema>>,
  description: string,
) => describe(schema.default(preset), description);

export const optional = <Schema extends z.ZodType>(schema: Schema, description: string) =>
  describe(schema.optional(), description);

export const text = z.string({ error: 'It takes text.' }).trim().min(1, 'It cannot be empty.');

export const address = z.url({ protocol: /^https?$/, error: 'It takes an http or https address.' });

/** `meaning` knows other words for the values, to suggest the right one. */
export function choice<const Values extends readonly [string, ...string[]]>(
  values: Values,
  meaning: (word: string) => string | null = () => null,
) {
  const error = ({ input }: { input: unknown }) => {
    const word = typeof input === 'string' ? input : '';
    return `${quote(input)} is not valid. ${suggestNearest(meaning(word) ?? word, values)}`;
  };
  return forgiving(foldCase, z.enum(values, { error }));
}

export const flag = forgiving(
  (value) =>
    typeof value === 'string' ? (BOOLEANS.get(value.trim().toLowerCase()) ?? value) : value,
  z.boolean({
    error: ({ input }) =>
      `${quote(input)} is not valid. ${suggestNearest(String(foldCase(input)), ['true', 'false'])}`,
  }),
);

export const wholeNumber = forgiving(
  (value) =>
    typeof value === 'string' && /^#?\d+$/.test(value.trim())
      ? Number(value.trim().replace('#', ''))
      : value,
  z
    .int({ error: ({ input }) => `${quote(input)} is not a whole number.` })
    .positive('It must be 1 or more.'),
);

export function numberBetween(minimum: number, maximum: number) {
  const error = `It takes a number from ${minimum} to ${maximum}.`;
  return forgiving(
    (value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value),
    z.number({ error }).min(minimum, error).max(maximum, error),
  );
}

const DURATION_HELP = 'Give seconds (900) or a number with a unit (30s, 15m, 1h), up to 24h.';

/** In seconds. */
export const duration = z
  .union([z.number(), z.string()], { error: DURATION_HELP })
  .transform((value, { issues }) => {
    const seconds = parseDuration(String(value)) ?? NaN;
    if (!(seconds <= MAX_DURATION))
      issues.push({
        code: 'custom',
        input: value,
        message: `${quote(value)} is not a duration. ${DURATION_HELP}`,
      });
    return seconds;
  });

export const positiveDuration = duration.refine(
  (seconds) => seconds !== 0,
  'It must be more than 0.',
);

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

export function list(examples: readonly string[], spell = (entry: string) => entry) {
  const item = z.string().register(z.globalRegistry, { examples });
  const entries = z.union([item, z.array(item), z.null()], {
    error:
      'It takes a list of texts, separated by commas or line breaks. Put quotes around a number.',
  });
  return entries.transform((value) => {
    const typed = Array.isArray(value) ? value : splitList(value ?? '');
    return [...new Set(typed.map((entry) => spell(entry.trim())).filter(Boolean))];
  });
}

export const nameList = (examples: readonly string[]) =>
  list(examples, (name) => name.toLowerCase());

export const repositoryName = text.regex(/^[\w.-]+\/[\w.-]+$/, 'Write a repository as OWNER/REPO.');
