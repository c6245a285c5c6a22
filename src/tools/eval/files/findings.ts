// What a reviewer reports, in the form that eval accepts.
import { z } from 'zod';
import { normalizePath, unquoteNumber } from './cases.js';
import { isRecord } from './json.js';

const Line = z.preprocess(unquoteNumber, z.int('must be a line number or null').min(0));

const Fields = z.object({
  path: z
    .string()
    .nullish()
    .transform((path) => (path ? normalizePath(path) : null)),
  line: Line.nullish().transform((line) => line || null),
  /** Where the finding is about a range that ends at `line`. */
  start_line: Line.nullish(),
  severity: z.string().nullable().default(null),
  title: z
    .string()
    .nullish()
    .transform((title) => title ?? undefined),
});

/** Read as "no place", a file under another key would turn every catch into a miss. */
function misnamesPath(value: unknown): boolean {
  if (!isRecord(value) || 'path' in value) return false;
  return Object.keys(value).some((key) => /^(file|location)/i.test(key));
}

/** A finding may name no place. It can then raise a false alarm, but not catch a bug. */
export const Finding = z
  .unknown()
  .refine((value) => !misnamesPath(value), 'the file must be given as "path"')
  .pipe(Fields);

export type Finding = z.infer<typeof Finding>;

/** What a reviewer said of one case. A failure has no list of findings, not even an empty one. */
export type CaseReview = { findings: Finding[]; rounds?: number } | { error: string };
