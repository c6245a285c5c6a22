// cases.judged.jsonl: what people decided about findings that lie near a bug.
import { z } from 'zod';
import type { Finding } from '../../../core/findings-file/finding.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import { digest } from '../../../lib/text/digest.js';
import { type Case, CaseId, nameCompanionFile } from './cases.js';
import { createRow, parseRows, type Row, validate, writeRows } from './json.js';
import { joinFindingText } from './results.js';

const ID_DIGITS = 12;

const RulingRecord = z.object({
  id: CaseId,
  ruling: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['accepted', 'rejected'], 'must be "accepted" or "rejected"')),
});

export type Ruling = z.infer<typeof RulingRecord>['ruling'];
/** By the catch's id. */
export type Rulings = ReadonlyMap<string, Ruling>;

/** Only the first two are read back. The rest are for whoever reads the file. */
export interface NewRuling {
  id: string;
  ruling: Ruling;
  case: string;
  finding: string;
  by: string;
}

/**
 * The same words about the same case are the same catch, in any run and on any line. A finding
 * with no words has only its line to be known by. Stored rulings depend on this staying as it is.
 */
export function makeCatchId({ id, head }: Case, finding: Finding): string {
  const words = joinFindingText(finding)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
  return digest([id, head, finding.path, words || finding.line], ID_DIGITS);
}

export function nameRulingsFile(casesFile: string): string {
  return nameCompanionFile(casesFile, 'judged');
}

async function readRows(file: string): Promise<Row<z.infer<typeof RulingRecord>>[]> {
  const text = (await readIfPresent(file)) ?? '';
  return parseRows(text, file, (json, where) => validate(RulingRecord, json, where));
}

export async function readRulings(casesFile: string): Promise<Rulings> {
  const rows = await readRows(nameRulingsFile(casesFile));
  return new Map(rows.map(({ value }) => [value.id, value.ruling]));
}

/** A later ruling replaces an earlier one. The file is read again, since it may have been edited. */
export async function saveRulings(casesFile: string, rulings: readonly NewRuling[]): Promise<void> {
  const file = nameRulingsFile(casesFile);
  const saved = await readRows(file);
  const rows = new Map(saved.map((row) => [row.value.id, row]));
  for (const ruling of rulings) rows.set(ruling.id, createRow(ruling));
  await writeRows(file, [...rows.values()]);
}
