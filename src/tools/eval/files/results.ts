import { z } from 'zod';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import { CaseId, Sha, type Case } from './cases.js';
import { Finding, type Answer } from './findings.js';
import { isRecord, parseRows, validate, type Row } from './json.js';
import { answerOfSarif, Sarif } from './sarif.js';

const Listed = z.object({ findings: z.array(Finding), rounds: z.number().min(0).nullish() });

/** Beside such a status, an empty list of findings means that nothing was reviewed. */
const FAILED_STATUS = /^(fail|error|time(d[ _-]?)?out|skip|cancel|stopped|blocked)/i;

function failureIn({ error, status, reason, failed }: Record<string, unknown>): string | null {
  if (error) return typeof error === 'string' ? error : JSON.stringify(error);
  if (typeof status === 'string' && FAILED_STATUS.test(status)) {
    return `its status is ${status}${typeof reason === 'string' ? `: ${reason}` : ''}`;
  }
  return failed === true ? 'it is marked as failed' : null;
}

/** Reads `{findings}`, a bare list of findings, or SARIF (also under the key `sarif`). */
export function answerOf(json: unknown, where: string): Answer {
  const record = isRecord(json) ? json : { findings: json };
  const error = failureIn(record);
  if (error !== null) return { error };
  if (record.findings === undefined || record.findings === null) {
    if (record.sarif) return answerOfSarif(validate(Sarif, record.sarif, where));
    if ('runs' in record) return answerOfSarif(validate(Sarif, record, where));
    return { error: 'it has no list of "findings"' };
  }
  const { findings, rounds } = validate(Listed, record, where);
  return { findings, ...(typeof rounds === 'number' && { rounds }) };
}

const Label = z.object({
  id: CaseId,
  /** `eval run` records what it reviewed and with what, so that it resumes only its own work. */
  base: Sha.optional(),
  head: Sha.optional(),
  run: z.string().optional(),
});

export type Result = z.infer<typeof Label> & Answer;

export const parseResults = (text: string, file: string): Row<Result>[] =>
  parseRows(text, file, (json, where) => ({
    ...validate(Label, json, where),
    ...answerOf(json, where),
  }));

export async function readResults(file: string): Promise<Result[]> {
  const text = await readIfPresent(file);
  if (text === null) {
    throw new UsageError(`${file} does not exist. \`interlock eval run\` writes it.`);
  }
  return parseResults(text, file).map((row) => row.value);
}

/** Whether the case has been given other commits since this result was made. */
export const isStale = (result: Result, { base, head }: Case): boolean =>
  (result.base ?? base) !== base || (result.head ?? head) !== head;
