// results.jsonl: what one reviewer said of each case.
import { z } from 'zod';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import { CaseId, Sha, type Case } from './cases.js';
import { Finding, type CaseReview } from './findings.js';
import { isRecord, parseRows, validate, type Row } from './json.js';
import { convertSarif, Sarif } from './sarif.js';

const FindingList = z.object({ findings: z.array(Finding), rounds: z.number().min(0).nullish() });

/** Beside such a status, an empty list of findings means that nothing was reviewed. */
const FAILED_STATUS = /^(fail|error|time(d[ _-]?)?out|skip|cancel|stopped|blocked)/i;

function findFailure({ error, status, reason, failed }: Record<string, unknown>): string | null {
  if (error) return typeof error === 'string' ? error : JSON.stringify(error);
  if (typeof status === 'string' && FAILED_STATUS.test(status)) {
    if (typeof reason === 'string') return `its status is ${status}: ${reason}`;
    return `its status is ${status}`;
  }
  return failed === true ? 'it is marked as failed' : null;
}

/** Reads `{findings}`, a bare list of findings, or SARIF (also under the key `sarif`). */
export function parseReview(json: unknown, where: string): CaseReview {
  const record = isRecord(json) ? json : { findings: json };
  const error = findFailure(record);
  if (error !== null) return { error };
  if (record.findings === undefined || record.findings === null) {
    if (record.sarif) return convertSarif(validate(Sarif, record.sarif, where));
    if ('runs' in record) return convertSarif(validate(Sarif, record, where));
    return { error: 'it has no list of "findings"' };
  }
  const { findings, rounds } = validate(FindingList, record, where);
  return typeof rounds === 'number' ? { findings, rounds } : { findings };
}

const ResultHeader = z.object({
  id: CaseId,
  /** `eval run` records what it reviewed and with what, so that it resumes only its own work. */
  base: Sha.optional(),
  head: Sha.optional(),
  run: z.string().optional(),
});

export type Result = z.infer<typeof ResultHeader> & CaseReview;

function parseResult(json: unknown, where: string): Result {
  return { ...validate(ResultHeader, json, where), ...parseReview(json, where) };
}

export function parseResults(text: string, file: string): Row<Result>[] {
  return parseRows(text, file, parseResult);
}

export async function readResults(file: string): Promise<Result[]> {
  const text = await readIfPresent(file);
  if (text === null) {
    throw new UsageError(`${file} does not exist. \`interlock eval run\` writes it.`);
  }
  return parseResults(text, file).map((row) => row.value);
}

/** Whether the case has been given other commits since this result was made. */
export function isStale(result: Result, { base, head }: Case): boolean {
  return (result.base ?? base) !== base || (result.head ?? head) !== head;
}
