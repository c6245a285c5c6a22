// A findings file in any of its forms, once it has been parsed as JSON.
import { z } from 'zod';
import { describeFaults, isRecord } from '../../lib/text/json.js';
import { Finding, type ReportedReview } from './finding.js';
import { convertSarif, Sarif } from './sarif.js';

const FindingList = z.object({ findings: z.array(Finding), rounds: z.number().min(0).nullish() });

/** Beside such a status, an empty list of findings means that nothing was reviewed. */
const FAILED_STATUS = /^(fail|error|time(d[ _-]?)?out|skip|cancel|stopped|blocked)/i;

function findFailure(record: Record<string, unknown>): string | null {
  const { error, status, reason } = record;
  if (error) return typeof error === 'string' ? error : JSON.stringify(error);
  if (typeof status === 'string' && FAILED_STATUS.test(status)) {
    if (typeof reason === 'string') return `its status is ${status}: ${reason}`;
    return `its status is ${status}`;
  }
  const hasFailed = record.failed === true || record.is_error === true || record.success === false;
  return hasFailed ? 'it is marked as failed' : null;
}

function parseSarif(json: unknown): ReportedReview | { faults: string } {
  const log = Sarif.safeParse(json);
  return log.success ? convertSarif(log.data) : { faults: describeFaults(log.error) };
}

/**
 * Reads `{findings}`, a bare list of findings, or SARIF (also under the key `sarif`).
 * `error` is a review that did not happen, and `faults` one that is written wrongly.
 */
export function parseFindings(json: unknown): ReportedReview | { faults: string } {
  const record = isRecord(json) ? json : { findings: json };
  const error = findFailure(record);
  if (error !== null) return { error };
  if (record.findings === undefined || record.findings === null) {
    if (record.sarif) return parseSarif(record.sarif);
    if ('runs' in record) return parseSarif(record);
    return { error: 'it has no list of "findings"' };
  }
  const list = FindingList.safeParse(record);
  if (!list.success) return { faults: describeFaults(list.error) };
  const { findings, rounds } = list.data;
  return typeof rounds === 'number' ? { findings, rounds } : { findings };
}
