// One finding, as a program or a model writes it for `eval` and `publish`.
import { posix } from 'node:path';
import { z } from 'zod';
import { isRecord } from '../../lib/text/json.js';

/** One spelling for a path inside the repository, however a person or a tool wrote it. */
export function normalizePath(path: string): string {
  return posix.normalize(path.trim().replaceAll('\\', '/')).normalize('NFC');
}

/** People and tools also write numbers in quotes. */
export function unquoteNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
}

/** A model that was given no schema may write a list of steps here. */
function toText(value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  return typeof value === 'string' ? value : JSON.stringify(value);
}

const Line = z.preprocess(unquoteNumber, z.int('must be a line number or null').min(0));

/** The built-in reviewer calls the path `file` here. */
const OtherPlace = z
  .object({
    path: z.string().optional(),
    file: z.string().optional(),
    line: Line.nullish().catch(null),
  })
  .transform(({ path, file = '', line }) => ({
    path: normalizePath(path ?? file),
    line: line === 0 ? null : (line ?? null),
  }));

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
  body: z.preprocess(toText, z.string().optional()),
  description: z.preprocess(toText, z.string().optional()),
  /** Where else a merged finding applies. Some other tool's key of this name is no fault. */
  also_affects: z.array(OtherPlace).optional().catch(undefined),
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

/** What a reviewer said of one change. A failure has no list of findings, not even an empty one. */
export type ReportedReview = { findings: Finding[]; rounds?: number } | { error: string };
