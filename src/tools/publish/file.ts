// Reads the findings file. Whatever is not plainly a finished review is refused.
import { readFile, stat } from 'node:fs/promises';
import type { Finding } from '../../core/findings-file/finding.js';
import { parseFindings } from '../../core/findings-file/parse.js';
import { decode } from '../../lib/text/decode.js';
import { escapeLog } from '../../lib/text/escape.js';
import { clip, errorMessage } from '../../lib/text/words.js';

const MAX_FILE_MEBIBYTES = 10;
const MAX_FINDINGS = 200;
const MAX_CAUSE_CHARACTERS = 400;
const CLEAN_REVIEW = 'A review that found nothing is {"findings": []}.';

/** The file is no review. The message names the file and the cause. */
export class FindingsError extends Error {
  constructor(file: string, cause: string) {
    super(`${file} was not published: ${clip(escapeLog(cause), MAX_CAUSE_CHARACTERS)}`);
  }
}

async function readText(file: string): Promise<string> {
  let stats;
  let bytes;
  try {
    stats = await stat(file);
    if (stats.isFile() && stats.size <= MAX_FILE_MEBIBYTES * 1024 * 1024) {
      bytes = await readFile(file);
    }
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new FindingsError(file, isMissing ? 'it does not exist.' : errorMessage(error));
  }
  if (!stats.isFile()) throw new FindingsError(file, 'it is not a regular file.');
  if (!bytes) throw new FindingsError(file, `it is larger than ${MAX_FILE_MEBIBYTES} MiB.`);
  return decode(bytes);
}

export async function readFindingsFile(file: string): Promise<Finding[]> {
  const text = await readText(file);
  if (text.trim() === '') throw new FindingsError(file, `it is empty. ${CLEAN_REVIEW}`);

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new FindingsError(file, `it is not JSON (${errorMessage(error)}). ${CLEAN_REVIEW}`);
  }
  const review = parseFindings(json);
  if ('faults' in review) throw new FindingsError(file, review.faults);
  if ('error' in review) throw new FindingsError(file, `it is no finished review: ${review.error}`);
  if (review.findings.length > MAX_FINDINGS) {
    const count = review.findings.length;
    throw new FindingsError(file, `it has ${count} findings, and the limit is ${MAX_FINDINGS}.`);
  }
  return review.findings;
}
