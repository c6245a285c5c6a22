// cases.jsonl: the changes that a reviewer is scored on.
import { z } from 'zod';
import { normalizePath, unquoteNumber } from '../../../core/findings-file/finding.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import { isRecord } from '../../../lib/text/json.js';
import { parseRows, type Row, validate } from './json.js';

const ID_DIGITS = 12;

export const CaseId = z
  .string()
  .regex(/^[A-Za-z0-9._-]+$/, 'may hold only letters, digits, ".", "_" and "-"')
  .refine((id) => id !== '.' && id !== '..', 'must not be "." or ".."');

export const Sha = z
  .string()
  .regex(/^[0-9a-f]{40}$/i, 'must be a full sha of 40 hex digits')
  .toLowerCase();

const LineNumber = z.preprocess(
  unquoteNumber,
  z.int('must be a line number').min(1, 'lines count from 1'),
);

const Prose = z
  .string()
  .nullish()
  .transform((text) => text ?? '');

const Bug = z.object({
  path: z.string().trim().min(1).transform(normalizePath),
  lines: z
    .tuple([LineNumber, LineNumber], 'must be [first, last], such as [40, 52]')
    .refine(([first, last]) => first <= last, 'the first line must not come after the last'),
  description: Prose,
});

export const CHANGE_FIELDS = {
  id: CaseId,
  base: Sha,
  head: Sha,
  intent: Prose,
  source: z.unknown().optional(),
  /** The number of the pull request that made the change. */
  pull: z.int().min(1).optional(),
};

const Entry = z.discriminatedUnion(
  'kind',
  [
    z.object({
      ...CHANGE_FIELDS,
      kind: z.literal('positive'),
      bug: Bug.nullish(),
      confirmed_by: z.string().trim().nullish(),
    }),
    z.object({ ...CHANGE_FIELDS, kind: z.literal('clean') }),
  ],
  'must be "positive" or "clean"',
);

export type Bug = z.infer<typeof Bug>;
export type Place = Pick<Bug, 'path' | 'lines'>;
export type LineRange = Bug['lines'];
/** A line of cases.jsonl, confirmed or not. */
export type Entry = z.infer<typeof Entry>;
export type CleanCase = Extract<Entry, { kind: 'clean' }>;
export type PositiveCase = Extract<Entry, { kind: 'positive' }> & {
  bug: Bug;
  confirmed_by: string;
};
export type Case = CleanCase | PositiveCase;

export function makeCaseId(head: string): string {
  return head.slice(0, ID_DIGITS);
}

/** A file that is kept beside the cases, such as cases.dropped.jsonl. */
export function nameCompanionFile(casesFile: string, kind: string): string {
  return `${casesFile.replace(/\.jsonl$/, '')}.${kind}.jsonl`;
}

export function isConfirmed(entry: Entry): entry is Case {
  return entry.kind === 'clean' || Boolean(entry.bug && entry.confirmed_by);
}

/** People also write "Clean". */
function normalizeKind(json: unknown): unknown {
  if (!isRecord(json) || typeof json.kind !== 'string') return json;
  return { ...json, kind: json.kind.trim().toLowerCase() };
}

export function parseCases(text: string, file: string): Row<Entry>[] {
  return parseRows(text, file, (json, where) => validate(Entry, normalizeKind(json), where));
}

export interface CaseSet {
  cases: Case[];
  /** The ids of positives that name no bug or nobody who confirmed it. They are never scored. */
  unconfirmed: string[];
}

export async function readCases(file: string): Promise<CaseSet> {
  const text = await readIfPresent(file);
  if (text === null) {
    throw new UsageError(`${file} does not exist. \`interlock eval confirm\` writes it.`);
  }
  const entries = parseCases(text, file).map((row) => row.value);
  const cases = entries.filter(isConfirmed);
  if (cases.length === 0) {
    throw new UsageError(
      `${file} holds no confirmed case. A positive needs "bug" and "confirmed_by"; \`interlock eval confirm\` records both.`,
    );
  }
  return { cases, unconfirmed: entries.filter((entry) => !isConfirmed(entry)).map(({ id }) => id) };
}

export function formatPlace({ path, lines: [first, last] }: Place): string {
  return first === last ? `${path}:${first}` : `${path}:${first}-${last}`;
}
