import { z } from 'zod';
import { repositoryPath, unquoted } from './cases.js';

const Line = z.preprocess(unquoted, z.int('must be a line number or null').min(0));

/** A finding may name no place. It can then raise a false alarm, but not catch a bug. */
export const Finding = z.object({
  path: z
    .string()
    .nullish()
    .transform((path) => (path ? repositoryPath(path) : null)),
  line: Line.nullish().transform((line) => (line === 0 ? null : (line ?? null))),
  severity: z.string().nullable().default(null),
  title: z
    .string()
    .nullish()
    .transform((title) => title ?? undefined),
});

export type Finding = z.infer<typeof Finding>;

/** What a reviewer said of one case. A failure has no list of findings, not even an empty one. */
export type Answer = { findings: Finding[]; rounds?: number } | { error: string };
